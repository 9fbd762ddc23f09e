"""Checks whether the text in a roster's name column is a person's name, and whether anything is wrong with it."""

import re

from cards.reasons import Reason, because
from cardschool.classes.names import LONGEST_NAME, tidy
from cardschool.rosters.headings import STAFF, STUDENT, is_other_heading, remembered, vocabulary, words

_GIVEN_NAMES = vocabulary("max min art april may june august summer autumn primo quinto an le so do ta per")
_ALSO_NAMES = _GIVEN_NAMES | vocabulary(
    "list lista page pagina class classe media prima secondo quarto terzo seconda english french german spring winter "
    "fall data punti firma anno grade mean head key read child parent a e i s n di de del della dei da la il al in on "
    "no to by degli delle"
)
_PLACES = vocabulary(
    "school academy college university scuola istituto liceo universita comprensivo elenco registro register roster "
    "gradebook classroom attendance presenze report totale totals total average printed generated exported stampato "
    "generato dirigente scolastico scolastica signature copyright confidential"
)
_ROSTER_WORDS = (
    _ALSO_NAMES
    | _PLACES
    | STUDENT
    | STAFF
    | vocabulary(
        "points possible date due overall averages median maximum minimum highest lowest sum subtotal count number end "
        "of the for and at rows records record row results items muted manual posting read only open group groups "
        "year form set term period section semester summary activities meeting engagement names name boys girls male "
        "males female females present absent signed head headteacher principal continued export notes note key range "
        "maths math mathematics science history geography music computing physics chemistry biology spelling my our "
        "totali numero n tot pag fine maschi femmine presenti assenti sezione sez gruppo terza quarta quinta riepilogo "
        "legenda stampa segreteria matematica italiano storia inglese scienze cui s luogo timbro "
        "club team table grand iii iv standard deviation voti"
    )
)
_TEST = vocabulary("test demo sample preview previewuser prova fittizio view example esempio")
_HONORIFIC = re.compile(r"(?i)(mr|mrs|ms|miss|mx|dr|prof|dott|sig|maestr[ao])(\.?(ssa|ra))?(\. ?| )\w")
_STAFF_TAG = re.compile(r"(?i)\((co-?)?(host|organi[sz]er|organizzatore|teacher|docente|insegnante)\)")
_BEFORE_A_NAME = re.compile(
    r"^(\d{1,3} ?[.)°] ?(?=\D)|\d{1,3} ?[-–] ?(?=\D)|\d{1,3} (?=[^\W\d]\S)|[-•*·–] |'(?=[-=+@]))"
)
_AFTER_A_NAME = re.compile(
    r"(?i)( ?\((guest|external|unverified|ospite|esterno|non verificato)\)| [<(]?[^\s@]+@[^\s@]+| #\d{1,6}|[,;])+$"
)
_SUFFIX = re.compile(r"(?i), ?(jr|sr|ii|iii|iv)\b\.?")
_CLASS_CODE = re.compile(r"(?i)(?<![\w/.])\d{1,2}[ ^ª°]{0,2}[a-z]{1,3}\d?\b|\b(class|classe|period|group|gruppo) \w+$")
_MOJIBAKE = re.compile("\ufffd|[ÃÂÅÄ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â€|\\w\\?|\\?\\w|&#?\\w{2,}")
_PARTICLES = vocabulary(
    "af al ben bin binti da dal dalla das de degli dei del della delle den der di do dos du e el het i in la las le lo "
    "los op te ten ter van vom von y zu"
)
_NUMBERED_STUDENT = re.compile(r"(?i)(student|pupil|learner|player|alunn[oa]|studente|allievo) \d{1,3}$")


@remembered
def bare(text: str) -> str:
    """Strip a name of any row number, bullet or email address, and of an export's apostrophe before a formula."""
    text = text[: 3 * LONGEST_NAME]
    return tidy(_AFTER_A_NAME.sub("", _BEFORE_A_NAME.sub("", text))) if text else ""


def place_in(text: str) -> int | None:
    """Return the class number at the end of a name, such as the 7 of "Anna Rossi #7", if there is one."""
    found = re.search(r" #(\d{1,6})$", text)
    return int(found[1]) if found else None


def has_comma(name: str) -> bool:
    """Tell whether a name has a comma or semicolon, apart from the comma before a suffix such as "Jr"."""
    return bool(re.search("[,;]", _SUFFIX.sub("", name)))


def turned(name: str) -> str:
    """Put the first name first, so that "Rossi, Maria" becomes "Maria Rossi"."""
    found = _SUFFIX.search(name)
    suffix = found[0].lstrip(",") if found else ""
    last, _, first = _SUFFIX.sub("", name).partition(",")
    return tidy(f"{first} {last} {suffix}")


@remembered
def looks_like_a_name(text: str) -> bool:
    """Tell whether text has the shape of a name: under eight words, with letters and no digit, @, colon or slash."""
    name = bare(text)
    return any(map(str.isalpha, name)) and not re.search(r"[\d@:/]", name) and len(name.split()) < 8


def is_written_as_a_full_name(name: str) -> bool:
    """Tell a full name from one plain word, such as "Mode", and from a phrase, such as "Standard deviation"."""
    if not name.isascii() and name.upper() == name.lower():  # A script that has no capitals.
        return True
    lowercase = {word for word in name.split() if word.isalpha() and word.islower()} - _PARTICLES
    return not (name.isalpha() or (name[0].isupper() and lowercase))


def names_a_class(text: str) -> bool:
    """Tell whether text is the title of a class, such as "3B" or "Period 2"."""
    return bool(_CLASS_CODE.search(text)) and not (looks_like_a_name(text) and not not_a_student(text))


@remembered
def not_a_student(name: str) -> Reason | None:
    """Return the reason that a name is not a student's, but only if its words leave no doubt.

    Anna List and Max Page are students.
    """
    name_words = [word for word in words(name) if not word.isdigit()]
    known = set(name_words) & _ROSTER_WORDS
    has_digits = bool(re.search(r"\d", name))
    if name.startswith("=") or _NUMBERED_STUDENT.match(name):
        return None
    if _STAFF_TAG.search(name):
        return because("row-is-staff")
    if (
        set(name_words) & _TEST and set(name_words) <= _TEST | STUDENT | {"user", "utente", "di"}
    ) or "previewuser" in name.lower():
        return because("row-is-a-test")
    a_name = known <= _ALSO_NAMES and (len(name_words) == 1 or known & _GIVEN_NAMES) and not has_digits
    only_known = known == set(name_words) and not a_name
    labeled = name.endswith(":") or (":" in name and set(words(name.partition(":")[0])) & _ROSTER_WORDS)
    dated = has_digits and (known & _PLACES or (name_words[:1] and name_words[0] in _ROSTER_WORDS - _ALSO_NAMES))
    coded = _CLASS_CODE.search(name) and set(words(_CLASS_CODE.sub("", name))) <= _ROSTER_WORDS and has_digits
    if only_known or labeled or dated or coded or name.startswith(("#", "```")):
        return because("row-is-a-title")
    return None


def hardly_a_student(name: str) -> Reason | None:
    """Return a weaker reason to think that a name is not a student's, if there is one.

    It is enough to leave out a row above or below the list, but not one within it.
    """
    name_words = words(name)
    if _HONORIFIC.match(name) or (len(name_words) > 1 and name_words[0] in STAFF - _ALSO_NAMES):
        return because("row-is-staff")
    dated = re.search(r"\b20\d\d\b", name) and set(name_words) & _ROSTER_WORDS
    if set(name_words) & _PLACES or dated or re.fullmatch(r"[^\W\d]+ \d{1,2}[A-Z]{1,2}", name):
        return because("row-is-a-title")
    return None


def may_be_a_name_too(title: str) -> bool:
    """Tell whether a title could also be a person's name. "April Register" could, and "Liceo Ferri" could not."""
    name_words = words(title)
    plain = looks_like_a_name(title) and not _HONORIFIC.match(title) and "points" not in name_words
    return plain and len(name_words) == 2 and name_words[0] not in _ROSTER_WORDS - _GIVEN_NAMES


def oddity(name: str) -> Reason | None:
    """Return a reason to ask the teacher about a name that looks garbled or odd, or None if it looks fine."""
    if _MOJIBAKE.search(name):
        return because("name-is-garbled")
    if name.startswith("="):
        return because("name-is-odd") if re.search(r"[A-Z]\$?\d|\(", name) else None
    odd = re.search(r" '\w+ .*'$|[\d@:_|()\[\]*]|\w/\w| [-–] ", name) or has_comma(name) or len(name.split()) > 7
    wordy = len(set(words(name)) & (_ROSTER_WORDS - _ALSO_NAMES)) and len(words(name)) > 1
    if (odd or wordy or is_other_heading(name)) and not _NUMBERED_STUDENT.match(name):
        return because("name-is-odd")
    return None
