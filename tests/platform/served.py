"""served.py FOLDER COMMAND...: a packaged pong serves all of the browser build in FOLDER."""

import gzip
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

TYPES = {".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm",
         ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png",
         ".otf": "font/otf", ".ttf": "font/ttf", ".mo": "application/octet-stream"}

folder = Path(sys.argv[1])
files = [path for path in folder.rglob("*.*")
         if path.parent.name != "licences" and path.suffix not in (".gz", ".md")]
assert folder / "pong.wasm" in files
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
command = [*sys.argv[2:], "--relay", "--listen=127.0.0.1", "--port=0"]
with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd="/") as relay:
    try:
        address = next(found[0] for line in relay.stderr if (found := re.search(r"http\S+", line)))
        for path in files:
            url = address + path.relative_to(folder).as_posix()
            with opener.open(url, timeout=60) as reply:
                assert reply.read() == path.read_bytes(), path
                assert reply.headers.get_content_type() == TYPES[path.suffix], path
            if path.suffix != ".png":
                request = urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})
                with opener.open(request, timeout=60) as reply:
                    assert gzip.decompress(reply.read()) == path.read_bytes(), path
    finally:
        relay.terminate()
