"""Alembic runs this, inside the transaction that `database.py` has begun."""

from alembic import context

from sinkdrop.storage.database import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
