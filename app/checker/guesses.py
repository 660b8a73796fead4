"""Where each kind of bug usually hides. These say where to look, and never give code."""

from app.translations import N_

GUESSES = {
    "swapped_inputs": N_(
        "The two answers seem to be swapped. Look at where each is kept, and at the order in "
        "which they are passed on."
    ),
    "loop_ends": N_("Look at where the loop starts, where it stops, and which number it uses."),
    "never_reset": N_(
        "The points seem to carry over from game to game. Look at where they go back to zero."
    ),
    "uneven": N_(
        "Look for a toss that can score twice, or not at all. That happens if the coins are "
        "flipped again between two tests."
    ),
    "integer_division": N_(
        "The division seems to drop its remainder. Some languages, such as Python 2, do that "
        "when both numbers are whole."
    ),
    "not_times_100": N_("The share does not seem to be multiplied by 100."),
    "wrong_total": N_(
        "It seems to divide by the wrong total. Points are out of the tosses, and wins are out "
        "of the games."
    ),
    "percent_formula": N_(
        "Look at which count each percentage uses, what it is divided by, and when it is rounded."
    ),
    "ties_to_nobody": N_(
        "Tied games seem to go to nobody. Look at what happens when two sides are level."
    ),
    "ties_to_everybody": N_(
        "A tied game seems to go to every leader. Look at what happens when two sides are level."
    ),
    "no_winner": N_(
        "Some games seem to get no winner. Follow each kind of tie through your program, and see "
        "which count goes up."
    ),
    "wins_reset": N_("Only the last game seems to count. Look at where the wins are set to zero."),
    "two_winners": N_(
        "Some games seem to get two winners. Look at whether more than one test can be true, "
        "above all when two sides are level."
    ),
    "level": N_(
        "Look at what happens when two sides are level, and when all three are. Only the leaders "
        "may win, each with the same chance."
    ),
    "every_tie": N_(
        "That side seems to get every tie. Look at what happens when two sides are level."
    ),
    "second_place": N_(
        "That side lost games that it led alone. Look at whether a tie for second place is "
        "treated as a tie for the lead."
    ),
    "winner": N_(
        "Look at how the winner is chosen, and at which count is printed beside each name."
    ),
    "three_outcomes": N_(
        "The three sides seem to be equally likely. Two coins can land in four ways."
    ),
    "flipped_again": N_(
        "The coins seem to be flipped again between two tests. One toss is one flip of each coin."
    ),
    "mixed_sides": N_(
        "Two sides seem to have each other's points. Look at who scores for each result, and at "
        "the order in which they are printed."
    ),
    "one_coin": N_("The two coins never seem to differ. Look at whether each gets its own flip."),
    "once_a_game": N_(
        "One flip seems to be used for several tosses. Look at which loop the coins are flipped in."
    ),
    "flip": N_("Look at which values your random numbers can take, and at who scores for each."),
    "seed": N_(
        "The random numbers seem to start again. Look for a seed that is set inside a loop."
    ),
    "swapped_letters": N_("S and W seem to be swapped, or it is counting the losses."),
    "turned_card": N_(
        "Switching does no better than staying. Look at whether W really changes the pick, "
        "whether it can land on the card that was turned over, and whether the dealer can turn "
        "over the Winner."
    ),
    "either_card": N_(
        "A switch seems to choose between both face-down cards. It must take the one that was not "
        "picked."
    ),
    "dealt_again": N_(
        "Only two cards seem to count. Look at whether the Winner can be any of the three, and "
        "whether it is dealt again after a card is turned over."
    ),
    "always_switches": N_("Every letter seems to switch. Look at how a letter is tested."),
    "one_letter": N_(
        "Only the mixed string is wrong. Look at whether each game uses its own letter."
    ),
    "never_wins": N_(
        "No win is ever counted, or a division of whole numbers turns the percentage into zero."
    ),
    # Only the terminal says this, and it speaks English.
    "line_end": "The end of the line seems to be played as one more letter.",
    "by_hand": N_(
        "Print one game in full: the Winner, the first pick, the turned card and the last pick. "
        "Then follow it by hand."
    ),
}
