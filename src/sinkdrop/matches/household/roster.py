"""The profiles of one device, and the text that they are kept as."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sinkdrop.contract.errors import InvalidField, NotFound, TooMany, Unavailable
from sinkdrop.contract.players import ProfileChanges, Settings
from sinkdrop.contract.terms import Avatar
from sinkdrop.matches import keys
from sinkdrop.matches.names import read_avatar, read_nickname
from sinkdrop.words import msg

FORMAT = 1
NOTE = "players"
MOST_PLAYERS = 40
_LONGEST_SETTINGS = 1000


class Profile(NamedTuple):
    id: str
    name: str
    avatar: Avatar
    settings: Settings
    first: bool
    """The first has the device's own key, and so whatever was played before anyone had a name."""

    def key(self, device_key: str) -> str:
        """Derived, so that no key is stored."""
        return device_key if self.first else keys.digest(f"player {self.id} {device_key}")


Roster = tuple[Profile, ...]


def loads(text: str | None) -> Roster:
    if text is None:
        return ()
    data = json.loads(text)
    if data["format"] > FORMAT:
        raise Unavailable(msg("These players are from a newer Sinkdrop. Upgrade to see them."))
    return tuple(Profile(**{**each, "avatar": Avatar(each["avatar"])}) for each in data["players"])


def dumps(roster: Roster) -> str | None:
    players = [each._asdict() for each in roster]
    return json.dumps({"format": FORMAT, "players": players}) if roster else None


def found(roster: Roster, profile_id: str) -> Profile:
    for profile in roster:
        if profile.id == profile_id:
            return profile
    raise NotFound(msg("There is no such player. They may have been erased."))


def added(roster: Roster, profile_id: str, asked: ProfileChanges, *, may_be_first: bool) -> Roster:
    if len(roster) >= MOST_PLAYERS:
        raise TooMany(msg("A device has at most {most} players.", most=MOST_PLAYERS))
    taken = {each.avatar for each in roster}
    avatar = min(Avatar, key=taken.__contains__)
    first = may_be_first and not any(each.first for each in roster)
    return changed((*roster, Profile(profile_id, "", avatar, {}, first)), profile_id, asked)


def changed(roster: Roster, profile_id: str, asked: ProfileChanges) -> Roster:
    old = found(roster, profile_id)
    name = read_nickname(asked.get("name", old.name), "name")
    if not name:
        raise InvalidField(msg("Type a name."), "name")
    if any(each is not old and each.name.casefold() == name.casefold() for each in roster):
        raise InvalidField(msg("There is already a player called {name}.", name=name), "name")
    new = old._replace(
        name=name,
        avatar=read_avatar(asked.get("avatar"), "avatar") or old.avatar,
        settings=_settings({**old.settings, **asked.get("settings", {})}),
    )
    return tuple(new if each is old else each for each in roster)


def _settings(settings: Mapping[str, bool | int | str]) -> Settings:
    if len(json.dumps(settings)) > _LONGEST_SETTINGS:
        too_long = msg("Settings take at most {most} characters.", most=_LONGEST_SETTINGS)
        raise InvalidField(too_long, "settings")
    return dict(settings)
