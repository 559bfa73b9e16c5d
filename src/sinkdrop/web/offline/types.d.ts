/** Why the app cannot go on in this tab. */
type Stoppage = "too-old" | "other-tab" | "no-storage" | "failed";

/** From the page to the referee's worker. app/browser/service.py reads it. */
interface Errand {
  kind: "request" | "connect" | "send" | "close" | "leave";
  language?: string;
  id?: number;
  method?: string;
  path?: string;
  secret?: string | null;
  body?: unknown;
  file?: Uint8Array;
  game?: string;
  seat?: number | null;
}

/** From the referee's worker to the page. A channel's reply with no answer closes it. */
interface Reply {
  id?: number;
  answer?: unknown;
  refusal?: Schemas["Refusal"];
  abandoned?: true;
  /** A sentence for the player, whatever screen is on show. */
  warning?: string;
  /** For the engines' worker. A port comes with it. */
  job?: Uint8Array;
  /** Python's WebAssembly, for the engines' worker to share. */
  compiled?: WebAssembly.Module;
  stopped?: Stoppage;
}
