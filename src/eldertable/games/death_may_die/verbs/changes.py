"""The kinds of change that verbs declare. Bots and pack warnings read these, and not the verbs."""

from enum import Enum, auto


class What(Enum):
    # Of the investigators who are the target, or else of you.
    STRESS = auto()
    STRESS_OVERFLOW = auto()
    """Wounds, for as much of the amount as does not fit on the stress track."""
    WOUNDS = auto()
    STRESS_OR_WOUNDS = auto()
    SANITY = auto()
    SKILL_LEVELS = auto()
    INSANITY = auto()
    ACTIONS = auto()
    REST = auto()

    # Cards and counters.
    CARDS = auto()
    """The target gains the card `id`, or the cards that are the target are lost."""
    CARD_SIDE = auto()
    HOLDER = auto()
    """The target comes to you (1), or goes to the second target (-1)."""
    DISCOVERY_DRAWS = auto()
    MYTHOS_DRAWS = auto()
    MYTHOS_AT_HAND = auto()
    SUMMONING_TRACK = auto()
    COUNTER = auto()
    """With a sign of 0, the counter `id` is set to the amount."""
    MARKS = auto()

    # Pieces of the kind `id` come from the reserve, to the target.
    ENEMIES = auto()
    TOKENS = auto()
    LOCKS = auto()

    # Of the figures and tokens that are the target.
    DAMAGE = auto()
    DESTRUCTION = auto()
    REMOVAL = auto()
    """It leaves the board, and sets off no ability."""
    FACE_DOWN = auto()
    PLACEMENT = auto()
    """It goes straight to the space of the second target."""
    DROP = auto()
    """It goes from an investigator's hands to their space."""
    MOVEMENT = auto()
    """By the rules of `move`, whose keys give the way and the distance."""
    PATROL = auto()
    """It goes so many stops along its route."""

    # Dice are rolled.
    TEST = auto()
    """By the rules of `roll`, whose keys say what comes of it."""
    HOSTILE_ROLL = auto()
    """The same for `roll_against`."""
    ATTACK = auto()
    ENEMY_ATTACK = auto()
    """The target attacks the second target."""
    SYMBOLS = auto()
    """Of the roll on the table, by the rules of `convert`."""
    DEFENDER = auto()
    """The attack at hand is made on you."""


ONTO_A_SPACE = frozenset({What.PLACEMENT, What.DROP, What.MOVEMENT, What.PATROL})
OFF_THE_MAP = frozenset({What.DESTRUCTION, What.REMOVAL, What.FACE_DOWN})
