"""--open-router, against Debian's miniupnpd and against odd_router.py.

Each case makes three network namespaces, with no way out of them:

    home 192.168.7.7 --- 192.168.7.1 router OUTER --- outside

Every program starts through Place.start, so no discovery reaches a real network. The cases mostly
wait, so those of a test run side by side.
"""

import asyncio
import json
import os
import re
import signal
import sys
import tempfile
from pathlib import Path

from peers import WireTest, soon

OUTER = "11.0.0.1"  # miniupnpd refuses the addresses that are kept for examples
LOCAL_LINK = "http://192.168.7.7:1972/"
TABLES = """table inet filter {
    chain forward { type filter hook forward priority 0; policy drop;
        ct state established accept; jump miniupnpd; }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain miniupnpd { }
    chain prerouting_miniupnpd { }
    chain postrouting_miniupnpd { }
}"""
SETTINGS = """ext_ifname=wan
listening_ip=lan
enable_natpmp=no
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
"""
os.environ["PATH"] += ":/usr/sbin"


async def line_of(stream):
    return (await soon(stream.readline())).decode().strip()


class Place:
    """A network namespace, which lasts as long as the process that holds it."""

    @classmethod
    async def make(cls, test, owner=None):
        self = cls()
        self.test = test
        hold = "--net", "sh", "-c", "echo; exec sleep 600"
        holder = await (owner.start("unshare", *hold) if owner else
                        test.start("unshare", "--map-root-user", *hold))
        await line_of(holder.stdout)
        self.pid = holder.pid
        test.assertNotEqual(os.readlink(f"/proc/{self.pid}/ns/net"),
                            os.readlink("/proc/self/ns/net"))
        return self

    async def start(self, *command):
        return await self.test.start("nsenter", f"--target={self.pid}", "--user", "--net",
                                     "--preserve-credentials", *command)

    async def run(self, script):
        process = await self.start("sh", "-ec", script)
        output, errors = await soon(process.communicate())
        self.test.assertEqual(process.returncode, 0, errors)
        return output.decode()

    async def pong(self, *flags):
        return await self.start(self.test.pong, "--headless", "--json", *flags)


class Network:
    @classmethod
    async def make(cls, test, outer=OUTER):
        self = cls()
        self.test = test
        self.router = await Place.make(test)
        self.home = await Place.make(test, self.router)
        self.outside = await Place.make(test, self.router)
        await self.router.run(f"""
            ip link add name lan type veth peer name wire netns {self.home.pid}
            ip link add name wan type veth peer name wire netns {self.outside.pid}
            ip address add 192.168.7.1/24 dev lan; ip link set lan up
            ip address add {outer}/24 dev wan; ip link set wan up
            echo 1 >/proc/sys/net/ipv4/ip_forward""")
        await self.outside.run(f"ip address add {outer}0/24 dev wire; ip link set wire up")
        await self.home.run("""
            ip link set lo up; ip address add 192.168.7.7/24 dev wire; ip link set wire up
            ip route add default via 192.168.7.1
            until ip link show wire | grep -q 'state UP'; do sleep 0.05; done""")
        return self

    async def start_miniupnpd(self, settings="secure_mode=yes"):
        folder = Path(tempfile.mkdtemp(dir=self.test.folder))
        (folder / "settings").write_text(f"{SETTINGS}{settings}\n")
        await self.router.run(f"nft '{TABLES}'")
        await self.router.start("miniupnpd", "-d", "-f", folder / "settings", "-P", folder / "pid")
        await self.router.run("until ss -uln | grep -q :1900; do sleep 0.05; done")

    async def forwarded_ports(self):
        rules = await self.router.run("nft list chain inet filter prerouting_miniupnpd")
        return sorted(map(int, re.findall(r"dport (\d+)", rules)))

    async def start_odd_router(self, **habits):
        self.odd = await self.router.start(
            sys.executable, "-B", Path(__file__).with_name("odd_router.py"), json.dumps(habits))
        self.test.assertEqual(await line_of(self.odd.stdout), "ready")

    async def changes(self):
        """Stops the odd router, and returns what it printed that has not been read."""
        self.odd.terminate()
        return (await soon(self.odd.communicate()))[0].decode().splitlines()

    async def host(self, *flags):
        host = await self.home.pong("--host", "--open-router", *flags)
        host.link = await line_of(host.stderr)
        return host


class Router(WireTest):
    async def real(self, *settings, outer=OUTER):
        network = await Network.make(self, outer)
        await network.start_miniupnpd(*settings)
        return network

    async def odd(self, **habits):
        network = await Network.make(self)
        await network.start_odd_router(**habits)
        return network

    async def quit(self, game, number=signal.SIGTERM):
        """Returns the rest of standard error. A game that dawdled would die of the signal."""
        game.send_signal(number)
        errors = (await soon(game.communicate()))[1].decode()
        self.assertEqual(game.returncode, 0, errors)
        return errors

    async def line_with(self, words, game):
        while words not in (line := await line_of(game.stderr)):
            self.assertTrue(line)
        return line

    async def play(self, host, place, link):
        guest = await place.pong("--join", link)
        ends = [json.loads((await soon(end.communicate()))[0]) for end in (host, guest)]
        self.assertEqual((ends[0]["ticks"], ends[0]["hash"]), (48, ends[1]["hash"]))

    async def test_a_guest_outside_gets_in_only_once_the_router_is_asked(self):
        network = await self.real()
        unasked = await network.home.pong("--host")
        link = (await line_of(unasked.stderr)).replace("192.168.7.7", OUTER)
        await asyncio.sleep(1.5)  # time enough to have asked
        guest = await network.outside.pong("--join", link)
        self.assertEqual(await soon(guest.wait()), 1)
        await self.quit(unasked)

        host = await network.host("--seconds=0.2")
        self.assertRegex(host.link, rf"^http://{OUTER}:1972/\w{{8}}$")
        self.assertEqual(await network.forwarded_ports(), [1972])
        await self.play(host, network.outside, host.link)
        self.assertEqual(await network.forwarded_ports(), [])

    async def test_every_way_out_closes_the_port(self):
        async def headless(number):
            network = await self.real()
            host = await network.host()
            self.assertEqual(await network.forwarded_ports(), [1972])
            self.assertIn(LOCAL_LINK + host.link[-8:], await self.quit(host, number))
            self.assertEqual(await network.forwarded_ports(), [])

        async def window():
            network, picture = await self.real(), self.folder / "picture.bmp"
            host = await network.home.start(
                "env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", self.pong, "--host",
                "--open-router", f"--config={self.folder}/settings", f"--screenshot={picture}")
            link = await line_of(host.stderr)
            self.assertIn(OUTER, link)
            await self.quit(host)
            self.assertEqual(await network.forwarded_ports(), [])
            self.assertEqual(await network.home.run(f"zbarimg -q1 --nodbus --raw {picture}"), link)

        async def back_to_the_title():
            network = await self.real()
            server = await self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
            display = f"DISPLAY=:{await line_of(server.stdout)}"
            host = await network.home.start(
                "env", display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                "SDL_RENDER_DRIVER=software", "ASAN_OPTIONS=detect_leaks=0",  # X's libraries leak
                self.pong, "--host", "--open-router", f"--config={self.folder}/settings")
            await self.line_with(OUTER, host)
            self.assertEqual(await network.forwarded_ports(), [1972])
            await network.home.run(f"{display} xdotool search --sync --onlyvisible --name ^Pong$ "
                                   "windowfocus --sync key Escape")
            await network.router.run("while nft list ruleset | grep -q dport; do sleep 0.05; done")
            await self.quit(host)

        await asyncio.gather(window(), back_to_the_title(),
                             *map(headless, (signal.SIGINT, signal.SIGTERM)))

    async def test_a_port_that_is_taken_or_forbidden_leads_to_another(self):
        async def taken():
            network = await self.real("secure_mode=no")
            await network.home.run("ip address add 192.168.7.8/24 dev wire")
            await network.host("--listen=192.168.7.8")
            host = await network.host("--listen=192.168.7.7", "--seconds=0.2")
            await self.play(host, network.outside, host.link)
            self.assertEqual(await network.forwarded_ports(), [1972])

        async def forbidden():
            network = await self.real("deny 0-2000 0.0.0.0/0 0-65535")
            host = await network.host("--seconds=0.2")
            await self.play(host, network.outside, host.link)

        await asyncio.gather(taken(), forbidden())

    async def test_without_the_router_s_help_it_says_why_and_hosts_at_home(self):
        async def case(making, words):
            network = await making
            host = await network.host("--seconds=0.2")
            self.assertEqual(host.link[:-8], LOCAL_LINK)
            self.assertRegex(await self.line_with("pong: ", host), f"{words}.*se a relay")
            await self.play(host, network.home, host.link)

        await asyncio.gather(
            case(Network.make(self), "No router answered"),
            case(self.odd(is_television=True), "No router answered"),
            case(self.real("deny 0-65535 0.0.0.0/0 0-65535"), "refused"),
            case(self.real(outer="10.0.0.1"), "behind another"),
            case(self.odd(outer="100.64.0.9"), "behind another, perhaps"),
            case(self.odd(outer="0.0.0.0"), "no public address"))

    async def test_it_removes_its_own_entry_and_no_other(self):
        async def case(port, changes, **habits):
            network = await self.odd(**habits)
            host = await network.host()
            self.assertIn(f"//203.0.113.9:{port}/", host.link)
            await self.quit(host)
            self.assertEqual(await network.changes(), changes)

        await asyncio.gather(
            case(1972, ["add 1972 0", "delete 1972"], only_permanent=True),
            case(1972, ["add 1972 300", "delete 1972"], hangs_at="DeletePortMapping"),
            case(1972, ["add 1972 300", "delete 1972"],
                 entries={1972: ["192.168.7.7", 1972, "pong", 0]}),  # left by a crash
            case(1972, [], entries={1972: ["192.168.7.7", 1972, "made by hand", 0]}),
            case(51125, ["add 51125 300", "delete 51125"],
                 entries={1972: ["192.168.7.8", 1972, "pong", 0]}))

    async def test_the_lease_is_renewed_and_outlasts_a_restart_of_the_router(self):
        network = await self.odd(longest_lease=1)
        host = await network.host()
        for _ in range(3):
            self.assertEqual(await line_of(network.odd.stdout), "add 1972 300")
        await network.changes()
        await self.line_with("no longer keeps the port open", host)
        await network.start_odd_router(outer="203.0.113.10")
        self.assertEqual(await self.line_with("http", host), host.link.replace(".9:", ".10:"))
        await self.quit(host)
        self.assertEqual(await network.changes(), ["add 1972 300", "delete 1972"])

    async def test_an_entry_that_can_be_neither_renewed_nor_looked_up_is_not_left_behind(self):
        # The first two look-ups tell of the short lease, so that a renewal comes soon.
        network = await self.odd(longest_lease=1, look_ups=2, adds_twice=False)
        host = await network.host()
        for change in "add 1972 300", "delete 1972", "add 1972 300":
            self.assertEqual(await line_of(network.odd.stdout), change)
        await self.quit(host)
        self.assertEqual((await network.changes())[-1], "delete 1972")

    async def test_a_router_that_hangs_holds_up_neither_a_match_nor_the_exit(self):
        network = await self.odd(hangs_at="AddPortMapping")
        host = await network.home.pong("--host", "--open-router")
        self.assertEqual(await line_of(network.odd.stdout), "add 1972 300")
        guest = await network.home.pong("--join", LOCAL_LINK + "AAAAAAAA")
        self.assertIn(b"Wrong code", (await soon(guest.communicate()))[1])
        self.assertNotIn("No router answered", await self.quit(host))  # it was still asking
