"""Implements `cardschool euchre replay` and `review`, which work on a file of Euchre Game Notation."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from cards.errors import Refusal
from cards.euchre.analysis.transcript import Transcript
from cards.grades import Grade
from cards.reasons import because
from cards.study import Study
from cards.transcript import Entry
from cardschool import egn_files
from cardschool.files.folders import holds_something, replacing
from cardschool.words import names, say, skill_name

_MARKS = {Grade.INACCURACY: "[?!]", Grade.MISTAKE: "[?]", Grade.BLUNDER: "[??]"}
_BAR_WIDTH = 30


def add_commands(commands: Any) -> None:
    replay = commands.add_parser("replay", help="check a recorded game and show the points for each hand")
    review = commands.add_parser("review", help="grade one player's decisions in a recorded game")
    for parser, run in ((replay, _replay), (review, _review)):
        parser.add_argument("file", type=Path, metavar="FILE", help="a game (.egn) or a match (.emn)")
        parser.add_argument("--game", type=int, metavar="N", help="which game of a match to use, counting from 1")
        parser.add_argument("--json", action="store_true", help="print JSON")
        parser.set_defaults(run=run)
    review.add_argument("--seat", default="0", help="0 to 3, or a player's name (default: 0)")
    review.add_argument(
        "--output", type=Path, metavar="FILE", help="also save a copy of the game with a note on each mistake"
    )


def _read(options: argparse.Namespace) -> Transcript:
    with options.file.open("rb") as content:
        return egn_files.read(content.read(egn_files.LARGEST + 1), str(options.file), options.game)


def _replay(options: argparse.Namespace) -> None:
    game = _read(options)
    deals = [
        {"points": entry.state.points, **_standing(game, number), **_hand_summary(entry)}
        for number, entry in enumerate(game.entries, 1)
    ]
    if options.json:
        print(json.dumps({"players": game.names, "deals": deals, **_standing(game, len(deals))}, indent=2))
        return
    people = [name or f"seat {seat}" for seat, name in enumerate(game.names)]
    print(f"{people[0]} and {people[2]} against {people[1]} and {people[3]}")
    for number, deal in enumerate(deals, 1):
        no_call, no_points = ("call not known", "not known") if deal["fault"] else ("no call", "unfinished")
        call = f"{people[deal['maker']]} in {names.name(deal['trump'])}" if deal["trump"] else no_call
        if deal["alone"]:
            call += ", alone"
        points = "{}–{}".format(*deal["points"]) if deal["points"] else no_points
        score = "{}–{}".format(*deal["score"])
        if not deal["score_is_complete"]:
            score = f"at least {score}"
        print(f"Hand {number:<3} {call:32} {points:11} {score}")
    for fault in game.faults:
        print(say(fault))


def _standing(game: Transcript, deals: int) -> dict[str, Any]:
    """Describe the score after this many hands."""
    return {"score": game.score(deals), "score_is_complete": game.knows_totals(deals)}


def _hand_summary(entry: Entry) -> dict[str, Any]:
    deal = entry.state
    return {
        "dealer": deal.dealer if entry.legible else None,
        "maker": deal.contract and deal.contract.maker,
        "trump": deal.trump,
        "alone": bool(deal.contract and deal.contract.alone),
        "tricks": (deal.tricks_of(0), deal.tricks_of(1)),
        "fault": entry.fault and say(entry.fault),
    }


def _seat(game: Transcript, typed: str) -> int:
    """Find a seat by its number or by its player's name."""
    found = [seat for seat, name in enumerate(game.names) if typed.strip().casefold() in (str(seat), name.casefold())]
    if len(found) != 1:
        raise Refusal(because("no-such-seat", text=repr(typed)))
    return found[0]


def _grade(study: Study) -> None:
    """Grade each decision, with a progress bar. Ctrl+C stops it, and what has been graded by then is kept."""
    try:
        for done, number in enumerate(study.choices):
            if sys.stderr.isatty():
                bar = "#" * (_BAR_WIDTH * done // len(study.choices))
                print(f"[{bar:{_BAR_WIDTH}}] {done}/{len(study.choices)}", end="\r", file=sys.stderr)
            study.graded[number] = study.judge(number)
    except KeyboardInterrupt:
        print("Canceled.", file=sys.stderr)
    if sys.stderr.isatty():
        print(" " * (_BAR_WIDTH + 12), end="\r", file=sys.stderr)


def _described(study: Study, number: int) -> dict[str, Any]:
    """Describe one graded decision, as it appears in the JSON report."""
    moment, decision = study.moments[number], study.graded[number]
    best = decision.advice.options[0]
    return {
        "deal": moment.deal + 1,
        "trick": len(moment.view.tricks) + 1 if moment.view.phase == "play" else None,
        "kind": study.transcript.skill(decision),
        "move": str(decision.move),
        "best": str(best.move),
        "grade": decision.grade,
        "loss": round(decision.cost, 3),
        "win_chance": round(decision.option.win_chance or 0, 4) if study.transcript.knows_totals(moment.deal) else None,
        "why": " ".join(map(say, (decision.option if decision.grade.is_fault else best).idea)),
    }


def _is_a_game(file: Path) -> bool:
    try:
        with file.open("rb") as content:
            egn_files.read(content.read(egn_files.LARGEST + 1))
    except Refusal:
        return False
    return True


def _review(options: argparse.Namespace) -> None:
    game = _read(options)
    if options.output and options.output.exists() and options.output.samefile(options.file):
        raise Refusal(because("would-overwrite"))
    if options.output and holds_something(options.output) and not _is_a_game(options.output):
        raise Refusal(because("not-ours-to-replace", name=str(options.output)))
    study = Study(game, _seat(game, options.seat))
    _grade(study)
    decisions = {number: _described(study, number) for number in study.graded}
    split = study.split()
    if options.output:
        notes = {}
        for number, decision in decisions.items():
            if mark := _MARKS.get(decision["grade"]):
                moment = study.moments[number]
                notes[moment.deal, moment.step] = [f"{mark} Better: {decision['best']}. {decision['why']}"]
        with replacing(options.output) as partial:
            partial.write_bytes(egn_files.write(game, notes))
    if options.json:
        report = {
            "seat": study.person,
            "decisions": list(decisions.values()),
            "costliest": [decisions[number] for number in study.costliest()],
            "lost_by_kind": {kind: round(lost, 3) for kind, (_, _, lost) in study.lost_by_kind().items()},
            **{name: round(figure, 3) for name, figure in split._asdict().items()},
            "faults": [{"deal": each.facts["number"], "fault": say(each.facts["text"])} for each in game.faults],
            "caveats": list(map(say, study.caveats)),
        }
        print(json.dumps(report, indent=2))
        return
    graded = because("graded-so-far", done=len(decisions), count=len(study.choices))
    player = game.names[study.person] or f"Seat {study.person}"
    print(f"{player}:", *map(say, (graded, *study.caveats)))
    for fault in game.faults:
        print(say(fault))
    for kind, (choices, faults, lost) in study.lost_by_kind().items():
        print(f"  {say(skill_name(kind)):18} {faults} of {choices} moves were mistakes, {lost:.2f} points lost")
    print(f"Cards {split.cards:+.2f}, play {-split.given_up:+.2f}, luck {split.luck:+.2f}: result {split.result:+}")
    for mistake in (decisions[number] for number in study.costliest()):
        where = f"Hand {mistake['deal']}, " + (f"trick {mistake['trick']}" if mistake["trick"] else mistake["kind"])
        print(f"\n{where}: {mistake['move']} was {mistake['loss']:.2f} points worse than {mistake['best']}.")
        print(f"  {mistake['why']}")
