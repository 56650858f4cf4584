"""What the guide says in a first match. `static/js/guide/rules.js` decides when."""

from django.utils.translation import gettext_lazy as _

NOTES = {
    "aim": _(
        "You have the light checkers. They follow the arrow, and never move backwards. Bring them "
        "all to your points 1 to 6, then take them off before your opponent does."
    ),
    "opening": _(
        "Each of you has rolled one die. Whoever has the higher number starts, and plays both "
        "numbers."
    ),
    "moving": _(
        "It is your turn. Each die moves one checker forwards by its number, and one checker may "
        "use both. Tap or drag a checker, and confirm when you have played the whole roll."
    ),
    "blocked": _(
        "Your opponent has two or more checkers on each marked point, so you cannot land there. "
        "You may jump over them."
    ),
    "doublets": _("The two dice are equal. With doublets, that number is played four times."),
    "both-dice": _(
        "You must play both dice if there is any way to do so. Here some moves would leave the "
        "other die with no move, so they are not allowed."
    ),
    "larger-die": _("You could play either die here, but not both. Then you must play the larger."),
    "no-move": _("That roll could not be played at all, so the turn is lost."),
    "blot": _(
        "A checker that is alone on a point is a blot. If your opponent lands on one of yours, it "
        "must start again. Two checkers together are safe."
    ),
    "hit": _(
        "You landed on a lone checker, and hit it. It goes on the bar, and your opponent must "
        "bring it back in before moving anything else."
    ),
    "was-hit": _(
        "Your opponent landed on a lone checker of yours, and hit it. It goes on the bar, and "
        "must start its journey again."
    ),
    "entering": _(
        "You must enter from the bar first: with a 1 on the 24 point, with a 2 on 23, and so on, "
        "if that point is open. Once all your checkers are in, play the rest of the roll."
    ),
    "they-bear-off": _(
        "All your opponent’s checkers are home, so they have started to take them off. Take off "
        "at least one of yours before they finish, or you will lose twice the points."
    ),
    "bearing-off": _(
        "Once all your checkers are home, you may bear off. A die takes a checker off the point "
        "with the same number."
    ),
    "empty-point": _(
        "You have no checker on the point that one of the dice names. While you have any on a "
        "point with a higher number, that die must move one of those."
    ),
    "highest-point": _(
        "A die that is larger than you need bears off a checker from the highest-numbered point "
        "that you occupy."
    ),
    "home-again": _(
        "You cannot bear off any more until the checker that was hit is home again. Those that "
        "are already off stay off."
    ),
    "cube": _(
        "Before you roll, you may tap the cube to offer to play this game for twice the points. "
        "Keep that for when you are well ahead. Otherwise, just roll."
    ),
    "doubled": _(
        "Your opponent offers to double the game’s value. If you drop, you lose the game now, at "
        "its present value. If you take, you play on for twice as much."
    ),
    "owner": _("Whoever takes a double owns the cube. Only that player may double next."),
    "dead-cube": _(
        "Winning this game would already give you the match, so you cannot double. Your dice roll "
        "by themselves."
    ),
    "dropped": _(
        "The double was dropped. That ends the game, at the value that it had before the double."
    ),
    "resignation": _(
        "Your opponent offers to resign this game. Accept the points that are offered, or play on "
        "if you hope to win more."
    ),
    "resigned": _(
        "The loser has resigned, so the game ends early. It is worth what they offered: 1 point, "
        "or 2 for a gammon and 3 for a backgammon, times the cube."
    ),
    "single": _(
        "The game is over. The loser has borne off at least one checker, so it is a single game: "
        "1 point, times the cube."
    ),
    "gammon": _(
        "The game is over. The loser has borne off no checker, so it is a gammon: 2 points, times "
        "the cube."
    ),
    "backgammon": _(
        "The loser has borne off no checker, and still has one on the bar or in the winner’s "
        "home. That is a backgammon: 3 points, times the cube."
    ),
    "match": _(
        "The match goes on until one of you has enough points to win it. Each game starts from "
        "the same position, and nobody owns the cube."
    ),
    "crawford": _(
        "One of you has just come within a point of winning the match. So this is the Crawford "
        "game, in which nobody may double. The cube is back in the next game."
    ),
}
