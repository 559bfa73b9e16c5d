"""A player who has only Chromium's accessibility tree, and what its live region announces."""

from contextlib import closing
from sqlite3 import connect

import sinkdrop

RECORDER = """
window.announced = [];
new MutationObserver(changes => changes.forEach(({target, addedNodes}) => {
  if (target.role === "log") announced.push(...[...addedNodes].map(node => node.textContent));
})).observe(document, {childList: true, subtree: true});
"""


class Listener:
    """The player's browser needs the script `RECORDER`."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self._tree = player.context.new_cdp_session(self.page)
        self.heard, self.skipped = [], range(0)
        self.page.evaluate("window.announced?.splice(0)")

    def _find(self, within=None, **wanted):
        root = within or self._tree.send("DOM.getDocument", {"depth": 0})["root"]["backendNodeId"]
        nodes = self._tree.send("Accessibility.queryAXTree", {"backendNodeId": root, **wanted})
        return [
            (node["name"]["value"], node["backendDOMNodeId"])
            for node in nodes["nodes"]
            if not node["ignored"]
        ]

    def nodes(self, role, inside=None):
        """Each node of a role by its name, in the order that swipes would reach them."""
        within = inside and self._find(role=inside[0], accessibleName=inside[1])[0][1]
        return self._find(within, role=role)

    def cells(self, grid):
        return [name for name, _ in self.nodes("gridcell", ("grid", grid))]

    def activate(self, role, start, inside=None):
        """A double tap, as the barest screen reader sends it: a click, and nothing else."""
        node = next(node for name, node in self.nodes(role, inside) if name.startswith(start))
        found = self._tree.send("DOM.resolveNode", {"backendNodeId": node})["object"]["objectId"]
        press = {"objectId": found, "functionDeclaration": "function () { this.click() }"}
        self._tree.send("Runtime.callFunctionOn", press)

    def hears(self, pattern="."):
        """All that has been announced since the last time, once some of it matches."""
        self.page.wait_for_function(
            "pattern => announced.some(text => new RegExp(pattern).test(text))",
            arg=pattern,
            polling=5,
        )
        fresh = self.page.evaluate("announced.splice(0)")
        self.heard += fresh
        return " ".join(fresh)

    def asks(self, key):
        self.page.keyboard.press(key)
        return self.hears()

    def awaits_turn(self):
        """The news up to this player's turn, or None once the focus rests on the result."""
        self.page.wait_for_function(
            """() => document.activeElement.matches(".status") ||
                     announced.some(text => text.includes("Your turn"))""",
            polling=5,
        )
        over = self.page.evaluate("document.activeElement.matches('.status')")
        return None if over else self.hears()

    def skips(self, *moves):
        """Moves are played out of earshot. Gives what is said on coming back to the game."""
        self.heard += self.page.evaluate("announced.splice(0)")
        heard, before = list(self.heard), len(self.player.moves())
        self.player.skip(*moves)
        told = self.awaits_turn()
        self.heard, self.skipped = heard, range(before, len(self.player.moves()))
        return told

    def reads(self, dialog):
        self.player.sees("[role=dialog]")
        return [name for name, _ in self.nodes("StaticText", ("dialog", dialog))]

    def truth(self, database):
        view = self.player.snapshot()["view"]
        with closing(connect(database, timeout=60)) as store:
            query = "SELECT moves FROM matches WHERE id = ?"
            [moves] = store.execute(query, [self.player.game_id]).fetchone()
        game = sinkdrop.new_game(view["game"], **view["options"])
        for seat, move in (line.split(" ", 1) for line in moves.splitlines()):
            game = game.play(move, int(seat))
        return game
