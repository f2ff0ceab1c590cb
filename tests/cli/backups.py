"""--backup and --restore, against Python's zipfile; and links given to --arena."""

import base64
import io
import json
import os
import random
import resource
import subprocess
import tempfile
import unittest
import warnings
import zipfile
import zlib
from pathlib import Path

from program import PATIENCE, PONG, SAMPLES, output, run, summary

LABEL = {"pong-backup.txt": b"version = 1\n"}
SAMPLE = SAMPLES / "backup.zip"


def unpacked(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files, method=zipfile.ZIP_DEFLATED, level=None):
    out = io.BytesIO()
    archive = zipfile.ZipFile(out, "w", method, compresslevel=level)
    with warnings.catch_warnings(), archive:
        warnings.simplefilter("ignore")  # of names that repeat
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return out.getvalue()


class Backups(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.home = self.root / "data" / "pong"
        self.config = f"--config={self.home}/settings.txt"

    def put(self, files):
        for name, data in files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_bytes(data)

    def held(self):
        return {path.relative_to(self.home).as_posix(): path.is_dir() or path.read_bytes()
                for path in self.home.rglob("*")}

    def things(self):
        return {name: data for name, data in self.held().items() if "/" in name}

    def restore(self, data):
        (self.root / "in.zip").write_bytes(data)
        return run(self.config, f"--restore={self.root}/in.zip")

    def assert_refused(self, data, words):
        before = self.held()
        result = self.restore(data)
        self.assertEqual(result.returncode, 2, result.stdout)
        self.assertIn(words, result.stderr)
        self.assertEqual(self.held(), before)

    def test_the_sample_comes_back_whole_on_a_new_device_and_only_once(self):
        result = subprocess.run([PONG, "--restore", SAMPLE], capture_output=True, text=True,
                                env={**os.environ, "XDG_DATA_HOME": str(self.home.parent)},
                                timeout=PATIENCE, check=True)
        self.assertEqual(result.stdout, "Put back 2 arenas, 1 match, settings and records\n")
        held = self.held()
        self.assertEqual(self.things(), {
            "arenas/pieces.arena": (SAMPLES / "pieces.arena").read_bytes(),
            "arenas/탁구.arena": (SAMPLES / "volley.arena").read_bytes(),
            "matches/The final%3F.pongrec": (SAMPLES / "volley.pongrec").read_bytes()})
        self.assertEqual(sorted(held["records.txt"].splitlines()),
                         sorted((SAMPLES / "records-2.txt").read_bytes()
                                .replace(b"version = 2", b"version = 3").splitlines()))
        self.assertEqual(held["settings.txt"].decode().splitlines()[1:], [
            "ball-speed = 1250", f"arena = {self.home}/arenas/pieces.arena", "mute = on",
            "p1-up = E"])
        self.assertEqual(self.restore(SAMPLE.read_bytes()).stdout,
                         "Put back nothing. 3 things were here already\n")
        self.assertEqual(self.held(), held)

    def test_a_backup_has_everything_and_replaces_nothing(self):
        (self.root / "far.arena").write_bytes(b"name Far")
        files = {"settings.txt": f"arena-files = {self.root}/far.arena".encode(),
                 "records.txt": b"version = 1", "arenas/far.arena": b"broken",
                 "matches/탁구.pongrec": bytes(range(256))}
        self.put({**files, "arenas/deleted/1-old.arena": b"", "arenas/.hidden.arena": b""})
        os.mkfifo(self.home / "arenas/pipe.arena")
        backup = self.root / "out.zip"
        self.assertEqual(output(self.config, f"--backup={backup}"),
                         "Backed up 2 arenas, 1 match, settings and records\n")
        held = unpacked(backup)
        self.assertIn(b"\nversion = 1\n", held.pop("pong-backup.txt"))
        self.assertEqual(held, {**files, "arenas/far-2.arena": b"name Far"})
        for path in backup, self.home / "settings.txt":
            before = path.read_bytes()
            self.assertEqual(run(self.config, f"--backup={path}").returncode, 2)
            self.assertEqual(path.read_bytes(), before)
        self.assertEqual(run(self.config, f"--restore={backup}", "--play").returncode, 2)

    def test_what_is_here_stays(self):
        here = {"arenas/Gates.arena": b"mine", "arenas/renamed.arena": b"same",
                "matches/final.pongrec": b"match"}
        settings = b"# Mine\nvolume = 10\nmax-ball-speed = 900\np2-up = E\n"
        self.put({**here, "settings.txt": settings,
                  "records.txt": b"version = 2\nlongest-rally = 50\npip-stars = 1\nslab-stars = 3"})
        backup = packed({
            **LABEL, "arenas/gates.arena": b"theirs", "arenas/old.arena": b"same",
            "matches/a copy.pongrec": b"match", "matches/final.pongrec": b"match",
            "settings.txt": b"volume = 90\npoints = 3\nball-speed = 2000\np1-up = E\n"
                            b"arena = C:\\Users\\me\\arenas\\gates.arena\n",
            "records.txt": b"version = 3\nlongest-rally = 9\nendless-run = 4\npip-stars = 2\n"
                           b"longest-rally-assisted = 60\nslab-stars-assisted = 3"})
        self.assertEqual(self.restore(backup).stdout,
                         "Put back 1 arena, 1 match, settings and records. 2 things were here "
                         "already. 1 got another file name. 3 settings stay as you set them here\n")
        self.assertEqual(self.things(), {**here, "arenas/gates-2.arena": b"theirs",
                                         "matches/a copy.pongrec": b"match"})
        held = self.held()
        self.assertEqual(held["settings.txt"], settings + f"points = 3\narena = {self.home}"
                                                          "/arenas/gates-2.arena\n".encode())
        self.assertLessEqual({b"longest-rally = 50", b"endless-run = 4", b"pip-stars = 2",
                              b"slab-stars = 3", b"longest-rally-assisted = 60"},
                             set(held["records.txt"].splitlines()))
        self.assertNotIn(b"stars-assisted", held["records.txt"])
        self.assertIn("Put back nothing", self.restore(backup).stdout)

    def test_people_are_added_and_tallies_only_rise(self):
        self.put({"people.txt": b"person Ann pink\nperson Bob mint\ntally Ann 5 Bob 1\np1 Bob"})
        backup = packed({**LABEL, "people.txt": b"person Cy green\nperson ann blue\n"
                                                b"tally Bob 3 ann 2\ntally Cy 1 Bob 0\np1 Cy"})
        self.assertEqual(self.restore(backup).stdout, "Put back people\n")
        merged = self.held()["people.txt"]
        self.assertEqual(merged.decode().splitlines()[2:], [
            'person "Ann" pink', 'person "Bob" mint', 'person "Cy" green',
            'tally "Ann" 5 "Bob" 3', 'tally "Bob" 0 "Cy" 1', 'p1 "Bob"'])
        self.assertIn("Put back nothing", self.restore(backup).stdout)
        output(self.config, f"--backup={self.root}/out.zip")
        self.assertEqual(unpacked(self.root / "out.zip")["people.txt"], merged)

    def test_a_cup_is_put_back_unless_that_would_lose_one(self):
        def cup(seed, *steps):
            lines = ["version = 1", f"seed = {seed}", "player A", "player B", "player C", *steps]
            return "\n".join(lines).encode()

        def put_back(text):
            return self.restore(packed({**LABEL, "cup.txt": text})).stdout

        semi, final = 'result "B" 11 "C" 2', 'result "A" 3 "B" 11'
        self.assertEqual(put_back(cup(1, semi)), "Put back a cup\n")
        held = self.held()["cup.txt"]
        self.assertEqual(put_back(cup(1)), "Put back nothing\n")
        self.assertIn("1 cup was left out", put_back(cup(2)))
        self.assertEqual(self.held()["cup.txt"], held)
        self.assertEqual(put_back(cup(1, semi, final)), "Put back a cup\n")
        self.assertEqual(put_back(cup(1, semi)), "Put back nothing\n")
        output(self.config, f"--backup={self.root}/out.zip")
        self.assertEqual(unpacked(self.root / "out.zip")["cup.txt"], held + f"{final}\n".encode())
        self.assertEqual(put_back(cup(2)), "Put back a cup\n")

    def test_one_that_was_unpacked_and_packed_again_is_read(self):
        dice = random.Random(1)
        things = {"arenas/empty.arena": b"", "arenas/short.arena": b"name A\n" * 3,
                  "matches/noise.pongrec": dice.randbytes(70000),
                  "matches/words.pongrec": b"".join(dice.choices(
                      [dice.randbytes(dice.randrange(300)) for _ in range(200)], k=2000))}
        for root, slash, level in ("", "/", 0), ("my backup/", "/", 9), ("a/b/", "\\", 1):
            files = {(root + name).replace("/", slash): data for name, data in {
                "pong-backup.txt": "version = 1\r\n".encode("utf-16"), "arenas/": b"",
                ".DS_Store": b"", "notes.txt": b"", **things}.items()}
            result = self.restore(packed({**files, "__MACOSX/._x.arena": b"x"}, level=level))
            self.assertEqual(result.stdout, "Put back 2 arenas and 2 matches. "
                                            "1 unknown file or line was left out\n")
            self.assertEqual(self.things(), things)
            for name in things:
                (self.home / name).unlink()

    def test_names_are_made_safe_on_every_system(self):
        names = ["CON", "nul.x", "Com1 ", "a:b?\x1b", "Twin", "twin", "twin", "é" * 200, "link"]
        self.put({"arenas/.keep": b""})
        (self.home / "arenas/link.arena").symlink_to(self.root / "outside")
        self.restore(packed([*LABEL.items(), *((f"arenas/{name}.arena", bytes([i]))
                                               for i, name in enumerate(names))]))
        (self.home / "arenas/link.arena").unlink()
        safe = ["_CON", "_nul.x", "_Com1 ", "a_b__", "Twin",
                "twin-2", "twin-3", "é" * 102, "link-2"]
        self.assertEqual(set(self.things()), {"arenas/.keep", *(f"arenas/{s}.arena" for s in safe)})
        self.assertFalse((self.root / "outside").exists())

    def test_a_bad_file_is_refused_with_nothing_changed(self):
        self.put({"settings.txt": b"mute = on\n"})
        good = {**LABEL, "arenas/a.arena": b"name A", "settings.txt": b"points = 3"}
        link = zipfile.ZipInfo("arenas/link.arena")
        link.external_attr = 0o120777 << 16
        for name in "../x.arena", "arenas/../../x.arena", "/x.arena", "C:x", "arenas\\..\\x", link:
            self.assert_refused(packed([*good.items(), (name, b"x")]), "leads out of its folder")
        self.assert_refused(packed({**good, "pong-backup.txt": b"version = 2"}), "a later pong")
        self.assert_refused(packed({**good, "records.txt": b"version = 99"}), "later version")
        self.assert_refused(packed({**good, "cup.txt": b"version = 99"}), "later version")
        self.assert_refused(packed({**good, "people.txt": b"version = 99"}), "later version")
        self.assert_refused(packed({**good, "pong-backup.txt": b""}), "has no version")
        self.assert_refused(packed({**good, "b/pong-backup.txt": b""}), "more than one backup")
        self.assert_refused(packed({"a.txt": b""}), "not a backup of pong")
        self.assert_refused(packed(good, zipfile.ZIP_BZIP2), "pack it as a plain zip file")
        self.assert_refused(b"", "not a zip file")
        whole = packed(good, zipfile.ZIP_STORED)
        for damaged in (whole[:-1], whole[:90], whole.replace(b"name A", b"name B"),
                        whole.replace(b"a.arena", b"b.arena", 1)):
            self.assert_refused(damaged, "damaged or cut short")

    def test_an_oversized_file_is_refused(self):
        self.assert_refused(packed({str(i): b"" for i in range(10001)}, 0), "limit of 10000 files")
        claims = bytearray(packed(LABEL))
        claims[claims.index(b"PK\1\2") + 27] = 0x11  # the high byte of the unpacked size
        self.assert_refused(claims, "limit of 256 MiB")
        os.truncate(self.root / "in.zip", 5 << 30)
        self.assertIn("limit of 256 MiB", run(self.config, f"--restore={self.root}/in.zip").stderr)

    def test_a_write_that_fails_halfway_is_taken_back(self):
        self.put({"settings.txt": b"#" * 2000 + b"\n", "records.txt": b"version = 1\n"})
        before = self.held()
        start = {**LABEL, "arenas/a.arena": b"name A", "matches/a.pongrec": b"small",
                 "records.txt": b"version = 2\nendless-run = 4", "people.txt": b"person Ann",
                 "cup.txt": (SAMPLES / "cup.txt").read_bytes()}
        for last in {"matches/b.pongrec": bytes(2000)}, {"settings.txt": b"points = 3"}:
            (self.root / "in.zip").write_bytes(packed({**start, **last}))
            result = subprocess.run(
                [PONG, self.config, f"--restore={self.root}/in.zip"], capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
                text=True, timeout=PATIENCE, check=False)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, "nothing was put back .*File too large")
            self.assertEqual(self.held(), before)


def link_to(text):
    digits = base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
    return f"#arena=1.{len(text)}.{digits}.{zlib.crc32(text.encode()):08x}"


class Links(unittest.TestCase):
    DOT = "name Dot\n" + "# a long line\n" * 2000 + "circle at 800 200 radius 40\n"

    def test_a_link_plays_as_its_arena_and_rules_do(self):
        with tempfile.TemporaryDirectory() as folder:
            dot, settings = Path(folder, "dot.arena"), Path(folder, "settings.txt")
            dot.write_text(self.DOT)
            settings.write_text("ball-speed = 300\n")
            site = "https://example.org/?default-rules&utm=x&amp;points=2&rules=smash&trace=/x"
            for link, more, flags in (
                (link_to(self.DOT), [], [f"--arena={dot}"]),
                (site + link_to(self.DOT), [], [f"--arena={dot}", "--points=2", "--rules=smash"]),
                (site + "&arena=furnace", ["--points=1"],
                 ["--arena=furnace", "--points=1", "--rules=smash"]),
            ):
                played = output("--json", "--seconds=20", f"--config={settings}", *more,
                                "--arena", link)
                self.assertEqual(json.loads(played), summary("--seconds=20", *flags))
            self.assertEqual(sorted(Path(folder).iterdir()), [dot, settings])

    def test_a_bad_link_says_why(self):
        for link, words in ((link_to(self.DOT)[:-20], "cut short"),
                            (link_to("bocks"), "The link's arena:1: unknown keyword"),
                            ("?points=many", "The link's points"),
                            ("?arena=/etc/passwd", "does not have"),
                            ("http://localhost:1972/ABCD", "--join")):
            result = run("--arena", link)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
