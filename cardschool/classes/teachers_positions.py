"""Reads the positions that a teacher has saved from an analysis board, in any game, and puts them into words."""

from cards.errors import Refusal
from cards.exercise import DECISION, Recipe
from cards.features import PositionQuestion
from cards.reasons import because
from cardschool.games import GAMES
from cardschool.learning import links
from cardschool.progress.records import Decided
from cardschool.words import label, names, say


def game_of(text: str) -> str | None:
    """Return the game that a stored question belongs to, or None if the text is not one."""
    for name, spec in GAMES.items():
        if spec.teacher_questions and text.startswith(spec.teacher_questions.header):
            return name
    return None


def read(game: str | None, text: str) -> PositionQuestion:
    """Read a position as a question. Raise a `Refusal` if there is nothing to ask about it."""
    questions = GAMES[game].teacher_questions if game in GAMES else None
    if questions is None:
        raise Refusal(because("not-a-position", text=text[:40]))
    return questions.read(text)


def gives_away(game: str, position: str, question: str) -> bool:
    """Say whether advice on a position in a game would give away the answer to a stored question."""
    questions = GAMES[game].teacher_questions if game_of(question) == game else None
    return questions is not None and questions.gives_away(position, question)


class TeachersPosition:
    """A stored question, in the words that the teacher's pages and the export show."""

    def __init__(self, text: str) -> None:
        game = game_of(text) or ""
        asked = read(game, text)
        link = links.write(links.Link(game, Recipe(DECISION, (text,))))
        self.text = text
        self.hand = _in_a_row(asked.cards)
        self.question = say(asked.question)
        self.address = f"{game}/position.ipynb?p={link}"
        self._labels = {str(move): label(move) for move in asked.moves}

    def move(self, answer: Decided) -> str:
        """Return a student's answer as the label of the button that they pressed."""
        return self._labels.get(answer.move, answer.move)


def _in_a_row(cards: tuple[object, ...]) -> str:
    """Return the cards side by side, as in "J♥ A♥", or as a list if their names have several words."""
    card_names = [names.name(card) for card in cards]
    if any(" " in name for name in card_names):
        return names.capitalised(names.name(cards))
    return " ".join(card_names)
