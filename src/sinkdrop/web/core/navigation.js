// Moving between screens, which the router shows.

let note = "";

/**
 * @param {string} address such as `#/history`
 * @param {{replace?: boolean, saying?: string}} [how] `replace` keeps Back from returning here
 */
export function goTo(address, { replace = false, saying = "" } = {}) {
  note = saying;
  if (replace) location.replace(address);
  else location.hash = address;
}

/** What follows the "?" in the screen's address. */
export const asked = () => new URLSearchParams(location.hash.split("?")[1]);

/** Opens the screen on show afresh. */
export const reopen = () => void dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {string} text */
export const sayOnNextScreen = (text) => void (note = text);

/** Once the next screen is on show. @param {() => void} work */
export const onNextScreen = (work) => addEventListener("screenshown", work, { once: true });

export const screenIsShown = () => void dispatchEvent(new Event("screenshown"));

/** What the last screen asked to have said on the next. */
export function takeNote() {
  const taken = note;
  note = "";
  return taken;
}
