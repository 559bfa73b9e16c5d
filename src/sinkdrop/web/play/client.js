// One seat's line to a game: it sends requests, and passes on snapshots, never an older one.
// On a shared device it passes them on without their secrets.

import { isPlacing } from "../board/screen.js";
import { request } from "../core/api.js";
import { sleep } from "../core/motion.js";
import { ignoreRefusal, refusedAs } from "../core/refusal.js";
import { keepLive } from "./connection.js";
import { withoutSecrets } from "./hand-over.js";
import { hold, post, release } from "./outbox.js";

const SOCKET_PATIENCE_MS = 2000;
const PATIENCE_MS = 8000;
const OVERTAKEN_MS = 400;

export class GameClient {
  /** @type {GameAccess} */
  #access;
  /** @type {Channel | undefined} */
  #channel;
  /** The move that is out on the socket. @type {{version: number, settle(played: boolean): void} | undefined} */
  #onSocket;
  #posting = false;
  #closing = new AbortController();
  #listener;

  /**
   * @param {Snapshot} snapshot @param {string | null} secret
   * @param {{changed(snapshot: Snapshot): void, connected(up: boolean): void, gone(): void}} listener
   */
  constructor(snapshot, secret, listener) {
    this.snapshot = withoutSecrets(snapshot);
    this.#access = { id: snapshot.id, seat: snapshot.discreet && snapshot.seat, secret };
    this.#listener = listener;
  }

  /**
   * @template {GameRoute} R
   * @param {R} route @param {Pick<Input<R>, "body" | "query" | "patience" | "signal">} [input]
   */
  ask(route, input = {}) {
    const { id, seat, secret } = this.#access;
    const whole = {
      ...input,
      path: { game_id: id },
      query: { ...Object(input.query), seat },
      secret,
    };
    return request(route, /** @type {Input<R>} */ (whole));
  }

  /**
   * A request that changes the game.
   * @template {SnapshotRoute} R
   * @param {R} route @param {BodyOf<R>} [body]
   */
  async send(route, body) {
    this.#take(/** @type {Snapshot} */ (await this.ask(route, { body, patience: PATIENCE_MS })));
  }

  /** A hint can cost a star, so one that nobody is left to see is given up. */
  hint() {
    return this.ask("GET /games/{game_id}/hint", { signal: this.#closing.signal });
  }

  get #open() {
    return !this.#closing.signal.aborted;
  }

  /** Starts hearing of changes. @param {number | null} [seat] where one secret holds both */
  async follow(seat = null) {
    const { id, secret } = this.#access;
    if (seat !== null) {
      const input = { path: { game_id: id }, query: { seat }, secret, patience: PATIENCE_MS };
      this.snapshot = withoutSecrets(await request("GET /games/{game_id}", input));
    }
    this.#channel?.close();
    this.#access = { id, seat: seat ?? this.#access.seat, secret };
    if (!this.#open) return;
    this.#channel = keepLive(this.#access, {
      hear: (snapshot) => this.#hear(snapshot),
      refused: () => this.#onSocket?.settle(false),
      connected: (up) => {
        this.#listener.connected(up);
        if (up) return;
        this.#onSocket?.settle(false);
        this.#refresh();
      },
    });
  }

  /** Tells the referee that the player has seen the game as it now is, so it is no longer news. */
  markSeen() {
    this.#channel?.send({ ping: true, revision: this.snapshot.revision });
  }

  close() {
    this.#closing.abort();
    this.#channel?.close();
    this.#onSocket?.settle(false);
  }

  /** Sends a move until the referee answers: on the socket, and failing that by post. @param {Schemas["Move"]} move */
  async play(move) {
    const waiting = { ...this.#access, ...move };
    hold(waiting);
    // Both place at once, so a higher version would not show that this fleet had arrived.
    if (!isPlacing(this.snapshot.view) && (await this.#bySocket(move))) release(waiting);
    else await this.deliver(waiting);
  }

  /** @param {import("./outbox.js").WaitingMove} waiting */
  async deliver(waiting) {
    this.#posting = true;
    try {
      this.#take(await post(waiting));
    } catch (error) {
      if (!refusedAs(error, "stale")) throw error;
      await this.#refresh();
    } finally {
      this.#posting = false;
    }
  }

  /** @param {Schemas["Move"]} move @returns {Promise<boolean>} whether the game has moved on */
  #bySocket(move) {
    return new Promise((settle) => {
      this.#onSocket = { version: move.version, settle };
      if (this.#channel?.send(move)) setTimeout(settle, SOCKET_PATIENCE_MS, false);
      else settle(false);
    });
  }

  async #refresh() {
    try {
      await this.send("GET /games/{game_id}");
    } catch (error) {
      ignoreRefusal(error);
      if (this.#open && refusedAs(error, "not-found", "unauthorized", "damaged"))
        this.#listener.gone();
    }
  }

  /** @param {Snapshot} snapshot */
  async #hear(snapshot) {
    // The computer's reply can overtake the answer to a posted move, which should be shown first.
    if (this.#posting && snapshot.version > this.snapshot.version + 1) await sleep(OVERTAKEN_MS);
    this.#take(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #take(snapshot) {
    const { seat } = this.#access;
    const forAnother = seat !== null && snapshot.seat !== seat;
    if (!this.#open || forAnother || snapshot.revision < this.snapshot.revision) return;
    this.snapshot = withoutSecrets(snapshot);
    this.#listener.changed(this.snapshot);
    if (this.#onSocket && snapshot.version > this.#onSocket.version) this.#onSocket.settle(true);
  }
}
