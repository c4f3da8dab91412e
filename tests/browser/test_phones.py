"""The Loi, three phones and the shared screen."""

from playwright.sync_api import expect

from tests.browser.gestures import (
    attack,
    combatant,
    decision,
    open_screen,
    press,
    real_dice,
    settle,
    sheet,
    shown,
    start,
)

CAST = [
    sheet("Irena", "hero", "Revolver", instinct=3, combat=3),
    sheet("Milos", "hero", "Matraque", instinct=2, combat=3, movement=1),
    sheet("Zoé", "hero", instinct=1),
    sheet("Sergent", "enemy", "Revolver", instinct=2, combat=1, max_wounds=5, notes="Un traître"),
    sheet("Ombre", "neutral", hidden=True, instinct=-1),
]


def test_a_whole_table_plays_a_fight_through_every_mishap(loi, phone, device, noc):
    noc.open_fight(CAST)
    open_screen(loi, noc)
    irena, milos, zoe = phones = [phone(name) for name in ("Irena", "Milos", "Zoé")]
    tv = device(f"{noc.url}/join/{noc.invitation}")
    press(tv, "Juste regarder")
    expect(loi.locator("#gauges")).to_contain_text("Joueurs (3/3)")

    # Zoé is still typing while the others answer.
    press(zoe, "vrais dés")
    zoe.locator("[data-faces]").fill("2 3")
    for page in (irena, milos):
        expect(page.locator("#banner")).to_contain_text("À vous")
        press(page, "Aucun dé")
    for name in ("Sergent", "Ombre"):
        noc.send(do="roll", who=name)
    expect(tv.locator("#banner")).to_have_text("On attend Zoé")
    expect(zoe.locator("[data-faces]")).to_have_value("2 3")
    expect(zoe.locator("[data-faces]")).to_be_focused()
    press(zoe, "Valider")

    # A double tap passes one turn.
    expect(irena.locator("#banner")).to_contain_text("À vous")
    expect(milos.locator("#stage button")).to_have_count(0)
    irena.get_by_role("button", name="Attendre").dblclick()
    expect(decision(loi, "Milos")).to_contain_text("sur son téléphone")
    loi.get_by_role("button", name="Attendre").dblclick(delay=40)
    settle(loi)
    assert noc.view()["active"] == "Sergent"

    # A player dodges; Zoé's phone is off meanwhile.
    zoe.context.set_offline(True)
    press(loi, "Choisir les dés")
    attack(loi, "Milos", "≤ 10 m")
    expect(milos.locator("#stage")).to_contain_text("supposé ordinaire")
    press(milos, "Esquiver")
    press(milos, "vrais dés")
    milos.locator("[data-faces]").fill("8 1")

    # The server dies with dice typed on one screen, and a tap is made on another while it is down.
    noc.kill()
    expect(milos.locator("#offline")).to_be_visible()
    decision(loi, "Sergent").get_by_role("button", name="Aucun dé").click()
    noc.start()
    expect(milos.locator("#offline")).to_be_hidden()
    expect(milos.locator("[data-faces]")).to_have_value("8 1")
    press(milos, "Valider")
    expect(tv.locator("#roll")).to_contain_text("Raté")
    zoe.context.set_offline(False)
    expect(zoe.locator("#banner")).to_contain_text("À vous")
    expect(shown(zoe, "journal")).to_contain_text("rate Milos")

    # Two players answer at once: both tap before either hears of the other.
    zoe.locator("#tab-action").tap()
    press(zoe, "Autres cibles")
    attack(zoe, "Irena")
    press(irena, "Parer")
    taps = [page.get_by_role("button", name="Aucun dé").element_handle() for page in (zoe, irena)]
    for tap in taps:
        tap.evaluate("button => setTimeout(() => button.click(), 300 - (Date.now() % 300))")
    expect(decision(loi, "Ombre")).to_be_visible()
    expect(tv.locator("#banner")).to_have_text("La Loi a la main")
    press(loi, "Attendre")

    attack(irena, "Sergent", "≤ 2 m")
    real_dice(irena, 9)
    expect(tv.locator("#roster [data-id=Sergent]")).to_contain_text("hors de combat")
    press(loi.locator("main"), "Terminer le combat")
    for page in (*phones, tv):
        expect(page.locator("#banner")).to_contain_text("terminé")
        assert not any(secret in page.content() for secret in ("Ombre", "traître"))
    told = [line["text"] for line in noc.view()["journal"]]
    for once in (
        "Irena attend.",
        "Milos attend.",
        "Milos tente d’esquiver.",
        "Irena tente de parer.",
    ):
        assert told.count(once) == 1
    assert (noc.view()["fiel"], combatant(noc, "Irena")["sheet"]["weapons"][0]["loaded"]) == (1, 5)


def test_the_loi_frees_a_seat_and_the_phone_may_choose_again(loi, phone, noc):
    start(noc, *CAST)
    open_screen(loi, noc)
    press(loi, "Joueurs")
    page = phone("Zoé")
    expect(loi.locator("dialog")).to_contain_text("Zoé en ligne")
    press(loi, "Libérer la place")
    expect(page.locator("h1")).to_have_text("Qui jouez-vous ?")
    expect(page.locator("main")).to_contain_text("La Loi a libéré votre place")


def test_a_phones_first_visit_is_light(device, noc):
    noc.loi.post("/fights/example")
    page = device("about:blank", phone=True)
    sizes = []
    page.on("requestfinished", lambda request: sizes.append(request.sizes()))
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data))
    )
    page.goto(f"{noc.url}/join/{noc.invitation}")
    press(page, "Irena")
    page.wait_for_selector("body[data-live]")
    total = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    total += sum(len(frame.encode()) for frame in frames)
    print(f"first visit: {total / 1000:.0f} kB")
    assert 20_000 < total < 150_000


def test_no_socket_is_tried_until_the_table_answers_again(phone, noc):
    """Firefox waits longer after each one that fails."""
    start(noc, *CAST)
    page, sockets = phone("Zoé"), []
    page.on("websocket", lambda socket: sockets.append(socket))
    noc.kill()
    for _ in range(3):
        page.wait_for_event("requestfailed", lambda request: request.url.endswith("/pulse"))
    expect(page.locator("#offline")).to_be_visible()
    assert sockets == []
    noc.start()
    expect(page.locator("#offline")).to_be_hidden()
    assert len(sockets) == 1
