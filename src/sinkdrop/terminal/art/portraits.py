"""The commanders' faces."""

from collections.abc import Mapping

from sinkdrop.terminal.art.canvas import Sprite, sprite_of
from sinkdrop.terminal.art.palette import EMBER, GOLD, NIGHT, SKY, WHITE, Colour

SIZE = 10
_SHARED = {"o": NIGHT, "w": WHITE, "g": GOLD, "b": SKY, "m": EMBER}
# s is skin, h is hat, r is hair, and c is coat.
_FACES: Mapping[str, tuple[str, Colour, Colour, Colour, Colour]] = {
    "bomber": (
        """..hhhhhh.. .hbbhhbbh. .hbbggbbh. .hssssssh. .hsossosh.
           .hssssssh. ..ssmmss.. ...ssss... .cwwwwwwc. ccccccwwcc""",
        (240, 190, 150), (160, 104, 60), (0, 0, 0), (160, 104, 60),
    ),
    "rocketeer": (
        """..hhgghh.. .hhhhhhhh. hhrrrrrrhh hbssssssbh hbsossosbh
           hbssssssbh hhssmmsshh .hhsssshh. .cchhhhcc. ccccggcccc""",
        (176, 120, 84), (236, 240, 248), (70, 44, 36), (240, 120, 60),
    ),
    "submariner": (
        """....ww.... ..hhhhhh.. .hhhhhhhh. ..ssssss.. ..sossos..
           ..rssssr.. ..rrmmrr.. ...rrrr... .cccrrccc. cwcwcwcwcc""",
        (250, 206, 170), (70, 130, 230), (226, 120, 50), (70, 130, 230),
    ),
    "gunner": (
        """..hhhhhh.. .hhhgghhh. hhhhhhhhhh .ssssssss. .ssossoss.
           .ssssssss. .srrrrrrs. ..sswwss.. .cccssccc. cgccccccgc""",
        (206, 150, 104), (110, 160, 90), (70, 44, 36), (110, 160, 90),
    ),
    "scout": (
        """..hhhhhh.. .hrrrrrrh. .hrrssrrh. hhsssssshh hhsossoshh
           .rssssssh. .rssmmhh.. .r.ssss... .ccwccwcc. ccccwwcccc""",
        (236, 196, 150), (98, 220, 140), (110, 76, 150), (50, 170, 170),
    ),
    "minelayer": (
        """h..hhhh..h hhhhgghhhh .hhhhhhhh. .rssssssr. .rsossosr.
           .rssssssr. ..ssmmss.. ...ssss... ggccwwccgg ccccggcccc""",
        (170, 116, 84), (176, 100, 220), (236, 240, 248), (176, 100, 220),
    ),
}  # fmt: skip


def portrait(commander: str) -> Sprite:
    """One who has no face yet borrows the first."""
    drawing, skin, hat, hair, coat = _FACES.get(commander, _FACES["bomber"])
    return sprite_of(drawing, {**_SHARED, "s": skin, "h": hat, "r": hair, "c": coat})
