"""The screens that every game must fit, and the check that it does."""

from pathlib import Path

SCREENS = {
    "small-phone": {"width": 360, "height": 640, "has_touch": True},
    "phone": {"width": 390, "height": 664, "has_touch": True},
    "sideways": {"width": 740, "height": 360, "has_touch": True},
    "laptop": {"width": 1366, "height": 650},
}
_MISFITS = Path(__file__).with_name("fit.js").read_text(encoding="utf-8").strip().removesuffix(";")
_SETTLED = """() => document.fonts.status === "loaded" && document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime === Infinity)"""


def misfits(page):
    """What scrolls, or is cut, covered, broken in mid-word or too small, in the top layer."""
    page.wait_for_function(_SETTLED)
    return page.evaluate(_MISFITS)


def misfits_on_each_screen(page):
    """By screen, and empty if all is well. The page gets its size back."""
    size, found = page.viewport_size, {}
    for name, screen in SCREENS.items():
        page.set_viewport_size({"width": screen["width"], "height": screen["height"]})
        # One frame for the media queries and observers, and one for what they redraw.
        for _ in range(2):
            page.evaluate("new Promise(requestAnimationFrame)")
        if problems := misfits(page):
            found[name] = problems
    page.set_viewport_size(size)
    return found


def assert_fits(visitor):
    assert misfits_on_each_screen(visitor.page) == {}
    visitor.assert_usable()
