"""HTTP and WebSocket in front of the referee, and the files of the page."""
