"""Sound: every effect rendered offline and measured, and then what a page really plays."""

import base64
import subprocess
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller

WEB = Path(__file__).parents[2] / "web"
RATE = 22_050

BUNDLE = """
import { build } from "vite";
const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false,
    lib: { entry: "src/shell/sound/render.ts", name: "sound", formats: ["iife"] } } });
process.stdout.write(output[0].code);
"""
RENDER = """async ([call, argument, rate]) => {
    const bytes = new Uint8Array((await sound[call](argument, rate)).buffer);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""
# Counts the sources that start, and those that sound until they are stopped.
LISTEN = """{
    window.started = 0;
    window.endless = new Set();
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
        const { start, stop } = prototype;
        prototype.start = function (...how) {
            started += 1;
            endless.add(this);
            start.apply(this, how);
        };
        prototype.stop = function (...how) {
            endless.delete(this);
            stop.apply(this, how);
        };
    }
}"""
# Playwright's own scripts count as gestures, so the browser's rule is put back by hand.
SILENT_UNTIL_A_KEY = """{
    let state = "suspended";
    addEventListener("keydown", () => (state = "running"), true);
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            addEventListener("keyup", () => this.dispatchEvent(new Event("statechange")));
        }
    };
}"""


@pytest.fixture(scope="module")
def render(browser):
    command = ["node", "--input-type=module", "--eval", BUNDLE]
    page = browser.new_page()
    page.add_script_tag(content=subprocess.check_output(command, cwd=WEB, text=True))

    def samples(call, argument):
        encoded = page.evaluate(RENDER, [call, argument, RATE])
        return np.frombuffer(base64.b64decode(encoded), np.float32)

    samples.names = page.evaluate("sound.names")
    yield samples
    page.close()


@pytest.fixture(scope="module")
def effects(render):
    return {name: render("renderEffects", [name]) for name in render.names}


def loudest(samples):
    """The root mean square of the loudest twentieth of a second."""
    size = RATE // 20
    return np.sqrt(np.convolve(samples**2, np.ones(size) / size).max())


def spectrum(samples):
    return np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)


def fingerprint(samples):
    """Its strength in each half octave, over stretches of time that double."""
    times = [0, *(int(RATE * 0.1 * 2**step) for step in range(6))]
    edges = 60 * 2 ** (np.arange(16) / 2)
    cells = []
    for part in np.split(samples, times[1:]):
        power, pitches = spectrum(part)
        cells.append(np.histogram(pitches, edges, weights=power)[0] / len(part))
    strengths = np.sqrt(np.concatenate(cells))
    return strengths / np.linalg.norm(strengths)


def test_no_effect_clips_clicks_or_is_lost_on_a_phone_s_speaker(effects):
    for name, samples in effects.items():
        power, pitches = spectrum(samples)
        sounding = np.flatnonzero(np.abs(samples) > 1e-6)

        assert 0.1 < np.abs(samples).max() < 0.8, name
        assert np.abs(samples[sounding[[0, -1]]]).max() < 0.01, name
        assert sounding[-1] < len(samples) - RATE // 10, name
        assert power[pitches > 300].sum() > 0.1 * power.sum(), name


def test_all_the_effects_at_once_do_not_clip(render):
    assert np.abs(render("renderEffects", render.names)).max() < 1


def test_no_two_effects_are_alike(effects):
    prints = {name: fingerprint(samples) for name, samples in effects.items()}

    assert [(a, b) for a, b in combinations(prints, 2) if prints[a] @ prints[b] > 0.9] == []


def test_the_ambience_tightens_and_stays_under_the_softest_effect(render, effects):
    calm, dire = (render("renderAmbience", tension)[-3 * RATE :] for tension in (0, 1))
    brightness = [np.average(spectrum(one)[1], weights=spectrum(one)[0]) for one in (calm, dire)]

    assert 0.002 < loudest(calm) < loudest(dire) < min(map(loudest, effects.values())) / 2
    assert brightness[1] > 1.5 * brightness[0]


def listening(visitor, name, **settings):
    person = visitor(name, **settings)
    person.context.add_init_script(LISTEN)
    return person


def test_the_ambience_stops_when_hidden_and_stays_muted(visitor, server):
    host = Caller.host(server, "cultistorm", 2, bots=["standard"])
    host.post("/start")
    ada = listening(visitor, "Ada", **SMALL_PHONE)
    ada.resume(host)
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""

    ada.tap(ada.button("Sound"))
    ada.page.wait_for_function("() => endless.size > 0")
    ada.assert_usable()
    ada.page.evaluate(hide, True)
    ada.page.wait_for_function("() => endless.size === 0")
    ada.page.evaluate(hide, False)
    ada.page.wait_for_function("() => endless.size > 0")
    ada.tap(ada.button("Mute"))
    ada.page.wait_for_function("() => endless.size === 0")

    ada.page.reload()
    ada.tap(ada.button("Sound"))
    expect(ada.button("Unmute")).to_be_visible()
    assert ada.page.evaluate("started") == 0


def test_a_television_plays_the_sound_and_a_phone_beside_it_does_not(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 3, bots=["standard", "standard"])
    host.post("/start")
    screen, ada = listening(visitor, "Television"), listening(visitor, "Ada", **SMALL_PHONE)
    screen.context.add_init_script(SILENT_UNTIL_A_KEY)
    screen.go(f"/t/{host.code}?screen")
    expect(screen.page.get_by_text("For sound, click")).to_be_visible()
    screen.page.keyboard.press("Shift+A")
    expect(screen.page.get_by_text("For sound, click")).to_have_count(0)
    ada.resume(host)
    ada.tap(ada.button("Sound"))
    expect(ada.dialog).to_contain_text("The television plays the sound")
    ada.page.keyboard.press("Escape")

    ada.answer(lambda _: ada.tap(ada.lit.first))
    expect(ada.page.locator('.status[data-acting="true"]')).to_be_visible()

    screen.page.wait_for_function("() => started > 0")
    assert ada.page.evaluate("started") == 0
