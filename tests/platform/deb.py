"""deb.py FOLDER: the Linux packages in FOLDER suit Debian's policy, and older systems."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

FOLDER = Path(sys.argv[1])
(DEB,), (TARBALL,) = FOLDER.glob("pong_*.deb"), FOLDER.glob("pong-*-linux-*.tar.gz")
# What Ubuntu 22.04 has. Debian 12 has later ones.
OLDEST = {"libc6": "2.35", "libsdl2-2.0-0": "2.0.20", "libsdl2-ttf-2.0-0": "2.0.18"}


def output_of(*command):
    return subprocess.check_output(command, text=True, timeout=600)


def numbers(version):
    return [int(number) for number in version.split(".")]


class Packages(unittest.TestCase):
    def test_the_programs_need_no_later_glibc(self):
        with tempfile.TemporaryDirectory() as folder:
            output_of("dpkg-deb", "--extract", DEB, folder)
            output_of("tar", "-xf", TARBALL, "-C", folder)
            programs = list(Path(folder).glob("*/bin/pong"))
            self.assertEqual(len(programs), 2)
            for program in programs:
                needed = re.findall(r"GLIBC_([\d.]+)", output_of("objdump", "-p", program))
                self.assertLessEqual(max(map(numbers, needed)), numbers(OLDEST["libc6"]))

    def test_the_deb_depends_on_nothing_later(self):
        depends = output_of("dpkg-deb", "--field", DEB, "Depends")
        needed = dict(re.findall(r"(\S+) \(>= ([\d.]+)", depends))
        self.assertEqual(set(needed), set(OLDEST))
        for name, version in needed.items():
            self.assertLessEqual(numbers(version), numbers(OLDEST[name]), name)

    def test_lintian_finds_no_error(self):
        done = subprocess.run(["lintian", "--fail-on=error", DEB], capture_output=True, text=True,
                              timeout=600)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
