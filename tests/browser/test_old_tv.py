"""A 2023 television runs Chromium 94: nothing that the shared screen loads may need a later one.

The patterns are of features that came after it. A script may use one that it first tests for,
by `?.`.
"""

import re
from urllib.parse import urlsplit

import pytest

from tests.browser.gestures import open_screen, sheet, start

_PROPERTY = r"(?:^|[{;])\s*(?:%s)\s*:"
NEWER_CSS = [
    r":has\(|:modal|:popover-open|:user-(?:in)?valid|:dir\(|:open\b|:state\(",
    r":nth-[\w-]+\([^)]* of ",
    r"::details-content|::view-transition|::highlight",
    r"\d(?:[dsl]v(?:h|w|i|b|min|max)|v[ib]|cq(?:w|h|i|b|min|max)|r?lh|r?cap|r?ic|rex|rch)\b",
    r"@(?:container|layer|scope|starting-style|position-try|view-transition)\b",
    r"@media[^{]*[<>]",
    r"(?<![\w-])(?:color-mix|oklch|oklab|lab|lch|hwb|color|light-dark|anchor|image-set)\(",
    r"(?<![\w-])(?:round|mod|rem|sin|cos|tan|atan2|pow|sqrt|hypot|abs|sign|linear)\(",
    r"(?:rgb|hsl)a?\(\s*from\b",
    _PROPERTY % "rotate|translate|scale|container(?:-type|-name)?|text-wrap[\\w-]*|text-box[\\w-]*",
    _PROPERTY % "mask[\\w-]*|field-sizing|anchor-name|position-area|white-space-collapse",
    _PROPERTY % "scrollbar-width|scrollbar-color|transition-behavior|animation-timeline",
    r"\bsubgrid\b|\b(?:safe|unsafe) (?:center|start|end)|background-clip:\s*text",
    r"[{;]\s*&",
]
NEWER_SCRIPT = [
    r"\b(?:structuredClone|reportError|AbortSignal\.(?:timeout|any)|URL\.(?:canParse|parse))\(",
    r"\b(?:Object\.groupBy|Map\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync)\(",
    r"\.(?:findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed)\(",
    r"\.(?:union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf)\(",
    r"\.(?:values|keys|entries|matchAll)\(\)\.(?:map|filter|find|some|every|reduce|toArray)\(",
    r"\.(?:checkVisibility|showPicker|(?:show|hide|toggle)Popover|startViewTransition)\(",
    r"\.(?:throwIfAborted|roundRect|setHTMLUnsafe|moveBefore)\(|\.inert\b|\bscrollend\b",
    r"\.style\.(?:rotate|translate|scale)\b",
    r":has\(|:modal|:popover-open|\bwith \{ type:",
]


def too_new(path, source):
    code = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", source, flags=re.S | re.M)
    is_css = path.endswith(".css")
    found = [
        each.group().strip()
        for pattern in (NEWER_CSS if is_css else NEWER_SCRIPT)
        for each in re.finditer(pattern, code)
    ]
    return found + (nested_rules(code) if is_css else [])


def nested_rules(css):
    found, blocks = [], []
    for prelude, brace in re.findall(r"([^{};]*)([{}])", css):
        if brace == "}":
            blocks.pop()
            continue
        if blocks and not blocks[-1].startswith("@"):
            found.append(prelude.strip())
        blocks.append(prelude.strip())
    return found


def test_nothing_that_the_shared_screen_loads_is_newer_than_chromium_94(device, noc):
    start(noc, sheet("A", "hero", position=[0, 0]), sheet("B", "enemy", position=[1, 0]))
    tv, loaded = device("about:blank"), set()
    tv.on("request", lambda request: loaded.add(urlsplit(request.url).path))
    tv.goto(f"{noc.url}/tv")
    assert "/static/code.css" in loaded
    tv.request.get(f"{noc.url}/join/{noc.invitation}")
    open_screen(tv, noc, "/screen")
    paths = sorted(path for path in loaded if path.endswith((".css", ".js")))
    assert {"/static/shared.css", "/static/live.js", "/static/morph.js"} <= set(paths)
    faults = [(path, each) for path in paths for each in too_new(path, noc.loi.get(path).text)]
    assert faults == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("a.css", "a:has(b) { color: red; }"),
        ("a.css", "a { height: 100dvh; }"),
        ("a.css", "a { color: red; rotate: 4deg; }"),
        ("a.css", "a { color: color-mix(in srgb, red, blue); }"),
        ("a.css", "a { color: red; b { color: blue; } }"),
        ("a.css", "@container (min-width: 9em) { a { color: red; } }"),
        ("a.css", "@media (width >= 9em) { a { color: red; } }"),
        ("a.js", "const last = all.findLast(Boolean);"),
        ("a.js", "const copy = structuredClone(all);"),
        ("a.js", 'document.querySelector("a:has(b)");'),
    ],
)
def test_the_scan_finds_what_is_newer(path, source):
    assert too_new(path, source)
