import { catalogue } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { change, settings } from "../core/settings.js";
import { sound } from "../core/sound.js";
import { icon } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { showKeys } from "../ui/keys.js";
import { button, choices, field, labelled, relabel } from "../ui/widgets.js";

export function openSettings() {
  /** @param {string} legend @param {keyof typeof settings} name @param {{value: Choice, label: string}[]} options */
  const setting = (legend, name, options) =>
    choices(legend, options, settings[name], (value) => change({ [name]: value }));
  openDialog(
    "Settings",
    [
      setting("Look", "theme", labelled({ auto: "Automatic", light: "Light", dark: "Dark" })),
      setting("Sound", "sound", [
        { value: true, label: "On" },
        { value: false, label: "Off" },
      ]),
      setting("Animation", "speed", labelled({ normal: "Normal", fast: "Fast", off: "None" })),
      setting("Keys", "scheme", labelled(catalogue.controls.schemes)),
      h(
        "div.row",
        {},
        button("Show the keys", () => showKeys(), { icon: "keys" }),
      ),
    ],
    { look: "settings" },
  );
}

export function muteButton(look = "") {
  const el = button("Mute", toggle, { icon: "sound", look: `mute.${look}` });
  el.prepend(icon("mute"));
  el.removeAttribute("title");
  const name = () => relabel(el, settings.sound ? "Mute" : "Sound on");
  function toggle() {
    change({ sound: !settings.sound });
    sound("score");
    name();
  }
  el.addEventListener("focus", name);
  name();
  return el;
}

/** A box for the player's nickname, which is remembered. */
export const nicknameField = (label = "Your nickname") =>
  field(label, {
    value: settings.nickname,
    maxlength: catalogue.limits.nickname,
    placeholder: "Optional",
    oninput: (event) => change({ nickname: event.target.value }),
  });
