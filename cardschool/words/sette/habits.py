"""The names of the parts of Sette e Mezzo that are rated separately, and of its kinds of mistake."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "part-betting": N_("The first card and the bet"),
    "part-drawing": N_("Drawing cards and being the dealer"),
    "sette-book": N_("betting high on a 7 or the matta, and drawing when you have less than 5"),
    "habit-bet-low": N_("Betting too little on a good card"),
    "habit-bet-high": N_("Betting too much on a poor card"),
    "habit-stand-early": N_("Standing when you should draw"),
    "habit-draw-on": N_("Drawing when you should stand"),
    "habit-wrong-way": N_("Choosing wrongly between a face-up and a face-down card"),
    "habit-miss-swap": N_("Keeping a 4 that you should swap"),
    "habit-rash-swap": N_("Swapping a 4 that you should keep"),
    "habit-miss-sit-out": N_("Betting on a 5 when you should sit out"),
    "habit-rash-sit-out": N_("Sitting out with a 5 when you should bet"),
    "habit-miss-bluff": N_("Declaring a bust when you should bluff"),
    "habit-rash-bluff": N_("Bluffing when you should declare the bust"),
    "habit-miss-split": N_("Missing a chance to split"),
    "habit-rash-split": N_("Splitting when another move is better"),
    "habit-miss-ace-figure": N_("Missing a chance to play an ace as a face card"),
    "habit-rash-ace-figure": N_("Playing an ace as a face card when another move is better"),
    "habit-dealer-stands-early": N_("Standing too soon as the dealer"),
    "habit-dealer-draws-on": N_("Drawing too many cards as the dealer"),
    "habit-dealer-miss-swap": N_("Keeping a 4 as the dealer when you should swap it"),
    "habit-dealer-rash-swap": N_("Swapping a 4 as the dealer when you should keep it"),
}
