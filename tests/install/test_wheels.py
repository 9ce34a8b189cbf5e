"""Nobody needs a compiler to play: each pinned dependency has a wheel for each system."""

import pytest

from tests.install.installs import CHECKOUT, NEWEST, OLDEST, PINS, uv

SYSTEMS = ["pc-windows-msvc", "apple-darwin", "manylinux_2_28"]
NO_WHEEL_YET = {
    # It installs from source without a compiler.
    ("apple-darwin", "x86_64", "3.15"): "zeroconf",
    # It needs Rust, so the README names an older Python for these machines.
    ("pc-windows-msvc", "aarch64", "3.15"): "python-calamine",
}


@pytest.mark.parametrize("python", [OLDEST, "3.14", NEWEST])
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_playing_needs_comes_as_wheels(tmp_path, system, processor, python):
    building = tmp_path / "building.txt"
    building.write_text("editables\nhatchling\nnodejs-wheel>=22.12\n", encoding="utf-8")
    target = ["--python-platform", f"{processor}-{system}", "--python-version", python]
    wanted = [CHECKOUT / "pyproject.toml", building, "--constraints", PINS]
    if package := NO_WHEEL_YET.get((system, processor, python)):
        wanted += ["--no-binary", package]

    uv("pip", "compile", "--quiet", "--only-binary", ":all:", *target, *wanted)
