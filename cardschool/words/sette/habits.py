"""What is rated apart, and the kinds of mistake."""

from cardschool.words.language import N_

PHRASES: dict[str, str | tuple[str, str]] = {
    "part-betting": N_("The first card and the bet"),
    "part-drawing": N_("Drawing and dealing"),
    "sette-book": N_("betting high on a 7 or the matta, and drawing below 5"),
    "habit-bet-low": N_("Betting too little on a good card"),
    "habit-bet-high": N_("Betting too much on a poor card"),
    "habit-stand-early": N_("Standing when you should draw"),
    "habit-draw-on": N_("Drawing when you should stand"),
    "habit-wrong-way": N_("Drawing so that the wrong card shows"),
    "habit-miss-swap": N_("Keeping a 4 that you should swap"),
    "habit-rash-swap": N_("Swapping a 4 that you should keep"),
    "habit-miss-sit-out": N_("Playing a 5 when you should sit out"),
    "habit-rash-sit-out": N_("Sitting out with a 5 that you should play"),
    "habit-miss-bluff": N_("Declaring a bust when you should bluff"),
    "habit-rash-bluff": N_("Bluffing when you should declare the bust"),
    "habit-miss-split": N_("Missing a split"),
    "habit-rash-split": N_("Splitting when another move is better"),
    "habit-miss-ace-figure": N_("Not counting an ace as a figure"),
    "habit-rash-ace-figure": N_("Counting an ace as a figure when it does not pay"),
    "habit-dealer-stands-early": N_("Standing too soon as the dealer"),
    "habit-dealer-draws-on": N_("Drawing too far as the dealer"),
    "habit-dealer-miss-swap": N_("Keeping a 4 as the dealer when you should swap"),
    "habit-dealer-rash-swap": N_("Swapping a 4 as the dealer when you should keep it"),
}
