// Reads narration and the coach aloud, if the player has asked for it.

import { language } from "./language.js";
import { followSettings, settings } from "./settings.js";

/** A little slower than usual, for a child who is following the text. */
const RATE = 0.95;

/** Some browsers have none. @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

/** @type {SpeechSynthesisUtterance | null} */
let speaking = null;
/** Only the latest sentence waits, so that the voice never falls behind the game. */
let waiting = "";
let overheard = false;

/** The device's own voice for the language. Any other would send the words to its maker. */
export function localVoice() {
  /** Android writes "es_ES". @param {SpeechSynthesisVoice} voice */
  const tag = (voice) => voice.lang.replace("_", "-");
  /** @param {SpeechSynthesisVoice} voice */
  const fit = (voice) =>
    2 * Number(navigator.languages.includes(tag(voice))) + Number(voice.default);
  return (synthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language().split("-")[0])
    .sort((one, other) => fit(other) - fit(one))[0];
}

/** Voices can arrive well after the page. @param {() => void} changed */
export function whenVoicesChange(changed) {
  if (synthesis) synthesis.onvoiceschanged = changed;
}

const isOn = () => settings.voice && settings.sound && !document.hidden;

export function hush() {
  waiting = "";
  if (!speaking) return;
  speaking = null;
  synthesis?.cancel();
}

/**
 * Says what everyone in the room may hear.
 * @param {string} text @param {{inTurn?: boolean, asked?: boolean}} [how] `inTurn` lets the present
 *   sentence end. What was `asked` for by a press is said even with the voice off.
 */
export function speakOpenly(text, { inTurn = false, asked = false } = {}) {
  if (inTurn && speaking) return void (waiting = text);
  hush();
  const voice = text && (asked || isOn()) && localVoice();
  if (!voice) return undefined;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  utterance.onend = utterance.onerror = () => {
    if (speaking !== utterance) return;
    speaking = null;
    speakOpenly(waiting);
  };
  speaking = utterance;
  return synthesis?.speak(utterance);
}

/** Says what is meant for the player alone, unless an opponent is listening. @param {string} text */
export function speak(text) {
  if (!overheard) speakOpenly(text);
}

/** Whether two players with secrets are sharing the device. @param {boolean} shared */
export const setOverheard = (shared) => void (overheard = shared);

/** Safari on iOS stays silent until something has been said in answer to a press. */
function unlock() {
  if (!isOn() || !localVoice()) return;
  removeEventListener("click", unlock, { capture: true });
  speakOpenly(" ", { inTurn: true });
}

addEventListener("click", unlock, { capture: true });
addEventListener("pagehide", hush);
document.addEventListener("visibilitychange", hush);
// In Chromium, the first asking only starts the voices loading.
followSettings(() => (isOn() ? localVoice() : hush()));
