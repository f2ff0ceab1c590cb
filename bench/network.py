"""Two network namespaces, joined by a wire that delays and loses packets. It takes root or sudo.

They have no names and no way out, and go when their last process does.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]
PATIENCE = 30  # seconds


@dataclass(frozen=True)
class Machine:
    pid: str  # of a process in its namespace
    number: int

    @property
    def address(self) -> str:
        return f"192.0.2.{self.number}"

    @property
    def tap(self) -> str:
        return f"tap{self.number}"

    @property
    def mac(self) -> str:
        return f"02:00:00:00:00:{self.number:02}"

    def command(self, *words: str | Path) -> list[str | Path]:
        return [*AS_ROOT, "nsenter", "--net", "--target", self.pid, *words]

    def ip(self, words: str) -> str:
        return subprocess.check_output(self.command("ip", *words.split()), text=True)

    def has(self, device: str) -> bool:
        return device in self.ip("-brief link").split()


def wait_for(what: str, is_there: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_there():
        if time.monotonic() > deadline:
            raise RuntimeError(f"there is no {what} after {PATIENCE} s")
        time.sleep(0.05)


def start(stack: ExitStack, command: Sequence[str | Path]) -> "subprocess.Popen[str]":
    """A program that ends when its input does, which is as the stack unwinds."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
    stack.callback(process.communicate, timeout=PATIENCE)
    return process


def machine(stack: ExitStack, number: int) -> Machine:
    holder = start(stack, [*AS_ROOT, "unshare", "--net", "sh", "-c", "echo $$; exec cat"])
    assert holder.stdout and holder.stderr
    pid = holder.stdout.readline().strip()
    if not pid:
        raise RuntimeError(f"cannot make a network namespace: {holder.stderr.read()}")
    return Machine(pid, number)


@contextmanager
def wired(round_trip_ms: float, loss_percent: float) -> Iterator[tuple[Machine, Machine]]:
    """The loss is in each direction."""
    with ExitStack() as stack:
        near, far = machine(stack, 1), machine(stack, 2)
        faults = ["-d", str(round_trip_ms / 2), "-l", str(loss_percent)]
        hub = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "hub"
        start(stack, near.command("vde_switch", "--hub", "--tap", near.tap, "--sock", hub))
        wait_for("hub", lambda: near.has(near.tap))
        start(stack, near.command("wirefilter", "-v", f"{hub}:tap://{far.tap}", *faults))
        wait_for("wire", lambda: near.has(far.tap))
        near.ip(f"link set {far.tap} netns {far.pid}")
        for own, other in ((near, far), (far, near)):
            own.ip(f"link set {own.tap} address {own.mac} up")
            own.ip(f"address add {own.address}/24 dev {own.tap}")
            own.ip(f"neighbour add {other.address} lladdr {other.mac} dev {own.tap}")
        yield near, far
