"""The lessons. Hrafn plays after the learner, and with four players Embla is the learner's partner."""

from alkort.coach.tutorial.lesson import Lesson, Question
from alkort.words import N_

_SEVEN_FOLLOWS = N_("A seven is worthless when it follows. Keep {card} to lead.")
_TOO_WEAK = N_("{card} isn’t strong enough. Go by the badges: #1 is the strongest, and rubbish has none.")
_WASTED = N_("{card} would be wasted here. Throw a rubbish card.")

RANKING = Lesson(
    id="ranking",
    title=N_("The ranking"),
    summary=N_("Six top cards come first: K♦ 2♥ 4♣ 8♠ 9♥ 9♦. Then aces, jacks, sixes and the low eights."),
    hands=("KD 4C 9H AS JH 8C 4S 3D QS", "2H 9D AH JD 6S 8D 9C KH 3C"),
    leader=1,
    script=(
        "6S",
        Question(
            N_(
                "The strongest card takes the trick: #1 is best, and suits don’t matter. "
                "Beat the six with your jack."
            ),
            right="JH",
            praise=N_("That’s it. Whoever takes a trick leads to the next."),
            wrong={
                "KD 4C 9H AS": N_("{card} would win, but the jack is enough. Save the stronger card."),
                "8C": N_("In Alkort a six beats a low eight. Play the jack."),
                "": N_("{card} is rubbish, so it can’t beat a six. Play the jack."),
            },
        ),
        Question(
            N_("Six special cards outrank all others, and each wears its number. Lead no. 1."),
            right="KD",
            praise=N_("K♦, the old man, is the strongest card of all."),
            wrong={"": N_("Not {card}. No. 1 is K♦, the first card in your hand.")},
        ),
        "3C",
        Question(
            N_("Hrafn has shown 2♥, no. 2, which beats all you hold. Lead rubbish: a card with no # on it."),
            right="4S 3D QS",
            praise=N_("Good. Losing a trick cheaply is part of the game."),
            wrong={"": N_("Hrafn could take {card} with 2♥. Lead one of your last three cards.")},
        ),
        "8D",
        "9D",
        Question(
            N_("Hrafn leads 9♦, no. 6. Beat it with the cheapest card that wins."),
            right="9H",
            praise=N_("The fat nine beats the lean nine."),
            wrong={
                "4C": N_("{card} would win, but it is no. 3. A cheaper card will do."),
                "AS": N_("Even an ace is below the six top cards."),
                "": _TOO_WEAK,
            },
        ),
    ),
)

RUBBISH = Lesson(
    id="rubbish",
    title=N_("Rubbish, kings and queens"),
    summary=N_(
        "Among rubbish, the card that was led wins. But a 2 takes a led king, and a 2 or a 3 a led queen."
    ),
    hands=("AD JC 6H 2C 3S 4H 9S KC QH", "9H AC 6D 8C 2D 3H 4D KS QD"),
    leader=1,
    script=(
        "QD",
        Question(
            N_("Queens are rubbish, and so are all kings but K♦. Even a 3 takes a led queen. Try it."),
            right="3S",
            praise=N_("A trick for nothing!"),
            wrong={
                "2C": N_("A 2 takes a queen too, but you will soon need it. Play the 3."),
                "AD JC 6H": N_("{card} would win, but why spend a ranked card? Play the 3."),
                "": N_("{card} can’t take it. Among rubbish, only a 2 or a 3 takes a led queen."),
            },
        ),
        Question(
            N_(
                "Other rubbish wins if it is led and no ranked card follows. Lead rubbish that no 2 can take."
            ),
            right="4H 9S",
            praise=N_("Now Hrafn must spend a ranked card to take it."),
            wrong={
                "KC QH": N_("A mere 2 would take {card}. Led kings and queens are the easiest to take."),
                "2C": N_("That is safe, but keep your 2 in case a king is led. Lead the 4 or the 9."),
                "": N_("{card} is a ranked card. Keep it, and lead the 4 or the 9."),
            },
        ),
        "8C",
        "KS",
        Question(
            N_("Hrafn leads a rubbish king. Take it without spending a ranked card."),
            right="2C",
            praise=N_("A 2 takes a led king."),
            wrong={
                "AD JC 6H": N_(
                    "{card} would win, but it is a ranked card. One of your rubbish cards will do."
                ),
                "": N_("{card} can’t take it. Among rubbish, only a 2 takes a led king."),
            },
        ),
    ),
)

SEVENS = Lesson(
    id="sevens",
    title=N_("Sevens"),
    summary=N_("A led seven always wins, and one that follows always loses. It can’t open the round."),
    hands=("2H AD 6C 7H 7D 3C 4S 9C QC", "KD 8S JS 6S 7C 2S 4D KH QH"),
    leader=1,
    before="8S QC",
    script=(
        "7C",
        Question(
            N_("Hrafn leads a seven, and nothing can beat a led seven. Throw something that you won’t miss."),
            right="3C 4S 9C",
            praise=N_("Right: you may play any card, so lose as little as you can."),
            wrong={"7H 7D": _SEVEN_FOLLOWS, "": _WASTED},
        ),
        "JS",
        Question(
            N_("Your own sevens win only if you lead them. Take this trick cheaply, to get the lead."),
            right="AD",
            praise=N_("The lead is yours."),
            wrong={
                "7H 7D": _SEVEN_FOLLOWS,
                "2H": N_("{card} would win, but a cheaper card beats a jack."),
                "": _TOO_WEAK,
            },
        ),
        Question(
            N_("Hrafn still holds K♦, the strongest card. Lead a card that even it can’t beat."),
            right="7H 7D",
            praise=N_("Unbeatable, and you keep the lead for the other one."),
            wrong={"": N_("K♦ would beat {card}. Lead a seven.")},
        ),
        "QH",
    ),
)

PARTNERS = Lesson(
    id="partners",
    title=N_("Your partner"),
    summary=N_(
        "Everyone shows their highest card first. Use what you see, and trust your partner’s winners."
    ),
    hands=(
        "2H 8S AS JC 6D 3S 4H KS QD",
        "9H AH JH 6S 8H 2S 3H 9S QS",
        "KD 4C AD 6H 8D 2D 4S KH QH",
        "9D AC JS JD 6C 3D 4D KC QC",
    ),
    leader=0,
    script=(
        Question(
            N_("Everyone shows their highest card. Your partner Embla has K♦: lead rubbish for her to take."),
            right="3S 4H KS QD",
            praise=N_("Partners sit opposite, and their tricks count together."),
            wrong={"": N_("Embla can take this trick for you both. Keep {card}, and lead rubbish.")},
        ),
        "AH",
        "KD",
        "QC",
        "4C",
        "KC",
        Question(
            N_("Embla leads 4♣. Hrafn’s highest card is only 9♥, so the trick is safe. What do you play?"),
            right="3S 4H KS QD",
            praise=N_("Yes. Your side needs only one winner in a trick."),
            wrong={"2H": N_("{card} would only beat your own partner. Throw a rubbish card."), "": _WASTED},
        ),
        "QS",
        "QH",
        "JD",
        Question(
            N_("Hrafn plays after you, and still holds 9♥. Play the cheapest card that he can’t beat."),
            right="8S",
            praise=N_("Just enough, thanks to the card he showed."),
            wrong={
                "AS": N_("{card} beats the jack, but Hrafn would take it with 9♥."),
                "2H": N_("{card} would win, but a cheaper card also beats 9♥."),
                "": _TOO_WEAK,
            },
        ),
        "9S",
    ),
)

EXCHANGE = Lesson(
    id="exchange",
    title=N_("The exchange"),
    summary=N_("If nothing in your hand beats a low eight, you may show it, keep one card and draw eight."),
    hands=("8H 7S 2S 3S 4S 9S KS QS QH", "9H AH JD 6S 8D 2D 3H KH QD"),
    stock="4C AC JS 6H 2C 3D 4D KC",
    leader=1,
    script=(
        Question(
            N_("Nothing here beats a low eight, so you may swap eight cards. Pick the best one to keep."),
            right="keep:7S",
            praise=N_("Everyone sees your old hand, but not which card you kept."),
            wrong={
                "pass": N_(
                    "You may keep this hand, but it would hardly take a trick. Pick one card to keep."
                ),
                "keep:8H": N_("{card} beats only rubbish. One of your cards can’t be beaten when it is led."),
                "": N_("{card} is rubbish. One of your cards can’t be beaten when it is led."),
            },
        ),
        "AH",
        Question(
            N_("A much better hand! Take Hrafn’s ace."),
            right="4C",
            praise=N_("Now you have the lead."),
            wrong={
                "AC": N_("Aces are equal, and the first one played wins. You need a stronger card."),
                "7S": _SEVEN_FOLLOWS,
                "": _TOO_WEAK,
            },
        ),
        Question(
            N_("Now cash the card that you kept."),
            right="7S",
            praise=N_("Two tricks from a hopeless deal."),
            wrong={"": N_("Hrafn could beat {card}. Lead the seven while you can.")},
        ),
        "QD",
    ),
)

RUNS = Lesson(
    id="runs",
    title=N_("Múkur and stroka"),
    summary=N_(
        "Five tricks win 1 point. The first five are múkur, for 5. A longer run is stroka, a point a trick."
    ),
    hands=("KD 2H 4C 8S AS JH 7D 7C QS", "9D AH JD 6S 2D 3H 4D KH QD"),
    leader=0,
    before="KD QD 2H KH 7C 4D 4C 3H",
    script=(
        Question(
            N_("Five tricks win 1 point, but the first five win 5. You have four: lead a sure winner."),
            right="8S 7D",
            praise=N_("Múkur! Play goes on for as long as your run does."),
            wrong={"": N_("Hrafn has shown 9♦, which beats {card}.")},
        ),
        "2D",
        Question(
            N_("A sixth trick makes it stroka, worth a point for every trick. Lead your other sure winner."),
            right="8S 7D",
            praise=N_("Stroka: 6 points so far."),
            wrong={"": N_("Hrafn has shown 9♦, which beats {card}.")},
        ),
        "6S",
        Question(
            N_("Your 6 points are safe whatever happens now. Try for a seventh with your strongest card."),
            right="AS",
            praise=N_("Hrafn breaks the run at last, and the round ends."),
            wrong={"": N_("{card} is not your strongest card. Lead the ace.")},
        ),
        "9D",
    ),
)

BREAKING = Lesson(
    id="breaking",
    title=N_("Breaking a run"),
    summary=N_("One trick among the first five is all it takes to hold them to 1 point."),
    hands=("9H JC 6D 7S 3C 4S KC QS QC", "KD 2H 4C 8S AD 6H 2D 9C KH"),
    leader=1,
    before="KD QS 2H QC 4C KC 8S 4S",
    script=(
        "AD",
        Question(
            N_("Now Hrafn has the first four tricks. One more is múkur, and 5 points. Stop him!"),
            right="9H",
            praise=N_("The run is broken. This round is now worth only 1 point."),
            wrong={"7S": _SEVEN_FOLLOWS, "": N_("{card} loses to the ace, and Hrafn would have múkur.")},
        ),
    ),
)

LESSONS = (RANKING, RUBBISH, SEVENS, PARTNERS, EXCHANGE, RUNS, BREAKING)
