"""Claims about defending alone, and about a farmer's exchange."""

from cards.euchre import Phase
from cards.euchre.engine.moves import DEFEND, PASS, Exchange
from tests.euchre.claims.bids import at_its_chance, calls, is_euchred, passes, they_are_euchred
from tests.euchre.claims.claim import checks, need, right, wrong
from tests.euchre.claims.general import needs
from tests.euchre.claims.known import PARTNER, YOU


@wrong("alone-meets-lone-defender")
def alone_meets_lone_defender(c):
    calls(c, alone=True)
    at_its_chance(c, lambda line: line.duel and is_euchred(line) and line.points == -4)


@wrong("defence-lets-them-march", "defence-misses-the-euchre")
def defence_is_worse(c):
    need(c.subject == DEFEND, "it should speak of defending alone")
    marches = c.kind == "defence-lets-them-march"
    event = (lambda line: not line.ours) if marches else they_are_euchred
    c.exceeds(*((DEFEND, PASS) if marches else (PASS, DEFEND)), event)
    c.happens(lambda bad, good: event(bad) == marches != event(good))


@wrong("shared-euchre-pays-less")
def shared_euchre_pays_less(c):
    passes(c)
    c.happens(lambda bad, good: they_are_euchred(bad) and not bad.duel and bad.points == c.count < 4)


@right("defence-euchres-alone")
def defence_euchres_alone(c):
    need(c.subject == DEFEND, "it should speak of defending alone")
    at_its_chance(c, lambda line: line.taken[YOU] >= 3 and line.points == 4)


@right("defence-needs-partner")
def defence_needs_partner(c):
    passes(c)
    at_its_chance(c, lambda line: line.taken[PARTNER] > 0)


@checks("no-need-to-defend-alone")
def no_need_to_defend_alone(c):
    need(c.count == needs(c, ours=True) <= c.view.rules.lone_euchre_points, f"you need {needs(c, ours=True)}")
    need(c.view.phase is Phase.DEFENCE and c.case.advice.best == PASS, "the best move is no pass")


@wrong("farmer-keeps-nothing")
def farmer_keeps_nothing(c):
    passes(c)
    need(all(card.rank <= 10 for card in c.known.hand), "you hold a higher card")
    c.exceeds(c.better, c.worse, lambda line: line.taken[YOU])


@right("farmer-draws-better")
def farmer_draws_better(c):
    need(isinstance(c.subject, Exchange), "it is no exchange")
    c.exceeds(c.better, c.worse, lambda line: line.taken[YOU])


@wrong("farmer-gives-up-trump", "farmer-gives-up-winner")
def farmer_gives_up(c):
    need(c.move == c.worse, f"it should speak of {c.worse}")
    need(c.card in c.worse.cards and c.card not in c.better.cards, "the better move gives it up too")
    need(c.kind == "farmer-gives-up-winner" or c.card.suit == c.view.upcard.suit, "it is not of the upcard's suit")
    c.happens(lambda bad, good: good.wins(c.card))


@checks("exchange-odds")
def exchange_odds(c):
    need(isinstance(move := c.option.move, Exchange), "it is no exchange")
    c.near(c.scoring, c.frequency(move, lambda line: line.points > 0), c.case.tried(move))


@right("farmer-keeps-trump")
def farmer_keeps_trump(c):
    need(c.card in c.known.hand and c.card not in c.better.cards, "it is not kept")
    need(c.upcard == c.view.upcard and c.card.suit == c.upcard.suit, "it is not of the upcard's suit")
