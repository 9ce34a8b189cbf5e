"""Five turns: every action, the dice, Fire, a fight, an insanity and the Elder One."""

from pathlib import Path

from eldertable.kernel.plugins.lesson import Lesson, read, they, you

WREN = 1
HIT, BOTH, TENTACLE, SIGN, BLANK = "success", "success+tentacle", "tentacle", "elder-sign", "blank"

LESSON = Lesson(
    names=("Newcomer", "Henry"),
    options={
        "episode": "two-idols",
        "elder_one": "dagon",
        "investigator_0": "odile-marchetti",
        "investigator_1": "wren-halloway",
    },
    pack=Path(__file__).with_name("lesson_pack"),
    rolls=("shakes", "bolting", 0),
    steps=(
        read(
            "You are Odile, and you win or lose together with Wren. First disrupt the ritual: "
            "here, smash two Idols. Only then can the Elder One be killed."
        ),
        read(
            "Your nearest way to lose is always marked here, beside the goal. Touch it to see "
            "them all. A portrait opens that investigator's cards.",
            marks_threats=True,
        ),
        you(
            "run:hall stop",
            "A turn is three actions. A Run takes you up to three spaces, and enemies follow you "
            "out of theirs. Touch the Hall's floor.",
        ),
        you(
            "attack:cultist-1",
            "Second action: touch the Cultist to attack. You roll three black dice, and each "
            "success is a wound. He has 2 health.",
            *(HIT, TENTACLE, BLANK),
        ),
        you(
            "reroll:black:blank",
            "One success is not enough. Any die can be rolled again for 1 stress, until your "
            "stress is full. Touch the blank.",
            HIT,
        ),
        you(
            "keep",
            "That will kill him. The tentacle will cost you 1 sanity, as it does on every roll. "
            "Keep these dice.",
        ),
        you(
            "rest:1-stress:0-wounds",
            "With no enemy here you are Safe. Rest heals three points of stress and wounds, but "
            "never sanity. Rest, for your third action.",
        ),
        you(
            "continue",
            "A Mythos card follows your actions. At a real table you can undo until you draw it. "
            "Draw it now.",
            *("two-idols/mythos/footsteps", "two-idols/discovery/umbrella-stand"),
        ),
        you(
            "option:1",
            "It summoned a Cultist. Then, being Safe, you drew a Discovery. Wrench the Poker "
            "free, for a green die on attacks.",
        ),
        read("Green dice have no tentacles. Now watch Wren make for the Chapel."),
        they(WREN, "run:hall run:passage run:chapel"),
        they(WREN, "action:smash-an-idol", HIT, HIT, SIGN),
        they(WREN, "keep"),
        they(
            WREN,
            "end-actions",
            *("two-idols/mythos/a-lamp-falls", "two-idols/discovery/under-the-pew"),
        ),
        you(
            "run:passage run:chapel stop",
            "One Idol is gone, but the Passage is burning, and whoever leaves a space with Fire "
            "catches it. There is no other way: touch the Chapel's floor.",
        ),
        you(
            "action:smash-an-idol",
            "Every episode has actions of its own. Smash the other Idol: it takes two successes.",
            *(HIT, BOTH, TENTACLE),
        ),
        you("keep", "Two successes, at the price of 2 sanity. Keep them."),
        you(
            "trade",
            "The ritual is disrupted, and Wren will strike first. Investigators in one space can "
            "swap Items and Companions: press Trade.",
        ),
        you("pass:two-idols/poker:wren-halloway", "Give her the Poker."),
        you("end-trade", "One action trades any number of cards. That will do: finish."),
        you(
            "continue",
            "Both Mythos cards so far showed the Summoning symbol, and a third will advance the "
            "Elder One. Draw.",
            "dagon/mythos/from-behind-the-altar",
        ),
        you(
            "face:cultist-2",
            "With an enemy in your space you fight instead of investigating: he attacks, and you "
            "roll his dice. Face him.",
            *(HIT, TENTACLE),
        ),
        you(
            "keep",
            "His successes are your wounds, and the fifth wound kills. You could reroll these dice "
            "too, but take the blow.",
        ),
        you(
            "level:skill/brawl",
            "Your sanity has reached a threshold. Your insanity strikes, and then you grow "
            "stronger: madness is how you level up. Choose Brawl.",
        ),
        you("roll", "As your turn ends you burn: roll a die for each Fire on you.", HIT),
        you("keep", "Each success is a wound, and then the Fire goes out. Keep it."),
        read("The broken ritual has brought Dagon here, mortal. He has three stages to kill."),
        they(WREN, "attack:dagon", HIT, HIT, BOTH, BLANK),
        they(WREN, "keep"),
        they(WREN, "attack:cultist-2", HIT, BLANK, BLANK, HIT),
        they(WREN, "keep"),
        they(WREN, "attack:dagon", HIT, HIT, BLANK, HIT),
        they(WREN, "keep", "dagon/mythos/a-lull"),
        they(WREN, "face:dagon", SIGN, BLANK, HIT),
        they(WREN, "keep"),
        they(WREN, "take-wounds"),
        you(
            "attack:dagon",
            "Each stage that falls adds dice to his attack. The last has 4 health, and Brawl "
            "gives you a green die. Touch Dagon.",
            *(HIT, HIT, TENTACLE, HIT),
        ),
        you("reroll:black:tentacle", "One short. Roll the tentacle again.", HIT),
        you("keep", "Four successes. Finish him."),
    ),
    farewell=(
        "Dagon is dead. You would have lost if either of you had fallen before he came, or both "
        "after, or if the track had run out. A real episode is longer, and far less kind."
    ),
)
