"""hashes.py [--renew] COMMAND...: every arena's matches must end as hashes.txt says."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

PINNED = Path(__file__).with_name("hashes.txt")
HEADER = "# The hash that each `pong --headless` match ends in. scripts/renew-hashes writes this.\n"
MATCHES = (
    "--seed=7 --seconds=120 --p1=normal --p2=hard",
    "--seed=7 --seconds=0.5 --closed --ball=400,100,3,1.1 --ball-speed=1e8",
    # With no bots, these two change only if a rule does.
    "--seed=7 --seconds=45 --script=pinned.script --paddle-size=700 --ball-speed=3000",
    "--seed=7 --seconds=30 --script=pinned.script --closed --ball-speed=2e4 --speedup=0",
)
# The script would lose in these before much had happened.
MORE_FLAGS = {"beach": " --points=0", "hills": " --points=0"}
SMASH_MATCHES = (
    "--arena=furnace --seed=7 --seconds=120 --rules=smash --p1=hard --p2=hard",
    "--arena=windmill --seed=7 --seconds=120 --rules=smash --pickups=grow,split,blaster",
)
DOUBLES_MATCHES = (
    "--arena=prism --seed=7 --seconds=60 --doubles --rules=smash --pickups=grow,split,blaster",
    "--arena=sluice --seed=7 --seconds=60 --doubles --ball-speed=1e9",
    "--arena=hills --seed=7 --seconds=40 --doubles",
)
ASSISTED_MATCHES = (
    "--arena=windmill --seed=7 --seconds=45 --script=pinned.script --paddle-size=700"
    " --rules=smash --wide-swing=p1 --ball-size=200",
    "--arena=hills --seed=7 --seconds=40 --ball-size=150",
)

Runner = Callable[[list[str]], str]  # takes pong's flags and returns what it prints


def play_all(run: Runner) -> list[str]:
    """Returns a line like those of hashes.txt for each match."""
    lines = []
    arenas = run(["--list-arenas", "--config=nowhere/settings.txt"]).splitlines()
    names = [listed.split()[0] for listed in arenas]
    usual = [f"--arena={n} {match}{MORE_FLAGS.get(n, '')}" for n in names for match in MATCHES]
    for flags in (*usual, *SMASH_MATCHES, *DOUBLES_MATCHES, *ASSISTED_MATCHES):
        summary = json.loads(run(["--headless", "--json", *flags.split()]))
        if summary["bounces"] < 20:
            raise AssertionError(f"too little happens to prove anything: {flags}")
        lines.append(f"{summary['hash']} {flags}")
    return lines


def check(run: Runner) -> None:
    pinned = PINNED.read_text(encoding="utf-8").splitlines()[1:]
    played = play_all(run)
    if played != pinned:
        report = [f"expected {line}" for line in pinned if line not in played]
        report += [f"but got  {line}" for line in played if line not in pinned]
        report.append("If a rule changed on purpose, run scripts/renew-hashes.")
        raise AssertionError("the matches differ:\n" + "\n".join(report))
    print(f"{len(played)} matches end in their pinned hashes")


def main(arguments: list[str]) -> None:
    renew = arguments[0] == "--renew"
    command = arguments[1:] if renew else arguments

    def run(flags: list[str]) -> str:
        return subprocess.check_output(command + flags, text=True, cwd=PINNED.parent)

    if renew:
        PINNED.write_text(HEADER + "".join(f"{line}\n" for line in play_all(run)), encoding="utf-8")
    else:
        check(run)


if __name__ == "__main__":
    main(sys.argv[1:])
