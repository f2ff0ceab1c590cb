"""The program's own test of its physics, in the browser build."""

import json

from visitor import Visit, every_engine


class SelfTest(Visit):
    @every_engine
    def test_it_passes(self):
        self.assertIn("has ended", self.card_for("self-test&json"))
        report = json.loads(self.text("message"))
        self.assertTrue(report["passed"])
        self.assertGreater(report["bounces"], 1000)
        self.assertGreater(len(report["hashes"]), 20)
