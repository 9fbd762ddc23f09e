"""Reviewing a game to 10 for one seat, beside asking the advisor about each of that seat's unforced moves."""

import time

from cards import euchre
from cards.euchre.setup import Setup
from cards.reasons import because
from cards.study import Study
from widgets.games.review_summary import summary


def main() -> None:
    review = first = advice = 0.0
    setup, games, choices = Setup(), 6, 0
    for seed in range(games):
        game = setup.new_game(str(seed))
        while not game.over:
            game = game.next_deal() if game.deal.turn is None else game.after(setup.computers_move(game))
        transcript = setup.transcript(game, [""] * 4)
        Study(transcript, 0).finish()  # Both are timed with the advisor's tables filled.

        start = time.perf_counter()
        study = Study(transcript, 0)
        study.graded[study.choices[0]] = study.judge(study.choices[0])
        first += time.perf_counter() - start
        summary(study.finish(), lambda deal: because("deal-number", number=deal + 1))
        review += time.perf_counter() - start

        start = time.perf_counter()
        for moment in (study.moments[number] for number in study.choices):
            score = euchre.Game(seed="", target=10, deals=game.deals[: moment.deal + 1]).score_before_deal
            choices += bool(euchre.advise(moment.view, score, seed=f"{moment.deal}/{moment.step}").options)
        advice += time.perf_counter() - start
    print(f"For a game, on average: {choices / games:.0f} pieces of advice take {advice / games:.2f} s.")
    print(
        f"The review takes {review / games:.2f} s ({review / advice:.2f}x), and its first result {first / games:.2f} s."
    )


if __name__ == "__main__":
    main()
