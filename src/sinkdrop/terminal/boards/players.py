"""Each player's card beside the frame: their chip and the series, or their hand and score."""

from sinkdrop.contract.menus import Catalogue
from sinkdrop.contract.play import TallyData
from sinkdrop.games.contract import FrameView
from sinkdrop.terminal import news
from sinkdrop.terminal.art import chips
from sinkdrop.terminal.art.canvas import Area, Canvas, width_of
from sinkdrop.terminal.art.palette import FAINT, GOLD, GREEN, INK, NIGHT, PANEL
from sinkdrop.terminal.boards.board import Scene
from sinkdrop.terminal.boards.chain import Chain
from sinkdrop.words import laid_out, msg, series

_LABEL = 8
HAND_WIDTH = 2 * _LABEL + 1


def draw_card(canvas: Canvas, area: Area, seat: int, scene: Scene) -> Area:
    title = laid_out("{sign} {name}", sign=chips.SIGNS[seat], name=scene.names[seat])
    return canvas.card(area, title, chosen=seat == scene.view["turn"])


def draw_tally(canvas: Canvas, room: Area, seat: int, tally: TallyData | None) -> None:
    canvas.blit(room.x + 1, 2 * room.row, chips.chip(seat, 6))
    if tally:
        text = series([news.wins(tally["wins"][seat]), news.points(tally["points"][seat])])
        canvas.paragraph(Area(room.x + 10, room.row + 1, room.width - 10, 2), text, FAINT)


def draw_hand(
    canvas: Canvas, room: Area, view: FrameView, seat: int, held: str | None, catalogue: Catalogue
) -> None:
    names = {chip["kind"]: chip["name"] for chip in catalogue["chips"]}
    hand = view["hands"][seat]
    ahead = view["unplayed"][seat][len(hand) :][:3]
    for at, kind in enumerate(hand):
        label = Area(room.x + (_LABEL + 1) * at, room.row + 3, _LABEL, 1)
        chosen = kind == held and hand.index(kind) == at
        canvas.blit(label.x + 1, 2 * room.row + 1, chips.chip(seat, 5, kind))
        canvas.text(label.x, label.row, " " * label.width, INK, GOLD if chosen else PANEL)
        canvas.centre(label, names[kind], NIGHT if chosen else INK, bold=chosen)
    for count in range(len(ahead), 0, -1):  # as many as fit
        text = msg("Next: {chips}", chips=series(names[kind] for kind in ahead[:count]))
        if width_of(text) <= room.width:
            canvas.text(room.x, room.row + 4, text, FAINT)
            break


def draw_score(canvas: Canvas, room: Area, view: FrameView, seat: int, chain: Chain | None) -> None:
    x, score = room.x + HAND_WIDTH + 1, (chain.scores if chain else view["scores"])[seat]
    end = canvas.text(x, room.row + 1, news.points(score), bold=True)
    if chain and chain.gains[seat]:
        canvas.text(end + 1, room.row + 1, f"+{chain.gains[seat]}", GREEN, bold=True)
    left = news.chips_left(len(view["unplayed"][seat]))
    canvas.paragraph(Area(x, room.row + 2, room.right - x + 1, 2), left, FAINT)
