import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from web_admin.rendering.compiler import QuickEnvironment

OPTIONS = {
    "loader": DictLoader({"parts": "{% set n = 2 %}{% macro m() %}{{ name }}{% endmacro %}"}),
    "undefined": StrictUndefined,
    "finalize": lambda value: "<none>" if value is None else value,
}
VALUES = {"name": "<'Ada'>", "safe": Markup("<b>"), "nothing": None}


@pytest.mark.parametrize(
    "source",
    [
        "{{ name }} {{ name * 9 }} {{ safe }} {{ name ~ safe }} {{ nothing }} {{ name|length }}",
        "{% macro m(a, b=a) %}<i>{{ a }}{{ b }}{% endmacro %}{{ m(name) }}{{ m(b=1, a=safe) }}",
        "{% macro m(class) %}{{ class }}{% endmacro %}{{ m(class=name) }}",
        "{% macro m() %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(*[name], **{'a': 1}) }}",
        "{% macro m() %}{{ caller(name) if caller is defined }}{% endmacro %}"
        "{{ m() }}{% call(who) m() %}<p>{{ who }}{% endcall %}",
        "{% for n in [[[]], []] recursive %}{{ loop.cycle(name, 1) }}({{ loop(n) }}){% endfor %}",
        "{% import 'parts' as p with context %}{{ p.m() }}{{ p.n }}{{ p.other is defined }}",
        "{% from 'parts' import m with context %}{{ m() }}",
        "{% autoescape false %}{{ name }}{% endautoescape %}",
    ],
)
def test_a_template_gives_what_jinjas_own_compiler_gives(source):
    ours, jinjas = QuickEnvironment(**OPTIONS), Environment(autoescape=True, **OPTIONS)
    assert ours.from_string(source).render(VALUES) == jinjas.from_string(source).render(VALUES)


def test_a_missing_argument_is_named():
    source = "{% macro m(title) %}{{ title }}{% endmacro %}{{ m() }}"
    with pytest.raises(UndefinedError, match="'title' was not provided"):
        QuickEnvironment(**OPTIONS).from_string(source).render()
