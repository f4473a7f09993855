"""Whatever the prompt needs is on the screen, with nothing over it."""

import ast
from importlib.resources import files
from itertools import product

import pytest

from tests.browser.scenes import brood_mother, fifteen_troops
from tests.content.core.test_expeditions import launched, travel
from tests.content.cyberspace.scenes import WEST, wired
from tests.optional.scenes import ALL_NINE, champions, find_gambit, shoot_it_out
from tests.rules.combat.scenes import ambush
from tests.support import colony, spot
from umbra import Game, Settings
from umbra.library import Library
from umbra.model.journal import Writing
from umbra.packs import shipped_packs
from umbra.web.play import guide

SIZES = {"phone": (390, 740), "short": (1366, 650), "laptop": (1280, 800)}
ASKING = {"ask", "choose", "choose_among", "choose_order", "pick", "Prompt"}


def orders(**settings):
    return colony(resources=200, funding=200, **settings).shaft(4).explore(0, 5, "9H")


def after(game, command):
    command(game)
    return game


def shield():
    """The fight is far below the rooms that the shield may cover."""
    game = colony().shaft(14).explore(1, 14, "RJ", "4H", "10S").play("end-turn")
    return game.explore(0, 15, "3C", dice=[1])


def divided_blow():
    game = colony().shaft(3).room("charging-bay", 0, 2).house("robot", 1, 0, 2)
    return ambush(game.house("cyber-zombie", 1, 0, 2), 16, 0, 3).stand_fast(1)


def repairs():
    game = colony().shaft(3).room("repair-bay", 2, 0).room("charging-bay", 0, 2).house("robot", 1, 0, 2)
    return shoot_it_out(champions(game, 1).house("marine", 1, 0, 0, 999).explore(1, 2, "9S", dice=[4]))


def hunger():
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 5, 0, 1)
    return game.explore(0, 2, "2H").play("end-turn")


def threat():
    return wired().having("system.player-has-joined").running("defender").threat("AH", dice=[WEST])


# A scene's name begins with its kind of prompt.
SCENES = {
    "amount": lambda: orders().play("trade:resources"),
    "book": lambda: wired().explore(1, 5, "RJ", "2H", "10S"),
    "card": lambda: colony(real_deck=True).shaft(9).play("explore:0,10"),
    "choice": lambda: colony(packs=shipped_packs()).shaft(3).explore(0, 4, "5S"),
    "combat": brood_mother,
    "combat, with many Troops": fifteen_troops,
    "combat, in the Cyberscape": lambda: threat().play("all"),
    "confirm": lambda: colony().shaft(1).explore(0, 2, "QS"),
    "crossing": threat,
    "damage": divided_blow,
    "entry": lambda: after(orders(), Game.override).play("override:place-room"),
    "explore, under every Terraformer": lambda: colony(terraformers=ALL_NINE),
    "keep": lambda: colony().shaft(3).room("scanner", 2, 0).explore(0, 4, "9H", "QC"),
    "last-resort": lambda: ambush(wired().robots().having("system.self-destruct"), 90, 0, 5).stand_fast(),
    "mend": lambda: travel(travel(launched(), "2C"), "3C").play("end-turn", cards=["JH", "10S"]),
    "orders": orders,
    "override": lambda: after(orders(), Game.override),
    "orders, in the Cyberscape": lambda: wired(terraformers=("deep-space", "dying")).to_orders(),
    "place": lambda: orders().play("build:room.barracks"),
    "place, a shield": shield,
    "revive": repairs,
    "roll": lambda: Game.new(Settings(seed=1, real_deck=True)),
    "unit": hunger,
    "victory": lambda: find_gambit(colony().shaft(5), 0, 6),
    "none, for the game is over": lambda: after(orders(), Game.abandon),
}

# Names what is needed, but is off the screen or under something else.
OUT_OF_SIGHT = """async () => {
  await Promise.allSettled(document.getElementById("world").getAnimations().map((glide) => glide.finished));
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (it) => it.getClientRects().length && !it.closest(".is-hidden, details:not([open]) > :not(summary)"));
  const isClear = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [[0.1, 0.2], [0.9, 0.2], [0.1, 0.8], [0.9, 0.8]].every(([across, down]) => {
      const top = document.elementFromPoint(x + across * width, y + down * height);
      return (it.closest("#map") ?? it).contains(top);
    });
  };
  const onMap = shown("#map .target");
  const each = {
    "the question": shown(".question, #ending h2"),
    "a button that is always there": shown(".actions .button, .map-area .tools button"),
    "what the guide points at": shown(".pointed, #guide .task"),
    "the space in question": shown(".legal, #ghost").length ? shown('[data-slot="marks"] .selection') : [],
    "the Cyberscape": shown("#site-cyberscape[aria-current]").length ? shown("#map [data-code]") : [],
  };
  const any = {
    "a way to answer": shown(".side :is(.prompt, .forecast) :is([data-answers], [data-select], input)"),
    "a legal space": shown("#orders, #troops").length && !shown(".prompt.aside").length ? [] : onMap,
  };
  if (any["a legal space"].length) delete any["a way to answer"];
  return [
    ...Object.keys(each).filter((name) => !each[name].every(isClear)),
    ...Object.keys(any).filter((name) => any[name].length && !any[name].some(isClear)),
  ];
}"""


def kinds_of_prompt():
    for source in (
        it for part in ("engine", "rules", "content") for it in files(f"umbra.{part}").rglob("*.py")
    ):
        for call in ast.walk(ast.parse(source.read_text())):
            if isinstance(call, ast.Call) and ast.unparse(call.func).removeprefix("table.") in ASKING:
                yield from [word.value for word in call.args[:2] if isinstance(word, ast.Constant)][:1]


def test_every_kind_of_prompt_has_a_scene():
    assert set(kinds_of_prompt()) | {"none"} == {name.partition(",")[0] for name in SCENES}
    for name, scene in SCENES.items():
        prompt = scene().prompt
        assert (prompt.kind if prompt else "none") == name.partition(",")[0]


def player_at(new_player, size):
    width, height = SIZES[size]
    return new_player(viewport={"width": width, "height": height}, reduced_motion="reduce")


@pytest.mark.browser
@pytest.mark.parametrize("size", SIZES)
def test_every_prompt_can_be_seen_and_answered(new_player, size):
    player, hidden = player_at(new_player, size), {}
    player.open(orders())
    colony_id = player.page.url.rpartition("/")[2]
    with Library(player.server.data_dir) as library:
        for name, scene in SCENES.items():
            # Each comes to a page that is scrolled as the last prompt left it.
            player.page.locator(".side").evaluate("(side) => side.scrollTo(0, side.scrollHeight)")
            library.save(colony_id, scene(), library.revision(colony_id))
            player.move(lambda: player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"))
            if "Cyberscape" in name:
                player.page.locator("#site-cyberscape").click()
                player.page.wait_for_selector("#site-cyberscape[aria-current]")
            if missing := player.page.evaluate(OUT_OF_SIGHT):
                hidden[name] = missing
    assert not hidden, str(hidden)


@pytest.mark.browser
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_the_guides_every_target_can_be_seen(new_player, size):
    player, hidden = player_at(new_player, size), {}
    player.open(guide.first_colony())
    while (title := player.page.locator("#guide h2").inner_text()) != "The colony is yours":
        if missing := player.page.evaluate(OUT_OF_SIGHT):
            hidden[title] = missing
        pointed = player.page.locator(".pointed:visible").last
        if pointed.get_attribute("data-answers"):
            player.move(lambda pointed=pointed: pointed.dispatch_event("click"))
        else:
            pointed.dispatch_event("click")
    assert not hidden, str(hidden)


@pytest.mark.browser
@pytest.mark.slow
def test_a_pin_and_a_name_tag_do_not_hide_each_other(player):
    for game in (orders(), ambush(orders(), 90, 0, 1)):
        journal = game.record.journal
        journal.names = {f"unit:{unit}": "Ada Quill" for unit in list(game.table.state.units)[:2]}
        journal.writings = [Writing(id=n, turn=1, text="Hm", at=spot(0, n % 2)) for n in range(4)]
        player.open(game)
        pins, tags = (
            player.page.locator(selector).evaluate_all("(all) => all.map((it) => it.getBoundingClientRect())")
            for selector in (".pin", '[data-slot="tokens"] text:text-matches("Ada|Foe")')
        )
        assert len(pins) == 4
        assert tags
        for pin, tag in product(pins, tags):
            pairs = (pin, tag), (tag, pin)
            assert any(a["right"] <= b["left"] or a["bottom"] <= b["top"] for a, b in pairs)
