"""Addresses as people write them, and faults that do not pass by themselves."""

import asyncio
import logging
from contextlib import aclosing

import psycopg
import pytest
from sqlalchemy import make_url

from sinkdrop.contract.errors import Unavailable
from sinkdrop.storage.address import read_address
from sinkdrop.storage.database import open_database
from sinkdrop.storage.drivers import postgresql_engine
from sinkdrop.storage.notices import Notices
from tests.serving import free_port

PASSWORD = "open sesame"


@pytest.fixture(scope="module")
def port(postgres):
    """With a user `ann` who needs her password, and who owns a schema."""
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE USER ann PASSWORD '{PASSWORD}'")
        connection.execute("CREATE SCHEMA ann AUTHORIZATION ann")
    return make_url(url).port


@pytest.mark.anyio
@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ann:open sesame@127.0.0.1:{port}/postgres",
        "postgres://ann:open%20sesame@127.0.0.1:{port}/postgres?options=-c%20search_path%3Dann",
        "postgresql://ann:open%20sesame@/postgres?host=127.0.0.1:{shut}&host=127.0.0.1:{port}",
    ],
)
async def test_the_listener_hears_wherever_the_store_connects(port, address, monkeypatch):
    monkeypatch.delattr(psycopg, "AsyncConnection")  # it refuses Windows's event loop
    engine = open_database(address.format(port=port, shut=free_port()))
    ours, theirs = Notices(engine), Notices(engine)
    many = [(f"{number:024x}", 1_000_000) for number in range(500)]
    async with asyncio.timeout(20), aclosing(ours.listen()) as notices:
        first = asyncio.ensure_future(anext(notices))
        while not first.done():
            with engine.begin() as connection:
                ours.announce(connection, [("our-own", 1)])
                theirs.announce(connection, many)
            await asyncio.sleep(0.05)
        assert [first.result(), *[await anext(notices) for _ in many[1:]]] == many
    engine.dispose()


@pytest.mark.anyio
async def test_a_listener_that_cannot_connect_says_so_without_the_password(port, caplog):
    engine = postgresql_engine(read_address(f"postgresql://ann:shut sesame@127.0.0.1:{port}/x"))
    caplog.set_level(logging.WARNING)
    listening = asyncio.ensure_future(anext(Notices(engine).listen()))
    async with asyncio.timeout(20):
        while not caplog.records:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    listening.cancel()
    assert "refuses this user or password" in caplog.text
    assert "sesame" not in caplog.text


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("postgresql://ann:shut sesame@{at}/postgres", "refuses this user or password"),
        ("postgresql://ann@{at}/postgres?password=shut+sesame", "refuses this user or password"),
        ("postgresql://ann@{at}/postgres", "refuses this user or password"),
        ("postgresql://nobody@{at}/postgres", "refuses this user or password"),
        ("postgresql://ann:open sesame@{at}/gaems", "does not exist. Create it"),
        ("postgresql://ann:open sesame@{at}/postgres?sslmod=require", "wrong setting"),
        ("postgresql://test@{at}/postgres?options=-csearch_path%3Dnone", "no such schema"),
        ("postgresql://ann:open sesame@{at}/postgres?options=-csearch_path%3Dpg_catalog", "right"),
        ("postgresql://ann:open@sesame@{at}/postgres", "write %40"),
        ("postgresql://ann:sesame@{at},{at}/postgres", "for several hosts"),
        ("host=127.0.0.1 password=sesame", "cannot be read"),
    ],
)
def test_a_lasting_fault_is_named_and_no_password_is_shown(port, address, cause):
    with pytest.raises(Unavailable, match=cause) as refusal:
        open_database(address.format(at=f"127.0.0.1:{port}"))
    assert "sesame" not in str(refusal.value)
    assert "again" not in str(refusal.value)


@pytest.mark.parametrize(
    ("query", "environment", "used"),
    [("", None, "3"), ("", "20", "20"), ("&connect_timeout=30", "20", "30")],
)
def test_the_users_connect_timeout_stands(postgres, monkeypatch, query, environment, used):
    monkeypatch.delenv("PGCONNECT_TIMEOUT", raising=False)
    if environment:
        monkeypatch.setenv("PGCONNECT_TIMEOUT", environment)
    engine = postgresql_engine(read_address(postgres.new_database() + query))
    with engine.connect() as connection:
        settings = {each.keyword: each.val for each in connection.connection.pgconn.info}
    assert settings[b"connect_timeout"] == used.encode()
    engine.dispose()
