// The chart of a reviewed game.

import { fill, set, svg } from "../core/dom.js";
import { msg, sentences } from "../core/words.js";
import { colourOf } from "../ui/art.js";
import { createChart } from "../ui/chart.js";

/**
 * Who was ahead after each move. Weak moves are dots, and the move that lost is a cross.
 * @param {ReviewData} review @param {Player[]} players
 * @param {{step: number, last: number, jump: (step: number) => void}} replay
 */
export function leadChart({ grades }, players, { step: now, last: steps, jump }) {
  const lost = grades.find((grade) => grade.lost_it);
  const label = sentences(
    msg("Who was ahead, move by move."),
    lost && msg("Move {number} lost the game.", { number: lost.ply + 1 }),
  );
  const chart = createChart({ label, steps, low: -1.3, high: 1.3, height: 110 });
  const standings = [0];
  for (let ply = 0; ply < steps; ply += 1)
    standings.push(grades.find((grade) => grade.ply === ply)?.standing ?? standings[ply]);
  // With a point wherever the lead changes hands, each colour ends where the line crosses.
  const points = standings.flatMap((value, step) => {
    const next = standings[step + 1];
    const here = [step, value];
    return value * next < 0 ? [here, [step + value / (value - next), 0]] : [here];
  });
  /** @param {number} seat @param {(value: number, level: number) => number} side */
  const lead = (seat, side) =>
    svg("path.lead", {
      "data-seat": seat,
      d: `M${points.map(([at, value]) => `${chart.x(at)} ${chart.y(side(value, 0))}`).join("L")}V${chart.y(0)}z`,
    });
  /** @param {GradeData} grade */
  const spot = ({ ply, standing }) => `translate(${chart.x(ply + 1)} ${chart.y(standing)})`;
  fill(
    chart.el,
    lead(0, Math.max),
    lead(1, Math.min),
    chart.rule(0),
    svg("path.now", { d: `M${chart.x(now)} 4v102` }),
    svg("path.standing", { d: chart.path(standings) }),
    [0, 1].map((seat) =>
      svg("use", {
        href: `#chip-${colourOf(seat)}`,
        transform: `translate(14 ${chart.y(seat ? -0.8 : 0.8)}) scale(.22)`,
      }),
    ),
    [0, 1].map((seat) =>
      svg("text.side", { x: 32, y: chart.y(seat ? -1.36 : 1.4) }, players[seat].label),
    ),
    grades
      .filter(({ verdict }) => verdict === "blunder")
      .map((grade) => svg("circle.slip", { r: 3.5, transform: spot(grade) })),
    lost && svg("use.lost-it", { href: "#peg-hit", transform: `${spot(lost)} scale(.32)` }),
  );
  return set(chart.el, { onclick: (event) => jump(chart.stepAt(event)) });
}
