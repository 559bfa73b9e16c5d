// The settings dialog, and the buttons that change one setting from any screen.

import { catalogue } from "../core/catalogue.js";
import { h, mount, set } from "../core/dom.js";
import { LANGUAGES, language } from "../core/language.js";
import { onNextScreen } from "../core/navigation.js";
import { changeSettings } from "../core/players.js";
import { settings } from "../core/settings.js";
import { sound } from "../core/sound.js";
import { transport } from "../core/transport.js";
import { localVoice, speakOpenly, whenVoicesChange } from "../core/voice.js";
import { inContext, msg } from "../core/words.js";
import { icon } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { showKeys } from "../ui/keys.js";
import { button, choices, labelled, link } from "../ui/widgets.js";

/**
 * The globe and each language's own name lead here a child who cannot read the present one.
 * @param {() => void} openAgain opens the dialog that holds it, over the screen's new words
 */
function languageChoice(openAgain) {
  const named = Object.entries(LANGUAGES).map(([lang, name]) => ({
    value: lang,
    label: h("b", { lang }, name),
  }));
  const options = [...named, { value: "auto", label: msg("Automatic") }];
  const chosen = Object.hasOwn(LANGUAGES, settings.language) ? settings.language : "auto";
  const el = choices(msg("Language"), options, chosen, (code) => {
    const before = language();
    changeSettings({ language: code });
    if (language() !== before) onNextScreen(openAgain);
  });
  el.querySelector("legend")?.prepend(icon("language"));
  el.querySelector(":checked")?.setAttribute("data-first", "");
  return set(el, { "data-whole-row": true });
}

export function languageButton() {
  const open = () => openDialog(msg("Settings"), languageChoice(open));
  return button(msg("Language"), open, { icon: "language", look: "round" });
}

/** @param {string} name of its icon */
export const settingsButton = (name) =>
  button(msg("Settings"), openSettings, { icon: name, look: "round" });

export function openSettings() {
  const { el, update } = mount({}, renderSettings);
  whenVoicesChange(() => update());
  openDialog(msg("Settings"), el, { look: "settings" });
}

function renderSettings() {
  const onOrOff = [
    { value: true, label: msg("On") },
    { value: false, label: msg("Off") },
  ];
  const taps = [
    { value: false, label: msg("Two taps") },
    { value: true, label: msg("One tap") },
  ];
  const themes = { auto: msg("Automatic"), light: msg("Light"), dark: msg("Dark") };
  const speeds = { normal: msg("Normal"), fast: msg("Fast"), off: inContext("animation", "None") };
  /** @param {string} legend @param {keyof typeof settings} name @param {{value: OptionValue, label: string}[]} options */
  const setting = (legend, name, options) =>
    choices(legend, options, settings[name], (value) => {
      changeSettings({ [name]: value });
      if (name === "voice") speakOpenly(msg("I will read to you as you play."));
    });
  return h(
    "div.sections",
    {},
    languageChoice(openSettings),
    setting(msg("Look"), "theme", labelled(themes)),
    setting(msg("Sound"), "sound", onOrOff),
    !!localVoice() && setting(msg("Read aloud"), "voice", onOrOff),
    setting(msg("Animation"), "speed", labelled(speeds)),
    setting(msg("Fire with"), "one_tap", taps),
    setting(msg("Keys"), "scheme", labelled(catalogue.controls.schemes)),
    h(
      "div.row",
      {},
      button(msg("Show the keys"), () => showKeys(), { icon: "keys" }),
      link(msg("Backup"), "#/players", { icon: "download" }),
    ),
    transport.about?.(),
  );
}

/** It has both icons and both labels, and the style sheet shows the pair that fits. */
export function muteButton(look = "") {
  function toggle() {
    changeSettings({ sound: !settings.sound });
    sound("score");
  }
  const labels = [h("span", {}, msg("Mute")), h("span", {}, msg("Sound on"))];
  return button(labels, toggle, { picture: [icon("sound"), icon("mute")], look: `mute.${look}` });
}
