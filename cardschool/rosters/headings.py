"""Works out what a roster's column holds from the words in its heading."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

remembered = lru_cache(maxsize=20_000)
"""This decorator caches results, because the same few cells are asked about for every row."""


def vocabulary(text: str) -> frozenset[str]:
    """Make a set of words from text that has spaces between them."""
    return frozenset(text.split())


_NAME = vocabulary("name names nome nomi nominativo nominativi nombre nombres nom naam")
_LAST = vocabulary("surname surnames lname cognome cognomi nachname familienname apellido apellidos achternaam")
_FIRST = vocabulary("forename forenames fname vorname prenom voornaam")
_LAST_KIND, _FIRST_KIND = vocabulary("last family famille"), vocabulary("first given christian battesimo")
_FULL = vocabulary("full display complete completo sortable nominativo nominativi")
STUDENT = vocabulary(
    "student students pupil pupils learner learners child children participant participants attendee attendees member "
    "members candidate candidates alunno alunna alunni alunne studente studentessa studenti studentesse allievo "
    "allieva allievi allieve partecipante partecipanti corsista corsisti candidato iscritto iscritti"
)
_SECOND_BEST = vocabulary("legal official legale preferred chosen known nick short sortable former previous")
_FILLER = vocabulary(
    "of the and or s a e o i y di de del dell della degli dello required obbligatorio your tuo il middle mi m initial "
    "ssa original originale as visualizzato what is"
)
STAFF = vocabulary(
    "teacher teachers tutor tutors instructor instructors staff faculty organizer organiser owner owners host ta "
    "assistant admin administrator manager observer designer grader editingteacher parent parents guardian guardians "
    "docente docenti insegnante insegnanti professore professoressa professori organizzatore proprietario genitore "
    "genitori tutore coordinatore coordinatrice"
)
_IDENTITY = vocabulary(
    "id email mail upn uln username login userid sourcedid matricola codice fiscale cf sidi dob birth birthday "
    "birthdate nascita nato admission adno registration"
)
_CLASS = vocabulary("class classe section sezione sez period")
_FORM = vocabulary("form reg homeroom year grade group groups gruppo gruppi")
_ROLE = vocabulary("role roles ruolo ruoli type tipo")
_NOT_A_NAME = (
    STAFF
    | _IDENTITY
    | _CLASS
    | _FORM
    | _ROLE
    | vocabulary(
        "mother father carer contact emergency madre padre school scuola istituto course corso subject materia file "
        "team meeting assignment quiz test report house room user utente account number no n nr num code count total "
        "totale date data time status stato gender sex sesso age notes note voto media score mark address phone "
        "telefono indirizzo pr progr password doctor list elenco lista secondo second"
    )
)
PREFIX = vocabulary("prefix prefixes prefisso infix particle tussenvoegsel tussenvoegsels voorvoegsel namenszusatz")
_SURNAMES = vocabulary("mark list lista house parent ta")
_KNOWN = _NAME | _LAST | _FIRST | _LAST_KIND | _FIRST_KIND | _FULL | STUDENT | _SECOND_BEST | _FILLER
_COMPOUND = r"\b(student|pupil|legal|preferred)?(first|last|given|family|full|display|middle)?((?:sur|fore)?names?)\b"


class Part(Enum):
    """A column of names holds one of these parts of a name."""

    FIRST = auto()
    LAST = auto()
    NAME = auto()
    """A plain "Name" column holds first names if there is a column of last names, and whole names otherwise."""
    WHOLE = auto()


@dataclass(frozen=True)
class Heading:
    """This is what the heading of a column of names says about it."""

    part: Part
    sure: bool
    """Whether every word of the heading is known."""
    rank: int
    """If two columns hold the same part, the one with the higher rank is used."""


@remembered
def words(text: str) -> tuple[str, ...]:
    """Split text into words, in lower case and without accents. "studentFirstName" is three words."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text[:200]) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)|(?<=\D)(?=\d)|_", " ", plain).casefold()
    return tuple(re.findall(r"[^\W\d_]+|\d+", re.sub(_COMPOUND, r"\1 \2 \3", spaced)))


@remembered
def heading(cell: str) -> Heading | None:
    """Read a cell as the heading of a column of students' names. Return None if it is not one."""
    cell_words = set(words(cell))
    if cell_words & _FULL or cell_words & (_FIRST | _LAST | _FIRST_KIND | _LAST_KIND):
        cell_words -= {"user", "utente"}
    named = cell_words & (_NAME | _LAST | _FIRST)
    if "@" in cell or len(cell_words) > 8 or (not named and not cell_words <= _KNOWN):
        return None
    first, last = cell_words & (_FIRST | _FIRST_KIND), cell_words & (_LAST | _LAST_KIND)
    if cell_words & (_NOT_A_NAME | PREFIX) or ("middle" in cell_words and not (first or last)):
        return None
    if last:
        spare_names = sum(word in _NAME for word in words(cell)) - bool(cell_words & _LAST_KIND)
        part = Part.WHOLE if first or spare_names > 0 else Part.LAST
    elif first:
        part = Part.FIRST
    elif named or cell_words & STUDENT:
        part = Part.NAME if named and not cell_words & _FULL else Part.WHOLE
    else:
        return None
    second_best = cell_words & _SECOND_BEST
    rank = 2 if cell_words & STUDENT else 0
    if second_best:
        rank -= 3 if second_best <= {"legal", "official", "legale"} else 4
    return Heading(part, cell_words <= _KNOWN, rank)


@remembered
def is_other_heading(cell: str) -> bool:
    """Tell whether a cell is the heading of something other than names, such as "Email" or "Date of birth"."""
    cell_words = set(words(cell))
    return bool(cell_words & (_NOT_A_NAME - _SURNAMES)) and cell_words <= _NOT_A_NAME | _KNOWN


def is_familiar(cell: str) -> bool:
    """Tell whether a cell has any word that is known from headings."""
    return bool(heading(cell)) or bool(set(words(cell)) & (_NOT_A_NAME | _KNOWN))


@remembered
def identifies(cell: str) -> bool:
    """Tell whether a heading is for something that identifies a student, such as an ID or an email address."""
    cell_words = set(words(cell))
    numbered = cell_words & STUDENT and cell_words & {"number", "no", "code"}
    return bool(cell_words & _IDENTITY or numbered) and not cell_words & (
        STAFF | _CLASS | {"course", "school", "group"}
    )


@remembered
def names_a_class(cell: str) -> bool:
    """Tell whether a heading is for the student's class or section."""
    cell_words = set(words(cell))
    return bool(cell_words & _CLASS) and cell_words <= _CLASS | _NAME | _FILLER | {"code", "anno"}


@remembered
def names_a_form(cell: str) -> bool:
    """Tell whether a heading is for a group that a class may cut across, such as a grade or a homeroom."""
    cell_words = set(words(cell))
    return bool(cell_words & _FORM) and cell_words <= _FORM | _NAME | {"tutor", "level", "registration"}


@remembered
def gives_a_role(cell: str) -> bool:
    """Tell whether a heading is for a person's role, such as teacher or student."""
    cell_words = set(words(cell))
    return bool(cell_words & _ROLE) or {"org", "unit"} <= cell_words
