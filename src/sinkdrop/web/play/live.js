// A socket that keeps itself alive. A ping names the last revision heard, so a lost update is sent again.

/** After this long without news it asks for some, and after as long again it reconnects. */
const QUIET_MS = 4000;
const LONGEST_WAIT_MS = 4000;

/**
 * @param {string} path @param {string | null} secret
 * @param {{hear: (snapshot: Snapshot) => void, connected: (up: boolean) => void}} listener
 * @returns {() => void} hangs up
 */
export function listen(path, secret, { hear, connected }) {
  const url = `${location.protocol.replace("http", "ws")}//${location.host}/api${path}`;
  const stop = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {number | null} */
  let revision = null;
  let watchdog = 0;
  let failures = 0;
  let retry = 0;

  function connect() {
    clearTimeout(retry);
    expectNews();
    revision = null;
    socket = new WebSocket(url, secret ? ["sinkdrop", `bearer.${secret}`] : ["sinkdrop"]);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.detail) return;
      failures = 0;
      expectNews();
      connected(true);
      if (message.pong) return;
      revision = message.revision;
      hear(message);
    };
  }

  function drop() {
    clearTimeout(watchdog);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function lose() {
    drop();
    connected(false);
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++);
    retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  }

  function ping() {
    if (socket?.readyState === WebSocket.OPEN)
      socket.send(JSON.stringify({ ping: true, revision }));
  }

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      ping();
      watchdog = setTimeout(lose, QUIET_MS);
    }, QUIET_MS);
  }

  const wake = () => (socket ? ping() : connect());
  addEventListener("online", wake, { signal: stop.signal });
  document.addEventListener("visibilitychange", wake, { signal: stop.signal });
  connect();

  return () => {
    stop.abort();
    clearTimeout(retry);
    drop();
  };
}
