"""`mount` in core/dom.js, which every screen is drawn with."""

import pytest
from playwright.sync_api import expect

SCREEN = """async () => {
  const { h, memo, mount, part } = await import("./static/core/dom.js");
  window.pressed = [];
  window.memosMade = 0;
  const render = ({ note, names, value, size }) =>
    h("section", { "--size": size, class: note && "noted" },
      note && h("p", {}, note),
      h("input", { type: "text", value }),
      h("details", {}, h("summary", {}, "More")),
      names.map((name) => h("button", { key: name, onclick: () => pressed.push(note) }, name)),
      h("div", {}, memo("count", () => h("output", {}, ++window.memosMade), [value])));
  window.drawn = mount({ note: null, names: ["a", "b", "c"], value: "", size: 1 }, render);
  part("screen").replaceChildren(drawn.el);
}"""


@pytest.fixture
def update(player):
    player.go().sees(".games")
    player.page.evaluate(SCREEN)
    return lambda **changes: player.page.evaluate("changes => drawn.update(changes)", changes)


def test_a_render_keeps_what_the_player_did(player, update):
    player("summary").click()
    player("#screen input").fill("Sam")
    update(note="<b>Hello</b>", size=2)
    expect(player("section.noted p")).to_have_text("<b>Hello</b>")
    expect(player("section.noted")).to_have_css("--size", "2")
    expect(player("#screen input")).to_have_value("Sam")
    expect(player("details")).to_have_attribute("open", "")
    expect(player("output")).to_have_text("1")
    player.has_focus(player("#screen input"))
    update(value="Ada")
    expect(player("#screen input")).to_have_value("Ada")
    expect(player("output")).to_have_text("2")


def test_an_item_keeps_its_focus_and_takes_the_newest_handler(player, update):
    player.control("c").focus()
    update(names=["c", "d", "a"], note="newest")
    expect(player("#screen button")).to_have_text(["c", "d", "a"])
    player.has_focus(player.control("c"))
    player.keys("Enter")
    assert player.page.evaluate("pressed") == ["newest"]
