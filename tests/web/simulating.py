"""The simulator's connections, as a page reads them."""

import re
from dataclasses import replace
from html import unescape

from noc_combat import Character, Encounter, stock_weapon


def armed(name, side, **sheet):
    """Someone whose fights are short."""
    gun = {"weapons": [stock_weapon("Revolver")], "in_hand": "Revolver", "max_wounds": 4}
    return replace(Character(name, side, action=3, combat=1, **gun), **sheet)


def duel(*others, **setting):
    cast = [armed("Irena", "hero"), armed("Garde", "enemy"), *others]
    return Encounter(name="Duel", combatants=cast, **setting)


def connect(client, path):
    return client.websocket_connect(f"ws://127.0.0.1{path}")


def until(socket, text):
    """The first message that has it. The connection must not close before."""
    while text not in (html := unescape(socket.receive_text())):
        pass
    return html


def closing_code(socket):
    while (message := socket.receive())["type"] != "websocket.close":
        pass
    return message["code"]


def figures(html):
    """The win rates that it shows, in percent."""
    return [int(each) for each in re.findall(r'class="figure">[<>]?(\d+)', html)]
