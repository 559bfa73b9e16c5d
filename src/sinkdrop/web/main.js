import { loadCatalogue } from "./core/catalogue.js";
import { fill, h, part } from "./core/dom.js";
import { loadWords } from "./core/language.js";
import { isLockedOut, knowPlayers } from "./core/players.js";
import { ignoreRefusal } from "./core/refusal.js";
import { recall } from "./core/storage.js";
import { transport } from "./core/transport.js";
import { msg } from "./core/words.js";
import { sendWaitingMoves } from "./play/outbox.js";
import { start } from "./router.js";
import { loadArt } from "./ui/art.js";

// No module awaits at its top level, which Safari before 27 can get wrong.
async function main() {
  const players = knowPlayers().catch(ignoreRefusal);
  try {
    // The app's first screen does not wait for Python to start.
    await Promise.all([loadCatalogue(), loadArt(), transport.isStarting || players]);
  } catch (error) {
    await loadWords().catch(ignoreRefusal);
    const message = msg("Sinkdrop could not start. Check the connection, then reload.");
    fill(part("screen"), h("h1.waiting", {}, message));
    throw error;
  }
  sendWaitingMoves();
  start();
  if (recall("earlier-key") && !isLockedOut)
    (await import("./players/backup.js")).addEarlierGames();
}

if (part("too-old").hidden) main();
