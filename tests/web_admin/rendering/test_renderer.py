import html
import json
import re
from gettext import NullTranslations

import pytest
from jinja2 import UndefinedError
from msgspec.structs import replace

from controller.contract import Cue, Who, text
from controller.contract.translator import Translator
from controller.contract.views import News
from tests.support.preview import AROUND
from web_admin.rendering.environment import make_environment
from web_admin.rendering.renderer import Renderer
from web_admin.rendering.viewing import viewing


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.replace("wins", "WINS").replace("News", "NEWS")


def test_text_is_translated_named_and_escaped_wherever_it_is_printed(table):
    code = table.open("surf-vival")
    table.join(code, "<i>Ada")
    environment = make_environment(table.app.catalogue, Translator("xx", Shouting()))
    template = environment.from_string('{{ t }}|{{ ui.badge(t) }}|{{ _("News: %(t)s", t=t) }}')
    with viewing(table.view(code)):
        shown = template.render(t=text("{who} wins", who=Who(1)))
    assert shown.count("&lt;i&gt;Ada WINS") == 3
    assert "NEWS: " in shown


def test_a_private_event_is_never_sounded_or_announced(table):
    code = table.open("no-entry")
    events = (News(1, text("Hush"), True, Cue("trap")), News(2, text("Hear"), False, Cue("win")))
    view = replace(table.view(code), events=events)
    fragment = Renderer(table.app.catalogue).fragment(view, "board", AROUND)
    news = json.loads(html.unescape(re.search('data-news="(.*?)"', fragment)[1]))
    assert news == [{"number": 2, "text": "Hear", "cue": {"name": "win"}}]


def test_a_game_page_that_cannot_be_drawn_still_offers_its_moves(table, caplog):
    code = table.open("surf-vival")
    for name in ("Ada", "Ben", "Cy"):
        table.join(code, name)
    table.move(code, "start")
    broken = replace(table.view(code), game="a secret")
    renderer = Renderer(table.app.catalogue, forgiving=True)
    for surface in ("phone", "board"):
        page = renderer.fragment(broken, surface, AROUND)
        assert "could not be drawn" in page
        assert page.count("data-move=") == len(broken.choices) > 0
    assert renderer.host_part(broken, AROUND) == ""
    assert "A page of surf-vival failed" in caplog.text
    assert "a secret" not in caplog.text
    with pytest.raises((AttributeError, TypeError, UndefinedError)):
        Renderer(table.app.catalogue).fragment(broken, "board", AROUND)


def test_arrivals_do_not_crowd_the_log(table):
    code = table.open("no-entry", cards="phones")
    table.join(code, "Ada")
    table.join(code, "Ben")
    table.move(code, "start")
    page = Renderer(table.app.catalogue).fragment(table.view(code), "phone", AROUND)
    log = re.search('<ol class="log">.*?</ol>', page, re.DOTALL)[0]
    assert "wins the toss" in log
    assert "took a seat" not in log
