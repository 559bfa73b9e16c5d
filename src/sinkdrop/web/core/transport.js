// The only module that reaches the referee. This one goes to the server that sent the page;
// the offline app puts another `Transport` in its place.

import { queryOf } from "./language.js";
import { Refusal, unreachable } from "./refusal.js";
import { msg } from "./words.js";

const API = new URL("api", document.baseURI).href;

/** A proxy in front of the server has a limit of its own, and refuses in its own way. */
const tooLargeForTheProxy = () =>
  new Refusal(
    msg("This file is larger than the web server accepts. Ask whoever runs it to raise its limit."),
    "too-large",
  );

/** @type {Transport} */
export const transport = {
  hasServer: true,

  async request({ method, path, body, secret, patience, signal }) {
    const headers = new Headers(secret ? { Authorization: `Bearer ${secret}` } : {});
    const raw = body instanceof Blob;
    if (body) headers.set("Content-Type", raw ? "text/plain" : "application/json");
    let response, answer;
    try {
      response = await fetch(API + path, {
        method,
        headers,
        body: raw ? body : JSON.stringify(body),
        signal: patience ? AbortSignal.timeout(patience) : signal,
      });
      const type = response.headers.get("Content-Type") ?? "";
      if (type.includes("json")) answer = await response.json();
      else answer = await (type.startsWith("text/") ? response.text() : response.blob());
    } catch {
      throw unreachable();
    }
    if (response.ok) return answer;
    if (answer?.code && answer.detail) throw new Refusal(answer.detail, answer.code, answer);
    throw response.status === 413 ? tooLargeForTheProxy() : unreachable();
  },

  connect({ id, seat, secret }, { hear, closed }) {
    const url = `${API.replace("http", "ws")}/games/${id}/live${queryOf({ seat })}`;
    const socket = new WebSocket(url, secret ? ["sinkdrop", `bearer.${secret}`] : ["sinkdrop"]);
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = closed;
    return {
      send(message) {
        const open = socket.readyState === WebSocket.OPEN;
        if (open) socket.send(JSON.stringify(message));
        return open;
      },
      close() {
        socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
};
