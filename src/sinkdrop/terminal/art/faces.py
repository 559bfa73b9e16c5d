"""The faces of commanders, opponents and players: the same animals as on the page."""

from collections.abc import Mapping

from sinkdrop.terminal.art.canvas import Canvas, Sprite, sprite_of
from sinkdrop.terminal.art.palette import EMBER, GOLD, NIGHT, ORANGE, RED, SKY, WHITE, Colour

_SHARED = {"o": NIGHT, "w": WHITE, "g": GOLD, "b": SKY, "m": EMBER}
# s is skin, h is hat, r is trim, and c is coat.
_COMMANDERS: Mapping[str, tuple[str, Colour, Colour, Colour, Colour]] = {
    "bomber": (  # an eagle
        """..hhhhhh.. .hbbhhbbh. .hbbhhbbh. .hssssssh. .hsossosh.
           .hssggssh. ..sggggs.. ..ssggss.r .crrrrrrrr ccccccccc.""",
        WHITE, (165, 98, 47), (240, 85, 63), (165, 98, 47),
    ),
    "rocketeer": (  # a fox
        """..hhhhhh.. .hshhhhsh. hhsshhsshh hhsssssshh hssossossh
           hwwsssswwh hhwwoowwhh .hhwwwwhh. .crrrrrrc. ccccbbcccc""",
        (245, 132, 44), (150, 200, 240), (240, 85, 63), WHITE,
    ),
    "submariner": (  # a shark
        """....ww.... ..hhhhhh.. .hhhhhhhh. .ssssssss. .ssossoss.
           ssssssssss swwmwwmwws .smmmmmms. .crrrrrrc. cccccccccc""",
        (110, 163, 216), (240, 85, 63), (36, 104, 224), (255, 244, 222),
    ),
    "gunner": (  # a walrus
        """..hhhhhh.. .hhhgghhh. hhhhhhhhhh .ssssssss. .ssossoss.
           .srroorrs. .rrrrrrrr. .sswsswss. .ccwccwcc. cgcwccwcgc""",
        (170, 120, 84), (110, 160, 90), (226, 190, 150), (110, 160, 90),
    ),
    "scout": (  # a bat
        """.s......s. .ss....ss. .srshhsrs. .ssssssss. hsgossogsh
           hssssssssh .sswmmwss. ..ssssss.. .cccssccc. cccccccccc""",
        (140, 120, 190), (98, 220, 140), (240, 150, 190), (50, 170, 170),
    ),
    "minelayer": (  # a sea urchin
        """..hhhhhh.. .hhhgghhh. s.hhhhhh.s .ssssssss. sssossgoss
           .ssssssss. srrrssrrrs .ssrrrrss. ggccwwccgg ccccggcccc""",
        (176, 100, 220), (50, 80, 150), WHITE, (50, 80, 150),
    ),
}  # fmt: skip
_SAILOR = (
    """..hhhhhh.. .hhhgghhh. .rrrrrrrr. .ssssssss. .ssossoss.
       .ssssssss. .sssmmsss. ..ssssss.. .ccwccwcc. ccccwwcccc""",
    (226, 170, 130), WHITE, (50, 80, 150), (50, 80, 150),
)  # fmt: skip


def portrait(commander: str) -> Sprite:
    """One who has no face yet is a sailor."""
    drawing, skin, hat, trim, coat = _COMMANDERS.get(commander, _SAILOR)
    return sprite_of(drawing, {**_SHARED, "s": skin, "h": hat, "r": trim, "c": coat})


_SIZE = 20
_COLOURS = {
    "o": NIGHT, "w": WHITE, "y": GOLD, "a": ORANGE, "r": RED, "s": SKY, "g": (143, 212, 118),
    "b": (176, 118, 70), "c": (246, 223, 192), "p": (244, 166, 196), "k": (84, 88, 110),
    "v": (126, 104, 216), "e": (170, 180, 198), "m": (226, 110, 165), "n": (84, 108, 150),
    "l": (197, 212, 250), "u": (74, 127, 208),
}  # fmt: skip
_FACES = {
    "bubbles": """s......... ....yy.... s..aaaa... ..aaaaaa.y .awoawoayy
                  .aaaaaaayy .aaarraayy ..aaaaaa.y ...aaaa... ....yy....""",
    "easy": """....yy.... ...yyyy... ..yyyyyy.. .yyoyyoyy. .yyyyyyyy.
               .yyaaaayy. ..yyaayy.. ...yyyy... .wrrwwrrw. .wrrwwrrw.""",
    "shelly": """.w........ wywgggg... .wgggggg.. .ggoggogg. .gggggggg.
                 .ggoggogg. .bggooggb. bbbggggbbb bcbmmmmbcb bbbggggbbb""",
    "mango": """..y.aa.y.. ...yaay... ..rrrrrr.. .rwwrrwwr. .rwoyyowr.
                .rryyyyrr. .rrryyrrr. ..rrnnrr.. .uurrrruu. uuuryyruuu""",
    "ollie": """.......... .bb....bb. .bbbbbbbb. bbbobbobbb bbbbbbbbbb
                bcccoocccb wccccccccw ..ccmmcc.. ..bbbbbb.. .bbbmmbbb.""",
    "normal": """r.r....r.r rrr....rrr .r.w..w.r. .r.o..o.r. ..rrrrrr..
                 .rrrrrrrr. .rrwwwwrr. r.rrwwrr.r .r.rrrr.r. r.r....r.r""",
    "tuck": """...vvvv... ...yyyy... .vvvvvvvv. .nwwnnwwn. .nwoaaown.
               .nwwyywwn. .nwwrrwwn. ..nnrrnn.. .nnssssnn. nnnwwwwnnn""",
    "luna": """y....c.... yy...c.... ....cc.... ..llllll.. .llllllll.
               .llolloll. .lmllllml. lllloollll .llwwwwll. uuuuuuuuuu""",
    "hard": """..nnnnnn.. .nnwnnwnnn .nnnnnnn.n .mmmmmomm. .mwommoom.
               .mmmmmmmm. ..mmoomm.. m.mmmmmm.m mmmmmmmmmm .m.m..m.m.""",
    "frost": """.ww....ww. .wwwwwwww. .wwwwwwww. wwwowwowww wwwwwwwwww
                wwwloolwww .wwllllww. .rrwrrwrr. .wwwwwrrw. wwwwwwrrww""",
    "willow": """..s.s..... ...s...u.u ...s....u. .uuuuu..u. uuuuuuu.u.
                 uwoywouuu. uuuuuuuuu. llloolllu. .lllllll.. ssssssssss""",
    "master": """..y.yy.y.. ..yyyyyy.. .bbbbbbbb. .wwwbbwww. .wyobboyw.
                 .wwwaawww. .bbbaabbb. .bbccccbb. .bbcbbcbb. .bbccccbb.""",
    "panda": """kk......kk kkwwwwwwkk .wwwwwwww. wwkkwwkkww wkkowwokkw
                wkkwwwwkkw wwwwoowwww .wwwppwww. ..wwwwww.. .kkkkkkkk.""",
    "lion": """..a.aa.a.. .aaaaaaaa. aayyyyyyaa .ayoyyoya. aayyyyyyaa
               aaycoocyaa .ayccccya. aaayrryaaa .aaaaaaaa. ..a.aa.a..""",
    "rabbit": """..ww..ww.. ..wp..pw.. ..wp..pw.. ..wwwwww.. .wwwwwwww.
                 .wwowwoww. .pwwmmwwp. .wwwwwwww. ..wweeww.. ...wwww...""",
    "frog": """.ggg..ggg. .gwo..owg. .gggggggg. gggggggggg gpggggggpg
               ggoggggogg gggooooggg .gggggggg. ..gccccg.. .ggccccgg.""",
    "puppy": """.......... .bbccccbb. bbbccccbbb bbcoccocbb bbccccccbb
                bbcwoowcbb b.cwwwwc.b ..cwmmwc.. ...cmmc... ..rryyrr..""",
    "koala": """.......... eee....eee epeeeeeepe eeeeeeeeee .eoeeeeoe.
                .eeekkeee. .eeekkeee. .eeeeeeee. ..eewwee.. .eewwwwee.""",
    "tiger": """.aa....aa. .aaakkaaa. .aaaaaaaa. kkaoaaoakk aaaaaaaaaa
                kkawppwakk aawwwwwwaa .aawoowaa. ..aaaaaa.. .akawwaka.""",
    "pig": """.mm....mm. .mppppppm. .pppppppp. pppoppoppp pppppppppp
              ppmmmmmmpp ppmommompp .pmmmmmmp. ..pppppp.. ..........""",
    "monkey": """....bb.... ..bbbbbb.. .bbbbbbbb. bbccbbccbb cbcoccocbc
                 bbccccccbb .bccbbccb. .bcoccocb. ..ccoocc.. ...cccc...""",
    "dragon": """.y......y. .yy.rr.yy. ..vvvvvv.. .vwovvowv. .vvvvvvvv.
                 vvvvvvvvvv vvovvvvovv vvvvvvvvvv .vwoooowv. ..vvaavv..""",
    "unicorn": """....y..... ....yy.... .wmmyyvvw. .wmwwwwvw. mwwowwowwv
                  mwwwwwwwwv s.wwwwww.s s.pppppp.s ..pmppmp.. ...pppp...""",
    "bee": """..k....k.. ...k..k... ss.yyyy.ss ssyyyyyyss .yyoyyoyy.
              .yyyyyyyy. .yyyrryyy. .kkkkkkkk. ..yyyyyy.. ...kkkk...""",
}  # fmt: skip


def draw_face(key: str, canvas: Canvas) -> None:
    """An opponent's, or a player's picture."""
    canvas.blit((canvas.area.width - _SIZE) // 2, 0, sprite_of(_FACES[key], _COLOURS, _SIZE))
