"""Layouts written from memory of school systems' exports. Each is read right, or else is in doubt."""

import csv
import io

import pytest

from cards.errors import Refusal
from cardschool.rosters import roster
from cardschool.rosters.parsed_roster import Choices
from cardschool.words import say
from tests.rosters.test_roster import workbook

PEOPLE = [("Anna", "List"), ("Mark", "Page"), ("Niccolò", "De Luca"), ("Max", "Page"), ("Anna", "Classe")]
NAMES, TURNED = [f"{first} {last}" for first, last in PEOPLE], [f"{last} {first}" for first, last in PEOPLE]


def rows(form):
    return "".join(
        form.format(f=first, l=last, n=n, m=f"p{n}@school.example") + "\n" for n, (first, last) in enumerate(PEOPLE, 1)
    )


PLAIN = rows("{f} {l}")
LAYOUTS = {
    "pasted": PLAIN,
    "titled": "Oakwood Primary School\nClass list\nYear 7 Maths\nMrs Smith\n\n" + PLAIN + "\nTotal: 5\nPage 1 of 1\n",
    "titled in Italian": "Liceo Ferri\nClasse 3B\nA.S. 2026/2027\nDocente: Ugo Neri\n" + PLAIN + "Totale alunni 5\n",
    "bare numbers": rows("{n} {f} {l}"),
    "dashed numbers": rows("0{n} - {f} {l}"),
    "addressed": rows("{f} {l} <{m}>;"),
    "commas at the ends": rows("{f} {l},"),
    "canvas": "Student,ID,SIS Login ID,Section\n,,,Manual Posting\n    Points Possible,,,\n"
    + rows('"{l}, {f}",{n},{m},7B')
    + '"Student, Test",99,0a1b,7B\n',
    "canvas, split": "LastName,FirstName,ID\n,Points Possible,\n" + rows("{l},{f},{n}") + "Student,Test,9\n",
    "canvas people": "Name\tLogin ID\tSection\tRole\nUgo Neri\tu\t7B\tTeacher\nEva Bo\te\t7B\tTA\n"
    + rows("{f} {l}\t{m}\t7B\tStudent"),
    "moodle in Italian": "Nome,Cognome,Codice identificativo,Indirizzo email,Gruppi\n" + rows("{f},{l},,{m},"),
    "moodle grader": "First name / Last name,Email address,Course total\n"
    + rows("{f} {l},{m},7")
    + "Overall average,,7\n",
    "moodle log": "Time,User full name,Affected user,Event name\n" + rows("1/2/26,{f} {l},-,Viewed"),
    "blackboard": "Last Name,First Name,Username,Student ID,Last Access,Availability\n"
    + rows("{l},{f},u{n},{n},2026-01-02,Yes")
    + "Neri_PreviewUser,Ugo,un_previewuser,,,Yes\n",
    "brightspace": "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n" + rows("#{n},#u{n},{l},{f},#"),
    "classroom people": "Teachers\nUgo Neri\n\nStudents\n" + PLAIN,
    "teams": "1. Summary\nMeeting title\tMaths\nAttended participants\t6\n\n"
    "2. Participants\nName\tFirst Join\tEmail\tRole\n"
    "Ugo Neri\t9:00\tu@s.example\tOrganizer\n"
    + rows("{f} {l} (Guest)\t9:00\t{m}\tAttendee")
    + "\n3. In-Meeting Activities\nName\tJoin Time\tDuration\tEmail\tRole\nUgo Neri\t9:00\t5m\tu@s.example\tOrganizer\n"
    + rows("{f} {l}\t9:00\t5m\t{m}\tAttendee") * 2,
    "teams in Italian": "1. Riepilogo\nTitolo riunione\tStoria\n\n"
    "2. Partecipanti\nNome\tPrimo ingresso\tE-mail\tRuolo\n"
    "Ugo Neri\t9:00\tu@s.example\tOrganizzatore\n" + rows("{f} {l}\t9:00\t{m}\tPartecipante"),
    "zoom": "Name (Original Name),User Email,Duration (Minutes)\nUgo Neri (Host),u@s.example,40\n"
    + rows("{f} {l},{m},40"),
    "forms": "Timestamp,Email Address,What is your full name?\n" + rows("1/2/26,{m},{f} {l}") * 2,
    "workspace": "First Name [Required],Last Name [Required],Org Unit Path [Required]\nUgo,Neri,/Staff\n"
    + rows("{f},{l},/Pupils"),
    "entra": "userPrincipalName,displayName,surname,givenName\n" + rows("{m},{f} {l},{l},{f}"),
    "oneroster": "sourcedId,role,givenName,familyName,middleName\nt,teacher,Ugo,Neri,\n"
    + rows("{n},student,{f},{l},Jo"),
    "sims": "Legal Surname,Legal Forename,Preferred Forename,Middle name(s),Reg\n" + rows("{l},{f},,Jo,7{n}A"),
    "sims contacts": "Surname,Forename,Adno,Contact Surname,Contact Forename\n"
    + rows("{l},{f},{n},Neri,Ugo")
    + rows("{l},{f},{n},Neri,Eva"),
    "arbor": "Arbor Student ID,Student,Year Group,Primary Guardian Name\n" + rows("{n},{f} {l},Year 7,Ugo Neri"),
    "bromcom": "Student List\nPrinted on 02/01/2026\n\nPreferred Last Name,Preferred First Name,Tutor Name\n"
    + rows("{l},{f},Mr Neri")
    + "\n5 records\n",
    "powerschool": "Student_Number\tLastFirst\tGrade_Level\n" + rows("{n}\t{l}, {f}\t7"),
    "powerschool report": "Teacher:,Ugo Neri\nCourse Name:,Maths\n\n"
    + '"Student Name (Last, First)",ID\n'
    + rows('"{l}, {f}",{n}'),
    "ids under Student": "Student,Name\n" + rows("S00{n},{f} {l}"),
    "whole beside surname": "Name,Surname\n" + rows("{f} {l},{l}"),
    "axios": "Cognome dell'alunno;Nome dell'alunno;Cod. Fiscale;Cognome padre;Nome padre\n" + rows("{l};{f};X{n};A;B"),
    "nuvola": "Classe;Sezione;Cognome studente/ssa;Nome studente/ssa;Luogo di nascita\n" + rows("3;B;{l};{f};Roma"),
    "german": "Nachname;Vorname;Klasse\n" + rows("{l};{f};7b"),
    "french": "Nom;Prénom\n" + rows("{l};{f}"),
    "paged": "N.;Cognome;Nome\n"
    + rows("{n};{l};{f}").replace("4;", "Pagina 1 di 2;;\n\nN.;Cognome;Nome\n4;")
    + ";Maschi: 3;Femmine: 2\n",
    "last row without a middle name": "First name,Middle name,Last name\n"
    + rows("{f},Jo,{l}").replace("Jo,Classe", ",Classe"),
    "last row without an email": "Name,Email\n" + rows("{f} {l},{m}").replace("p5@school.example", ""),
    "parents first": "Parent,,Student,\nFirst name,Last name,First name,Last name\n" + rows("Ugo,Neri,{f},{l}"),
    "guardians last": "Student,,Guardian,\nFirst name,Last name,First name,Last name\n" + rows("{f},{l},Ugo,Neri"),
    "parents in two columns": "Parent,,Student\nFirst name,Last name,Name\n" + rows("Ugo,Neri,{f} {l}"),
    "empty prefixes": "First name,Prefix,Last name\n" + rows("{f},,{l}"),
    "markdown": "| Name | Mark |\n| --- | --- |\n" + rows("| {f} {l} | {n} |"),
}
SURNAME_FIRST = {
    "argo": "ISTITUTO COMPRENSIVO G. VERDI;;\nElenco alunni;;\nPr.;Alunno/a;Nato il\n"
    + rows("{n};{l} {f};01/02/2013")
    + ";;\n;Totale alunni: 5;\n;Il Dirigente Scolastico;\n;Prof.ssa Eva Neri;\n",
    "spaggiari": "Studente;Media\n" + rows("{n}. {l} {f};7,5") + "Media della classe;7,5\n",
    "nominativo": "Nominativo alunno\n" + rows("{n}) {l} {f}") + "Stampato il 02/01/2026 da Argo\n",
}


@pytest.mark.parametrize("kind", LAYOUTS | SURNAME_FIRST)
def test_a_known_kind_of_layout_is_read_with_no_doubt(kind):
    text, names = (LAYOUTS[kind], NAMES) if kind in LAYOUTS else (SURNAME_FIRST[kind], TURNED)
    assert roster.read(text.encode()) == names
    separator = next((each for each in "\t;|," if each in text), ",")
    assert roster.read(workbook(A=csv.reader(io.StringIO(text), delimiter=separator))) == names


CLASSES = "Classe 3A\nName\n" + PLAIN + "\nClasse 3B\nName\nUgo Neri\nEva Bo\n"
HALF = "only first names or only last names"
DOUBTS = {
    "surnames only": ("Surname,Called\n" + rows("{l},{f}"), HALF, Choices(columns=(1, 0))),
    "first names only": ("Nome;Famiglia\n" + rows("{f};{l}"), HALF, Choices(columns=(0, 1))),
    "no surnames": ("Forename,Surname,\n" + rows("{f},,{l}"), HALF, Choices(columns=(0, 2))),
    "strange words": ("Surname,Usual forename\n" + rows("{l},{f}"), "isn’t sure", Choices(columns=(1, 0))),
    "strange heading": ("Who,Email\n" + rows("{f} {l},{m}"), "None of the headings in row 1", Choices(columns=(0,))),
    "strange lone heading": ("Schüler\n" + PLAIN, "may be a heading", Choices(heading=1, columns=(0,))),
    "no heading": (rows("{l},{f}"), "which part is the first name", Choices(columns=(1, 0))),
    "no heading, quoted": (rows('"{l}, {f}"'), "extra text in it", Choices(columns=(0,))),
    "everyone twice": (PLAIN * 2, "more than once", Choices(repeats="same")),
    "two classes": (CLASSES, "Classe 3A and Classe 3B", Choices(section="3a")),
    "two bare classes": (CLASSES.replace("Name\n", ""), "more than one class", Choices(section="3A")),
    "a class column": ("Name,Class\nUgo Neri,3B\n" + rows("{f} {l},3A"), "3B and 3A", Choices(section="3A")),
    "a signature": ("Name\n" + PLAIN + "\nUgo Neri\n", "is separate", Choices(skip={8})),
    "a signature, close": ("N,Name\n" + rows("{n},{f} {l}") + ",Ugo Neri\n", "is separate", Choices(skip={7})),
    "an unknown title": ("Green Dragons\n\n" + PLAIN, "is separate", Choices(skip={1})),
    "a teacher within": (PLAIN.replace("Max", "Mr Neri\nMax"), "teacher", Choices(skip={4})),
    "a sorted heading": (PLAIN.replace("Nicc", "Name\nNicc"), "above the heading", Choices(keep={1, 2})),
    "withdrawn": ("Name,Stato\nUgo Neri,Ritirato\n" + rows("{f} {l},Frequenta"), "has left", Choices(skip={2})),
    "a remark": (PLAIN + "Ugo Neri (ritirato)\n", "extra text in it", Choices(skip={6})),
    "half a name": ("First,Last\n,Neri\n" + rows("{f},{l}"), "Part of the name", Choices(skip={2})),
    "no name": ("Name,Email\n,u@s.example\n" + rows("{f} {l},{m}"), "name is blank", Choices(skip={2})),
    "attendance": ("Name,Duration\nUgo Neri,5\n" + rows("{f} {l},5"), "may be the teacher’s", Choices(skip={2})),
    "a presenter": ("Name,Role\nUgo Neri,Presenter\n" + rows("{f} {l},Attendee"), "presenter", Choices(skip={2})),
    "a statistic": ("Name,Mark\n" + rows("{f} {l},7") + "Mode,7\n", "isn’t written the same way", Choices(skip={7})),
    "a sum": ("Name,Mark\n" + rows("{f} {l},7") + "Voto finale,7\n", "isn’t written the same way", Choices(skip={7})),
    "a club": ("Chess Club\n" + PLAIN, "may not be a name", Choices(skip={1})),
    "a German heading": ("Schülerinnen und Schüler\n" + PLAIN, "may be a heading", Choices(skip={1})),
    "a Polish heading": ("Imię oraz Nazwisko\n" + PLAIN, "may be a heading", Choices(skip={1})),
    "a title over addresses": ("Green Dragons\n" + rows("{f} {l},{m}"), "may be a heading", Choices(skip={1})),
    "two pairs of columns": (
        "First name,Last name,First name,Last name\n" + rows("Ugo,Neri,{f},{l}"),
        "A (First name), B (Last name), C (First name)",
        Choices(columns=(2, 3)),
    ),
    "garbled": (PLAIN + "NicolÃ² Neri\n", "garbled", Choices(skip={6})),
    "lost letters": (PLAIN + "Micha? Neri\n", "garbled", Choices(skip={6})),
}


@pytest.mark.parametrize("kind", DOUBTS)
def test_what_is_unsure_is_a_doubt_that_a_choice_settles(kind):
    text, told, choices = DOUBTS[kind]
    with pytest.raises(Refusal) as refused:
        roster.read(text.encode())
    assert told in say(refused.value.reason)
    settled = roster.reading(text.encode(), choices)
    assert (settled.names, settled.doubts) == (NAMES, [])


def test_a_reading_says_where_the_names_were_and_why_each_other_row_is_out():
    table = csv.reader(io.StringIO(SURNAME_FIRST["argo"]), delimiter=";")
    found = roster.reading(workbook(Elenco=table))
    assert (found.sheet, found.heading, found.columns, found.title(1)) == ("Elenco", 3, (1,), "Alunno/a")
    assert [(entry.row, say(entry.why_not)) for entry in found.left_out] == [
        *((row, "This row is above the headings.") for row in (1, 2)),
        *((row, "This looks like a title, a total or a note.") for row in (10, 11)),
        (12, "This looks like a teacher or another adult."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email\nAnna Rossi,a@s.example\nAnna Rossi,b@s.example\nAnna Rossi,a@s.example\n",
        "Alunno;Data di nascita\nAnna Rossi;1/2/13\nAnna Rossi;3/4/13\n",
        "Name,Answers\nAnna Rossi #2,0\nAnna Rossi #7,0\n",
    ],
)
def test_namesakes_that_the_file_tells_apart_both_survive(text):
    assert roster.read(text) == ["Anna Rossi"] * 2


def test_one_pair_of_namesakes_in_a_plain_list_survives_and_is_pointed_out():
    found = roster.reading(PLAIN + "Anna List\n")
    assert (found.names, found.doubts) == ([*NAMES, "Anna List"], [])
    assert say(found.notes[0]) == "Rows 1 and 6 both say “Anna List”. They will count as two different students."
    assert roster.reading(PLAIN * 2, Choices(repeats="different")).names == NAMES * 2


WORDY = (
    "Anna List|Mark Page|Anna Classe|Prima Rossi|Miss|April May|Grace Head|Tom English|Ada Register|Luca Maestro|"
    "Anna Di Maggio|Le An|Do Ta|Ta Minh|Eva Parent|John Smith, Jr.|Student 12|Christian Small|Lee Child|李明|Ali Nome|"
    "Paolo Del Sig|Dre Young|Mia Test|Maria Scuola|Joe Key|Sam Read|Guy Summer|April Register"
)


@pytest.mark.parametrize("name", WORDY.split("|"))
def test_a_pupil_with_a_registers_word_for_a_name_is_never_silently_dropped(name):
    for names in ([name], [name, *NAMES[2:4]], [*NAMES[2:4], name]):
        for before in ("", "Name\n"):
            found = roster.reading(before + "\n".join(names))
            assert found.names == names or found.doubts


def test_single_words_under_a_heading_for_whole_names_may_be_surnames():
    assert HALF in say(roster.reading("Student\n" + rows("{l}")).doubts[0].reason)
    assert roster.read("First name\nAda\nLeo\n") == roster.read("Ada\nLeo\n") == ["Ada", "Leo"]


def test_a_sheet_can_be_chosen():
    book = workbook(A=[["Name"], ["Maria Rossi"]], B=[[name] for name in NAMES])
    assert [doubt.settled_by for doubt in roster.reading(book).doubts] == ["sheet"]
    assert roster.reading(book, Choices(sheet="b")).names == NAMES
