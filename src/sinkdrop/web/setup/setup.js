// Choosing an opponent and house rules. The player's last choices are ready, so that one tap starts.

import {
  CALLS,
  FRIEND,
  SAME_DEVICE,
  catalogue,
  gameNamed,
  isOnLadder,
  opponentName,
} from "../core/catalogue.js";
import { h, mount } from "../core/dom.js";
import { asked } from "../core/navigation.js";
import { asPlayer, current, keepOwn, players, recallOwn } from "../core/players.js";
import { startGame } from "../core/seats.js";
import { transport } from "../core/transport.js";
import { inContext, msg, sentences } from "../core/words.js";
import { avatar, face, scene, stars } from "../ui/art.js";
import { attempt, toast } from "../ui/notices.js";
import {
  bar,
  button,
  choices,
  folded,
  form,
  labelled,
  link,
  nameField,
  preferred,
} from "../ui/widgets.js";
import { beforeCalling, whereIsYourFleet } from "./calls.js";
import { openHowTo } from "./howto.js";
import { clockChoices, clocksAsked, houseRules } from "./rules.js";
import { keepSea, seaChoices, startingSea, withSea } from "./seas.js";

/**
 * @typedef {object} State
 * @property {GameInfo} game
 * @property {Schemas["Ladder"]} [ladder] the player's progress, once it has come
 * @property {string} opponent empty until one is picked or suggested
 * @property {string} first
 * @property {boolean} onTheTable whether the player's fleet is on a real board
 * @property {number} clock
 * @property {number} whole
 * @property {import("./rules.js").Options} options the house rules
 * @property {SeaInfo | null} sea
 * @property {string} nickname for a player with no name
 * @property {string} [second] the id of the second player on this device, or empty for a guest
 * @property {string} guest the guest's name
 * @property {string[]} helpers by seat
 */
/** @typedef {(changes: Partial<State>) => void} Update */

/** The opponents who are not on the ladder. @param {GameInfo} game */
const people = ({ by_calls: byCalls }) => [
  { key: SAME_DEVICE, blurb: msg("Take turns on this device."), portrait: 0 },
  ...(transport.hasServer
    ? [{ key: FRIEND, blurb: msg("Invite a friend with a link or a code."), portrait: 1 }]
    : []),
  ...(byCalls
    ? [
        {
          key: CALLS,
          blurb: msg("Play anyone who has a grid: a tablet, a box or paper."),
          portrait: 1,
        },
      ]
    : []),
];

/** @param {State} state */
const mayUseRealBoard = ({ game, opponent }) => game.by_calls && isOnLadder(opponent);

const otherPlayers = () => players.filter(({ id }) => id !== current?.id);

/** Nobody, if it is a guest. @param {State} state */
const secondPlayer = ({ second }) =>
  second === "" ? undefined : (otherPlayers().find(({ id }) => id === second) ?? otherPlayers()[0]);

/** @param {State} state */
const asksNickname = ({ opponent }) => !current?.name && [FRIEND, SAME_DEVICE].includes(opponent);

/** @param {string} name @returns {Promise<Page>} */
export async function open(name) {
  const game = gameNamed(name);
  /** @type {State} */
  const state = {
    ...{ opponent: "", first: "me", clock: 0, whole: 0, guest: "", ...recallOwn("setup") },
    game,
    options: recallOwn(`rules.${game.name}`) ?? {},
    sea: await startingSea(game),
    nickname: recallOwn("nickname") ?? "",
    helpers: ["", ""],
    onTheTable: false,
  };
  state.opponent = asked().get("opponent") ?? state.opponent;
  // On the ladder, the referee's suggestion comes before the last choice.
  const offered = [...catalogue.opponents, ...people(game)].some(
    ({ key }) => key === state.opponent,
  );
  if (!offered || isOnLadder(state.opponent)) state.opponent = "";

  async function loadLadder() {
    const ladder = await asPlayer("GET /ladders/{game}", { path: { game: game.name } });
    update({ ladder, opponent: state.opponent || ladder.suggested });
  }

  async function start() {
    if (transport.isStarting) toast(msg("Just a moment."));
    if (!state.opponent) await loading;
    if (!state.opponent) await loadLadder();
    await startGame(gameAsked(state));
    const { opponent, first, clock, whole, second, guest } = state;
    keepOwn("setup", { opponent, first, clock, whole, second, guest });
    keepOwn(`rules.${game.name}`, state.options);
    keepSea(state.sea);
    if (asksNickname(state)) keepOwn("nickname", state.nickname);
  }

  /** @type {Update} */
  const change = (changes) => update(changes);
  const { el, update } = mount(state, () => render(state, change, start));
  const loading = attempt(loadLadder);
  return { el, title: game.title };
}

/** A question that is not on show is not sent, so it cannot be refused. @param {State} state */
function gameAsked(state) {
  const { game, opponent, nickname, guest, helpers } = state;
  const first = state.first === "coin" ? Math.round(Math.random()) : Number(state.first === "them");
  const second = secondPlayer(state);
  return {
    game: game.name,
    opponent,
    options: {
      ...withSea(state),
      first,
      ...(mayUseRealBoard(state) && state.onTheTable && { unseen: 0 }),
    },
    ...(asksNickname(state) && { nickname }),
    ...(opponent === FRIEND && clocksAsked(state)),
    ...(opponent === SAME_DEVICE && {
      ...(second ? { guest_key: second.key } : { guest_nickname: guest }),
      helpers: helpers.map((helper) => helper || null),
    }),
  };
}

/** Two at one device are both "me", so they go by their names. @param {State} state */
function sides(state) {
  if (state.opponent !== SAME_DEVICE) return { me: msg("Me"), them: msg("Them") };
  const names = [current?.name || state.nickname, secondPlayer(state)?.name ?? state.guest];
  const [me, them] = names.map(
    (name, seat) => name.trim() || msg("Player {number}", { number: seat + 1 }),
  );
  return { me, them };
}

/** @param {State} state @param {Update} update @param {() => Promise<void>} start */
function render(state, update, start) {
  const { game, opponent, options, sea } = state;
  const firsts = labelled({ ...sides(state), coin: msg("Coin toss") });
  const clock = { key: "clock", class: "house", open: !!(state.clock || state.whole) };
  const questions = h(
    "div.card",
    {},
    seaChoices(state, update),
    opponents(state, update),
    asksNickname(state) &&
      nameField(msg("Your nickname"), "nickname", state.nickname, (nickname) =>
        update({ nickname }),
      ),
    opponent === SAME_DEVICE && twoPlayers(state, update),
    opponent === CALLS && beforeCalling(withSea(state)),
    choices(
      msg("Who goes first?"),
      firsts,
      state.first,
      (first) => update({ first }),
      "pills.names",
    ),
    mayUseRealBoard(state) &&
      whereIsYourFleet(state.onTheTable, (onTheTable) => update({ onTheTable })),
    opponent === FRIEND && folded(msg("Clock"), clock, clockChoices(state, update)),
    houseRules(game, options, (chosen) => update({ options: chosen }), sea),
    opponent === FRIEND &&
      link(
        msg("Host a room for a class or a party"),
        `#/host/${game.name}?${new URLSearchParams(Object(sea?.options))}`,
        { icon: "trophy" },
      ),
  );
  const help = () => openHowTo({ game: game.name, options: withSea(state) });
  return h(
    "div.menu.setup",
    {},
    bar(game.title, button(msg("How to play"), help, { icon: "help", look: "round" })),
    h("div.poster", {}, scene(game.name), h("p", {}, game.blurb)),
    form(
      preferred(button(msg("Start"), start, { icon: "play", look: "primary.start" })),
      questions,
    ),
  );
}

/** The ladder of twelve with the stars won so far, then everyone else. @param {State} state @param {Update} update */
function opponents({ game, ladder, opponent }, update) {
  const everyone = [
    ...catalogue.opponents.map((it) => ({ ...it, portrait: it.key })),
    ...people(game),
  ];
  /** @param {string} key */
  const rung = (key) => ladder?.rungs.find((each) => each.key === key);
  const options = everyone.map(({ key, portrait }) => ({
    value: key,
    label: [
      face(portrait),
      opponentName(key),
      isOnLadder(key) && h("small.stars", {}, stars(rung(key)?.stars ?? 0)),
    ],
    attributes: { title: rung(key)?.record, "data-suggested": key === ladder?.suggested },
  }));
  /** @param {string} key */
  function choose(key) {
    update({ opponent: key });
    // On a phone these questions would otherwise appear out of sight, behind Start.
    document
      .querySelector(".setup :is(.field, .two-players)")
      ?.scrollIntoView({ block: "nearest" });
  }
  const radios = choices(msg("Who will you play?"), options, opponent, choose, "ladder");
  radios.firstElementChild?.after(h("p.standing", {}, ladder?.summary ?? "\u00a0"));
  const blurb = everyone.find(({ key }) => key === opponent)?.blurb;
  const fair =
    game.traits.includes("fleets") &&
    isOnLadder(opponent) &&
    msg("The computer cannot see your ships.");
  return [radios, h("p.blurb", {}, sentences(blurb, rung(opponent)?.style, fair))];
}

/** Who the second player is, and a helper for either. @param {State} state @param {Update} update */
function twoPlayers(state, update) {
  const second = secondPlayer(state);
  const candidates = [
    ...otherPlayers().map((each) => ({ value: each.id, label: [avatar(each.avatar), each.name] })),
    { value: "", label: [face(1), msg("A guest")] },
  ];
  const offered = [
    { value: "", label: inContext("helper", "None") },
    ...catalogue.helpers.map(({ key, name }) => ({ value: key, label: name })),
  ];
  const helpers = [current, second].map((player, seat) => {
    const name = player?.name || msg("Player {number}", { number: seat + 1 });
    return choices(msg("Help for {name}", { name }), offered, state.helpers[seat], (helper) =>
      update({ helpers: state.helpers.map((was, at) => (at === seat ? helper : was)) }),
    );
  });
  const notes = [
    ...catalogue.helpers.map(({ name, blurb }) => msg("{name}: {text}", { name, text: blurb })),
    msg("A game with a helper is practice."),
  ].map((note) => h("small", {}, note));
  return h(
    "div.two-players",
    {},
    candidates.length > 1 &&
      choices(
        msg("Who is the second player?"),
        candidates,
        second?.id ?? "",
        (id) => update({ second: id }),
        "pills.names",
      ),
    !second &&
      nameField(msg("Second player"), "guest_nickname", state.guest, (guest) => update({ guest })),
    folded(msg("Make it fair"), { class: "house" }, h("div.rules", {}, helpers, notes)),
  );
}
