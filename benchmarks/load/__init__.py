"""Many live games on one server process, beside a bare WebSocket relay."""
