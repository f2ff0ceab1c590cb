"""Servers for the tests, which are the pong that $PONG names, and clients that are not ours.

Everything is on loopback. A client's `source` is another address there, to be another person.
"""

import asyncio
import contextlib
import os
import re
import secrets
import shutil
import signal
import tempfile
import unittest
from pathlib import Path

import websockets

ROOT = Path(__file__).resolve().parents[2]
PONG = Path(os.environ["PONG"]).resolve()
PATIENCE = 30
HERE = "127.0.0.1"
HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
PAGE_FILES = [
    "index.html", "page.js", "pong.js", "pong.wasm", "manifest.json", "pong.svg", "pong-192.png",
    "pong-512.png", "LeagueSpartan-Bold.otf", "NotoSans-Bold.ttf", "NotoSansKR-Bold.otf",
    *(f"page/{path.name}" for path in (ROOT / "packaging/web/page").glob("*.js")),
    *(f"{path.stem}.mo" for path in (ROOT / "src/translations").glob("*.po")),
]


def secret():
    return secrets.token_hex(8).upper()


async def soon(awaitable):
    return await asyncio.wait_for(awaitable, PATIENCE)


async def until(condition):
    async def poll():
        while not condition():
            await asyncio.sleep(0.02)

    await soon(poll())


async def news(lane, word):
    while await soon(lane.recv()) != word:
        pass


async def message(lane):
    while isinstance(got := await soon(lane.recv()), str):
        pass
    return got


async def audience(lane):
    """Asked on a player's lane: how many watch, how many of them are newcomers, and their code."""
    await lane.send(b"ROOM")
    answer = await message(lane)
    assert answer.startswith(b"ROOM"), answer
    return answer[4], answer[5], answer[6:].decode()


async def refusal(lane):
    await soon(lane.wait_closed())
    return lane.close_code


async def rest_of(reader):
    """What comes until the other end hangs up, gently or not."""
    data = b""
    try:
        while more := await soon(reader.read(1 << 20)):
            data += more
    except ConnectionError:
        pass
    return data


class WireTest(unittest.IsolatedAsyncioTestCase):
    port: int

    async def asyncSetUp(self):
        asyncio.get_running_loop().set_debug(False)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "bin").mkdir()
        self.pong = shutil.copy(PONG, self.folder / "bin")

    def add_browser_build(self):
        """A stand-in, whose files hold their own names."""
        browser = self.folder / "bin/browser"
        (browser / "page").mkdir(parents=True)
        for name in PAGE_FILES:
            (browser / name).write_bytes(name.encode() * (200_000 if name == "pong.wasm" else 1))
        return browser

    async def start(self, *command):
        process = await asyncio.create_subprocess_exec(
            *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE)
        self.addAsyncCleanup(self.stop, process)
        return process

    async def stop(self, process):
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process.pid, signal.SIGTERM)
        _, errors = await soon(process.communicate())
        self.assertNotRegex(errors.decode(), "Sanitizer|runtime error")

    async def link_of(self, process):
        line = (await soon(process.stderr.readline())).decode()
        self.assertRegex(line, "http://")
        return re.search(r"http://\S+:(\d+)/(\w*)", line)

    async def relay(self, *flags):
        process = await self.start(self.pong, "--relay", "--listen", HERE, "--port=0", *flags)
        self.port = process.port = int((await self.link_of(process))[1])
        return process

    async def player(self, *flags):
        return await self.start(self.pong, "--headless", "--json", *flags)

    async def host(self, *flags):
        process = await self.player("--host", "--listen", HERE, "--port=0", *flags)
        process.link, port, process.code = (await self.link_of(process)).group(0, 1, 2)
        self.port = int(port)
        return process

    async def lane(self, code, role, token=None, number=0, source=HERE, ssl=None, **options):
        path = f"/{code}/{role}/{token or secret()}/{number}"
        lane = await soon(websockets.connect(
            f"{'wss' if ssl else 'ws'}://{HERE}:{self.port}{path}", ssl=ssl,
            local_addr=(source, 0), open_timeout=None, close_timeout=1, **options))
        self.addCleanup(lane.transport.abort)
        return lane

    async def room(self, code=None, **options):
        """A host's lane and a guest's, together."""
        code = code or secret()
        host = await self.lane(code, "host", **options)
        await news(host, "alone")
        guest = await self.lane(code, "guest", **options)
        await news(guest, "together")
        await news(host, "together")
        return host, guest

    async def assert_carries(self, first, second):
        for sender, receiver in (first, second), (second, first):
            sent = secrets.token_bytes(40)
            await sender.send(sent)
            self.assertEqual(await message(receiver), sent)

    async def raw(self, data=b"", source=HERE, **options):
        reader, writer = await soon(
            asyncio.open_connection(HERE, self.port, local_addr=(source, 0), **options))
        self.addCleanup(writer.transport.abort)
        writer.write(data)
        return reader, writer

    async def raw_lane(self, code, role, source=HERE):
        path = f"/{code}/{role}/{secret()}/0"
        reader, writer = await self.raw(HANDSHAKE.format(path).encode(), source)
        await soon(reader.readuntil(b"\r\n\r\n"))
        return reader, writer

    async def get(self, path, method="GET", fields="", **options):
        """The status, the head and the body."""
        request = f"{method} {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{fields}\r\n"
        reader, _ = await self.raw(request.encode(), **options)
        head, _, body = (await rest_of(reader)).partition(b"\r\n\r\n")
        return int(head.split()[1]), head.decode(), body
