"""Saving all that a device has, and adding a backup to it. Adding never takes anything away."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count

from sinkdrop.contract.errors import Damaged
from sinkdrop.contract.players import Restored
from sinkdrop.matches import keys, notes
from sinkdrop.matches.household import backup_file, roster
from sinkdrop.matches.household.backup_file import Keeper
from sinkdrop.matches.household.players import Household
from sinkdrop.matches.household.roster import Profile, Roster
from sinkdrop.matches.life.starting import renamed
from sinkdrop.matches.match import Match
from sinkdrop.matches.names import PLAYER, as_read
from sinkdrop.matches.ports import Queue
from sinkdrop.matches.rows import Row
from sinkdrop.puzzles.progress import Progress
from sinkdrop.words import msg, plural, sentences


async def saved(home: Household) -> str:
    store, profiles = home.services.store, await home.profiles()
    owners: dict[str, Profile | None] = {home.key: None}
    owners |= {profile.key(home.key): profile for profile in profiles}
    keepers: dict[str, Keeper] = {}
    rows: dict[str, Row] = {}
    for key, profile in owners.items():
        kept = {name: await store.note(keys.digest(key), name) for name in notes.PERSONAL}
        keepers[keys.digest(key)] = Keeper(profile, {name: t for name, t in kept.items() if t})
        rows |= {row.id: row async for row in home.rows_of(key)}
    job = partial(backup_file.dumps, keepers, list(rows.values()))
    return await home.services.jobs.run(Queue.REVIEW, job)


async def restored(home: Household, data: bytes) -> Restored:
    """Each step changes nothing the second time, so one that is cut short can be done again."""
    store = home.services.store
    backup = await home.services.jobs.run(Queue.REVIEW, partial(backup_file.loads, data))
    before, unused = await home.profiles(), not await store.rows_of(keys.digest(home.key), 0, 1)
    after = await home.amend(partial(_with_profiles, keepers=backup.keepers, may_be_first=unused))
    digests = []
    changed: dict[str, Profile] = {}
    for profile, kept in backup.keepers:
        here = profile and _same_player(after, profile)
        digests.append(keys.digest(here.key(home.key) if here else home.key))
        if profile and here and (here.name, here.avatar) != (profile.name, profile.avatar):
            changed[digests[-1]] = here
        for name, text in kept.items():
            await notes.amend(store, digests[-1], name, partial(_merged, name, text))
    keepers = {keys.digest(key) for key in (home.key, *(each.key(home.key) for each in after))}
    matches = (_kept_by(match, digests, changed) for match in backup.matches)
    games = sum([await _add(home, match, keepers) for match in matches])
    named = after
    if await store.rows_of(keys.digest(home.key), 0, 1):
        after = await home.amend(partial(_with_a_first, profile_id=keys.new_id()))
    players = len(after) - len(before)
    text = sentences(
        plural("Restored {count} game.", "Restored {count} games.", games) if games else "",
        plural("Added {count} player.", "Added {count} players.", players) if players else "",
        msg(
            "The games that were played with no name are kept for {name}.",
            name=as_read(after[0].name),
        )
        if len(after) > len(named)
        else "",
    )
    nothing = msg("Everything in this backup is here already.")
    return {"players": players, "games": games, "text": text or nothing}


def _same_player(profiles: Roster, profile: Profile) -> Profile | None:
    by_id = (each for each in profiles if each.id == profile.id)
    by_name = (each for each in profiles if each.name.casefold() == profile.name.casefold())
    return next(by_id, None) or next(by_name, None)


def _with_profiles(profiles: Roster, keepers: Sequence[Keeper], may_be_first: bool) -> Roster:
    """Nobody from elsewhere is given the games that were played here with no name."""
    for profile, _ in keepers:
        if profile and not _same_player(profiles, profile):
            profiles = roster.added(
                profiles,
                profile.id,
                {"name": profile.name, "avatar": profile.avatar, "settings": profile.settings},
                may_be_first=may_be_first and profile.first,
            )
    return profiles


def _with_a_first(profiles: Roster, profile_id: str) -> Roster:
    """Once there are players, the games with no name can be reached only through a first one."""
    if not profiles or any(each.first for each in profiles):
        return profiles
    taken = {each.name.casefold() for each in profiles}
    names = (PLAYER.fill(number=number) for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    *others, first = roster.added(profiles, profile_id, {"name": name}, may_be_first=True)
    return (first, *others)


def _merged(name: str, theirs: str, ours: str | None) -> str:
    if ours is None:
        return theirs
    if name == notes.PUZZLES:
        return Progress.loads(ours).joined(Progress.loads(theirs)).dumps()
    return max(ours, theirs, key=float)


def _kept_by(match: Match, digests: Sequence[str], changed: Mapping[str, Profile]) -> Match:
    """The match with this device's players in it, under the names that they have here."""
    for seat, player in enumerate(match.players):
        if player.visitor is not None:
            match = match.with_player(seat, visitor=digests[int(player.visitor)])
    for digest, profile in changed.items():
        match = renamed(match, digest, profile.name, profile.avatar)
    return match


async def _add(home: Household, match: Match, keepers: set[str]) -> bool:
    """Whether it added anything here. A game that went two ways is kept both ways."""
    ledger, store = home.services.ledger, home.services.store
    # Ids are made from the device's key, so that a backup can never reach a stranger's game.
    copy_id = keys.derived_id(f"backup {home.key} {match.id}")
    fork_id = keys.derived_id(f"backup {home.key} {match.id} {match.game.moves}")
    taken = {row.id: row for row in await store.fetch([match.id, copy_id, fork_id])}
    ours = {row.id: row for row in taken.values() if keepers & {row.visitor_0, row.visitor_1}}
    for row in ours.values():
        with suppress(Damaged):
            here = ledger.opened(row)
            if _leads_to(match, here) or _is_behind(here, match):
                after = await ledger.amend(row.id, partial(_completed, kept=match))
                return after.revision != here.revision
    forked = bool(ours) or copy_id in taken
    new = match._replace(id=fork_id) if forked else match._replace(id=copy_id, origin=match.id)
    await ledger.add(new)
    return new.id not in taken


def _leads_to(earlier: Match, later: Match) -> bool:
    history = earlier.game.history
    return earlier.game.rules == later.game.rules and later.game.history[: len(history)] == history


def _is_behind(match: Match, kept: Match) -> bool:
    further = len(kept.game.history) > len(match.game.history)
    return further and _leads_to(match, kept) and not match.game.outcome and not match.online


def _completed(match: Match, kept: Match) -> Match:
    """The match with what only its backup has: later moves, or a player who was erased from it."""
    if _is_behind(match, kept):
        match = match._replace(
            game=kept.game,
            version=match.version + len(kept.game.history) - len(match.game.history),
            updated=kept.updated,
            practice=match.practice or kept.practice,
        )
        for seat, player in enumerate(kept.players):
            match = match.with_player(seat, hints=player.hints)
    for seat, player in enumerate(kept.players):
        seated = {each.visitor for each in match.players}
        if match.shared and not match.players[seat].visitor and player.visitor not in seated:
            match = match.with_player(
                seat, visitor=player.visitor, nickname=player.nickname, avatar=player.avatar
            )
    return match
