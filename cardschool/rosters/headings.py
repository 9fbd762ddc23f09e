"""What a column's heading says that it holds, judged by its words."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

remembered = lru_cache(maxsize=20_000)
"""The same few cells are asked about for every row."""


def vocabulary(text: str) -> frozenset[str]:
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
_FILLING = vocabulary(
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
_KNOWN = _NAME | _LAST | _FIRST | _LAST_KIND | _FIRST_KIND | _FULL | STUDENT | _SECOND_BEST | _FILLING
_COMPOUND = r"\b(student|pupil|legal|preferred)?(first|last|given|family|full|display|middle)?((?:sur|fore)?names?)\b"


class Part(Enum):
    FIRST = auto()
    LAST = auto()
    NAME = auto()
    """A first name beside a last one, and otherwise the whole."""
    WHOLE = auto()


@dataclass(frozen=True)
class Heading:
    part: Part
    sure: bool
    """Every word of it is known."""
    rank: int
    """Of two for one part, the higher is used."""


@remembered
def words(text: str) -> tuple[str, ...]:
    """In lower case and without accents. "pupilFirstName" is three."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text[:200]) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)|(?<=\D)(?=\d)|_", " ", plain).casefold()
    return tuple(re.findall(r"[^\W\d_]+|\d+", re.sub(_COMPOUND, r"\1 \2 \3", spaced)))


@remembered
def heading(cell: str) -> Heading | None:
    """None unless it heads pupils' names."""
    said = set(words(cell))
    if said & _FULL or said & (_FIRST | _LAST | _FIRST_KIND | _LAST_KIND):
        said -= {"user", "utente"}
    named = said & (_NAME | _LAST | _FIRST)
    if "@" in cell or len(said) > 8 or (not named and not said <= _KNOWN):
        return None
    first, last = said & (_FIRST | _FIRST_KIND), said & (_LAST | _LAST_KIND)
    if said & (_NOT_A_NAME | PREFIX) or ("middle" in said and not (first or last)):
        return None
    if last:
        spare_names = sum(word in _NAME for word in words(cell)) - bool(said & _LAST_KIND)
        part = Part.WHOLE if first or spare_names > 0 else Part.LAST
    elif first:
        part = Part.FIRST
    elif named or said & STUDENT:
        part = Part.NAME if named and not said & _FULL else Part.WHOLE
    else:
        return None
    second_best = said & _SECOND_BEST
    rank = 2 * bool(said & STUDENT) - 3 * bool(second_best) - bool(second_best - {"legal", "official", "legale"})
    return Heading(part, said <= _KNOWN, rank)


@remembered
def is_other_heading(cell: str) -> bool:
    """Such as "Email" or "Date of birth"."""
    said = set(words(cell))
    return bool(said & (_NOT_A_NAME - _SURNAMES)) and said <= _NOT_A_NAME | _KNOWN


def is_familiar(cell: str) -> bool:
    return bool(heading(cell)) or bool(set(words(cell)) & (_NOT_A_NAME | _KNOWN))


@remembered
def identifies(cell: str) -> bool:
    said = set(words(cell))
    numbered = said & STUDENT and said & {"number", "no", "code"}
    return bool(said & _IDENTITY or numbered) and not said & (STAFF | _CLASS | {"course", "school", "group"})


@remembered
def names_a_class(cell: str) -> bool:
    return bool((said := set(words(cell))) & _CLASS) and said <= _CLASS | _NAME | _FILLING | {"code", "anno"}


@remembered
def names_a_form(cell: str) -> bool:
    """A group that one class may well cut across."""
    return bool((said := set(words(cell))) & _FORM) and said <= _FORM | _NAME | {"tutor", "level", "registration"}


@remembered
def gives_a_role(cell: str) -> bool:
    return bool((said := set(words(cell))) & _ROLE) or {"org", "unit"} <= said
