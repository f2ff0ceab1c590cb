"""library.py COMPILER: builds pong::physics from a copy of the source, installs it, deletes the
copy, moves the install, and then uses it as someone else's project would."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER = sys.argv[1]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def run(*command, **environment):
    done = subprocess.run(command, text=True, timeout=600, env={**os.environ, **environment},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}"
    return done.stdout


class Library(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = folder = Path(scratch.name)
        source, build = folder / "source", folder / "source/build"
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", "build*", "dist"))
        # Distributions ask for link-time optimisation, and for a deeper folder of libraries.
        run("cmake", "-S", source, "-B", build, "-DPONG_WINDOW=OFF", "-DBUILD_TESTING=OFF",
            "-DPONG_WERROR=ON", f"-DCMAKE_C_COMPILER={COMPILER}", "-DCMAKE_C_FLAGS=-flto",
            f"-DCMAKE_INSTALL_LIBDIR=lib/{run('gcc', '-print-multiarch').strip()}")
        run("cmake", "--build", build, "--target", "pong_physics_library")
        run("cmake", "--install", build, "--component", "library", "--prefix", folder / "first")
        shutil.rmtree(source)
        cls.prefix = (folder / "first").rename(folder / "moved here")
        cls.user = shutil.copytree(ROOT / "tests/platform/user", folder / "user")
        for name in "breakout.c", "breakout.cpp":
            shutil.copy(ROOT / "docs/examples/breakout.c", cls.user / name)

    def assert_plays(self, program):
        self.assertIn("512 of 512 bricks", run(program))

    def build_with_cmake(self, name, option):
        build = self.folder / name
        run("cmake", "-S", self.user, "-B", build, option)
        run("cmake", "--build", build)
        self.assert_plays(build / "breakout_c")
        self.assert_plays(build / "breakout_cpp")
        return build

    def test_find_package(self):
        self.build_with_cmake("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_add_subdirectory_also_builds_the_first_example(self):
        run(self.build_with_cmake("added", f"-DPONG_SOURCE={ROOT}") / "flight")

    def test_pkg_config(self):
        (file,) = self.prefix.rglob("pong-physics.pc")
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "pong-physics >= 1.1",
                                PKG_CONFIG_LIBDIR=str(file.parent)))
        program = self.folder / "breakout"
        for compiler, standard, name in ("cc", "c99", "c"), ("c++", "c++11", "cpp"):
            run(compiler, f"-std={standard}", *STRICT, "-fno-lto", self.user / f"breakout.{name}",
                *flags, "-o", program)
            self.assert_plays(program)

    def test_there_is_one_header(self):
        self.assertEqual(list(self.prefix.rglob("*.h")), [self.prefix / "include/pong/physics.h"])

    def test_the_archive_is_plain_code_with_prefixed_names_and_no_state(self):
        (archive,) = self.prefix.rglob("*.a")
        self.assertNotIn("lto", run("objdump", "-h", archive).replace(str(archive), ""))
        symbols = [line.split()[:2] for line in run("nm", "-P", archive).splitlines()
                   if not line.endswith(":")]
        self.assertIn(["pong_step", "T"], symbols)
        self.assertEqual([name for name, kind in symbols if kind in "bBdDC"], [])
        foreign = {name for name, kind in symbols if kind.isupper() and name[:5] != "pong_"}
        self.assertLessEqual(foreign, {"memcpy", "memset", "sqrt", "__stack_chk_fail",
                                       "_GLOBAL_OFFSET_TABLE_"})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
