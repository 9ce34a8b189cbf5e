"""The tutorial's own blocks make a pack, and it does what the page says."""

import re
from pathlib import Path

import eldertable
from eldertable import games
from eldertable.games.death_may_die.pack.card_text import rules_text
from eldertable.lab.workshop.checking import try_out
from tests.support.pages import page

BLOCK = re.compile(r"(?:`(\S+)`:\n\n)?```(yaml|csv|console)\n(.*?)```", re.DOTALL)
"""The sentence before a block ends with the file that it begins or adds to."""
TRIALS = re.compile(r"\d+ trial games")
"""Their number moves with any change to the starter box."""


def disrupted_by_bots(pack):
    game, bot = (
        eldertable.load("death-may-die", players=3, pack=pack),
        eldertable.bot("standard", 1),
    )
    for seed in range(5):
        state = game.new(seed=seed)
        while state.result is None:
            seat = state.waiting[0]
            state.play(seat, bot.choose(state.seen_by(seat)))
        if state.position.disrupted:
            return True
    return False


def test_following_the_tutorial_gives_an_episode_that_plays(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder, text, checks = tmp_path / "dark-light", page("tutorial.md"), 0

    for name, kind, block in BLOCK.findall(text):
        if kind == "console":
            command, _, shown = block.removeprefix("$ eldertable ").partition("\n")
            status, out, err = run(command)
            assert (status, TRIALS.sub("", out), err) == (0, TRIALS.sub("", shown), "")
            checks += 1
            continue
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(block)

    pack = games.read_pack(folder)
    assert checks == 2
    assert rules_text(pack.cards["lighthouse/mythos/false-lights"])[0].text in " ".join(
        text.split()
    )
    assert disrupted_by_bots(pack)


def test_the_example_episode_checks_clean_and_plays():
    pack = games.read_pack(Path(__file__).parents[2] / "examples/night-mail")

    findings = try_out(pack)

    assert (findings.problems, findings.warnings) == ([], [])
    assert disrupted_by_bots(pack)
