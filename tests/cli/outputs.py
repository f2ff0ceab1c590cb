"""No output of the real program lands on an input or another output, or loses what was there."""

import fcntl
import itertools
import json
import os
import resource
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PATIENCE, PONG

OUTPUTS = ("--trace", "--screenshot")
INPUTS = {"--arena": "name Mine\n", "--script": "0 p1 up\n", "--config": "points = 3\n"}
HAS_WINDOW = os.environ["PONG_WINDOW"] == "1"


class Outputs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "sub").mkdir()
        self.environment = {"HOME": folder.name, "SDL_VIDEODRIVER": "dummy",
                            "SDL_AUDIODRIVER": "dummy"}
        self.environment.update({k: v for k, v in os.environ.items() if k.endswith("SAN_OPTIONS")})

    def pong(self, *flags, stdout=subprocess.PIPE, **more):
        return subprocess.run(
            [PONG, "--seconds=0.05", "--play", "--window=160x90", *flags], cwd=self.folder,
            env=self.environment, stdout=stdout, stderr=subprocess.PIPE, timeout=PATIENCE, **more,
        )

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def expect(self, status, cause, *flags, modes=("--headless", "--json"), **streams):
        """Headless and in a window, the run fails and every file stays as it was."""
        before = self.files()
        for mode in modes:
            done = self.pong(mode, *flags, **streams)
            self.assertEqual(done.returncode, status, (mode, flags, done.stderr))
            self.assertIn(cause, done.stderr.decode())
            self.assertFalse(done.stdout)
            self.assertEqual(self.files(), before)

    def test_an_input_is_kept_by_any_path(self):
        mine = self.folder / "mine"
        mine.touch()
        os.link(mine, self.folder / "hard")
        (self.folder / "sub/soft").symlink_to("../mine")
        for (flag, text), output in itertools.product(INPUTS.items(), OUTPUTS):
            mine.write_text(text)
            for path in ("mine", "sub/../mine", str(mine), "hard", "sub/soft"):
                self.expect(2, "would overwrite", flag, "mine", output, path)

    @unittest.skipUnless(HAS_WINDOW, "only a window has a workshop")
    def test_the_arena_that_is_edited_is_kept(self):
        (self.folder / "mine").write_text("name Mine\n")
        for output in OUTPUTS:
            self.expect(2, "that is edited", "--edit=mine", output, "./mine", modes=["--json"])

    def test_an_arena_that_the_title_remembers_is_kept(self):
        (self.folder / "settings").write_text("arena-files = gone|mine\n")
        (self.folder / "mine").write_text("name Mine\n")
        self.expect(2, "your own arena", "--config=settings", "--trace=./mine")

    def test_the_arena_of_the_settings_is_kept_even_if_broken_missing_or_overridden(self):
        (self.folder / "settings").write_text("arena = mine\n")
        for text in (None, "name Mine\n", "nonsense\n"):
            if text:
                (self.folder / "mine").write_text(text)
            for more in ([], ["--arena=hills"]):
                self.expect(2, "the settings name", "--config=settings", "--trace=./mine", *more)

    def test_files_that_do_not_exist_yet_are_told_apart_too(self):
        (self.folder / "sub/soft").symlink_to("../new")
        for path in ("new", "./new", "sub/soft"):
            self.expect(2, "would overwrite the trace", "--trace=new", "--screenshot", path)
            self.expect(2, "would overwrite", "--config=new", "--trace", path, modes=["--json"])

    @unittest.skipUnless(HAS_WINDOW, "only a window has settings of its own")
    def test_the_users_own_settings_are_kept_by_a_run_that_does_not_read_them(self):
        self.assertEqual(self.pong("--headless", "--trace=trace").returncode, 0)
        self.assertEqual(list(self.folder.rglob("pong")), [])
        for more in ({}, {"XDG_DATA_HOME": str(self.folder / "sub")}):
            self.environment.update(more)
            known = set(self.folder.rglob("pong"))
            self.assertEqual(self.pong().returncode, 0)  # SDL makes the folder
            for folder in set(self.folder.rglob("pong")) - known or known:  # a Mac has no XDG
                self.expect(2, "settings", f"--trace={folder}/settings.txt")
                (folder / "settings.txt").write_text("points = 3\n")
                self.expect(2, "your own", "--config=/dev/null", f"--trace={folder}/settings.txt")
                self.expect(2, "records", "--config=/dev/null", f"--trace={folder}/records.txt")

    def test_standard_output_is_an_output(self):
        (self.folder / "mine").write_text("name Mine\n")
        with open(self.folder / "mine", "ab") as mine:
            for flags in (["--arena=mine"], ["--arena=mine", "--trace=-"], ["--trace=mine"],
                          ["--trace=-", "--screenshot=mine"]):
                self.expect(2, "standard output", *flags, stdout=mine)

    def test_what_loses_nothing_is_allowed(self):
        cases = [["--trace=classic"], ["--trace=/dev/stdout"], ["--script=/dev/null"]]
        if HAS_WINDOW:
            cases += [["--trace=/dev/null", "--screenshot=/dev/null"],
                      ["--trace=same", "--screenshot=sub/same"]] * 2
        for flags in cases:
            self.assertEqual(self.pong("--headless", *flags).returncode, 0, flags)

    def test_an_unwritable_output_is_reported_before_the_run(self):
        (self.folder / "old").write_text("worth keeping")
        endless = ("--points=0", "--seconds=1e9")
        for path in ("missing/frame.bmp", "sub", "old/frame.bmp"):
            self.expect(1, f"screenshot to {path}: ", *endless, "--trace=old", "--screenshot", path)
            self.expect(1, f"trace to {path}: ", *endless, "--screenshot=old", "--trace", path)
            self.expect(1, "screenshot", *endless, "--trace=new", "--screenshot", path)

    def add_old_files(self):
        """Returns their names, and one that no file has."""
        (self.folder / "old").write_text("worth keeping")
        (self.folder / "sub/linked").write_text("worth keeping")
        (self.folder / "soft").symlink_to("sub/linked")
        return "old", "soft", "new"

    def test_a_run_that_plays_nothing_touches_nothing(self):
        busy, closed = socket.create_server(("127.0.0.1", 0)), socket.socket()
        self.addCleanup(busy.close)
        self.addCleanup(closed.close)
        closed.bind(("127.0.0.1", 0))
        runs = [["--host", "--listen=127.0.0.1", f"--port={busy.getsockname()[1]}"],
                ["--join", f"127.0.0.1:{closed.getsockname()[1]}/ABCDEFGH"], ["--p1=stdin"]]
        paths = self.add_old_files()
        before = self.files()
        for flags, (trace, record) in zip(runs, itertools.permutations(paths, 2)):
            done = self.pong("--headless", *flags, "--trace", trace, "--record", record, input=b"")
            self.assertNotEqual(done.returncode, 2, done.stderr)
            self.assertEqual(self.files(), before, flags)
        for path, output in itertools.product(paths, ["--trace"] + HAS_WINDOW * ["--video"]):
            self.assertEqual(self.pong("--headless", "--seconds=0", output, path).returncode, 0)
            self.assertEqual(self.files(), before, output)
        self.environment["SDL_VIDEODRIVER"] = "none"
        self.expect(1, "--headless", "--trace=old", "--record=soft", "--screenshot=new",
                    modes=["--json"])

    def test_a_trace_takes_the_place_of_a_longer_file_and_a_link_stays_one(self):
        for path in self.add_old_files():
            for seconds, ticks in ("0.1", 24), ("0.05", 12):
                self.pong("--headless", "--seconds", seconds, "--trace", path)
                lines = (self.folder / path).read_text().splitlines()
                self.assertEqual([json.loads(line)["tick"] for line in lines], list(range(ticks)))
        self.assertTrue((self.folder / "soft").is_symlink())

    @unittest.skipUnless(HAS_WINDOW, "this build cannot draw")
    def test_a_screenshot_is_all_or_nothing(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        paths = self.add_old_files()
        before = self.files()
        for path in paths:
            done = self.pong("--headless", "--screenshot", path, preexec_fn=fill_disk)
            self.assertEqual((done.returncode, self.files()), (1, before))
            self.assertIn(b"File too large", done.stderr)
        for path in (*paths, "n" * 255):
            self.assertEqual(self.pong("--headless", "--screenshot", path).returncode, 0)
            self.assertEqual((self.folder / path).read_bytes()[:2], b"BM")
        self.assertTrue((self.folder / "soft").is_symlink())

    def test_a_descriptor_is_added_to(self):
        starts = {"--trace": b'{"tick":0,', "--record": b"\x89PONG"}
        if HAS_WINDOW:
            starts.update({"--screenshot": b"BM", "--video": b"YUV4MPEG2"})
        for output, start in starts.items():
            self.assertIn(start, self.pong("--headless", output, "/dev/stdout").stdout[:10])
            with open(self.folder / output, "a+b", buffering=0) as log:
                log.write(b"kept")
                self.pong("--headless", f"{output}=/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
                log.seek(0)
                self.assertEqual(log.read(4 + len(start)), b"kept" + start)

    def test_a_second_run_cannot_have_an_output_of_the_first(self):
        outputs = ["--trace=a", "--record=b"] + HAS_WINDOW * ["--video=c"]
        (self.folder / "soft").symlink_to("b")
        command = [PONG, "--headless", "--window=160x90", "--p1=stdin", "--seconds=1", *outputs]
        for answers in b"up\n", b"":  # the second time, the files exist and no tick is needed
            with subprocess.Popen(command, cwd=self.folder, env=self.environment, bufsize=0,
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.DEVNULL) as first:
                first.stdin.write(answers)
                for _ in range(1 + answers.count(b"\n")):
                    first.stdout.readline()
                for output in *outputs, "--record=soft":
                    self.expect(1, "another program is writing", output, modes=["--headless"])
                first.communicate(b"up\n" * 60, timeout=PATIENCE)
            watched = subprocess.check_output([PONG, "--headless", "--json", "--watch=b"],
                                              cwd=self.folder, timeout=PATIENCE)
            self.assertEqual([json.loads(watched)[key] for key in ("ticks", "whole")], [240, True])

    def test_a_new_name_is_refused_to_a_second_run_before_the_first_writes(self):
        (self.folder / "soft").symlink_to("sub/new")
        for path in "new", "soft":
            command = [PONG, "--headless", "--p1=stdin", "--record", path]
            with subprocess.Popen(command, cwd=self.folder, env=self.environment,
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.DEVNULL) as first:
                first.stdout.readline()
                for output in "--record", *OUTPUTS:
                    self.expect(1, "another program is writing", output, path, modes=["--headless"])
                first.communicate(timeout=PATIENCE)
            self.assertEqual(self.files(), {})
        self.assertTrue((self.folder / "soft").is_symlink())

    @unittest.skipUnless(HAS_WINDOW, "this build cannot draw")
    def test_a_screenshot_spares_a_file_that_was_locked_during_its_run(self):
        command = [PONG, "--headless", "--window=160x90", "--p1=stdin", "--seconds=0.01",
                   "--screenshot=taken"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
            run.stdout.readline()
            with open(self.folder / "taken", "wb", buffering=0) as taken:
                fcntl.flock(taken, fcntl.LOCK_EX)
                taken.write(b"kept")
                _, errors = run.communicate(b"up\n", timeout=PATIENCE)
        self.assertIn(b"another program is writing", errors)
        self.assertEqual((run.returncode, self.files()), (1, {self.folder / "taken": b"kept"}))

    def test_no_output_lands_on_a_match_that_a_person_played(self):
        self.pong("--headless", "--p1=human", "--record=match")
        (self.folder / "soft").symlink_to("match")
        for output, path in itertools.product([*OUTPUTS, "--video"], ["match", "soft"]):
            self.expect(2, "overwrite a recorded match", output, path, modes=["--headless"])
        self.pong("--headless", "--record=bots")
        self.assertEqual(self.pong("--headless", "--trace=bots").returncode, 0)

    def test_a_recording_moves_a_file_that_is_no_recording_out_of_its_way(self):
        notes = b"worth keeping\n" * 9000
        (self.folder / "notes.txt").write_bytes(notes)
        (self.folder / "empty").touch()
        done = self.pong("--headless", "--record=notes.txt")
        self.assertIn(b"moved what was in notes.txt to notes-2.txt", done.stderr)
        self.assertEqual((self.folder / "notes-2.txt").read_bytes(), notes)
        self.assertNotIn(b"moved", self.pong("--headless", "--record=empty").stderr)


if __name__ == "__main__":
    unittest.main()
