"""Measures every figure, prints it beside its target, and rewrites the page and its plot."""

import sys
from pathlib import Path

import engines
import headless
import online
import page
import plot
import recordings
import relay
import screens
import spectators
import tools
import window
import workshop
import worst

DOCS = Path(__file__).resolve().parent.parent / "docs"


def main(build: Path) -> int:
    machine = page.machine(build)
    print("Racing the engines", file=sys.stderr)
    results = engines.measure(build)
    step = engines.step_row(results)
    sections = {"engines": [*engines.exactness_rows(results), step]}
    print("Timing headless matches", file=sys.stderr)
    sections["headless"] = headless.rows(build) + tools.rows(build)
    sections["recordings"] = recordings.rows(build)
    print("Watching the window", file=sys.stderr)
    sections["window"] = window.rows(build) + screens.rows(build) + workshop.rows(build)
    print("Playing the worst cases", file=sys.stderr)
    sections["worst"] = worst.rows(build)
    print("Loading a relay", file=sys.stderr)
    sections["relay"] = relay.rows(build)
    print("Playing online, for ten minutes", file=sys.stderr)
    sections["online"] = online.rows(build) + spectators.rows(build)

    tables = {"machine": machine, **page.race_tables(results)}
    tables |= {name: page.targets(rows) for name, rows in sections.items()}
    for name, body in tables.items():
        print(f"\n## {name.title()}\n\n{body}")
    page.rewrite(DOCS / "figures.md", tables)
    page.rewrite(DOCS.parent / "README.md", {"step": f"{step.what}: {step.figure}."})
    (DOCS / "images/benchmark.svg").write_text(plot.svg(results), encoding="utf-8")
    print("\nRewrote README.md, docs/figures.md and docs/images/benchmark.svg", file=sys.stderr)
    return 1 if any(row.met is False for rows in sections.values() for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
