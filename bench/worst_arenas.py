"""The costliest legal arenas that we know, each as the lines of its file."""

PIECE_LIMIT = 256
SPINNER_LIMIT = 16
ZONE_LIMIT = 16
TEXT_LIMIT = 255
BALL_RADIUS = 10

MIDDLE = (800, 450)
TOP = (800, 20)

# Any less room, and the ball would count as jammed, which is cheap.
CAGE_ROOM = 1e-4


def slot() -> list[str]:
    """Two level walls that touch a ball in the middle of the court."""
    x, y = MIDDLE
    return [f"wall {x - 150} {y + dy} {x + 150} {y + dy}" for dy in (-BALL_RADIUS, BALL_RADIUS)]


def chute() -> list[str]:
    """Two upright walls that touch the ball as it is served, in volley."""
    walls = [f"wall {800 + dx} 50 {800 + dx} 400" for dx in (-BALL_RADIUS, BALL_RADIUS)]
    return ["mode volley", "ground 0 800 1600 800", "serve at 800 200", *walls]


def cage(serve: tuple[int, int], circles: int, radius: int) -> list[str]:
    """A circle on each side of the serve, and the rest piled above and below it.

    A circle is the dearest solid to hit. Each is a hair nearer than the one before, so no test can
    be cut short by an earlier hit.
    """
    x, y = serve
    reach = 2 * BALL_RADIUS + CAGE_ROOM
    lines = [f"serve at {x} {y}"]
    lines += [f"circle at {x + way * reach} {y} radius {BALL_RADIUS}" for way in (-1, 1)]
    for index in range(circles - 2, 0, -1):
        distance = BALL_RADIUS + radius + CAGE_ROOM + index * 1e-9
        lines.append(f"circle at {x} {y + (-1) ** index * distance} radius {radius}")
    return lines


def heavy_tick() -> list[str]:
    """While anything moves, a tick that is watched is flown twice: hence the spinner."""
    return [*cage(MIDDLE, PIECE_LIMIT - 1, 10), "box at 300 200 size 60 4 spin 90"]


def heavy_frame() -> list[str]:
    """A cage so large that it fills the court, with as much else to draw as a file may hold."""
    spinners = [
        f"box at 800 {750 + i} size {1000 - i} {1000 - 2 * i} spin {20 + 7 * i} round {20 * i}"
        for i in range(SPINNER_LIMIT)
    ]
    zones = [
        f"zone at {800 + 7 * i} {450 + 5 * i} size 10000 10000 angle {5 * i} push {i - 8} 1"
        for i in range(ZONE_LIMIT)
    ]
    texts = [f"{keyword} {'W' * TEXT_LIMIT}" for keyword in ("name", "about")]
    return [*cage(TOP, PIECE_LIMIT - SPINNER_LIMIT, 700), *spinners, *zones, *texts]
