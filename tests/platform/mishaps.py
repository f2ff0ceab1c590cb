"""What life does to an online match: a program is put to sleep, or its line is cut."""

import collections
import contextlib
import os
import signal
import socket
import socketserver
import threading
from pathlib import Path
from urllib.parse import urlsplit


def family_of(pid):
    """A process and its descendants."""
    children = collections.defaultdict(list)
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError):  # it has just ended
            parent = Path("/proc", name, "stat").read_bytes().rpartition(b")")[2].split()[1]
            children[int(parent)].append(int(name))
    family = [pid]
    for member in family:
        family += children[member]
    return family


def signal_family(pid, number):
    for member in family_of(pid):
        with contextlib.suppress(ProcessLookupError):
            os.kill(member, number)


@contextlib.contextmanager
def suspended(process):
    """Stops a process and all that it has started, as a phone does to an app that is not shown."""
    signal_family(process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        signal_family(process.pid, signal.SIGCONT)


def hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


def carry(source, sink):
    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    hang_up(source, sink)


class Line(socketserver.ThreadingTCPServer):
    """A way to a link's server that can be cut. Its own `link` leads to the same page."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, test, link):
        super().__init__(("127.0.0.1", 0), None)
        far = urlsplit(link)
        self.far_end = far.hostname, far.port
        self.link = far._replace(netloc=f"127.0.0.1:{self.server_address[1]}").geturl()
        self.is_cut = False
        self.ends = []
        self.lost_requests = []
        threading.Thread(target=self.serve_forever, daemon=True).start()
        test.addCleanup(self.server_close)
        test.addCleanup(self.shutdown)

    def finish_request(self, request, client_address):
        self.ends.append(request)
        with contextlib.suppress(ConnectionError):
            if self.is_cut:
                self.lost_requests.append(request.recv(1 << 16))
                return
            with socket.create_connection(self.far_end) as far:
                threading.Thread(target=carry, args=(far, request), daemon=True).start()
                carry(request, far)

    @contextlib.contextmanager
    def cut(self):
        """Every connection breaks, and each new one fails at once, as without Wi-Fi."""
        self.is_cut = True
        hang_up(*self.ends)
        yield
        self.is_cut = False
