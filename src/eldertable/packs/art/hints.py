"""The art that a word in a card's name, title or icon suggests, where the pack gives none."""

from collections.abc import Mapping

from eldertable.packs.art.words import read_art


def _by_word(table: Mapping[str, str]) -> dict[str, dict[str, str]]:
    return {word: read_art([art]) for words, art in table.items() for word in words.split()}


BEINGS = _by_word(
    {
        "cthulhu tentacles": "sleeper, green, sea",
        "spawn squid": "spawn, green",
        "dagon hydra": "leviathan, teal, sea",
        "yig serpent snake": "serpent, olive",
        "nyarlathotep pharaoh": "pharaoh, red, rays",
        "bokrug lizard": "lizard, teal",
        "azathoth spiral": "chaos, orange, vortex",
        "sothoth": "spheres, violet, stars",
        "niggurath goat tree": "tree, olive",
        "hastur king crown": "king, gold",
        "colour color meteor": "radiance, pink",
        "tegoth insect crab": "insect",
        "tsathoggua toad moon": "toad, white",
        "shoggoth slime eye": "ooze, green",
        "ghoul": "ghoul, olive, graves",
        "deep fish": "fish-man, teal, sea",
        "gaunt byakhee bat wings": "gaunt-flyer, violet",
        "hound dog wolf rat cat": "hound, grey",
        "spider web": "spider, brown",
        "worm dhole": "worm",
        "ghost drowned": "ghost, teal",
        "mummy skull bone coffin": "mummy, gold",
        "cultist priest": "cultist",
        "nurse watchman sleepwalker person": "person",
        "mask masks mirror": "person, mask",
    }
)

PEOPLE = _by_word(
    {
        "she her madame mrs miss lady sister widow girl": "woman",
        "he his him mr sir brother father boy": "man",
        "nurse matron midwife": "nurse-cap, apron, syringe",
        "dr doctor surgeon medical": "spectacles, white coat, syringe",
        "captain mate porter watchman harbourmaster medal": "peaked-cap, navy uniform",
        "priest preacher exorcist prayer": "robe, cross, arches",
        "bride": "woman, veil, white dress",
        "old": "old",
        "harpoon anchor boat": "wool-cap, jersey, harpoon, sea",
        "shovel": "flat-cap, overalls, shovel",
        "boxing": "square-jawed, fierce, robe, boxing-glove",
        "lockpicks": "domino, black jersey, key, moon",
        "palette": "beret, scarf, brush",
        "flask": "goggles, white coat, flask",
        "book scroll": "spectacles, book, shelves",
        "cards": "wry, cards",
        "star": "telescope, stars",
        "coin clock": "monocle, watch",
        "pistol gun rifle": "fedora, coat, pistol",
        "letter": "flat-cap, letter, town",
        "lantern lighthouse lamplighter": "lantern",
        "candle sleep": "candle",
        "key": "key",
        "snake": "snake",
        "wave": "fish",
    }
)
