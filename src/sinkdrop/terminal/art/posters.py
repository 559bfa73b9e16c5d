"""Pictures that are not boards: the logo, a poster for each game, confetti and a keypad."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from sinkdrop.games.battleship.grid import Sea
from sinkdrop.terminal.art import palette
from sinkdrop.terminal.art.canvas import Area, Canvas, Spot
from sinkdrop.terminal.art.frame import chip, disc
from sinkdrop.terminal.art.ocean import Ocean
from sinkdrop.terminal.art.palette import EDGE, GOLD, INK, PANEL, RED, SKY, WHITE, mix

_CHIPS = {
    "connect4": ("", "plain", "", "plain", "plain", "plain"),
    "power-chips": ("bomb", "plain", "paint", "lock", "plain", "anvil"),
}
_LOGO = """
    .#####.##.##...##.##..##.#####..#####...####..#####.
    ##.....##.###..##.##.##..##..##.##..##.##..##.##..##
    .####..##.####.##.####...##..##.##..##.##..##.##..##
    ....##.##.##.####.####...##..##.#####..##..##.#####.
    ....##.##.##..###.##.##..##..##.##.##..##..##.##....
    #####..##.##...##.##..##.#####..##..##..####..##....
""".split()  # noqa: SIM905 - it is a picture


def draw_logo(canvas: Canvas) -> None:
    left = (canvas.area.width - len(_LOGO[0])) // 2
    for y, line in enumerate(_LOGO):
        depth = y / (len(_LOGO) - 1)
        sink, drop = mix(mix(SKY, WHITE, 0.6), (50, 140, 255), depth), mix(GOLD, RED, depth)
        colours = [None if dot == "." else sink if x < 25 else drop for x, dot in enumerate(line)]
        canvas.blit(left, y, [colours])


def poster_size(pitch: int) -> tuple[int, int]:
    return 4 * pitch + 1, 3 * pitch // 2 + 1


def draw_poster(game: str, canvas: Canvas) -> None:
    """As large as fits, in the middle."""
    pitch = max(4, min((canvas.area.width - 1) // 8, (canvas.area.height - 1) // 3) * 2)
    width, height = poster_size(pitch)
    x, row = max(0, canvas.area.width - width) // 2, max(0, canvas.area.height - height) // 2
    if game == "battleship":
        ocean = Ocean(canvas, x, row, pitch, palette.FAR_WATER, Sea(3, 4))
        ocean.draw_water()
        ocean.draw_ship("battleship", ["B1", "B2", "B3", "B4"])
        ocean.mark(["A1", "C4"], "miss")
        ocean.mark(["B3"], "hit")
    elif game == "power-attacks":
        ocean = Ocean(canvas, x, row, pitch, palette.HOME_WATER, Sea(3, 4))
        ocean.draw_water()
        ocean.draw_ship("submarine", ["A1", "B1", "C1"])
        ocean.mark(["A2", "A4", "C2", "B3", "C4"], "hit")
    else:
        _draw_chips(canvas, x, 2 * row, _CHIPS.get(game, _CHIPS["connect4"]), pitch)


def _draw_chips(canvas: Canvas, x: int, y: int, kinds: Sequence[str], pitch: int) -> None:
    """A close look at the frame: three slots by two."""
    width, height, step = 4 * pitch + 1, 3 * pitch + 1, (4 * pitch + 2) // 3
    canvas.block(x, y, width, height, palette.FRAME)
    x, y = x + (width + 1 - 3 * step) // 2, y + (height + 1 - 2 * step) // 2
    for at, kind in enumerate(kinds):
        down, across = divmod(at, 3)
        sprite = chip(at % 2, step - 1, kind) if kind else disc(palette.NIGHT, step - 1)
        canvas.blit(x + across * step, y + down * step, sprite)


def draw_confetti(canvas: Canvas, progress: float) -> None:
    area = canvas.area
    scatter = Random(0)  # the same each frame, so that every piece keeps its path
    colours = (GOLD, RED, SKY, WHITE, palette.GREEN, palette.PINK)
    for piece in range(area.width):
        x, head_start, speed = scatter.randrange(area.width), scatter.random(), scatter.random()
        fallen = progress * (2 + speed) - head_start
        if 0 <= fallen < 1:
            y = int(fallen * 2 * area.height)
            x += y // 3 % 2
            glyph = canvas.glyphs[y // 2].get(x)
            if not glyph or not glyph.ink:  # words stay readable
                canvas.dot(x, y, colours[piece % len(colours)])


def draw_keypad(press: Callable[[str], object], canvas: Canvas) -> None:
    for row, keys in enumerate(("123/", "456", "789", "*0#"), canvas.area.height - 4):
        for across, key in enumerate(keys):
            area = Area(3 * across, row, 3, 1)
            canvas.text(area.x, row, f" {key} ", INK, EDGE if (row + across) % 2 else PANEL)
            canvas.spots.append(Spot(area, partial(press, key), repeats=key not in "5/"))
