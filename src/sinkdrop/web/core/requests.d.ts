// The types of a request, worked out from its route in the generated api.d.ts.

type Paths = import("../api").paths;
type Method = "get" | "post" | "put" | "delete";

/** Each operation, by a name such as "POST /games/{game_id}/moves". */
type Operations = {
  [
    Each in {
      [P in keyof Paths]: { [M in Method]: { path: P; method: M; is: Paths[P][M] } }[Method];
    }[keyof Paths] as Each extends { path: `/api${infer Below}`; is: { responses: unknown } }
      ? `${Uppercase<Each["method"]>} ${Below}`
      : never
  ]: Each["is"];
};

type Route = keyof Operations;
type GameRoute = Extract<Route, `${string} /games/{game_id}${string}`>;

type Answer<R extends Route> = Operations[R] extends { responses: { 200: { content: infer C } } }
  ? C[keyof C]
  : never;

/** The routes that answer with the game as it then is. */
type SnapshotRoute = { [R in GameRoute]: Answer<R> extends Snapshot ? R : never }[GameRoute];

type BodyOf<R extends Route> = Operations[R] extends { requestBody?: { content: infer C } }
  ? C extends { "application/json": infer Json }
    ? Json
    : Blob
  : never;

interface Input<R extends Route> {
  path?: Operations[R] extends { parameters: { path: infer P } } ? P : never;
  query?: Operations[R] extends { parameters: { query?: infer Q } } ? Q : never;
  body?: BodyOf<R>;
  secret?: string | null;
  /** In milliseconds. */
  patience?: number;
  /** Gives the request up, in place of `patience`. */
  signal?: AbortSignal;
}

type LiveAnswer = Snapshot | Schemas["Refusal"] | Schemas["Pong"];
type LiveRequest = Schemas["Move"] | Schemas["Ping"];

/** A game, with the secret that opens it. `seat` picks one where the secret holds both. */
interface GameAccess {
  id: string;
  seat: number | null;
  secret: string | null;
}

/** How the page reaches a referee: over HTTP and a socket, or in a worker of the offline app. */
interface Transport {
  /** Without a server there are no friends online, so no invites, joining or watching. */
  hasServer: boolean;
  /** The referee has yet to start, so nothing is gained by waiting a moment for it. */
  isStarting?: boolean;
  /** Tells how to play online, where this transport cannot. */
  explainOnline?: () => void;
  /** What to show at the foot of the settings. */
  about?: () => Node;
  /**
   * Gives the answer, which is text for a record and a `Blob` for a spreadsheet. Throws a
   * `Refusal`, with the code `unavailable` if there was no answer.
   */
  request(request: {
    method: string;
    /** Below /api, with its query. */
    path: string;
    body?: unknown;
    secret?: string | null;
    patience?: number;
    signal?: AbortSignal;
  }): Promise<unknown>;
  /** Opens a game's live channel, which first hears a snapshot. */
  connect(game: GameAccess, listener: { hear(answer: LiveAnswer): void; closed(): void }): Channel;
}

interface Channel {
  /** Says whether the channel was open to take it. */
  send(message: LiveRequest): boolean;
  /** After this, the listener hears nothing. */
  close(): void;
}
