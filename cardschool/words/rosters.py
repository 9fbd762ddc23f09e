"""Reading a roster, and merging it with a class."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "roster-too-large": N_("The roster is larger than the limit of {limit} MB."),
    "roster-too-many-rows": N_("The roster has more than the limit of {limit} rows."),
    "roster-not-readable": N_("This is not a roster that can be read. Save it as .xlsx, CSV or plain text."),
    "roster-is-empty": N_("No names were found."),
    "roster-has-sheets": N_("The sheets {sheets} could each be the roster. Save the right one by itself."),
    "roster-two-columns": N_("The columns {headers} could each be the name. Remove or rename all but one."),
    "roster-ragged": N_(
        "Line {line} has more cells than the heading has. If a name has a comma in it, put it in quotes."
    ),
    "roster-open-quote": N_("Line {line} opens a quotation mark that is never closed."),
    "roster-needs-a-header": N_(
        "Line {line} (“{text}”) has more than one part, and nothing says which is the first name. Add a heading "
        "such as “First name,Last name” or “Cognome;Nome”, or write one whole name on each line."
    ),
}
