"""Who wins each board with perfect play. The results are Tromp's and Steininger's."""

from dataclasses import replace

from sinkdrop.games.connect4.rules import Connect4
from sinkdrop.games.rules import Rules
from sinkdrop.words import msg

_BY_ROWS = {
    4: (0, 0, -1, 0, -1),
    5: (0, 0, 0, 0, 1),
    6: (0, 0, -1, 1, -1),
    7: (0, 0, 1, 0, 1),
}
"""For 4 to 8 columns."""
RESULTS = {
    (columns, rows): result
    for rows, results in _BY_ROWS.items()
    for columns, result in enumerate(results, 4)
}
"""By columns and rows, for four in a line: 1 if whoever goes first wins, 0 for a draw, or -1."""

_SENTENCES = {
    1: msg("With perfect play, whoever goes first wins."),
    0: msg("With perfect play, it is a draw."),
    -1: msg("With perfect play, whoever goes second wins."),
}
PERFECT_PLAY: dict[Rules, str] = {
    Connect4(columns=columns, rows=rows): _SENTENCES[result]
    for (columns, rows), result in RESULTS.items()
}
"""What to tell someone who sets a game up. Any other house rule makes it another game."""


def perfect_play(rules: Rules) -> str:
    """Who wins, or nothing if that is not known."""
    return PERFECT_PLAY.get(replace(rules, first=0), "")
