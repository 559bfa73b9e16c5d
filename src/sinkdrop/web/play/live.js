// A socket that keeps itself alive. A ping names the last revision heard, so a lost update is sent again.

const PING_MS = 4000;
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
  let silences = 0;
  let failures = 0;
  let retry = 0;

  function connect() {
    clearTimeout(retry);
    silences = 0;
    revision = null;
    socket = new WebSocket(url, secret ? ["sinkdrop", `bearer.${secret}`] : ["sinkdrop"]);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.detail) return;
      silences = failures = 0;
      connected(true);
      if (message.pong) return;
      revision = message.revision;
      hear(message);
    };
  }

  function drop() {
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

  const watchdog = setInterval(() => {
    if (socket && silences++ >= 2) lose();
    else ping();
  }, PING_MS);
  const wake = () => (socket ? ping() : connect());
  addEventListener("online", wake, { signal: stop.signal });
  document.addEventListener("visibilitychange", wake, { signal: stop.signal });
  connect();

  return () => {
    stop.abort();
    clearInterval(watchdog);
    clearTimeout(retry);
    drop();
  };
}
