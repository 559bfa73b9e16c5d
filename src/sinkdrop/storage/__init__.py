"""Where everything is kept.

`tables` says what is stored, and what a store must do. There are two stores: `sql`, for SQLite and
PostgreSQL, and `memory`, which the offline app backs with IndexedDB.
"""
