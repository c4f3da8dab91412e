"""The live screens' regions, as a test reads them."""

import json
import re
from html import unescape

from noc_combat.text.translator import Translator
from noc_combat.views.chronicle import chronicle
from noc_combat.views.viewer import LOI, Viewer
from noc_combat.web.fight.models.journal import sums_of
from noc_combat.web.fight.screens import regions
from noc_combat.web.rendering import render


def drawn(table, region, hero=None, language="fr"):
    """On that hero's phone, or else on the Loi's screen."""
    screen, viewer = ("player", Viewer("player", hero)) if hero else ("loi", LOI)
    return regions(table, screen, viewer, Translator(language), ())[region]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def buttons(html, do):
    """Those that send that command: each with its command, its words, and whether it is on."""
    found = re.findall(r'<button[^>]* data-command="([^"]*)"([^>]*)>(.*?)</button>', html, re.S)
    return [
        (command, words(inside), "disabled" not in attributes)
        for text, attributes, inside in found
        if (command := json.loads(unescape(text)))["do"] == do
    ]


def unfolded(table, hero=None):
    """The words of the journal's cards, once each is opened."""
    t, viewer = Translator(), Viewer("player", hero) if hero else LOI
    deeds = chronicle(table.history, viewer, t.language).deeds
    sums = (sums_of(deeds, deed.rank, table.history) for deed in deeds)
    return words("".join(render("journal/sums.html", t, sums=each) for each in sums))
