"""Phones that lose a seat or ask for one, and the television's code."""

import re
from contextlib import closing

import pytest

from noc_combat import Character, Correct
from noc_combat.table import heroes
from noc_combat.table.claims import MAX_CLAIMS
from noc_combat.table.table import Table
from noc_combat.web.serving.guesses import ALL, EACH, Guesses
from tests.seated import enemy, hero, open_fight, play

PAGE = {"Accept": "text/html"}


@pytest.fixture
def phone(table, client_for):
    open_fight(table, hero("Ada"), hero("Bob"), enemy("Ombre", hidden=True))

    def scan(seat=None):
        client = client_for()
        client.get(f"/join/{table.seats.invitation}").raise_for_status()
        if seat:
            client.post("/seats", data={"hero": seat}).raise_for_status()
        return client

    return scan


def plays(client):
    return client.get("/api/v1/seats").json()["mine"]


def claim(client, name):
    return client.post("/seats/claim", data={"hero": name})


def claims(loi):
    with loi.websocket_connect("ws://127.0.0.1/players/live") as socket:
        return re.findall(r'name="claim" value="(\w+)"', socket.receive_json()["claims"])


def answer(loi, claim_id, **agreed):
    return loi.post("/seats/answer", data={"claim": claim_id, **agreed})


def test_a_claim_gives_nothing_until_the_loi_agrees_and_then_everyone_is_told(phone, loi):
    old, new, rival = phone("Ada"), phone(), phone()
    assert "Demander Ada" in new.get("/seats").text
    for client in (new, new, rival):
        claim(client, "Ada").raise_for_status()
    first, second = claims(loi)
    assert (plays(old), plays(new)) == ("Ada", None)
    assert answer(new, first, agreed="").status_code == 403
    answer(loi, first, agreed="").raise_for_status()
    assert (plays(old), plays(new), plays(rival)) == (None, "Ada", None)
    assert "à un autre téléphone" in old.get("/play").text
    assert "refusé votre demande" in rival.get("/play").text
    assert answer(loi, second, agreed="").json()["error"]["code"] == "claim_gone"


def test_a_seated_player_keeps_their_seat_until_the_other_is_theirs(table, phone, loi):
    phone("Ada")
    bob = phone("Bob")
    claim(bob, "Ada")
    answer(loi, *claims(loi))
    assert plays(bob) == "Bob"
    claim(bob, "Ada")
    answer(loi, *claims(loi), agreed="")
    assert (plays(bob), table.free_heroes()) == ("Ada", ["Bob"])
    assert "refusé" not in bob.get("/seats").text


def test_a_claim_ends_with_its_reason(table, phone, loi):
    phone("Ada")
    endings = [
        lambda client: client.post("/seats/withdraw"),
        lambda client: client.post("/seats", data={"hero": "Bob"}),
        lambda _: loi.post("/invitation"),
        lambda _: play(table, Correct("Ada", name="Adèle")),
    ]
    for end in endings:
        claim(client := phone(), "Ada")
        assert claims(loi)
        end(client)
        assert not claims(loi)
    assert "plus valable" in client.get("/seats").text


def test_claims_are_few_and_tell_no_secret(phone):
    phone("Ada")
    asker = phone()
    assert claim(asker, "Ombre").text == claim(asker, "Autre").text.replace("Autre", "Ombre")
    statuses = [claim(phone(), "Ada").status_code for _ in range(MAX_CLAIMS + 1)]
    assert statuses == [200] * MAX_CLAIMS + [409]


def test_a_freed_token_never_comes_back_to_life(table, phone, loi, client_for):
    ada = phone()
    key = ada.post("/api/v1/seats", json={"hero": "Ada"}).json()["key"]
    loi.post("/seats/free", data={"hero": "Ada"})
    claim(ada, "Ada")
    answer(loi, *claims(loi), agreed="")
    assert plays(ada) == "Ada"
    assert client_for(key).get("/api/v1/fight").status_code == 401


def test_an_old_link_leads_to_ones_seat_or_to_why_it_is_gone(table, phone, loi, client_for):
    ada, old = phone("Ada"), f"/join/{table.seats.invitation}"
    loi.post("/invitation")
    assert ada.get(old).url.path == "/play"
    loi.post("/seats/free", data={"hero": "Ada"})
    page = ada.get(old).text
    assert "libéré votre place" in page and "scannez" in page and "Bob" not in page
    with ada.websocket_connect("ws://127.0.0.1/seats/live") as socket:
        assert "Bob" not in socket.receive_text()
    assert ada.post("/seats", data={"hero": "Bob"}).status_code == 401
    with client_for().websocket_connect("ws://127.0.0.1/seats/live") as socket:
        assert socket.receive()["code"] == 4401


def test_why_a_seat_was_lost_outlasts_a_restart(tmp_path):
    with closing(Table(tmp_path)) as table:
        ada = table.campaign.add(Character("Ada", "hero"))
        key = table.take_seat("Ada")
        heroes.dismiss(table, ada.id)
    with closing(Table(tmp_path)) as table:
        assert table.seats.notices.of(key) == ("dismissed", "Ada")


def test_a_phone_is_told_of_another_campaign(phone, loi):
    ada = phone("Ada")
    loi.post("/campaigns", data={"name": "Le jeudi"}).raise_for_status()
    assert "une autre campagne" in ada.get("/play").text


def test_screens_outlast_the_invitation_only_watch_and_can_be_sent_away(
    table, phone, loi, client_for
):
    scanned, typed, code = phone(), client_for(), table.seats.screen_code
    scanned.get("/screen")
    assert typed.post("/tv", data={"code": f" {code[:3]} {code[3:]}"}).url.path == "/screen"
    loi.post("/invitation")
    assert client_for().post("/tv", data={"code": code}).status_code == 401
    for tv in (scanned, typed):
        assert tv.get("/").url.path == tv.get("/tv").url.path == "/screen"
        assert "Ada" in tv.get("/screen").text and "Ombre" not in tv.get("/screen").text
        assert tv.post("/seats", data={"hero": "Ada"}).status_code == 401
        assert tv.post("/api/v1/seats", json={"hero": "Ada"}).status_code == 401
        assert claim(tv, "Ada").status_code == 401
    assert client_for().get(f"/join/{table.seats.screen_key}").status_code == 401
    loi.post("/invitation", data={"screens": ""})
    for tv in (scanned, typed):
        assert "a déconnecté les écrans" in tv.get("/screen", headers=PAGE).text


def test_after_a_few_wrong_codes_even_the_right_one_waits(table, loi, client_for):
    tv = client_for()
    for wrong in ("", "é", "٣٣٣٣٣٣", "1" * 9000, table.seats.invitation):
        assert tv.post("/tv", data={"code": wrong}).status_code == 401
    refused = tv.post("/tv", data={"code": table.seats.screen_code})
    assert (refused.status_code, dict(tv.cookies)) == (429, {})
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    loi.post("/invitation")
    assert tv.post("/tv", data={"code": table.seats.screen_code}).url.path == "/screen"


@pytest.mark.parametrize(("addresses", "limit"), [(1, EACH), (1000, ALL)])
def test_guessing_is_limited_however_many_addresses_try(addresses, limit):
    most, seconds = limit
    now, looked_at = 0, []
    guesses = Guesses(lambda: now)
    for now in range(seconds + 1):
        if not guesses.wait(sender := str(now % addresses)):
            guesses.note_wrong(sender)
            looked_at.append(now)
    assert looked_at == [*range(most), seconds]
