// A bot for all four games that plays at random. Try: sinkdrop arena "node examples/dice.mjs" easy
import readline from "node:readline";

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { view, seed, random_fleet } = JSON.parse(line);
  const move = random_fleet ?? view.legal_moves[seed % view.legal_moves.length];
  console.log(JSON.stringify({ move }));
});
