"""windows.py PONG.EXE: what is particular to Windows, under Wine with an X display of its own."""

import contextlib
import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

EXE = Path(sys.argv[1])
SYSTEM_LIBRARIES = set(
    """advapi32 gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32
    version winmm ws2_32""".split()
)


def in_terminal(*flags: str) -> str:
    """What appears in the console of a cmd.exe that runs pong, without its escape sequences."""
    ours, theirs = pty.openpty()
    command = ["wine", "cmd", "/c", "start", "/b", "/wait", EXE.name, *flags]
    shown = b""
    with subprocess.Popen(
        command, cwd=EXE.parent, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    ):
        os.close(theirs)
        with contextlib.suppress(OSError):  # which is how a terminal ends
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", shown.decode())


class Windows(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def pong(self, *flags: str, status: int = 0) -> "subprocess.CompletedProcess[bytes]":
        command = ["wine", str(EXE), *flags]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_it_is_one_file_without_a_console(self) -> None:
        header = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", EXE], text=True)
        libraries = set(re.findall(r"dll name: (\S+)\.dll", header.lower()))
        self.assertIn("kernel32", libraries)
        self.assertLessEqual(libraries, SYSTEM_LIBRARIES)
        self.assertIn("(Windows GUI)", header)

    def test_it_has_an_icon_and_a_version(self) -> None:
        command = ["x86_64-w64-mingw32-windres", "-O", "rc", str(EXE)]
        resources = subprocess.check_output(command, text=True)
        version = self.pong("--version").stdout.decode().split()[1]
        self.assertIn("RT_GROUP_ICON", resources)
        self.assertIn(f'"ProductVersion", "{version}"', resources)

    def test_it_prints_into_a_pipe_without_carriage_returns(self) -> None:
        self.assertIn(b"Usage: pong [flags]\n", self.pong("--help").stdout)
        done = self.pong("--headless", "--seconds=1", "--trace=-", "--json")
        self.assertNotIn(b"\r", done.stdout)
        ticks = [json.loads(line)["tick"] for line in done.stdout.splitlines()]
        self.assertEqual(ticks, list(range(240)))
        self.assertEqual(json.loads(done.stderr)["ticks"], 240)

    def test_it_tests_itself_and_plays_another_program(self) -> None:
        self.assertTrue(json.loads(self.pong("--self-test", "--json").stdout)["passed"])
        bot = Path(__file__).resolve().parents[2] / "docs/examples/bot.py"
        command = [sys.executable, str(bot), "wine", str(EXE), "--headless", "--points=2"]
        self.assertEqual(json.loads(subprocess.check_output(command, timeout=120))["winner"], "p1")

    def test_it_prints_in_a_terminal(self) -> None:
        self.assertIn("--ball-speed", in_terminal("--help"))
        self.assertIn('"ticks":240', in_terminal("--headless", "--json", "--seconds", "1"))
        self.assertIn("réglages", in_terminal("--headless", "--script", "réglages"))

    def test_paths_may_have_accents_and_hangul(self) -> None:
        folder = self.folder / "é 탁구"
        folder.mkdir()
        (folder / "경기장").write_text("name Mine\ncircle at 800 200 radius 30\n")
        (folder / "설정").write_text("paddle-size = 300\n")
        (folder / "ñ").write_text("0 p1 up\n")
        files = {"arena": "경기장", "config": "설정", "script": "ñ", "trace": "ü",
                 "screenshot": "그림.bmp"}
        flags = [f"--{flag}={folder.name}\\{name}" for flag, name in files.items()]
        summary = json.loads(self.pong("--headless", "--json", "--seconds=1", *flags).stdout)
        self.assertEqual(summary["players"][0]["y"], 150)
        self.assertEqual(len((folder / "ü").read_text().splitlines()), 240)
        self.assertEqual((folder / "그림.bmp").read_bytes()[:2], b"BM")
        missing = self.pong("--headless", "--script=없음", status=2)
        self.assertIn("없음", missing.stderr.decode())

    def test_no_output_lands_on_an_input_or_another_output(self) -> None:
        mine = self.folder / "é.arena"
        mine.write_text("name Mine\n")
        os.link(mine, self.folder / "hard")
        for path in ("É.ARENA", ".\\é.arena", "hard"):
            self.pong("--headless", "--arena=é.arena", f"--trace={path}", status=2)
        self.pong("--trace=new", "--screenshot=./NEW", status=2)
        self.pong("--trace=new", "--screenshot=missing\\frame.bmp", status=1)
        appending = ["wine", "cmd", "/c", str(EXE).replace("/", "\\"), "--headless", "--arena=hard",
                     "--trace=-", ">>", "hard"]
        self.assertEqual(subprocess.call(appending, cwd=self.folder), 2)
        self.pong("--headless", "--seconds=0.1", "--trace=NUL", "--screenshot=NUL")
        self.assertEqual(mine.read_text(), "name Mine\n")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"é.arena", "hard"})

    def test_no_output_loses_what_was_there(self) -> None:
        match, trace = self.folder / "é.pongrec", self.folder / "trace"
        trace.write_text("worth keeping")
        self.pong("--headless", "--seconds=0", "--trace=trace")
        self.assertEqual(trace.read_text(), "worth keeping")
        self.pong("--headless", "--seconds=2", "--p1=human", "--record=é.pongrec")
        old = match.read_bytes()
        command = ["wine", str(EXE), "--headless", "--p1=stdin", "--record=é.pongrec"]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as first:
            assert first.stdout
            first.stdout.readline()
            second = self.pong("--headless", "--record=É.pongrec", status=1)
            self.assertIn(b"another program is writing", second.stderr)
            self.assertIn("to é-2.pongrec", first.communicate(b"up\n", timeout=120)[1].decode())
        self.assertEqual((self.folder / "é-2.pongrec").read_bytes(), old)
        watched = json.loads(self.pong("--headless", "--json", "--watch=é.pongrec").stdout)
        self.assertEqual((watched["ticks"], watched["whole"]), (4, True))

    def test_ctrl_c_prints_the_summary_or_ends_a_run_that_waits(self) -> None:
        copy = str(self.folder / "pong.exe")  # Wine makes SIGINT a Ctrl-C only for console programs
        subprocess.check_call(["x86_64-w64-mingw32-objcopy", "--subsystem=console", EXE, copy])
        command = ["wine", copy, "--headless", "--points=0", "--seconds=1e9", "--trace=-"]
        for reading in (True, False):
            reader, writer = os.pipe()
            game = subprocess.Popen(command, stdout=writer, stderr=subprocess.PIPE)
            self.addCleanup(game.communicate)
            self.addCleanup(game.kill)
            deadline = time.monotonic() + 120
            while select.select([], [writer], [], 0)[1]:  # until the pipe is full
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.01)
            os.close(writer)
            game.send_signal(signal.SIGINT)
            with open(reader, "rb") as pipe:
                if reading:
                    pipe.read()
                    self.assertIn(b"Hash", game.communicate(timeout=60)[1])
                self.assertEqual(game.wait(60) == 0, reading)

    def set_dpi(self, dpi: int) -> None:
        key = r"HKCU\Control Panel\Desktop"
        command = ["wine", "reg", "add", key, "/f", "/v", "LogPixels", "/t", "REG_DWORD"]
        subprocess.run([*command, "/d", str(dpi)], check=True, stdout=subprocess.DEVNULL)
        subprocess.run(["wineserver", "--wait"], check=True)

    def test_it_draws_every_pixel_of_a_dense_screen(self) -> None:
        self.addCleanup(self.set_dpi, 96)
        self.set_dpi(192)
        self.pong("--play", "--p1=easy", "--p2=easy", "--seconds=0.1", "--window=400x225",
                  "--config=settings", "--screenshot=frame.bmp")
        width = int.from_bytes((self.folder / "frame.bmp").read_bytes()[18:22], "little")
        self.assertEqual(width, 800)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
