"""The limits in docs/relay.md hold, and whoever reaches one costs the others nothing."""

import asyncio
import json
import os
import time

from peers import HANDSHAKE, WireTest, message, news, refusal, rest_of, secret, soon, until

STRANGER = "127.0.0.2"
EMPTY_FRAME = b"\x82\x80" + bytes(4)


def speaking_for(address):
    return {"extra_headers": {"X-Forwarded-For": address}}


def open_files(process):
    return len(os.listdir(f"/proc/{process.pid}/fd"))


class Tries(WireTest):
    async def test_wrong_tries_are_slowed_and_lock_nobody_out(self):
        await self.relay()
        codes, token = [secret(), secret()], secret()
        hosts = [await self.lane(code, "host", token) for code in codes]
        for host in hosts:
            await news(host, "alone")
        began = time.monotonic()
        wrong = [await self.lane(secret(), "guest", source=STRANGER, **speaking_for(f"10.0.0.{i}"))
                 for i in range(24)]
        # Neither a player who comes back, nor somebody at another address, waits behind them.
        await news(await self.lane(codes[0], "host", token, 1, source=STRANGER), "alone")
        await news(await self.lane(codes[0], "guest"), "together")
        self.assertTrue(wrong[-1].open)
        # The right code does wait, or the wait would give a wrong one away.
        await news(await self.lane(codes[1], "guest", source=STRANGER), "together")
        self.assertGreater(time.monotonic() - began, (24 - 8) / 4)
        self.assertEqual({await refusal(lane) for lane in wrong}, {4404})

    async def test_tries_beyond_the_queue_are_refused_unread(self):
        await self.relay()
        code = secret()
        await news(await self.lane(code, "host"), "alone")
        wrong = await asyncio.gather(*(self.lane(secret(), "guest") for _ in range(60)))
        endings = asyncio.as_completed([refusal(lane) for lane in wrong])
        self.assertIn(4429, [await next(endings) for _ in range(30)])
        for lane in wrong:
            lane.transport.abort()
        await asyncio.gather(*endings)
        guest = await self.player("--join", f"127.0.0.1:{self.port}/{secret()}")
        self.assertIn(b"Wrong code", (await soon(guest.communicate()))[1])
        await news(await self.lane(code, "guest"), "together")

    async def test_a_public_address_has_32_rooms_and_a_relay_500(self):
        await self.relay("--proxy=127.0.0.1")
        for i in range(33):  # one household, by IPv6
            lane = await self.lane(secret(), "host", **speaking_for(f"2001:db8::{i}"))
            if i < 32:
                await news(lane, "alone")
        self.assertEqual(await refusal(lane), 4503)
        for _ in range(500 - 32):
            reader, _ = await self.raw_lane(secret(), "host")
            await soon(reader.readuntil(b"alone"))
        self.assertEqual(await refusal(await self.lane(secret(), "host")), 4503)

    async def test_a_closed_room_does_not_count_but_closing_is_a_try(self):
        async def host(code, token):
            return await self.lane(code, "host", token, **speaking_for("203.0.113.7"))

        await self.relay("--proxy=127.0.0.1")
        rooms = [(secret(), secret()) for _ in range(12 + 32)]
        began = time.monotonic()
        for number, room in enumerate(rooms):
            await news(lane := await host(*room), "alone")
            if number < 12:
                await lane.close(1000)
        self.assertGreater(time.monotonic() - began, (12 - 8) / 4)
        self.assertEqual(await refusal(await host(*rooms[0])), 4503)  # it would be the 33rd
        await lane.close(1000)
        await news(await host(*rooms[0]), "alone")
        await news(await self.lane(rooms[0][0], "guest"), "together")


class Hogs(WireTest):
    async def test_idle_connections_make_way(self):
        await self.relay()
        match = await self.room()
        bystander, asking = await self.raw(b"GET / HTTP/1.1\r\n")
        idle = [await self.raw(source=STRANGER) for _ in range(300)]
        await self.assert_carries(*await self.room(source=STRANGER))
        self.assertLessEqual(sum(not reader.at_eof() for reader, _ in idle), 64)
        asking.write(b"\r\n")
        self.assertIn(b"200 OK", await rest_of(bystander))

        idle = [await self.raw(source=f"127.0.1.{1 + i % 10}") for i in range(400)]
        await self.assert_carries(*await self.room())
        self.assertLessEqual(sum(not reader.at_eof() for reader, _ in idle), 256)
        await self.assert_carries(*match)

    async def test_the_slow_and_the_silent_are_dropped_in_their_time(self):
        async def life_of(reader):
            await rest_of(reader)
            return time.monotonic() - began

        async def drip(reader, writer):
            for byte in HANDSHAKE.encode():
                if not reader.at_eof() and not writer.is_closing():
                    writer.write(bytes([byte]))
                    await asyncio.sleep(0.3)  # this client is meant to be slow

        self.add_browser_build()
        relay = await self.relay()
        match = await self.room()
        open_before = open_files(relay)
        began = time.monotonic()
        unread, stalled = await self.raw(b"GET /pong.wasm HTTP/1.1\r\n\r\n")
        stalled.transport.pause_reading()
        silent, dripping = await self.raw(), await self.raw()
        deaf = await self.raw_lane(secret(), "host")
        lives = await asyncio.gather(life_of(silent[0]), life_of(dripping[0]), life_of(deaf[0]),
                                     drip(*dripping))
        await until(lambda: open_files(relay) <= open_before)  # the stalled one has gone too
        for life, limit in zip(lives, (10, 10, 8)):
            self.assertTrue(limit <= life < limit + 4, lives)
        stalled.transport.resume_reading()
        self.assertLess(len(await rest_of(unread)), 1_800_000)
        await self.assert_carries(*match)  # which was as quiet, but answered its pings

    async def test_a_flood_is_passed_on_only_at_its_rate(self):
        await self.relay()
        for frame, count in (EMPTY_FRAME, 1250), (b"\x82\xfe\x10\x00" + bytes(4100), 80):
            code = secret()
            host = await self.lane(code, "host")
            await news(host, "alone")
            _, writer = await self.raw_lane(code, "guest")
            began = time.monotonic()
            writer.write(frame * count)
            for _ in range(count):
                await message(host)
            self.assertGreater(time.monotonic() - began, 0.99)

    async def test_what_a_player_does_not_read_is_lost_and_not_kept(self):
        await self.relay()
        match = await self.room()
        code, token = secret(), secret()
        reader, writer = await self.raw_lane(code, "host")
        await soon(reader.readuntil(b"alone"))
        writer.transport.pause_reading()
        lanes = [await self.lane(code, "guest", token, number) for number in range(4)]
        for lane in lanes * 100:
            await lane.send(b"x" * 4096)
        for lane in lanes:
            await soon(await lane.ping())
        await self.assert_carries(*match)
        writer.write(b"\x88\x80" + bytes(4))
        writer.transport.resume_reading()
        self.assertLess(len(await rest_of(reader)), 400 * 4096 / 2)


class Match(WireTest):
    async def test_strangers_do_not_disturb_a_match(self):
        self.add_browser_build()
        trace = self.folder / "trace"
        host = await self.host("--seconds=4", "--p1=hard", "--trace", trace)
        guest = await self.player("--join", host.link, "--p2=easy")
        await until(lambda: trace.exists() and trace.stat().st_size > 0)
        self.assertEqual(await refusal(await self.lane(host.code, "guest")), 4409)
        self.assertEqual(await refusal(await self.lane(host.code, "host")), 4404)
        began = time.monotonic()
        downloads = [await self.raw(b"GET /pong.wasm HTTP/1.1\r\n\r\n", "127.0.0.3", limit=1 << 22)
                     for _ in range(8)]
        for i in range(100):
            await self.raw(secret().encode() * i, STRANGER)
            await self.raw(HANDSHAKE.format(f"/{host.code}/guest/{secret()}/{i % 4}").encode()
                           + b"\x82\x88" + bytes(12) + EMPTY_FRAME * 500)
        ticks = min(trace.read_bytes().count(b"\n") + 120, 960)
        await until(lambda: trace.read_bytes().count(b"\n") >= ticks)
        taken = sum([len(await soon(reader.read(1 << 22))) for reader, _ in downloads])
        self.assertLess(taken, 128_000 * (time.monotonic() - began) + 10_000)

        ends = [json.loads((await soon(end.communicate()))[0]) for end in (host, guest)]
        self.assertEqual((host.returncode, guest.returncode), (0, 0))
        self.assertEqual([end["ticks"] for end in ends], [960, 960])
        self.assertEqual(ends[0]["hash"], ends[1]["hash"])
