"""test_window.py PONG: the real binary in a real window, with real key presses, under Xvfb."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PONG = sys.argv.pop(1)
PATIENCE = 60  # seconds; only a broken game takes this long


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout


def use_layout(name, option=""):
    xdotool("key", "Shift_L")  # the test keyboard must be the one in use, to take the layout
    subprocess.run(["setxkbmap", name, "-option", "", "-option", option], check=True)


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.pong = shutil.copy(PONG, self.folder / "game")  # the lone binary, run from /
        self.picture = self.folder / "picture.bmp"
        self.environment = {
            **os.environ,
            "XDG_DATA_HOME": str(self.folder),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_RENDER_DRIVER": "software",
        }
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
            self.environment.pop(name, None)
        use_layout("us")

    def launch(self, flags):
        game = subprocess.Popen(
            [self.pong, "--window=640x360", *flags.split()],
            cwd="/",
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(game.communicate)
        self.addCleanup(game.kill)
        return game

    def finish(self, game, status=0):
        out, errors = game.communicate(timeout=PATIENCE)
        self.assertEqual(game.returncode, status, errors)
        return out if status == 0 else errors

    def on_window(self, *command):
        xdotool("search", "--sync", "--onlyvisible", "--name", "^Pong$", *command)

    def open(self, flags):
        """Returns once the game is taking keys: its mute key has reached its own settings file."""
        game = self.launch(flags)
        settings = self.folder / "pong" / "settings.txt"
        self.on_window("windowfocus", "--sync")
        xdotool("key", "m")
        self.wait_for(settings.exists)
        return game, settings

    def hold_until_exit(self, game, *keys):
        """Holds the keys down until the game ends, and returns where each paddle then is."""
        xdotool("keydown", *keys)
        try:
            summary = json.loads(self.finish(game))
        finally:
            xdotool("keyup", *keys)
        return [player["y"] for player in summary["players"]]

    def test_enter_starts_a_match_and_both_players_move_on_azerty(self):
        use_layout("fr")
        game, _ = self.open("--json --seconds=1.5")
        xdotool("key", "Return")
        self.assertEqual(self.hold_until_exit(game, "z", "Down"), [80, 820])

    def test_a_key_rebound_in_the_menu_is_saved_and_plays(self):
        game, settings = self.open("--json --seconds=1.5")
        xdotool("key", "Down")
        for _ in "Settings", "Keys":
            xdotool("key", "Return")
        xdotool("key", "Return", "t", "Escape", "Escape", "Up", "Return")
        self.assertEqual(self.hold_until_exit(game, "t"), [80, 450])
        self.assertIn("p1-up = T\n", settings.read_text())

    def screenshot(self, flags):
        self.finish(self.launch(f"--play --seed=1 --seconds=0 --screenshot={self.picture} {flags}"))
        return self.picture.read_bytes()

    def test_keys_are_labelled_by_the_layout(self):
        showing_w, showing_z = self.screenshot(""), self.screenshot("--p1-up=Z")
        self.assertNotEqual(showing_w, showing_z)
        use_layout("fr")
        self.assertTrue(self.screenshot("") == showing_z)

    def test_a_bot_match_in_the_window_is_the_headless_one(self):
        flags = "--p1=hard --p2=easy --arena=windmill -s 3000 --seed=5 --seconds=1.5 --json"
        started = time.monotonic()
        in_window = self.finish(self.launch(f"--play --fps=15 {flags}"))
        self.assertGreaterEqual(time.monotonic() - started, 1.5)
        self.assertEqual(in_window, self.finish(self.launch(f"--headless {flags}")))

    def test_the_window_answers_during_an_endless_rally_at_top_speed(self):
        game, _ = self.open(
            "--play --p1=easy --p2=easy --ball=800,200,3,1 -s 1e9 --paddle-size=900"
            f" --json --screenshot={self.picture}"
        )
        self.on_window("windowsize", "--sync", "500", "700")
        xdotool("key", "Escape")
        xdotool("key", "Up", "Return", "Escape", "Return")  # leave, quit
        summary = json.loads(self.finish(game))
        self.assertEqual((summary["score"], summary["stalls"]), ([0, 0], 0))
        self.assertGreater(summary["paddle_hits"], 1000)
        self.assertEqual(struct.unpack_from("<ii", self.picture.read_bytes(), 18), (500, 700))

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_full_screen_follows_the_window_manager(self):
        manager = subprocess.Popen(
            ["openbox", "--startup", f"touch '{self.folder}/ready'"],
            env={**self.environment, "HOME": str(self.folder)},
        )
        self.addCleanup(manager.wait)
        self.addCleanup(manager.terminate)
        self.wait_for((self.folder / "ready").exists)
        _, settings = self.open("")

        def expect(full):
            size = "1280x800" if full else "640x360"
            query = "xdotool", "search", "--onlyvisible", "--name", "^Pong$", "getwindowgeometry"
            self.wait_for(lambda: size in output_of(*query))
            self.wait_for(lambda: ("fullscreen = on" in settings.read_text()) == full)

        for key in ("F11", "alt+Return"):
            xdotool("key", key)
            expect(True)
            output_of("wmctrl", "-F", "-r", "Pong", "-b", "remove,fullscreen")
            expect(False)
        output_of("wmctrl", "-F", "-r", "Pong", "-b", "add,fullscreen")
        expect(True)
        xdotool("key", "F11")
        expect(False)

    def test_esc_pauses_when_it_is_swapped_with_caps_lock(self):
        use_layout("us", "caps:swapescape")
        game, _ = self.open("--play --p1=easy --p2=easy")
        caps_lock = "66"  # the key's number in X
        xdotool("key", caps_lock)
        xdotool("key", "Up", "Return", caps_lock, "Return")  # leave, then quit
        self.finish(game)

    def test_a_mouse_that_steers_stays_in_the_window_until_a_pause(self):
        def strays():
            xdotool("mousemove", "400", "700")
            return "y:700" in output_of("xdotool", "getmouselocation")

        self.addCleanup(xdotool, "mousemove", "640", "400")
        self.open("--play -s 1")
        for y in ("300", "400", "500"):
            xdotool("mousemove", "400", y)
        self.wait_for(lambda: not strays())
        xdotool("key", "Escape")
        self.wait_for(strays)

    def test_without_a_display_it_suggests_headless_which_can_still_draw(self):
        del self.environment["DISPLAY"]
        self.assertIn("--headless", self.finish(self.launch("--play"), status=1))
        self.assertEqual(struct.unpack_from("<ii", self.screenshot("--headless"), 18), (640, 360))

    def test_a_program_plays_in_the_window_and_is_not_waited_for(self):
        command = [self.pong, "--window=640x360", "--p1=stdin", "--p2=easy", "--seconds=1.5"]
        with subprocess.Popen(
            command, env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as game:
            game.stdin.write(b"up\n")  # its only answer, which holds
            game.stdin.flush()
            lines = [json.loads(line) for line in game.stdout]
        self.assertEqual([line["tick"] for line in lines[:-1]], list(range(0, 360, 4)))
        self.assertEqual((game.returncode, lines[-1]["players"][0]["y"]), (0, 80))

    def test_the_naive_ball_tunnels_in_a_window_and_the_judge_sees_it(self):
        flags = "--play --p1=easy --p2=easy --paddle-size=900 -s 3e4 --seconds=1.2 --verify"
        self.assertIn("0 faults", self.finish(self.launch(flags)))
        errors = self.finish(self.launch(f"{flags} --physics=naive"), status=1)
        self.assertIn("entered a solid", errors)
        self.assertNotEqual(self.screenshot(""), self.screenshot("--physics=naive"))

    def test_a_failed_write_exits_1(self):
        for flag in ("--screenshot", "--trace"):
            game = self.launch(f"--play --p1=easy --p2=easy --seconds=0.1 {flag}=/dev/full")
            self.assertIn("No space left", self.finish(game, status=1))


if __name__ == "__main__":
    unittest.main()
