"""The server speaks HTTP and WebSocket as python3-websockets and raw sockets expect, and the client
says what is wrong with servers that do not."""

import asyncio
import gzip
import http
import json
import re
import socket
import struct

import websockets
from peers import HERE, PAGE_FILES, WireTest, message, news, refusal, rest_of, secret, soon


class Rooms(WireTest):
    async def test_messages_keep_their_lane_or_take_another(self):
        await self.relay()
        code, host, guest = secret(), secret(), secret()
        hosts = [await self.lane(code, "host", host, number) for number in range(4)]
        await news(hosts[0], "alone")
        guests = [await self.lane(code.lower(), "guest", guest, number) for number in range(3)]
        for number in range(3):
            await news(guests[number], "together")
            await self.assert_carries(hosts[number], guests[number])
        await hosts[3].send(b"stray")
        self.assertEqual(await message(guests[0]), b"stray")
        for lane in guests:
            await lane.close()
            self.assertEqual(lane.close_code, 1000)
        await news(hosts[2], "alone")

    async def test_fragments_pings_and_the_largest_message(self):
        await self.relay()
        host, guest = await self.room()
        await host.send([b"a" * 125, b"", b"b" * 126, b"c" * 3845])
        self.assertEqual(await message(guest), b"a" * 125 + b"b" * 126 + b"c" * 3845)
        await soon(await host.ping(b"x" * 125))
        await host.send("alone")  # a player's text is not passed on
        await guest.send("ping")
        self.assertEqual(await soon(guest.recv()), "together")
        await host.send([b"a" * 4096, b"b"])
        self.assertEqual(await refusal(host), 1009)

    async def test_a_seat_is_its_first_tokens(self):
        await self.relay()
        code, token = secret(), secret()
        self.assertEqual(await refusal(await self.lane(code, "guest")), 4404)
        host = await self.lane(code, "host")
        await news(host, "alone")
        old = await self.lane(code, "guest", token)
        await news(old, "together")
        for role in "guest", "host":
            self.assertEqual(await refusal(await self.lane(code, role)), 4409)
        self.assertEqual(await refusal(await self.lane(code, "host", token)), 4409)
        new = await self.lane(code, "guest", token)
        await news(new, "together")
        self.assertEqual(await refusal(old), 1000)
        await self.assert_carries(host, new)

    async def test_asking_for_a_seat_takes_none(self):
        async def answer(code, token=None):
            return await refusal(await self.lane(code, "guest", token, "ask"))

        await self.relay()
        code, token = secret(), secret()
        self.assertEqual(await answer(code), 4404)
        host = await self.lane(code, "host")
        await news(host, "alone")
        self.assertEqual(await answer(code), 1000)
        guest = await self.lane(code, "guest", token)
        await news(guest, "together")
        self.assertEqual((await answer(code), await answer(code, token)), (4409, 1000))
        await self.assert_carries(host, guest)

    async def test_only_a_goodbye_closes_a_room_and_an_empty_guest_seat_is_open(self):
        await self.relay()
        for leaver, close_code, refused in (0, 1000, 4404), (0, 1001, 4409):
            code = secret()
            room = await self.room(code)
            await room[leaver].close(close_code)
            await news(room[1 - leaver], "alone")
            self.assertEqual(await refusal(await self.lane(code, "guest")), refused)
        for close_code in 1000, 1001:
            code = secret()
            host, guest = await self.room(code)
            await guest.close(close_code)
            await news(host, "alone")
            await news(await self.lane(code, "guest"), "together")

    async def test_a_broken_frame_closes_only_its_lane(self):
        await self.relay()
        match = await self.room()
        mask = bytes(4)
        for name, frame, code in (
            ("unmasked", b"\x82\x01a", 1002),
            ("reserved bit", b"\xc2\x80" + mask, 1002),
            ("unknown kind", b"\x83\x80" + mask, 1002),
            ("continues nothing", b"\x80\x80" + mask, 1002),
            ("begins twice", b"\x02\x80" + mask + b"\x82\x80" + mask, 1002),
            ("split ping", b"\x09\x80" + mask, 1002),
            ("long ping", b"\x89\xfe\x00\x7e", 1002),
            ("4097 bytes", b"\x82\xfe\x10\x01", 1009),
            ("endless", b"\x82\xff" + b"\xff" * 8, 1009),
        ):
            with self.subTest(name):
                reader, writer = await self.raw_lane(secret(), "host")
                writer.write(frame)
                self.assertEqual((await rest_of(reader))[-4:], struct.pack(">BBH", 0x88, 2, code))
        await self.assert_carries(*match)


class Files(WireTest):
    async def test_only_the_listed_files_are_served(self):
        browser = self.add_browser_build()
        for name in "private.js", "page/private.js", "../private.js":
            (browser / name).write_text("private")
        await self.relay()
        for name in PAGE_FILES:
            status, _, body = await self.get(f"/{name}?v=1")
            self.assertEqual((status, body), (200, (browser / name).read_bytes()))
        for path in ("/private.js", "/page/private.js", "/../private.js", "/%2e%2e/private.js",
                     "/page/../pong.js", "//pong.js", "/page", "/..\\private.js", "pong.js",
                     "/../pong", str(browser / "private.js"), "/" + "a" * 4000, "/%n%n%s"):
            self.assertEqual((await self.get(path))[0], 404, path)
        self.assertEqual(json.loads((await self.get("/relay.json"))[2]), {"relay": True})
        self.assertEqual((await self.get("/", "POST"))[0], 405)
        _, head, body = await self.get("/pong.wasm", "HEAD")
        self.assertEqual(body, b"")
        self.assertIn("application/wasm\r\nContent-Length: 1800000\r\n", head)

    async def test_a_file_is_sent_compressed_to_those_who_accept_that(self):
        browser = self.add_browser_build()
        packed = gzip.compress(b"pong.js")
        (browser / "pong.js.gz").write_bytes(packed)
        (browser / "page.js.gz").write_bytes(gzip.compress(b"old one"))
        await self.relay()
        for codings, accepts in (
            ("gzip, deflate, br, zstd", True), ("br , GZIP ; q=0.5", True), ("*", True),
            ("", False), ("br", False), ("gzip;q=0", False), ("*, gzip;q=0.000", False),
            ("notgzip", False),
        ):
            _, head, body = await self.get("/pong.js", fields=f"Accept-Encoding: {codings}\r\n")
            self.assertEqual(body, packed if accepts else b"pong.js", codings)
            self.assertEqual("Content-Encoding: gzip" in head, accepts, codings)
            self.assertIn("Vary: Accept-Encoding", head)
        for name in "page.js", "pong.svg":
            _, head, body = await self.get(f"/{name}", fields="Accept-Encoding: gzip\r\n")
            self.assertEqual(body, name.encode())
            self.assertNotIn("Content-Encoding", head)

    async def test_a_file_is_sent_again_only_if_it_has_changed(self):
        browser = self.add_browser_build()
        await self.relay()
        tag = re.search('ETag: (".*")', (await self.get("/pong.js"))[1])[1]
        for tags in tag, f'"other", W/{tag}', "*":
            status, head, body = await self.get("/pong.js", fields=f"If-None-Match: {tags}\r\n")
            self.assertEqual((status, body), (304, b""))
            self.assertIn(f"ETag: {tag}", head)
        (browser / "pong.js").write_text("PONG.JS")
        await self.relay()
        status, _, body = await self.get("/pong.js", fields=f"If-None-Match: {tag}\r\n")
        self.assertEqual((status, body), (200, b"PONG.JS"))

    async def test_other_programs_cookies_do_no_harm(self):
        self.add_browser_build()
        await self.relay()
        for size, lines in (8200, 1), (180 * 4096, 1), (100, 500):
            cookies = f"Cookie: a={'b' * size}\r\n" * lines
            status, _, body = await self.get("/", fields=cookies)
            self.assertEqual((status, body), (200, b"index.html"))
        await self.assert_carries(*await self.room(extra_headers={"Cookie": "a=" + "b" * 200_000}))
        status, _, body = await self.get("/", fields=f"Cookie: a={'b' * 1_000_000}\r\n")
        self.assertEqual(status, 431)
        self.assertIn(b"cookies", body)

    async def test_the_page_does_not_tell_a_right_code_from_a_wrong_one(self):
        self.add_browser_build()
        host = await self.host()
        right = await self.get(f"/{host.code}")
        self.assertEqual(right[2], b"index.html")
        self.assertEqual(await self.get("/AAAAAAAA?fbclid=" + "x" * 500), right)
        status, head, body = await self.get(f"/{host.code[:-1]}")
        self.assertEqual(status, 404)
        self.assertIn("text/html", head)
        self.assertIn(b'<a href="/" data-tr>', body)
        for tail in "/", ").", "%E2%80%9D":
            self.assertIn("Location: /AAAAAAAA\r\n", (await self.get("/AAAAAAAA" + tail))[1])
        self.assertEqual(json.loads((await self.get("/relay.json"))[2]), {"relay": False})

    async def test_without_the_whole_browser_build_both_are_told_what_to_do(self):
        (self.add_browser_build() / "pong.wasm").unlink()
        host = await self.host()
        await soon(host.stderr.readuntil(b"scripts/package web"))
        self.assertIn(b"pong --join", (await self.get(f"/{host.code}"))[2])
        self.assertEqual((await self.get("/pong.js"))[0], 404)

    async def test_a_bad_request_is_answered_at_once(self):
        await self.relay()
        for request, status in (
            (b"\x16\x03\x01", b"400"),
            (b"hello\r\n", b"400"),
            (b"GET / HTTP/1.1\r\nno colon\r\n", b"400"),
            (b"GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n", b"400"),
            (b"GET / HTTP/1.1\r\nOther: ".ljust(8192, b"a"), b"431"),
        ):
            reader, _ = await self.raw(request)
            self.assertEqual((await rest_of(reader)).split()[1], status, request[:30])


class Joining(WireTest):
    async def complaint_about(self, server):
        port = server.sockets[0].getsockname()[1] if server else self.port
        guest = await self.player("--join", f"{HERE}:{port}/{secret()}")
        errors = (await soon(guest.communicate()))[1].decode()
        self.assertEqual(guest.returncode, 1, errors)
        return errors

    async def test_each_refusal_is_put_into_words(self):
        async def refuse(lane, _):
            await lane.close(code, "\x1b[2J")

        async with websockets.serve(refuse, HERE, 0) as server:
            for code, words in (4404, "Wrong code"), (4409, "full"), (4503, "no space"):
                errors = await self.complaint_about(server)
                self.assertIn(words, errors)
                self.assertNotIn("\x1b", errors)

    async def test_what_is_not_pong_is_named(self):
        async def greet(_, writer):
            writer.write(b"220 mail.example ready\r\n")
            writer.close()

        async def serve_a_page(*_):
            return http.HTTPStatus.OK, [], b"hello"

        async with await asyncio.start_server(greet, HERE, 0) as server:
            self.assertIn("is not pong", await self.complaint_about(server))
        async with websockets.serve(None, HERE, 0, process_request=serve_a_page) as server:
            self.assertIn("is not pong", await self.complaint_about(server))
        with socket.socket() as unheard:
            unheard.bind((HERE, 0))
            self.port = unheard.getsockname()[1]
            self.assertIn("nothing is listening", await self.complaint_about(None))

    async def test_a_dead_lane_is_replaced_and_the_others_are_kept(self):
        paths = asyncio.Queue()

        async def seat(lane, path):
            await lane.send(["al", "one"])
            if path.endswith("/2"):
                lane.transport.pause_reading()  # so it answers no ping
                self.addCleanup(lane.transport.abort)
            paths.put_nowait(path)
            await lane.wait_closed()

        server = await websockets.serve(seat, HERE, 0, close_timeout=0.1)
        self.addAsyncCleanup(server.wait_closed)
        self.addCleanup(server.close)
        await self.player("--host", "--via", f"{HERE}:{server.sockets[0].getsockname()[1]}")
        seen = [await soon(paths.get()) for _ in range(5)]
        self.assertRegex(seen[0], r"^/[A-Z2-9]{8}/host/[A-Z2-9]{16}/0$")
        self.assertEqual(sorted(seen), [seen[0][:-1] + number for number in "01223"])

    async def test_the_interface_with_the_best_default_route_is_offered_first(self):
        prepare = "".join(
            f"ip link add {name} type veth peer {name}2 && ip link set {name}2 up && "
            f"ip link set {name} up && ip address add {address}/24 dev {name} && "
            f"until ip link show {name} | grep -q 'state UP'; do sleep 0.05; done && "
            f"ip route add default dev {name} metric {metric} && "
            for name, address, metric in (("air", "192.168.7.7", 600), ("wire", "10.0.0.7", 100)))
        host = await self.start("unshare", "--map-root-user", "--net", "sh", "-c",
                                prepare + 'exec "$@"', "sh", self.pong, "--headless", "--host")
        self.assertIn("//10.0.0.7:", (await self.link_of(host))[0])

    async def test_by_default_a_host_hears_ipv4_and_ipv6_and_names_its_network(self):
        prepare = 'ip link set lo up && ip address add 192.168.7.7/24 dev lo && exec "$@"'
        host = await self.start("unshare", "--map-root-user", "--net", "sh", "-c", prepare, "sh",
                                self.pong, "--headless", "--host", "--seconds=0.1")
        link = await self.link_of(host)
        self.assertEqual(link[0], f"http://192.168.7.7:1972/{link[2]}")
        self.assertRegex((await self.link_of(host))[0], "^http://192.168.7.7:1972/WATCH")
        self.assertIn(b"second to watch", await soon(host.stderr.readline()))
        self.assertIn(b"on your network", await soon(host.stderr.readline()))
        inside = "nsenter", f"--target={host.pid}", "--user", "--net", "--preserve-credentials"
        for where, words in (("[::1]:1972/AAAAAAAA", b"Wrong code"),
                             ("nowhere.invalid/AAAAAAAA", b"was not found"), (link[0], b"")):
            guest = await self.start(*inside, self.pong, "--headless", "--join", where)
            self.assertIn(words, (await soon(guest.communicate()))[1])
            self.assertEqual(guest.returncode, 1 if words else 0)
