"""The source itself, for the sentences and branches that no test happens to reach."""

import ast
import re

from jinja2 import Environment, nodes

from controller.languages import placeholders
from script.extraction import ROOT, message_calls, sources
from tests.support.pseudo_locale import english_on

CLASS_BLOCK = re.compile(r"\{% block (\w*class|classes|width) %\}.*?\{% endblock %\}")
DATA = re.compile(r'data-(?!confirm|unsent)[\w-]+="[^"]*"')


def faults_in_python(source):
    for call, name, forms in message_calls(source):
        if not all(isinstance(form, ast.Constant) for form in forms):
            yield f"{call.lineno}: the message is not a literal"
            continue
        given = {f"{{{word.arg}}}" for word in call.keywords} | (
            {"{n}"} if name == "ntext" else set()
        )
        needed = set().union(*(placeholders(form.value) for form in forms))
        if "{None}" not in given and needed - given:
            yield f"{call.lineno}: nothing fills {needed - given}"


def bare_words(template):
    """Every branch is read at once. Class names and data that stand outside a tag are no words."""
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(CLASS_BLOCK.sub("", template))
    html = " ".join(piece.data for piece in tree.find_all(nodes.TemplateData))
    return english_on(DATA.sub("", html).replace("< ", "<i "))


def test_these_checks_find_what_they_look_for():
    source = b'text(f"Hi {name}")\ntext("Hi {name}")\ncanvas.text(name)\ntext("{a}", a=1)'
    assert [fault[0] for fault in faults_in_python(source)] == ["1", "2"]
    template = '{% if no %}<i title="Tip">Rare</i>{% endif %}{% trans %}Fine{% endtrans %}'
    assert bare_words(template) == {"Tip", "Rare"}


def test_every_message_is_a_literal_whose_fields_are_filled():
    found = [
        f"{path.relative_to(ROOT)}:{fault}"
        for path in sources(".py")
        for fault in faults_in_python(path.read_bytes())
    ]
    assert found == []


def test_no_template_has_words_outside_gettext():
    found = {path.relative_to(ROOT): bare_words(path.read_text()) for path in sources(".html")}
    assert {path: words for path, words in found.items() if words} == {}


def test_no_script_or_style_sheet_has_a_sentence():
    sentence = re.compile(r"""["'`][A-Z][a-z]+ [a-z]+|content: *["'][A-Za-z]{2}""")
    paths = [*sources(".js"), *sources(".css")]
    assert [path.name for path in paths if sentence.search(path.read_text())] == []


def test_extraction_reaches_each_kind_of_source(messages):
    files = {file for message in messages for file, _ in message.locations}
    assert {
        "hardware/uid.py",
        "controller/games/no_entry/content/attacks.py",
        "controller/games/surf_vival/templates/phone.html",
        "web_admin/templates/ui.html",
    } <= files
    assert any(message.pluralizable for message in messages)
