"""A hint in steps: each request for one says more, until the game moves on."""

from collections.abc import Awaitable, Callable

from sinkdrop.coach.contract import HintData, StepData


class Hints:
    def __init__(self) -> None:
        self._hint: HintData | None = None
        self._version = self._shown = 0

    async def advance(
        self, version: int, ask: Callable[[], Awaitable[HintData]], *, to_the_end: bool = False
    ) -> None:
        if not self._hint or version != self._version:
            self._hint, self._version, self._shown = await ask(), version, 0
        last = len(self._hint["steps"])
        self._shown = last if to_the_end else min(self._shown + 1, last)

    def step(self, version: int) -> StepData:
        """The one that has been reached. It is empty if no hint was asked for at this version."""
        if not self._hint or version != self._version:
            return {"text": "", "marks": [], "more": "", "gives_move": False}
        return self._hint["steps"][self._shown - 1]

    def given_away(self, version: int) -> HintData | None:
        """The whole hint, once its last step has named the move."""
        hint = self._hint if version == self._version else None
        return hint if hint and self._shown == len(hint["steps"]) else None
