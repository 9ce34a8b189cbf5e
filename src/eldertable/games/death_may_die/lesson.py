"""Five turns: the actions, the dice, a fight, an insanity, the ritual and the Elder One."""

from pathlib import Path

from eldertable.kernel.lesson import Lesson, read, they, you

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
    beats=(
        read(
            "You are Odile, and you win or lose together with Wren. First disrupt the ritual: "
            "here, smash two Idols. Only then can the Elder One be killed."
        ),
        you(
            "run:hall",
            "A turn is three actions. A Run takes you up to three spaces, and enemies follow you "
            "out of theirs. A Cultist is in the way: touch the Hall's floor.",
        ),
        you("stop"),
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
            *("two-idols/mythos/footsteps", "two-idols/discovery/umbrella-stand"),
        ),
        you(
            "option:1",
            "After your actions a Mythos card strikes: this one summoned a Cultist. Then, being "
            "Safe, you drew a Discovery. Wrench the Poker free, for a green die on attacks.",
        ),
        read("Green dice have no tentacles. Now watch Wren's turn: she makes for the Chapel."),
        they(WREN, "run:hall"),
        they(WREN, "run:passage"),
        they(WREN, "run:chapel"),
        they(WREN, "action:smash-an-idol", HIT, HIT, SIGN),
        they(WREN, "keep"),
        they(
            WREN,
            "end-actions",
            *("two-idols/mythos/hymn-swells", "two-idols/discovery/under-the-pew"),
        ),
        you(
            "run:passage",
            "One Idol is gone. Both Mythos cards so far showed the Summoning symbol, and a third "
            "will advance the Elder One. Hurry: touch the Chapel's floor.",
            touch="run:chapel",
        ),
        you("run:chapel"),
        you("stop"),
        you(
            "action:smash-an-idol",
            "Every episode has actions of its own. Smash the other Idol: it takes two successes.",
            *(HIT, BOTH, TENTACLE),
        ),
        you("keep", "Two successes, at the price of 2 sanity. Keep them."),
        you(
            "end-actions",
            "The ritual is disrupted, for good. You need not use every action: end yours.",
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
        read(
            "Three Summoning symbols advanced the track, and the broken ritual has brought Dagon "
            "here, mortal. He has three stages to kill. Wren goes first."
        ),
        they(WREN, "attack:dagon", HIT, HIT, BOTH),
        they(WREN, "keep"),
        they(WREN, "attack:cultist-2", HIT, HIT, BLANK),
        they(WREN, "keep"),
        they(WREN, "attack:dagon", HIT, HIT, HIT),
        they(WREN, "keep", "dagon/mythos/a-lull"),
        they(WREN, "face:dagon", SIGN, BLANK, HIT),
        they(WREN, "keep"),
        they(WREN, "take-wounds"),
        you(
            "attack:dagon",
            "Each stage that falls adds dice to his attack. The last has 4 health, and the Poker "
            "and Brawl give you two green dice. Touch Dagon.",
            *(HIT, HIT, TENTACLE, HIT, BLANK),
        ),
        you("reroll:black:tentacle", "One short. Roll the tentacle again.", HIT),
        you("keep", "Four successes. Finish him."),
    ),
    farewell=(
        "Dagon is dead. You would have lost if either of you had fallen before he came, or both "
        "after, or if the track had run out. A real episode is longer, and far less kind."
    ),
)
