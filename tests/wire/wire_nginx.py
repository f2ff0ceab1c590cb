"""The configurations in docs/relay.md, under the real nginx."""

import asyncio
import json
import ssl
import sys

from peers import HERE, ROOT, WireTest, audience, news, refusal, secret, soon, until

sys.path.append(str(ROOT / "tests/platform"))
from proxy import ONE, SEVERAL, prepare  # noqa: E402


class Nginx(WireTest):
    async def nginx(self, site, count):
        self.add_browser_build()
        relays = [await self.relay("--proxy", HERE) for _ in range(count)]
        command, self.plain, self.port = prepare(self.folder, site, [one.port for one in relays])
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        nginx = await self.start(*command)
        await until(lambda: (self.folder / "pid").exists() or nginx.returncode is not None)
        self.assertIsNone(nginx.returncode)
        return relays

    async def play(self):
        host = await self.player("--host", f"--via=http://{HERE}:{self.plain}", "--seconds=1")
        guest = await self.player("--join", (await self.link_of(host))[0])
        ends = [json.loads((await soon(end.communicate()))[0]) for end in (host, guest)]
        for end in ends:
            self.assertEqual((end["ticks"], end["hash"]), (240, ends[0]["hash"]))

    async def test_one_relay_behind_tls(self):
        await self.nginx(ONE, 1)
        self.assertEqual((await self.get("/pong.wasm", ssl=self.tls))[2], b"pong.wasm" * 200_000)
        self.assertEqual((await self.get(f"/{secret()}", ssl=self.tls))[2], b"index.html")
        await self.assert_carries(*await self.room(ssl=self.tls))
        await self.play()

        # A guesser cannot pass for somebody else, and those who share its proxy do not wait.
        wrong = [await self.lane(secret(), "guest", ssl=self.tls, source="127.0.0.2",
                                 extra_headers={"X-Forwarded-For": f"10.0.0.{i}"})
                 for i in range(30)]
        await self.assert_carries(*await self.room(ssl=self.tls))
        self.assertTrue(wrong[-1].open)
        self.assertEqual(await refusal(wrong[0]), 4404)

    async def test_several_relays_share_the_rooms(self):
        relays = await self.nginx(SEVERAL, 2)
        await self.play()
        codes = [letter + secret() for letter in "23456789ABCDEFGHJKMNPQRSTUVWXYZ"]
        rooms = {code: await self.room(code, ssl=self.tls) for code in codes}
        for host, _ in rooms.values():
            spectator = await self.lane((await audience(host))[2], "watch", ssl=self.tls)
            await news(spectator, "together")
        await self.stop(relays[0])
        for host, _ in rooms.values():
            await asyncio.wait([asyncio.ensure_future(host.wait_closed())], timeout=0.03)
        kept = {code: room for code, room in rooms.items() if room[0].open}
        self.assertTrue(0 < len(kept) < len(rooms), len(kept))
        for host, guest in kept.values():
            await self.assert_carries(host, guest)
            await guest.send("ping")
            await news(guest, "together")
        for name in "pong.js", "page.js", "pong.svg", "manifest.json", "index.html":
            self.assertEqual((await self.get(f"/{name}", ssl=self.tls))[2], name.encode())
        lost = min(set(rooms) - set(kept))
        guest = await self.player("--join", f"{HERE}:{self.plain}/{lost}")
        self.assertIn(b"cannot reach its relay", (await soon(guest.communicate()))[1])
