import pytest

from sinkdrop.server.auth import _form
from tests.browser.looks import AXE
from tests.browser.player import NARROW

CONTRAST = """async () => {
  const { violations, incomplete, passes } = await axe.run({ runOnly: ["color-contrast"] });
  return [violations.length + incomplete.length, passes.length];
}"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_form_can_be_read_with_no_script_to_choose_its_theme(first_visit, theme):
    visitor = first_visit(NARROW, color_scheme=theme, painted=True)
    page, form = visitor.page, _form("Ask whoever invited you.").body
    page.route(f"{visitor.url}/", lambda route: route.fulfill(body=form, content_type="text/html"))
    visitor.go().sees(".passcode")
    page.add_style_tag(content="button { display: none !important }")  # axe cannot read a gradient
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(CONTRAST) == [0, 1]
