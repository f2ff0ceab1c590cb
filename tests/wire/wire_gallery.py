"""A room's spectators, at the server: their code, what reaches them, and their limits."""

import asyncio

from peers import WireTest, audience, message, news, refusal, rest_of, secret, soon


class Gallery(WireTest):
    async def open_room(self, code=None, token=None):
        """The host's lane, and the watch code."""
        host = await self.lane(code or secret(), "host", token)
        await news(host, "alone")
        return host, (await audience(host))[2]

    async def spectator(self, code, token=None):
        lane = await self.lane(code, "watch", token)
        self.assertIn(await soon(lane.recv()), ("alone", "together"))
        return lane

    async def test_neither_code_does_the_others_job(self):
        await self.relay()
        code = secret()
        host, watch = await self.open_room(code)
        self.assertRegex(watch, rf"^WATCH{code[0]}[A-Z2-9]{{7}}$")
        self.assertEqual(await refusal(await self.lane(watch, "guest")), 4404)
        self.assertEqual(await refusal(await self.lane(code, "watch")), 4404)
        await news(await self.lane(watch, "host"), "alone")  # another room, with no way into this
        await self.spectator(watch)
        self.assertEqual(await audience(host), (1, 1, watch))

    async def test_the_code_lasts_as_long_as_the_hosts_token(self):
        code, token, codes = secret(), secret(), []
        for each in token, token, secret():
            await self.relay()
            codes.append((await self.open_room(code, each))[1])
        self.assertEqual(codes[0], codes[1])
        self.assertNotEqual(codes[0], codes[2])

    async def test_only_the_hosts_broadcast_reaches_spectators_and_nothing_leaves_them(self):
        await self.relay()
        host, guest = await self.room()
        watch = (await audience(guest))[2]
        early, late = await self.spectator(watch), await self.spectator(watch)
        for sent in b"PONG", b"CASTforged", b"ROOM", b"SEES":
            await early.send(sent)
        await soon(await early.ping())
        await guest.send(b"CASTfrom the guest")
        await self.assert_carries(guest, host)
        self.assertEqual(await audience(host), (2, 1, watch))
        await host.send(b"LATEterms")
        await host.send(b"CASTinputs")
        self.assertEqual([await message(late), await message(late)], [b"terms", b"inputs"])
        self.assertEqual(await message(early), b"inputs")
        await self.assert_carries(host, guest)

    async def test_one_too_many_is_told_and_a_token_keeps_its_place(self):
        await self.relay()
        host, watch = await self.open_room()
        token = secret()
        lanes = [await self.spectator(watch, token)]
        lanes += [await self.spectator(watch) for _ in range(31)]
        self.assertEqual(await refusal(await self.lane(watch, "watch")), 4507)
        self.assertEqual(await refusal(await self.lane(watch, "watch", number="ask")), 4507)
        await self.spectator(watch, token)
        self.assertEqual(await refusal(lanes[0]), 1000)
        self.assertEqual((await audience(host))[0], 32)
        await lanes[1].close()
        await self.spectator(watch)

    async def test_a_broadcast_to_many_is_held_to_its_rate(self):
        await self.relay()
        host, watch = await self.open_room()
        lanes = [await self.spectator(watch) for _ in range(32)]
        for _ in range(12):
            await host.send(b"CAST" + bytes(4000))
        await audience(host)
        await asyncio.sleep(0.6)  # until the gallery may send again
        await host.send(b"CASTlast")
        passed = 0
        while await message(lanes[0]) != b"last":
            passed += 1
        self.assertIn(passed, (2, 3, 4))  # a second's worth is 256 kB, or two to each

    async def test_one_who_does_not_read_is_dropped_and_the_others_miss_nothing(self):
        await self.relay()
        host, watch = await self.open_room()
        keen = await self.spectator(watch)
        await keen.send(b"SEES")
        reader, writer = await self.raw_lane(watch, "watch")
        await soon(reader.readuntil(b"alone"))
        writer.transport.pause_reading()
        sent = 0
        while (await audience(host))[0] == 2:
            writer.write(b"\x89\x80" + bytes(4))  # a ping: it is slow, and not silent
            await host.send(b"LATE" + bytes(4000))
            await host.send(b"CAST%d" % sent)
            self.assertEqual(await message(keen), b"%d" % sent)
            await asyncio.sleep(0.02)  # within the gallery's rate
            sent += 1
            self.assertLess(sent, 500)
        writer.transport.resume_reading()
        await rest_of(reader)
        await self.spectator(watch)
