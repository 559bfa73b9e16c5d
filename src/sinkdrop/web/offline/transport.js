// The offline app's transport: the referee is Python, in a worker. The builder puts it in place.

import { part } from "../core/dom.js";
import { language } from "../core/language.js";
import { Refusal } from "../core/refusal.js";
import { toast } from "../ui/notices.js";
import { about, explainOnline, mentionHomeScreen } from "./about.js";
import { earlyReferee, newReferee } from "./early.js";
import { keepOffline } from "./releases.js";
import { stop, supported } from "./stopping.js";
import { startEngines } from "./engines.js";

/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
let lastId = 0;

/** Unless it is still on show. @param {string} warning */
const warn = (warning) => part("toast").textContent === warning || toast(warning);

async function startReferee() {
  if (!supported()) return stop("too-old");
  await keepOffline();
  const { worker, failed } = earlyReferee || newReferee();
  const tabs = new BroadcastChannel("sinkdrop");
  const engines = startEngines();

  /** @param {Stoppage} why */
  function end(why) {
    worker.onerror = null; // More errors may be on their way.
    worker.terminate();
    engines.end();
    tabs.close();
    stop(why);
  }

  failed.then(() => end("failed"));
  tabs.onmessage = () => end("other-tab"); // The newest tab has the games.
  tabs.postMessage("stop");
  worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data, ports }) => {
    if (data.stopped) end(data.stopped);
    else if (data.compiled) engines.share(data.compiled);
    else if (data.job) engines.think(data.job, ports[0]);
    else if (data.warning) warn(data.warning);
    else waiting.get(data.id ?? 0)?.(data);
  };
  return worker;
}

const referee = startReferee();

/** @param {Errand} errand */
function post(errand) {
  const worded = { ...errand, language: language() };
  referee.then((worker) => worker?.postMessage(worded));
}

addEventListener("hashchange", () => post({ kind: "leave" }));

/** @type {Transport} */
export const transport = {
  hasServer: false,
  isStarting: true,
  about,
  explainOnline,

  async request({ method, path, body, secret }) {
    // The builder asks for this one beforehand, so that the first screen need not wait for Python.
    if (path.split("?")[0] === "/catalogue")
      return (await fetch(new URL(`catalogue.${language()}.json`, import.meta.url))).json();
    const file = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : undefined;
    const id = ++lastId;
    post({ kind: "request", id, method, path, secret, file, body: file ? undefined : body });
    /** @type {Reply} */
    const { answer, refusal, abandoned } = await new Promise((hear) => waiting.set(id, hear));
    waiting.delete(id);
    if (transport.isStarting) mentionHomeScreen();
    transport.isStarting = false;
    if (abandoned) return new Promise(() => {}); // The screen that asked has been left.
    if (refusal) throw new Refusal(refusal.detail, refusal.code, refusal);
    return answer;
  },

  connect({ id: game, seat, secret }, { hear, closed }) {
    const id = ++lastId;
    waiting.set(id, ({ answer }) =>
      answer ? hear(/** @type {LiveAnswer} */ (answer)) : waiting.delete(id) && closed(),
    );
    post({ kind: "connect", id, game, seat, secret });
    return {
      send(body) {
        post({ kind: "send", id, body });
        return waiting.has(id);
      },
      close() {
        waiting.delete(id);
        post({ kind: "close", id });
      },
    };
  },
};
