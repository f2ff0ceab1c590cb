"""Headless online matches between two real programs, on loopback."""

import json
import signal
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PATIENCE, PONG, run, summary

HERE = ["--listen", "127.0.0.1", "--port", "0"]
MOVES = "0 p1 up\n0.1 p2 down\n0.2 p1 down\n0.3 p2 up\n0.35 p2 none\n"


class Online(unittest.TestCase):
    def start(self, *flags):
        pipe = subprocess.PIPE
        process = subprocess.Popen([PONG, "--headless", "--json", *flags], stdin=pipe, stdout=pipe,
                                   stderr=pipe, encoding="utf-8")
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def host(self, *flags):
        host = self.start("--host", *flags)
        link = host.stderr.readline()
        self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/\w{8,}\n$")
        host.watch_link = host.stderr.readline().strip()
        self.assertRegex(host.watch_link, rf"^{link.rpartition('/')[0]}/WATCH\w{{8}}$")
        return host, link.strip()

    def finish(self, process, status=0):
        out, errors = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, errors)
        return json.loads(out.splitlines()[-1]), errors

    def test_two_scripts_play_the_offline_match_and_leave_its_files(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "moves").write_text(MOVES)
            (folder / "own.arena").write_text("name Mine\ncircle at 800 200 radius 60\n")
            rules = ["--arena", f"{folder}/own.arena", "-s", "9000", "--ball", "300,450,1,0.1",
                     "--seed", "5", "--seconds", "0.5"]

            def files(end):
                return ["--script", f"{folder}/moves", "--verify", "--trace", f"{folder}/{end}",
                        "--record", f"{folder}/{end}.pongrec"]

            offline = summary(*rules, *files("offline"))
            host, link = self.host(*HERE, *rules, *files("host"))
            guest = self.start("--join", link, "--points", "1", *files("guest"))
            for end, process in (("guest", guest), ("host", host)):
                result = self.finish(process)[0]
                self.assertLessEqual({"rollbacks", "round_trip"}, set(result.pop("online")))
                self.assertEqual(result, offline)
                self.assertEqual((folder / end).read_text(), (folder / "offline").read_text())
                watched = summary("--watch", f"{folder}/{end}.pongrec")
                self.assertEqual((watched["ticks"], watched["score"]), (120, offline["score"]))

    def test_each_end_brings_its_assists(self):
        with tempfile.TemporaryDirectory() as name:
            Path(name, "moves").write_text("0 p1 none\n0 p2 action\n")
            script = ["--script", f"{name}/moves", "--verify"]
            rules = ["--rules=smash", "--ball=1350,450,1,0", "--seed=5", "--seconds=0.4", *script]
            offline = summary(*rules, "--ball-size=150", "--wide-swing=p2")
            self.assertEqual(offline["balls"][0]["vx"], 0)  # which only a wider swing catches
            host, link = self.host(*HERE, *rules, "--ball-size=150")
            guest = self.start("--join", link, *script, "--wide-swing=p1", "--game-speed=50")
            for process in guest, host:
                result, errors = self.finish(process)
                self.assertEqual(result["hash"], offline["hash"])
                self.assertEqual("--game-speed is ignored" in errors, process is guest)
                self.assertNotIn("--wide-swing", errors)

    def test_a_guest_that_is_killed_comes_back_to_the_offline_match(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "moves").write_text(MOVES)
            script = ["--script", f"{folder}/moves", "--verify"]
            rules = ["--arena", "rampart", "-s", "9000", "--ball", "300,450,1,0.1", "--closed",
                     "--seed", "5", "--seconds", "1", *script]
            offline = summary(*rules, "--trace", f"{folder}/offline")
            host, link = self.host(*HERE, *rules, "--trace", f"{folder}/host")
            first = self.start("--join", link, *script, "--trace", "-")
            while json.loads(first.stdout.readline())["tick"] < 40:
                pass
            first.kill()
            first.wait()
            guest = self.start("--join", link, *script, "--trace", f"{folder}/guest",
                               "--record", f"{folder}/guest.pongrec")
            for process in guest, host:
                self.assertEqual(self.finish(process)[0]["hash"], offline["hash"])
            lines = (folder / "offline").read_text().splitlines()
            self.assertEqual((folder / "host").read_text().splitlines(), lines)
            start, *rest = (folder / "guest").read_text().splitlines()
            self.assertEqual(rest, lines[-len(rest):])
            self.assertGreater(json.loads(start)["tick"], 0)
            self.assertIn("wall top", start)
            self.assertEqual(summary("--watch", f"{folder}/guest.pongrec")["ticks"], 240)

    def test_a_host_waits_as_long_as_it_is_told(self):
        host, link = self.host(*HERE, "--wait", "0")
        guest = self.start("--join", link, "--p2", "stdin")
        guest.stdout.readline()
        guest.kill()
        host.wait(10)
        self.assertIn("did not return", self.finish(host, 1)[1])

    def test_a_port_in_use_names_the_flag(self):
        with socket.create_server(("127.0.0.1", 0)) as busy:
            place = "--listen=127.0.0.1", f"--port={busy.getsockname()[1]}"
            for role in "--host", "--relay":
                errors = self.start(role, *place).communicate(timeout=PATIENCE)[1]
                self.assertRegex(errors, "in use.*--port 0")

    def test_a_warning_about_the_settings_comes_after_the_link(self):
        with tempfile.NamedTemporaryFile("w") as settings:
            settings.write("volume = loud\n")
            settings.flush()
            host, _ = self.host(*HERE, "--config", settings.name)
            host.terminate()
            self.assertIn("'loud' is not a number", host.stderr.read())

    def test_a_bot_and_a_program_play_to_a_win_through_a_relay(self):
        relay = self.start("--relay", *HERE)
        address = next(word for word in relay.stderr.readline().split() if "127.0.0.1:" in word)
        host, link = self.host("--via", address, "--p1", "hard", "--points", "1",
                               "--ball", "1000,800,1,0")
        guest = self.start("--join", link, "--p2", "stdin")
        while "hash" not in (seen := json.loads(guest.stdout.readline())):
            if seen["tick"] == 0:
                print("up", file=guest.stdin, flush=True)
        result = self.finish(host)[0]
        self.assertEqual((result["winner"], result["hash"]), ("p1", seen["hash"]))
        self.assertLess(result["players"][1]["y"], 450)
        self.assertEqual(guest.wait(PATIENCE), 0)

    def test_spectators_early_and_late_end_on_the_players_hash(self):
        relay = self.start("--relay", *HERE)
        address = next(word for word in relay.stderr.readline().split() if "127.0.0.1:" in word)
        ends = []
        for place in HERE, ["--via", address]:
            host, link = self.host(*place, "--p1", "hard", "--seconds", "2.5", "--arena", "party",
                                   "--p1-name", "Zoë")
            early = self.start("--spectate", host.watch_link, "--verify")
            guest = self.start("--join", link, "--p2", "stdin", "--p2-name", '"B"')
            guest.stdout.readline()  # the match has begun
            ends.append([guest, host, early, self.start("--spectate", host.watch_link, "--verify")])
        self.expect(1, "code", "--spectate", host.watch_link[:-1] + "0")
        self.expect(2, "not a link to watch by", "--spectate", link)
        self.expect(2, "gives no seat", "--join", host.watch_link)
        for guest, *others in ends:
            guest.stdout.read()
            results = [self.finish(end)[0] for end in others]
            for result in results:
                self.assertEqual((result["ticks"], result["score"], result["hash"]),
                                 (600, results[0]["score"], results[0]["hash"]))
                self.assertEqual([player["name"] for player in result["players"]], ["Zoë", '"B"'])

    def test_idle_flags_are_named_and_no_command_is_said_to_repeat_a_fault(self):
        host, link = self.host(*HERE, "--physics", "naive", "-s", "60000", "--ball", "800,450,1,0",
                               "--seconds", "0.1", "--p1", "hard", "--p2", "easy", "--verify")
        guest = self.start("--join", link, "--p1", "hard", "--p2", "human", "--arena", "party",
                           "--points", "1", "--ask-every", "2", "--verify")
        self.assertIn("only the host chooses --points, --p1, --arena;", guest.stderr.readline())
        while "--p2" not in (line := host.stderr.readline()):
            self.assertTrue(line)
        self.assertIn("only the guest chooses --p2;", line)
        for end in (guest, host):
            errors = end.stderr.read()
            self.assertIn("a ball entered a solid", errors)
            self.assertIn("--record", errors)
            self.assertNotIn("pong --headless", errors)

    def test_refusals_and_a_lost_player_exit_1_with_the_cause(self):
        host, link = self.host(*HERE)
        self.expect(1, "code", "--join", link + "X")
        self.expect(1, "in use", "--host", *HERE[:3], link.split(":")[2].split("/")[0])
        guest = self.start("--join", link, "--p2", "stdin")
        guest.stdout.readline()
        self.expect(1, "two players", "--join", link)
        guest.send_signal(signal.SIGINT)
        self.assertIn("has left", self.finish(host, 1)[1])
        self.finish(guest)
        self.expect(1, "127.0.0.1", "--join", link)
        self.expect(1, "https", "--join", link.replace("http", "https"))

    def expect(self, status, cause, *flags):
        result = run(*flags)
        self.assertEqual((result.returncode, result.stdout), (status, ""), flags)
        self.assertIn(cause, result.stderr)

    def test_flags_that_make_no_sense_exit_2(self):
        link = "http://127.0.0.1:1/ABCDEFGH"
        self.expect(2, "--host cannot go with --join", "--host", "--join", link)
        self.expect(2, "--spectate cannot go with --host", "--host", "--spectate",
                    "http://127.0.0.1:1/WATCHABCDEFGH")
        self.expect(2, "--relay cannot go with --host", "--host", "--relay")
        self.expect(2, "--join cannot go with --matches", "--join", link, "--matches", "2")
        self.expect(2, "--via needs --host", "--via", "127.0.0.1:1")
        self.expect(2, "--via listens nowhere", "--host", "--via", "127.0.0.1:1", "--port", "2")
        self.expect(2, "need --host or --relay", "--join", link, "--port", "2")
        self.expect(2, "--open-router needs --host", "--open-router")
        self.expect(2, "cannot go with --open-router", "--host", "--via", "127.0.0.1:1",
                    "--open-router")
        self.expect(2, "--wait needs --host or --join", "--wait", "5")
        self.expect(2, "--proxy needs --relay", "--proxy", "127.0.0.1")
        self.expect(2, "--join: ", "--join", "http://127.0.0.1:1/")


if __name__ == "__main__":
    unittest.main()
