"""--record, --watch and --video in the real program."""

import json
import os
import resource
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from program import PATIENCE, PONG, SAMPLES, run, summary, trace

SAMPLE = str(SAMPLES / "everything.pongrec")
DRAWS = unittest.skipUnless(os.environ["PONG_WINDOW"] == "1", "this build cannot draw")


class Bytes:
    """With `channels`, a second reader, which follows docs/recordings.md and not the program."""

    def __init__(self, data):
        self.data = data

    def take(self, size):
        taken, self.data = self.data[:size], self.data[size:]
        return taken

    def count(self):
        byte = self.take(1)[0]
        return byte if byte < 128 else byte - 128 + 128 * self.count()

    def whole(self):
        count = self.count()
        return -(count + 1) // 2 if count % 2 else count // 2

    def block(self):
        return Bytes(self.take(self.count()))


def chunks(data):
    assert data[:12] == b"\x89PONG\r\n\x1a\x01\0\0\0"
    file = Bytes(data[12:])
    while file.data:
        heading = file.take(8)
        body = file.take(struct.unpack("<I", heading[4:])[0])
        assert file.take(4) == struct.pack("<I", zlib.crc32(heading + body))
        yield heading[:4], Bytes(body)


def run_part(part, ticks):
    """Yields each channel's value, by number, at the part's start and after each of its ticks."""
    tracks, wait = {}, 0
    for _ in range(ticks + 1):
        number = 0
        while part.data and wait == 0:
            rest, terms = divmod(part.count(), 4)
            if terms:
                track = tracks.setdefault(number + rest, [0, 0, 0])
                track[0] = (track[0] + 0.5) // 1 + part.whole()
                track[1:terms] = [part.whole() / 64 ** term for term in range(1, terms)]
                number += rest + 1
            elif rest % 2:
                part.block()
            else:
                wait = rest // 2 + 1
        yield {number: track[0] for number, track in tracks.items()}
        wait -= 1
        for track in tracks.values():
            track[1] += track[2]
            track[0] += track[1]


def channels(data):
    """After each tick, the values that are not 0, by name and index."""
    names, pictures = [], []
    for tag, body in chunks(data):
        while tag == b"CHAN" and body.data:
            name, count, bits = body.block().data.decode(), body.whole(), body.whole()
            names += [((name, index), 2 ** bits) for index in range(count)]
        if tag == b"PART":
            first, end, _ = body.whole(), body.block().whole(), body.block()
            pictures += [{names[i][0]: steps / names[i][1] for i, steps in values.items()}
                         for values in run_part(body, end - first)][1:]
    return pictures


class Recordings(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "match.pongrec"
        self.record, self.watch = f"--record={self.file}", f"--watch={self.file}"

    def expect(self, status, cause, *flags):
        done = run(*flags)
        self.assertEqual(done.returncode, status, (flags, done.stderr))
        self.assertIn(cause, done.stderr)
        return done.stdout

    def test_the_summary_is_as_it_was_and_the_match_is_unchanged(self):
        for flags in (["--points=2", "-s3000", "--arena=party"], ["--seconds=0"]):
            live = summary(self.record, *flags)
            self.assertEqual(live, summary(*flags))
            watched = summary(self.watch)
            self.assertAlmostEqual(watched.pop("top_speed"), live["top_speed"], delta=0.001)
            self.assertEqual(len(watched.pop("points")), sum(live["score"]))
            self.assertAlmostEqual(watched.pop("date"), time.time(), delta=3600)
            self.assertTrue(watched.pop("whole"))
            self.assertEqual(watched.pop("players"), [{"name": ""}] * 2)
            self.assertLessEqual({"ticks", "score", "winner"}, set(watched))
            self.assertEqual(watched, {field: live[field] for field in watched})

    def test_a_reader_made_from_the_docs_agrees_with_the_trace(self):
        lines = trace(self.record, "--arena=beach", "--seconds=2.5")
        pictures = channels(self.file.read_bytes())
        flown = [(line, seen) for line, seen in zip(lines[-600:], pictures) if line["balls"]]
        self.assertEqual(len(pictures), 600)
        self.assertGreater(len(flown), 300)
        for line, seen in flown:
            _, x, y, *_ = line["balls"][0]["path"][-1]
            self.assertAlmostEqual(seen["ball.x", 0], x, delta=0.063)
            self.assertAlmostEqual(seen["ball.y", 0], y, delta=0.063)

    def test_each_of_many_matches_has_its_own_file(self):
        run(self.record, "--matches=2", "--seconds=0.1", "--seed=5")
        self.assertEqual(summary(self.watch)["seed"], 5)
        self.assertEqual(summary(f"--watch={self.folder}/match-2.pongrec")["seed"], 6)
        self.expect(1, "only one match", "--record=/dev/null", "--matches=2", "--seconds=0.1")

    def test_a_persons_match_moves_to_a_free_name_and_every_file_is_listed(self):
        evening = self.record, "--p2=human", "--matches=2", "--seconds=0.1"
        names = [f"{self.folder}/match{number}.pongrec" for number in ("", "-2", "-3", "-4")]
        self.assertEqual(run(*evening, "--seed=10").stderr.splitlines(),
                         [f"pong: recorded {name}" for name in names[:2]])
        first = self.file.read_bytes()
        self.assertEqual(run(*evening, "--seed=20").stderr.splitlines(), [
            f"pong: moved the match that was in {names[0]} to {names[2]}",
            f"pong: recorded {names[0]}", f"pong: recorded {names[3]}"])
        self.assertEqual([summary("--watch", name)["seed"] for name in names], [20, 11, 10, 21])
        self.assertEqual(Path(names[2]).read_bytes(), first)

    def test_only_what_may_be_a_persons_match_is_moved(self):
        def recorded(who):
            run(self.record, f"--p1={who}", "--seconds=2")
            return self.file.read_bytes()

        bots, person = recorded("easy"), recorded("human")
        later = b"\x89PONG\r\n\x1a\x02\0\0\0"
        moved = self.folder / "match-2.pongrec"
        self.file.unlink()
        self.file.symlink_to("linked")
        for old, is_kept in ((bots, False), (b"", False), (person, True), (person[:-30], True),
                             (person[:20] + person[21:], True), (later, True)):
            self.file.write_bytes(old)
            listed = json.loads(run(self.record, "--seconds=0.1", "--json", "--trace=-").stderr)
            self.assertEqual(listed["recorded"], [str(self.file)])
            self.assertEqual(listed.get("moved"), str(moved) if is_kept else None)
            self.assertEqual(moved.exists() and moved.read_bytes(), is_kept and old)
            self.assertEqual((summary(self.watch)["ticks"], self.file.is_symlink()), (24, True))
            moved.unlink(missing_ok=True)

    def test_a_persons_match_that_cannot_be_moved_stays(self):
        run(self.record, "--p1=human", "--seconds=2")
        old = self.file.read_bytes()
        done = subprocess.run(
            [PONG, "--headless", "--seconds=1", self.record], capture_output=True, timeout=PATIENCE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"cannot be moved: File too large", done.stderr)
        self.assertEqual([path.read_bytes() for path in self.folder.iterdir()], [old])

    def test_a_killed_game_leaves_a_file_that_plays(self):
        command = [PONG, "--headless", self.record, "--p1=stdin", "--ask-every=250"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(b"up\ndown\n")
            game.stdin.flush()
            ticks = [json.loads(game.stdout.readline())["tick"] for _ in range(3)]
            game.kill()
        self.assertEqual(ticks, [0, 250, 500])
        left = json.loads(self.expect(0, "cut short; it plays up to 2.00 s", self.watch, "--json"))
        self.assertEqual((left["ticks"], left["whole"]), (480, False))

    def test_a_full_disk_is_reported_and_the_match_goes_on(self):
        done = subprocess.run(
            [PONG, "--headless", "--json", "--seconds=20", self.record], capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
            text=True, timeout=PATIENCE)
        self.assertEqual((done.returncode, json.loads(done.stdout)), (1, summary("--seconds=20")))
        self.assertIn(f"recording to {self.file}: File too large; the match goes on", done.stderr)
        self.assertIn("Played", self.expect(0, "cut short", self.watch))
        if os.path.exists("/dev/full"):
            self.assertIn("3.00 s", self.expect(1, "No space", "--record=/dev/full", "--seconds=3"))

    def test_bad_files_and_flags_are_refused_and_nothing_is_written(self):
        later = b"\x89PONG\r\n\x1a\x02\0\0\0"
        self.file.write_bytes(later)
        video = self.folder / "video"
        video.write_bytes(b"kept")
        for cause, *flags in (
            ("needs a later pong", self.watch),
            ("not a recording", "--watch=/dev/zero"),
            ("it is empty", "--watch=/dev/null"),
            ("cannot read it", f"--watch={self.folder}"),
            ("would overwrite", self.watch, f"--video={self.file}"),
            ("would overwrite", self.record, f"--trace={self.file}"),
            ("would overwrite", self.record, f"--arena={self.file}"),
            ("--from needs --watch", "--from=1", f"--video={self.file}"),
            ("expected 0 to 7.18", f"--watch={SAMPLE}", "--from=8", f"--video={video}"),
            ("--watch plays none", f"--watch={SAMPLE}", self.record),
            ("standard output is taken", "--video=-", "--trace=-"),
            ("needs a file", "--record=-"),
        ):
            self.assertEqual(self.expect(2, cause, *flags), "")
            self.assertEqual((self.file.read_bytes(), video.read_bytes()), (later, b"kept"))

    def frames(self, *flags):
        done = subprocess.run([PONG, "--video=-", "--window=161x91", *flags], capture_output=True,
                              timeout=PATIENCE, check=True)
        heading, body = done.stdout.split(b"\n", 1)
        size = len(b"FRAME\n") + 161 * 91 + 2 * 81 * 46
        frames = [body[at:at + size] for at in range(0, len(body), size)]
        self.assertTrue(heading.startswith(b"YUV4MPEG2 W161 H91 F60:1 "))
        self.assertEqual({(frame[:6], len(frame)) for frame in frames}, {(b"FRAME\n", size)})
        self.assertIn(b"Score", done.stderr)
        return frames

    @DRAWS
    def test_a_video_of_a_recording_looks_like_one_of_the_match(self):
        def difference(one, other):
            return sum(abs(a - b) for a, b in zip(one, other))

        live = self.frames(self.record, "--seconds=0.5", "--ball=800,450,1,2", "-s3000")
        part = self.frames(self.watch, "--from=0.2", "--seconds=0.1")
        self.assertEqual((len(live), len(part)), (30, 6))
        self.assertEqual(len(self.frames(self.watch, "--from=0.4", "--seconds=9")), 6)
        for i in (0, 5):
            self.assertLess(10 * difference(part[i], live[12 + i]),
                            difference(part[i], live[13 + i]))

    @DRAWS
    def test_a_video_that_cannot_be_written_ends_the_run(self):
        for flags in ([], [f"--watch={SAMPLE}"]) if os.path.exists("/dev/full") else ():
            self.expect(1, "video to /dev/full: No space", "--video=/dev/full", "--window=90x90",
                        *flags)


if __name__ == "__main__":
    unittest.main()
