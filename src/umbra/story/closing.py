"""The last page: how things ended or stand, the colony's figures, and its dead."""

from umbra.annals import Annals, Person
from umbra.annals.ranks import merit
from umbra.game import Game
from umbra.story.document import Closing
from umbra.story.figures import figures, slain_terrors
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words


def closing(game: Game, annals: Annals) -> Closing:
    state, narrator = game.table.state, Narrator(game, annals)
    counts, fate = figures(game, annals), _fate(game)
    depth, foe = counts["Greatest depth"], annals.ending and annals.ending.enemy
    slots = {
        "colony": game.record.journal.name or "our colony",
        "turns": in_words(state.turn, "turn"),
        "rooms": in_words(counts["Rooms"], "room"),
        "reach": f"depth {depth}" if depth else "no further than the topsoil",
        "ending": state.ending,
        "foe": foe.called if foe else "the enemy",
    }
    terrors, dead = slain_terrors(annals), annals.dead
    is_empty = fate == "ongoing" and dead and not annals.living
    sentences = (
        narrator.say(f"closing.{fate}", **slots),
        narrator.say("closing.toll", dead=in_words(len(dead), "unit")) if dead else "",
        _hero(narrator),
        narrator.say("closing.empty-moral" if is_empty else f"closing.{fate}-moral"),
    )
    lines = [*(terror.name for terror in terrors), *map(_in_memory, dead)]
    return Closing(
        state.outcome or "",
        narrator.say(f"closing.{fate}-title"),
        " ".join(filter(None, sentences)),
        [(label, f"{figure:,}") for label, figure in counts.items()],
        lines[: len(terrors)],
        lines[len(terrors) :],
        {line: subject.key for line, subject in zip(lines, [*terrors, *dead], strict=True)},
    )


def _fate(game: Game) -> str:
    state = game.table.state
    if state.outcome != "fallen":
        return state.outcome or "ongoing"
    if state.gambit_turn:
        return "overreached"
    if state.ending.endswith("the Bridge."):
        return "overrun"
    return "abandoned" if "abandoned" in state.ending else "doomed"


def _hero(narrator: Narrator) -> str:
    """The longest career, if any has earned a rank."""
    ranked = [person for person in narrator.annals.people.values() if person.rank and person.kills]
    if not (hero := max(ranked, key=merit, default=None)):
        return ""
    return narrator.say(
        "closing.hero-dead" if hero.end else "closing.hero",
        name=hero.name if hero.given else hero.title,
        fights=in_words(len(hero.fights), "fight"),
        kills=in_words(len(hero.kills), "kill"),
    )


def _in_memory(person: Person) -> str:
    end = person.end
    assert end
    cause = f"turned by {end.cause}" if end.kind == "turned" else f"lost to {end.cause}"
    return f"{person.name}, {f'{person.what} {person.rank}'.strip()}, turn {end.turn}, {cause}"
