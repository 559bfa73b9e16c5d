// One screen's line to a room: it asks for the room again and again, and passes on the newest.

import { poll, request } from "../core/api.js";
import { reopen } from "../core/navigation.js";
import { asPlayer } from "../core/players.js";
import { refusedAs } from "../core/refusal.js";
import { forgetRoom, keepRoom, knownRoom } from "../core/seats.js";

/** @typedef {Schemas["RoomData"]} Room */
/** @typedef {Extract<Route, `${string} /rooms/{room_id}${string}`>} RoomRoute */

const REFRESH_MS = 2000;
const PATIENCE_MS = 8000;

export class RoomClient {
  #asked = 0;
  #boards;
  /** Stands in for the player's key, where only a stored token opens the room. @type {string | undefined} */
  #token;
  /** @type {((news: {room?: Room, reached: boolean}) => void) | undefined} */
  #listener;

  /** @param {string} id @param {boolean} [onShow] with live boards, and never as a player */
  constructor(id, onShow = false) {
    this.id = id;
    this.#boards = onShow;
  }

  /**
   * @template {RoomRoute} R
   * @param {R} route @param {{path?: object} & Pick<Input<R>, "body" | "query">} [input]
   */
  ask(route, input = {}) {
    const [secret, path] = [this.#token, { ...input.path, room_id: this.id }];
    const whole = /** @type {Input<R>} */ ({ ...input, path, secret, patience: PATIENCE_MS });
    return secret ? request(route, whole) : asPlayer(route, whole);
  }

  /**
   * A request that changes the room.
   * @template {RoomRoute} R
   * @param {R} route @param {{path?: object} & Pick<Input<R>, "body">} [input]
   */
  async send(route, input) {
    await this.ask(route, input);
    if (this.#listener) await this.refresh();
  }

  /** @returns {Promise<Room>} */
  async look() {
    try {
      return await this.ask("GET /rooms/{room_id}", { query: { boards: this.#boards } });
    } catch (error) {
      if (refusedAs(error, "not-found")) forgetRoom(this.id);
      throw error;
    }
  }

  /** The first look, which also finds the secret that opens the room. */
  async enter() {
    let room = await this.look();
    const { host, player } = knownRoom(this.id);
    if (!room.is_host && room.player === null && (this.#token = host ?? player))
      room = await this.look();
    if (room.is_host) keepRoom(this.id, { hosting: true });
    return room;
  }

  async refresh() {
    const mine = ++this.#asked;
    try {
      const room = await this.look();
      if (mine === this.#asked) this.#listener?.({ room, reached: true });
    } catch (error) {
      if (this.#listener && refusedAs(error, "not-found", "damaged")) reopen();
      this.#listener?.({ reached: false });
      throw error;
    }
  }

  /** @param {(news: {room?: Room, reached: boolean}) => void} listener @returns {() => void} stops it */
  follow(listener) {
    this.#listener = listener;
    const stop = poll(() => this.refresh(), REFRESH_MS);
    return () => {
      this.#listener = undefined;
      stop();
    };
  }
}
