"""The routes, as docs/http-api.md lists them."""
