"""Requests and sockets to one server. Its refusals are raised as the referee's own."""

import asyncio
import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import cast
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from python_socks import ProxyError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from sinkdrop.api import error_of
from sinkdrop.contract.errors import Unavailable
from sinkdrop.contract.play import LiveAnswer
from sinkdrop.contract.requests import LiveRequest
from sinkdrop.contract.terms import Code
from sinkdrop.games import SinkdropError
from sinkdrop.terminal.client import stranger
from sinkdrop.terminal.feed import PING_SECONDS
from sinkdrop.terminal.keyring import Keyring, PasscodeWithheld
from sinkdrop.terminal.links import is_nearby
from sinkdrop.terminal.wording import language, shown
from sinkdrop.words import msg

_LONGEST_REFUSAL = 300
_QUICK, _PATIENT = httpx.Timeout(8, connect=4), httpx.Timeout(180, connect=4)
_NEEDS_AN_ENGINE = ("/hint", "/review")
_SECRET = re.compile(r"[\w.~-]{1,200}", re.ASCII)


class Remote:
    def __init__(self, address: str, keyring: Keyring) -> None:
        self._address, self._proxy, self._keyring = address, _proxy_for(address), keyring
        self._passcode: str | None = None
        """None until the server has let us in. Empty if it did so without one."""
        self._lacking: set[str] = set()
        try:  # Given a transport, httpx reads no proxy from the environment by itself.
            # Certificates are slow to load, and plain HTTP has none to check.
            line = httpx.AsyncHTTPTransport(verify=address.startswith("https:"), proxy=self._proxy)
            self._http = httpx.AsyncClient(transport=line)
        except (ValueError, httpx.InvalidURL) as error:
            raise Unavailable(
                msg(
                    "The proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY cannot be used. "
                    "Its address must begin with http://, https://, socks5:// or socks5h://."
                )
            ) from error

    async def aclose(self) -> None:
        await self._http.aclose()

    async def request(
        self, method: str, path: str, body: object = None, secret: str | None = None
    ) -> object:
        passcode = self._passcode
        response = await self._send(method, path, body, _credentials(secret, passcode))
        if passcode is None and response.status_code == httpx.codes.FORBIDDEN:
            passcode = self._passcode_to_try(response)
            response = await self._send(method, path, body, _credentials(secret, passcode))
        if self._passcode is None and response.is_success:
            self._passcode = passcode or ""
            if passcode:
                self._keyring.note_passcode(self._address, passcode)
        if self._lacks_the_language(response):
            return await self.request(method, path, body, secret)
        if not response.is_success:
            raise self._refusal(response)
        match answer := _content(response):
            case {"key": key} | {"token": key} if not _SECRET.fullmatch(str(key)):
                raise stranger(self._address)
        return answer

    def live(self, game_id: str, secret: str | None, seat: int | None) -> "Socket":
        path = f"/games/{quote(game_id, safe='')}/live" + ("" if seat is None else f"?seat={seat}")
        return Socket(
            f"ws{self._url(path).removeprefix('http')}",
            _credentials(secret, self._passcode),
            self._proxy,
        )

    async def _send(
        self, method: str, path: str, body: object, headers: dict[str, str]
    ) -> httpx.Response:
        try:
            return await self._http.request(
                method,
                self._url(path),
                content=body if isinstance(body, bytes) else None,
                json=None if isinstance(body, bytes) else body,
                headers=headers,
                timeout=_PATIENT if path.partition("?")[0].endswith(_NEEDS_AN_ENGINE) else _QUICK,
            )
        except (httpx.RequestError, httpx.InvalidURL, UnicodeError) as error:
            raise self._unreachable() from error

    def _passcode_to_try(self, turned_away: httpx.Response) -> str:
        if passcode := self._keyring.passcode_for(self._address):
            return passcode
        if not os.environ.get("SINKDROP_PASSCODE"):
            raise self._refusal(turned_away)
        told = msg(
            "{server} needs a passcode. If SINKDROP_PASSCODE is for it, add: --server {server}"
        )
        raise PasscodeWithheld(told.fill(server=self._address))

    def _url(self, path: str) -> str:
        code = "" if language().code in self._lacking else language().code
        return f"{self._address}/api{path}{'&' if '?' in path else '?'}language={code}"

    def _lacks_the_language(self, response: httpx.Response) -> bool:
        """Then it has done nothing, and is asked in English from now on."""
        code = response.url.params["language"]
        match response.is_client_error and _content(response):
            case {"field": "language"} if code:
                self._lacking.add(code)
                return True
        return False

    def _unreachable(self) -> Unavailable:
        if self._proxy:
            text = msg(
                "The server {server} does not answer through your proxy.", server=self._address
            )
        else:
            text = msg(
                "The server {server} does not answer. Check the address and the connection.",
                server=self._address,
            )
        return Unavailable(text)

    def _refusal(self, response: httpx.Response) -> SinkdropError:
        match _content(response):
            case {"detail": str(detail), "code": str(code)}:
                return error_of(
                    {"detail": shown(detail[:_LONGEST_REFUSAL]), "code": cast(Code, code)}
                )
        if response.is_server_error:
            return Unavailable(
                msg("The server {server} is away. Try again in a moment.", server=self._address)
            )
        return stranger(self._address)


def _proxy_for(address: str) -> str | None:
    """One choice for requests and sockets. No proxy can reach a server in this house."""
    parts, proxies = urlsplit(address), getproxies()
    if is_nearby(parts.hostname or "") or proxy_bypass(parts.netloc):
        return None
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if proxy and "://" not in proxy:
        return f"http://{proxy}"
    return re.sub("^socks://", "socks5h://", proxy) if proxy else None  # as GNOME spells it


def _credentials(secret: str | None, passcode: str | None) -> dict[str, str]:
    passcode = passcode and quote(passcode)
    headers = {"Authorization": secret and f"Bearer {secret}", "Sinkdrop-Passcode": passcode}
    return {name: value for name, value in headers.items() if value}


def _content(response: httpx.Response) -> object:
    if not response.headers.get("content-type", "").startswith("application/json"):
        return response.text
    try:
        return response.json()
    except ValueError:
        return None


_SILENCE = 2 * PING_SECONDS
"""After this long without even the answer to a ping, it hangs up."""
_LOST = (OSError, WebSocketException, ProxyError, ValueError)


class Socket:
    def __init__(self, url: str, headers: dict[str, str], proxy: str | None) -> None:
        self._url, self._headers, self._proxy = url, headers, proxy
        self._connection: ClientConnection | None = None

    async def answers(self) -> AsyncIterator[LiveAnswer]:
        """Ends when the connection is lost, or cannot be made."""
        with suppress(*_LOST):
            async with connect(
                self._url,
                additional_headers=self._headers,
                proxy=self._proxy,
                open_timeout=PING_SECONDS,
                close_timeout=0.5,
                ping_interval=None,
            ) as self._connection:
                while True:
                    async with asyncio.timeout(_SILENCE):
                        answer = json.loads(await self._connection.recv())
                    if not isinstance(answer, dict):
                        return
                    yield cast(LiveAnswer, answer)

    async def receive(self, message: LiveRequest) -> None:
        """Hand a request to the server. Its answer, unless it is lost, comes among the others."""
        if self._connection:
            with suppress(*_LOST):
                await self._connection.send(json.dumps(message))
