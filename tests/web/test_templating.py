"""The shortcuts that templates are compiled with print what plain Jinja would."""

import pytest
from jinja2 import DictLoader, Environment
from markupsafe import Markup

from noc_combat.web.templating import PlainMessages, QuickEnvironment

SOURCE = """
{% macro bold(x, class="") %}
<b class="{{ class }}">{{ x }}{{ caller() if caller }}</b>
{% endmacro %}
{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}{{ twice(value) }} {{ twice(*[value]) }}
{% set kept %}{{ value }}{% endset %}
{{ {"a": {"b": value}}.a.b }} {{ (1).real.imag + (2).real }} {{ {"a": 1}.keys()|list }}
{{ t('key') }} {{ value }} {{ kept }} {{ bold(value, class=value) }} {{ value ~ "<" }}
{% for each in [value] %}{{ bold(x=loop.cycle(each)) }}{% endfor %}
{% call bold(1) %}{{ value }}{% endcall %}
"""


@pytest.mark.parametrize(
    "value", ["<i a='\"&'>", "<" * 400, Markup("<hr>"), 3, True, 1.5, ["<"], None]
)
def test_any_value_is_printed_alike(value):
    settings = {"loader": DictLoader({"page": SOURCE}), "autoescape": True}
    printed = []
    for jinja in (
        Environment(**settings),
        QuickEnvironment(**settings, extensions=[PlainMessages]),
    ):
        jinja.globals["t"] = lambda key: f"<{key}>'s"
        printed.append(jinja.get_template("page").render(value=value))
    assert printed[0] == printed[1]
