"""What can be wrong with the look of a screen."""

import re
from pathlib import Path

from sinkdrop.words import PSEUDO, languages

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

RUN_AXE = """async rules => {
  const options = {resultTypes: ["violations"], preload: false, ...(rules && {runOnly: rules})};
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [];  // axe would pass over a page that is not painted
  const {violations} = await axe.run({exclude: ["#sprites"]}, options);
  document.adoptedStyleSheets = sheets;
  return violations.map(({id, nodes}) => `${id}: ${nodes.map(node => node.target).slice(0, 3)}`);
}"""

MISFITS = """async () => {
  await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
  const stage = document.querySelector("#stage").getBoundingClientRect();
  const faults = [];
  for (const el of document.querySelectorAll("#screen, .body")) {
    if (el.scrollWidth > el.clientWidth) faults.push(`${el.id || "dialog"} scrolls sideways`);
  }
  const whole = ["#screen:has(.game)", ".dock", ".cover", ".lobby"];
  // A list of more than six commanders or chips may scroll, as may any on the smallest phone
  // or in a longer language.
  const long = document.querySelector(":is(.commander, .roster li):nth-child(7)");
  const english = document.documentElement.lang === "en";
  if (innerWidth > 320 && !long && english) whole.push(".choosing", ".body:has(.steps)");
  for (const el of document.querySelectorAll(whole.join())) {
    const clips = getComputedStyle(el).overflowY !== "visible";
    if (clips && el.scrollHeight > el.clientHeight + 2) faults.push(`${el.className} is cut off`);
  }
  for (const el of document.querySelectorAll(".game :is(.drawing, .status, .player, .button)")) {
    const box = el.getBoundingClientRect();
    if (box.width && (box.bottom > stage.bottom || box.right > stage.right || box.left < 0))
      faults.push(`${el.textContent.slice(0, 20)} is off the screen`);
  }
  for (const key of document.querySelectorAll("#keypad button")) {
    if (key.getBoundingClientRect().right > innerWidth) faults.push("a key is off the screen");
  }
  for (const text of document.querySelectorAll(".value text")) {
    const inside = text.parentElement.querySelector("rect").getBBox().width - 8;
    if (text.getBBox().width > inside) faults.push(`${text.textContent} spills from its badge`);
  }
  const [bar, code] = [".bar", ".door .invite > div"].map((part) =>
    document.querySelector(`.big-screen:not([data-phase=joining]) ${part}`));
  const beside = code?.checkVisibility() && code.getBoundingClientRect();
  if (beside && beside.left < bar.getBoundingClientRect().right)
    faults.push("a room's code lies over its title");
  const board = document.querySelector(".game :is([data-front], .placing, .rack) .drawing");
  // Under the keypad of the smallest phone, no finger has to hit a square.
  const least = innerWidth <= 320 && !document.querySelector("#keypad").hidden ? 150 : 200;
  if (board && board.getBoundingClientRect().width < least) faults.push("the board is too small");
  return faults;
}"""

TOUCH = """() => {
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter(el => el.checkVisibility() && !el.closest("[inert], .by-ear, .unseen"))
    .map(el => [el, el.getBoundingClientRect()]);
  const named = (el) => `${el.classList[0] ?? el.localName} '${el.textContent.slice(0, 20)}'`;

  for (const [el, {width, height}] of shown("a[href], button, input, textarea, summary"))
    if (Math.min(width, height) < 43.9) faults.push(`${named(el)} is ${width} by ${height}`);

  const toast = document.createElement("p");
  toast.textContent = "Sinkdrop está listo para jugar sin conexión.";
  document.querySelector("#toast:empty")?.append(toast);
  const needed = shown(".grid, .clock, .name b, .totals b, .who span, .tally p span");
  // The small ocean lies on its button.
  const painted = needed.length ? shown("#stage :not(svg *, .grid *, .swap)").filter(([el]) =>
    el.matches("svg") || getComputedStyle(el).backgroundColor !== "rgba(0, 0, 0, 0)") : [];
  for (const [el, a] of needed) for (const [over, b] of painted) {
    const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const tall = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    const own = over.contains(el) || over.matches(".drawing") && over.parentNode.contains(el);
    if (wide > 1 && tall > 1 && !own) faults.push(`${named(over)} covers ${named(el)}`);
  }
  toast.remove();

  // Whatever is put around a board, or taken away, the board stays.
  const places = () => JSON.stringify(shown(".sea[data-front] .grid, #placing, #frame"));
  const [before, around] = [places(), shown(".dock, .player, .side, .headline")];
  const added = around.map(([el]) => el.appendChild(document.createElement("div")));
  for (const el of added) el.className = "coach offer tally chart";
  for (const el of added) el.style.cssText = "width: 40rem; height: 40rem";
  const crowded = places();
  for (const el of added) el.remove();
  const focused = document.activeElement;
  for (const [el] of around) el.hidden = true;
  if (crowded !== before || places() !== before) faults.push("the board can be moved");
  for (const [el] of around) el.hidden = false;
  focused.focus({preventScroll: true});
  return faults;
}"""

CUT_TEXT = """() => {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    const {data, parentElement: holder} = walker.currentNode;
    if (!/\\p{L}{2}/u.test(data) || holder.closest(".unseen, .round, [inert], #sprites")) continue;
    // The rest of a long sentence is one press away.
    if (holder.matches(".headline:has(.more:not([hidden])) .narration")) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    if (!text.width || !holder.checkVisibility()) continue;
    // A line of text is taller than its letters.
    const slack = parseFloat(getComputedStyle(holder).fontSize) * 0.3;
    let scrolls = false;
    for (let el = holder; el !== document.body; el = el.parentElement) {
      const [box, style] = [el.getBoundingClientRect(), getComputedStyle(el)];
      // Only a name may be cut short.
      if (style.textOverflow === "ellipsis" && !data.includes("«")) break;
      scrolls ||= style.overflowY === "auto";
      const drawn = parseFloat(style.borderRadius) > 0 || style.display === "table-cell";
      const bounds = drawn || style.overflowX !== "visible";
      const wide = text.left < box.left - 1 || text.right > box.right + 1;
      const tall = !scrolls && (text.top < box.top - slack || text.bottom > box.bottom + slack);
      const spills = bounds && (wide || tall);
      if (spills) faults.push(`${data} spills from ${el.className || el.localName}`);
      if (spills || (bounds && style.position === "absolute")) break;
    }
  }
  return faults;
}"""

TEXTS = """() => {
  const texts = [document.title];
  const read = /^(aria-(label|.*description|valuetext)|title|placeholder|alt)$/;
  for (const el of document.body.querySelectorAll(":not(noscript, #too-old *, #sprites *)")) {
    for (const node of el.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const {name, value} of el.attributes) if (read.test(name)) texts.push(value);
  }
  return texts;
}"""

_NOT_WORDS = re.compile(
    "|".join(
        [
            "Sinkdrop|Sink$|^drop$|Maximiliana-Augustin|Ana|Zoë",
            *languages().values(),
            r"https?://\S+|[\d.]+:\d+\S*|\w{4}-\w{4}",  # links and codes
            r"--\w+",
            r"[A-Z][a-z]{2} \d\d?$",  # a date, which the browser words
        ]
    )
)


def unmarked_english(page):
    """The pseudo-language has no plain vowels."""
    texts = set(page.evaluate(TEXTS))
    plain = re.compile(r"[aeiouy]|[AEIOUY][a-z]")
    return [f"in English: {text}" for text in texts if plain.search(_NOT_WORDS.sub("", text))]


def misfits(player):
    page = player.page
    return [fault for check in (MISFITS, CUT_TEXT, TOUCH) for fault in page.evaluate(check)]


def barriers(player, rules=None):
    """What axe finds, by those rules or by all; and then English that missed the catalogue."""
    page = player.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    marked = player.language.code == PSEUDO and not rules
    return [*page.evaluate(RUN_AXE, rules), *(unmarked_english(page) if marked else [])]
