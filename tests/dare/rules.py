from dataclasses import dataclass, replace

from cards import setup, transcript
from cards.advice import Advice, Option
from cards.chance import Chance
from cards.errors import IllegalMove
from cards.exercise import AdvisorKey, Exercise
from cards.reasons import because

MOVES, DEALS = ("hold", "dare"), 3


@dataclass(frozen=True)
class View:
    seat: int
    number: int
    turn: int | None
    won: int = 0

    def legal_moves(self):
        return MOVES * (self.turn == self.seat)


@dataclass(frozen=True)
class Deal:
    numbers: tuple[int, int]
    moves: tuple[str, ...] = ()
    start = property(lambda self: Deal(self.numbers))
    turn = property(lambda self: len(self.moves) if len(self.moves) < 2 else None)

    def legal_moves(self):
        return MOVES * (self.turn is not None)

    def after(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("D1", because("not-your-turn"))
        return replace(self, moves=(*self.moves, move))

    def view(self, seat):
        own, other = self.numbers[seat], self.numbers[1 - seat]
        won = ((own > other) - (own < other)) * (1 + self.moves.count("dare"))
        return View(seat, own, self.turn, won * (self.turn is None))

    def __str__(self):
        return " ".join(map(str, (*self.numbers, *self.moves)))

    @classmethod
    def from_text(cls, text):
        one, other, *moves = text.split()
        return cls((int(one), int(other)), tuple(moves))


@dataclass(frozen=True)
class Game:
    seed: str
    deals: tuple[Deal, ...] = ()

    def after(self, move):
        return replace(self, deals=(*self.deals[:-1], self.deals[-1].after(move)))


def advise(view):
    edge, why = (2 * view.number - 7) / 6, (because("dare-odds", chance=(view.number - 1) / 6),)
    worth = sorted(zip((edge, 2 * edge), MOVES, strict=True), reverse=True)
    figures = {"error": 0.0, "loss_error": 0.0, "reasons": why}
    return Advice.of(tuple(Option(move=move, points=own, loss=worth[0][0] - own, **figures) for own, move in worth))


def hold_or_dare(number=None, *, seed=None):
    view = View(0, number or 1 + Chance(seed).below(6), 0)
    question, key = because("dare-ask", number=view.number), AdvisorKey(lambda: advise(view))
    return Exercise(skill="daring", position=view, question=question, choices=MOVES, key=key, hint=question)


def totals(deals):
    return tuple(sum(deal.view(seat).won for deal in deals) for seat in (0, 1))


class Transcript(transcript.Transcript):
    def advise(self, moment):
        return advise(moment.view)

    def result(self, deal, person):
        return self.entries[deal].state.view(person).won

    def totals(self, deals):
        return totals([entry.state for entry in self.entries[:deals]])

    def prospect(self, deal, person, decision=None):
        return self.totals(deal)[person] + (decision.option.points if decision else 0)

    def skill(self, decision):
        return "daring"

    def exercise(self, moment, advice):
        return hold_or_dare(moment.view.number)

    @classmethod
    def from_data(cls, data):
        return cls(
            entries=tuple(transcript.Entry(Deal.from_text(text)) for text, _ in data["deals"]), names=data["names"]
        )


@dataclass(frozen=True)
class Setup(setup.GameSetup):
    people = 2

    @classmethod
    def read(cls, text):
        return cls() if text == str(cls()) else None

    def new_game(self, seed):
        return self.onward(Game(seed))

    def onward(self, game):
        chance = Chance(f"{game.seed}/{len(game.deals)}")
        return replace(game, deals=(*game.deals, Deal((1 + chance.below(6), 1 + chance.below(6)))))

    def state(self, game):
        return game.deals[-1]

    def standing(self, game):
        over = len(game.deals) == DEALS and game.deals[-1].turn is None
        return setup.Standing(number=len(game.deals), totals=totals(game.deals), over=over, last=DEALS)

    def regular(self, person):
        return "Robin"

    def computers_move(self, game, humans=()):
        return advise(game.deals[-1].view(game.deals[-1].turn)).best

    def takes_a_look(self, game):
        return False

    def advise(self, view, totals, seed):
        return advise(view)

    def topic(self, decision):
        return "daring", ""

    def won(self, view):
        return view.won

    def outcome(self, game, person):
        total = totals(game.deals)[person]
        return max(0, total), max(0, -total), sum(deal.numbers[person] == 6 for deal in game.deals)

    def transcript(self, game, names):
        return Transcript(entries=tuple(map(transcript.Entry, game.deals)), names=tuple(names))

    def written(self, game):
        return {"seed": game.seed, "deals": list(map(str, game.deals))}

    def replayed(self, data):
        return Game(data["seed"], tuple(map(Deal.from_text, data["deals"])))
