"""Includes in src/ point one way, and the match is made of plain arithmetic."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
LAYERS = "base physics library game verify os config record net run headless view app".split()
# The folders of app/, in the same order. The files at its top may include from them all.
APP_LAYERS = "system input common match recordings online phones workshop things cup menus".split()
SYSTEM_NET_HEADERS = {"net/if.h", "net/route.h"}  # these are not from our net/
PURE_HEADERS = {"assert.h", "math.h", "stdbool.h", "stddef.h", "stdint.h", "string.h"}
PURE_HEADERS |= {"limits.h", "pong/physics.h"}
# These may differ in their last bit between C libraries; sqrt and fabs may not.
INEXACT = r"\b(?:a?(?:sin|cos|tan)[h2]?|sincos|pow|(?:exp|log)\d*|hypot|cbrt|fma)[fl]?(?=\()"


def faults(layer: str, text: str) -> list[str]:
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    pure = layer in ("physics", "library", "game")
    above = LAYERS[LAYERS.index(layer) + 1 :]
    found: list[str] = re.findall(INEXACT, code) if pure else []
    for header in re.findall(r'#\s*include\s*["<](.+?)[">]', code):
        folder = header.split("/")[0]
        if (
            (folder in (*above, "..") and header not in SYSTEM_NET_HEADERS)
            or (folder in ("library", "headless") and layer != folder)
            or (folder == "base" and pure)
            or (header.startswith("SDL") and "view" in above)
            or (pure and folder not in LAYERS and header not in PURE_HEADERS)
        ):
            found.append(header)
    return found


def app_rank(path):
    parts = path.split("/")
    return APP_LAYERS.index(parts[1]) if len(parts) > 2 else len(APP_LAYERS)


def app_faults(path, text):
    return [h for h in re.findall(r'#include "(app/.+?)"', text) if app_rank(h) > app_rank(path)]


class Layers(unittest.TestCase):
    def test_the_source_keeps_to_its_layers(self) -> None:
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()},
                         {*LAYERS, "translations"})
        for path in SOURCE.glob("*/**/*.[ch]"):
            layer = path.relative_to(SOURCE).parts[0]
            self.assertEqual(faults(layer, path.read_text(encoding="utf-8")), [], path)

    def test_the_app_keeps_to_its_inner_layers(self):
        for path in SOURCE.glob("app/**/*.[ch]"):
            name = path.relative_to(SOURCE).as_posix()
            self.assertEqual(app_faults(name, path.read_text(encoding="utf-8")), [], name)
        for header in ("app/navigator.h", "app/menus/title_screen.h"):
            self.assertEqual(app_faults("app/match/x.c", f'#include "{header}"'), [header])

    def test_each_kind_of_fault_is_found(self) -> None:
        self.assertEqual(faults("physics", '#include "game/match.h"'), ["game/match.h"])
        self.assertEqual(faults("view", '#include "../app/app.h"'), ["../app/app.h"])
        self.assertEqual(faults("app", '#include "headless/relay.h"'), ["headless/relay.h"])
        self.assertEqual(faults("headless", "#include <SDL.h>"), ["SDL.h"])
        self.assertEqual(faults("game", "#include <stdlib.h>"), ["stdlib.h"])
        self.assertEqual(faults("game", "angle = atan2(y, sqrt(x));"), ["atan2"])


if __name__ == "__main__":
    unittest.main()
