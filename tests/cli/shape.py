"""The shape of src/: no circle of files, a view that only draws, and few tests of the mode."""

import graphlib
import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
FUNCTION = r"^(?!static)[A-Za-z][^;{}()=]*?\b(\w+)\([^;{}]*\)\s*\{"
OBJECT = r"^const \w+ (\w+)(?:\[\w*\])? ="
DECLARATION = r"^(?:extern [^;]*;|[A-Za-z][^;{}=]*\);)"


def read_sources():
    """Each file's text without comments, by its path from src/."""
    return {
        path.relative_to(SOURCE).as_posix(): re.sub(
            r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL
        )
        for path in SOURCE.rglob("*.[ch]")
    }


def includes(code):
    return set(re.findall(r'#include "(\w+/.+?)"', code))


def needs(files):
    """What each file includes, or uses by name. A source and its header count as one file."""
    homes = {}
    for name, code in files.items():
        for symbol in re.findall(FUNCTION, code, re.M) + re.findall(OBJECT, code, re.M):
            homes.setdefault(symbol, set()).add(name[:-2])
    graph = {}
    for name, code in files.items():
        body = re.sub(DECLARATION, "", re.sub(r'"(?:\\.|[^"\\\n])*"', "", code), flags=re.M)
        body = re.sub(r"ROW\(\w+, \w+\)", "", body)  # SCREEN_TABLE only declares the screens
        needed = {header[:-2] for header in includes(code)}
        for symbol in set(re.findall(r"(?<![.>])\b\w+", body)):
            if name[:-2] not in homes.get(symbol, ()):
                needed |= homes.get(symbol, set())
        graph.setdefault(name[:-2], set()).update(needed - {name[:-2]})
    return graph


def circle_in(files):
    try:
        graphlib.TopologicalSorter(needs(files)).prepare()
    except graphlib.CycleError as error:
        return sorted(set(error.args[1]))
    return []


def reaches(files, name):
    """Every header that a file includes, directly or not."""
    found, waiting = set(), [name]
    while waiting:
        fresh = includes(files.get(waiting.pop(), "")) - found
        found |= fresh
        waiting += fresh
    return found


def asks_the_mode(code):
    return bool(re.search(r"[=!]=\s*MODE_(?!COUNT)|case MODE_|mode->id\b", code))


class Shape(unittest.TestCase):
    files = read_sources()

    def test_there_is_no_circle_of_files(self):
        self.assertEqual(circle_in(self.files), [])
        self.assertIn("game/modes/volley", needs(self.files)["game/modes/mode_table"])

    def test_a_circle_is_found_through_includes_calls_and_tables(self):
        calls_b = "int a(void) {\n    return b();\n}\n"
        for b in ('#include "x/a.h"\nint b(void) {\n}\n', "int b(void) {\n    a();\n}\n",
                  "const Row b = {a};\n"):
            self.assertEqual(circle_in({"x/a.c": calls_b, "x/b.c": b}), ["x/a", "x/b"])
        self.assertEqual(circle_in({"x/a.c": calls_b, "x/b.c": "int b(void) {\n}\n"}), [])

    def test_the_view_cannot_look_inside_a_match(self):
        for name in self.files:
            if name.startswith("view/"):
                reached = reaches(self.files, name)
                self.assertNotIn("game/match.h", reached, name)
                self.assertFalse([h for h in reached if h.startswith(("run/", "record/"))])

    def test_the_judge_has_geometry_of_its_own(self):
        physics = " ".join(code for name, code in self.files.items() if name.startswith("physics/"))
        theirs = set(re.findall(r"^\w[\w *]*?\b(\w+)\(", physics, re.M))
        self.assertLessEqual({"vec2_dot", "box_gap", "sweep_box", "ground_height"}, theirs)
        graph = needs(self.files)
        for name, code in self.files.items():
            if name.startswith("verify/"):
                calls = set(re.findall(r"\b(\w+)\(", code))
                own = set(re.findall(r"^static [\w *]*?\b(\w+)\(", code, re.M))
                self.assertEqual((calls - own) & theirs, set(), name)
                # Of the game, whose functions lead to the physics, it may use names and values.
                used = {n for n in graph[name[:-2]] if n.startswith("game/")}
                self.assertLessEqual(used, {"game/match", "game/collider"}, name)

    def test_only_a_session_plays_a_tick(self):
        steppers = {name for name, code in self.files.items() if "match_step" in code}
        on_a_copy = {"game/bots/tactics.c", "game/picture.c"}
        self.assertEqual(steppers, {"game/tick.c", "game/tick.h", "game/session.c"} | on_a_copy)

    def test_at_most_four_files_test_the_mode(self):
        self.assertTrue(asks_the_mode("if (arena->mode->id == MODE_VOLLEY)"))
        testers = [name for name, code in self.files.items() if asks_the_mode(code)]
        self.assertLessEqual(len(testers), 4, testers)


if __name__ == "__main__":
    unittest.main()
