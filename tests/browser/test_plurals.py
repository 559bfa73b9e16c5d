from sinkdrop.words import page, page_translation
from tests.words.plurals import PLURALS, counting_in, moves

COUNT = """async ([translation, counts]) => {
  const {useTranslation, plural} = await import("./static/core/words.js");
  useTranslation(translation);
  return counts.map(count => plural("{count} move", "{count} moves", count));
}"""


def test_the_page_picks_the_plural_that_the_catalogue_does(first_visit, monkeypatch):
    player = first_visit()
    monkeypatch.setattr(page, "template", lambda: {moves(1).source: ("web/play.js",)})
    player.go()
    for code, (_, _, forms) in PLURALS.items():
        said = player.page.evaluate(COUNT, [page_translation(counting_in(code)), list(forms)])
        assert said == list(forms.values())
