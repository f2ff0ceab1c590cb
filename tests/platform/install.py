"""scripts/play with a PATH that holds little but stand-ins, which log their calls."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PLAY = Path(__file__).parents[2] / "scripts" / "play"


def play_with(*present: str, user: int = 1000) -> list[str]:
    """Returns the lines that the script and the stand-ins print, in order."""
    with tempfile.TemporaryDirectory() as folder:
        for tool in "bash", "cat", "dirname", "env", "getconf":
            Path(folder, tool).symlink_to(str(shutil.which(tool)))
        Path(folder, "play").mkdir()
        bodies = {name: f'echo "ran {name} $*" >&2' for name in (*present, "play/pong")}
        bodies.update(id=f"echo {user}", cc="", make="", cmake="")
        for name, body in bodies.items():
            Path(folder, name).write_text(f"#!/bin/sh\n{body}\n")
            Path(folder, name).chmod(0o755)
        environment = {"PATH": folder, "HOME": folder, "PONG_BUILDS": folder}
        done = subprocess.run([PLAY, "-s", "900"], env=environment, capture_output=True, text=True)
    return done.stderr.splitlines()


class Install(unittest.TestCase):
    def test_each_manager_gets_its_own_names_after_a_notice(self) -> None:
        for manager, command, ttf in (
            ("apt-get", "ran sudo env .* apt-get install", "libsdl2-ttf-dev"),
            ("dnf", "ran sudo dnf install", "SDL2_ttf-devel"),
            ("pacman", "ran sudo pacman -S", "sdl2_ttf"),
            ("brew", "ran brew install", "sdl2_ttf"),
        ):
            with self.subTest(manager):
                lines = play_with(manager, "sudo")
                self.assertRegex(lines[0], f"^Installing with {manager}: .* {ttf}$")
                needed, languages, optional = (line for line in lines if re.match(command, line))
                self.assertRegex(needed, f"^{command} .* {ttf}$")
                self.assertNotIn("cmake", needed)
                self.assertRegex(languages, " gettext$")
                self.assertIn("miniupnpc", optional)
                self.assertEqual(lines[-1], "ran play/pong -s 900")

    def test_root_needs_no_sudo(self) -> None:
        self.assertRegex(play_with("dnf", "sudo", user=0)[1], "^ran dnf install")

    def test_without_sudo_it_stops_and_gives_the_command(self) -> None:
        self.assertRegex(play_with("pacman")[-1], "as root.*pacman -S .* sdl2_ttf$")

    def test_nothing_is_installed_when_nothing_is_missing(self) -> None:
        lines = play_with("dnf", "sudo", "pkg-config", "xgettext")
        self.assertEqual([line for line in lines if "dnf" in line], [])
        self.assertEqual(lines[-1], "ran play/pong -s 900")


if __name__ == "__main__":
    unittest.main()
