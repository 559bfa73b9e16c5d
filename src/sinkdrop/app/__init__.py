"""The game as a static site that needs no server. docs/app.md is its manual.

`builder` writes the site, and `browser` is the Python that only the site runs.
"""
