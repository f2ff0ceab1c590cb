"""The tables of docs/figures.md, as Markdown."""

import os
import platform
from collections.abc import Callable, Sequence
from pathlib import Path

from engines import ENGINES, POWERS, Result, Results
from measure import Row, duration, find, output


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [head, ["---"] * len(head), *rows])


def targets(rows: Sequence[Row]) -> str:
    cells = [
        (row.what, row.figure, f"**Missed:** {row.target}" if row.met is False else row.target)
        for row in rows
    ]
    return table(("What", "Figure", "Target"), cells)


def by_speed(results: Results, cell: Callable[[Result], str]) -> str:
    head = [name + (" (debug build)" if name == "Chipmunk" else "") for name in ENGINES]
    rows = [[f"1e{p}", *(cell(results[engine, p]) for engine in ENGINES)] for p in POWERS]
    return table(["Units/s", *head], rows)


def faults_cell(result: Result) -> str:
    return f"{100 * result.share('escaped'):g}% / {100 * result.share('entered'):g}%"


def ratio_cell(result: Result) -> str:
    ratio = result.ratio()
    return "all escape" if ratio is None else f"{ratio:.6f}"


def time_cell(result: Result) -> str:
    return "all escape" if result.ratio() is None else duration(result.step_seconds)


def machine(build: Path) -> str:
    processor = find(r"^model name\s*: (.*)", Path("/proc/cpuinfo"))
    compiler = find(r"^CMAKE_C_COMPILER:\w+=(.*)", build / "CMakeCache.txt")
    packages = ("libbox2d-dev", "libchipmunk-dev", "libsdl2-dev")
    versions = output("dpkg-query", "-Wf", "${Package} ${Version}\n", *packages)
    rows = [
        ("Processor", f"{processor}, {platform.machine()}, {os.cpu_count()} cores"),
        ("System", find(r'^PRETTY_NAME="(.*)"', Path("/etc/os-release"))),
        ("Compiler", output(compiler, "--version").splitlines()[0]),
        ("Libraries", ", ".join(versions.splitlines())),
        ("Load average at the start", f"{os.getloadavg()[0]:.1f}"),
    ]
    return table(("Part", "Measured on"), rows)


def race_tables(results: Results) -> dict[str, str]:
    cells = {"faults": faults_cell, "ratios": ratio_cell, "times": time_cell}
    return {name: by_speed(results, cell) for name, cell in cells.items()}


def rewrite(path: Path, tables: dict[str, str]) -> None:
    """Puts each table between the page's `<!-- NAME -->` and the next `<!-- end -->`."""
    page = path.read_text(encoding="utf-8")
    for name, body in tables.items():
        before, start, rest = page.partition(f"<!-- {name} -->")
        _, end, after = rest.partition("<!-- end -->")
        if not end:
            raise RuntimeError(f"{path} has no place for the table '{name}'")
        page = f"{before}{start}\n\n{body}\n\n{end}{after}"
    path.write_text(page, encoding="utf-8")
