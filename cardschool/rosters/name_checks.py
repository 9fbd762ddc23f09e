"""Whether the text in a roster's name column is a person's name, and what is wrong with it if so."""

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
_REGISTER = (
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
_BEFORE = re.compile(r"^(\d{1,3} ?[.)°] ?(?=\D)|\d{1,3} ?[-–] ?(?=\D)|\d{1,3} (?=[^\W\d]\S)|[-•*·–] |'(?=[-=+@]))")
_AFTER = re.compile(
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
    """Without a row number, a bullet, an address or the apostrophe with which an export guards a formula."""
    text = text[: 3 * LONGEST_NAME]
    return tidy(_AFTER.sub("", _BEFORE.sub("", text))) if text else ""


def place_in(text: str) -> int | None:
    return int(found[1]) if (found := re.search(r" #(\d{1,6})$", text)) else None


def has_comma(name: str) -> bool:
    return bool(re.search("[,;]", _SUFFIX.sub("", name)))


def turned(name: str) -> str:
    """From "Rossi, Maria" to Maria Rossi."""
    suffix = found[0].lstrip(",") if (found := _SUFFIX.search(name)) else ""
    last, _, first = _SUFFIX.sub("", name).partition(",")
    return tidy(f"{first} {last} {suffix}")


@remembered
def looks_like_a_name(text: str) -> bool:
    name = bare(text)
    return any(map(str.isalpha, name)) and not re.search(r"[\d@:/]", name) and len(name.split()) < 8


def is_written_as_a_full_name(name: str) -> bool:
    """Tell a full name from one plain word, such as "Mode", and from a phrase, such as "Standard deviation"."""
    if not name.isascii() and name.upper() == name.lower():  # A script that has no capitals.
        return True
    lowercase = {word for word in name.split() if word.isalpha() and word.islower()} - _PARTICLES
    return not (name.isalpha() or (name[0].isupper() and lowercase))


def names_a_class(text: str) -> bool:
    return bool(_CLASS_CODE.search(text)) and not (looks_like_a_name(text) and not not_a_student(text))


@remembered
def not_a_student(name: str) -> Reason | None:
    """Only where the words leave no doubt. Anna List and Max Page are pupils."""
    said = [word for word in words(name) if not word.isdigit()]
    known, figures = set(said) & _REGISTER, bool(re.search(r"\d", name))
    if name.startswith("=") or _NUMBERED_STUDENT.match(name):
        return None
    if _STAFF_TAG.search(name):
        return because("row-is-staff")
    if (set(said) & _TEST and set(said) <= _TEST | STUDENT | {"user", "utente", "di"}) or "previewuser" in name.lower():
        return because("row-is-a-test")
    a_name = known <= _ALSO_NAMES and (len(said) == 1 or known & _GIVEN_NAMES) and not figures
    only_known = known == set(said) and not a_name
    labelled = name.endswith(":") or (":" in name and set(words(name.partition(":")[0])) & _REGISTER)
    dated = figures and (known & _PLACES or (said[:1] and said[0] in _REGISTER - _ALSO_NAMES))
    coded = _CLASS_CODE.search(name) and set(words(_CLASS_CODE.sub("", name))) <= _REGISTER and figures
    if only_known or labelled or dated or coded or name.startswith(("#", "```")):
        return because("row-is-a-title")
    return None


def hardly_a_student(name: str) -> Reason | None:
    """Enough to leave out a row above or below the list, but not one within it."""
    said = words(name)
    if _HONORIFIC.match(name) or (len(said) > 1 and said[0] in STAFF - _ALSO_NAMES):
        return because("row-is-staff")
    dated = re.search(r"\b20\d\d\b", name) and set(said) & _REGISTER
    if set(said) & _PLACES or dated or re.fullmatch(r"[^\W\d]+ \d{1,2}[A-Z]{1,2}", name):
        return because("row-is-a-title")
    return None


def may_be_a_name_too(title: str) -> bool:
    """As April Register may, and "Liceo Ferri" may not."""
    said = words(title)
    plain = looks_like_a_name(title) and not _HONORIFIC.match(title) and "points" not in said
    return plain and len(said) == 2 and said[0] not in _REGISTER - _GIVEN_NAMES


def oddity(name: str) -> Reason | None:
    if _MOJIBAKE.search(name):
        return because("name-is-garbled")
    if name.startswith("="):
        return because("name-is-odd") if re.search(r"[A-Z]\$?\d|\(", name) else None
    odd = re.search(r" '\w+ .*'$|[\d@:_|()\[\]*]|\w/\w| [-–] ", name) or has_comma(name) or len(name.split()) > 7
    wordy = len(set(words(name)) & (_REGISTER - _ALSO_NAMES)) and len(words(name)) > 1
    return (
        because("name-is-odd")
        if (odd or wordy or is_other_heading(name)) and not _NUMBERED_STUDENT.match(name)
        else None
    )
