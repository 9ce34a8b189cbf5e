"""Names, headings and file names as people really write them."""

import pytest

from eldertable import games
from eldertable.lab.workshop.checking import try_out
from eldertable.packs.problems import BrokenPack

ALIKE = ["ハト", "ハド", "Tör", "Tór", "Pike+", "Pike", "कल", "काल", "мой", "мои", "ไม่", "ไม้"]


@pytest.fixture
def add_on(tmp_path):
    def read(files):
        manifest = "format: 1\ngame: cultistorm\nname: Mine\nwith_starter: all\n"
        for name, text in ({"pack.yaml": manifest} | files).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return games.read_pack(tmp_path)

    return read


def items(*names):
    return "name,duration,abilities\n" + "".join(f"{n},permanent,gives: star\n" for n in names)


def own_items(pack):
    return pack.contents.items[: pack.source.borrowed["items"].start]


def test_names_that_differ_by_a_mark_or_a_symbol_are_different_cards(add_on):
    pack = add_on({"items.csv": items(*ALIKE)})

    assert [pack.items[item.key].name for item in own_items(pack)] == ALIKE
    assert not pack.twins & pack.items.keys()


@pytest.mark.parametrize("again", ["the old-key", "OLD KEY.", "Ｏｌｄ Ｋｅｙ"])  # noqa: RUF001
def test_case_and_punctuation_make_no_new_name(add_on, again):
    with pytest.raises(BrokenPack, match="is used twice"):
        add_on({"items.csv": items("Old Key", again)})


def test_a_better_version_of_a_starter_card_does_not_replace_it(add_on):
    plain = games.find("cultistorm").packs.starter().contents.items[0].name

    names = [item.name for item in add_on({"items.csv": items(f"{plain}+")}).items.values()]

    assert names[:2] == [f"{plain}+", plain]


def with_monsters(draft, written):
    rows = "".join(f"{name},2,1,2\n" for name in ("Tör", "Tór", "Café"))
    draft.add("episodes/house/monsters.csv", f"name,health,dice black,figures\n{rows}")
    summon = f'"summon: {written}, at: red gate"'
    return draft.add("episodes/house/mythos.csv", f"name,effect\nCall,{summon}\n")


@pytest.mark.parametrize(
    ("written", "meant"), [("tör", "Tör"), ("Tór", "Tór"), ("tórs", "Tór"), ("cafe", "Café")]
)
def test_a_phrase_finds_the_name_as_it_is_spelt(draft, written, meant):
    pack = with_monsters(draft, written).read()

    [summon] = pack.mythos["house/mythos/call"].effect
    assert pack.names[summon.summon.id] == meant


def test_a_phrase_that_could_be_either_name_is_a_problem(draft):
    assert "'tor' could be 'tör' or 'tór'." in with_monsters(draft, "tor").refusal()


def test_the_sides_of_a_discovery_may_differ_by_a_symbol(draft):
    card = """
    name: Rack
    effect: {choose: [{do: {claim: Pike}}, {do: {claim: Pike+}}]}
    left: {name: Pike, type: item}
    right: {name: Pike+, type: item}
    """
    pack = draft.add("episodes/house/discoveries.yaml", card).read()

    rack = pack.discoveries["house/discovery/rack"]
    claimed = [option.do[0].claim.id for option in rack.effect[0].choose]
    assert claimed == [rack.left.key, rack.right.key]
    assert rack.left.id != rack.right.id


def test_the_usual_headings_are_understood_and_notes_are_left_out_with_a_warning(add_on):
    sheet = "Card Name,Qty,Flavor Text,Duration,Ability,Notes,Artist\n"
    pack = add_on({"items.csv": f"{sheet}Wax Seal,3,Still warm.,permanent,gives: star,weak?,me"})

    [seal] = own_items(pack)
    assert (seal.name, seal.copies, seal.flavour) == ("Wax Seal", 3, "Still warm.")
    assert len(seal.abilities) == 1
    assert [str(warning) for warning in try_out(pack, seconds=0).warnings[:2]] == [
        "items.csv, line 1, cell F1: The column 'Notes' is taken for notes, and left out.",
        "items.csv, line 1, cell G1: The column 'Artist' is taken for notes, and left out.",
    ]


def test_a_quantity_is_whatever_its_list_counts(draft):
    draft.add("episodes/house/monsters.csv", "Name,HP,Dice black,Quantity\nMoth,2,1,4")

    moth = draft.read().cards["house/moth"]

    assert (moth.health, moth.figures) == (2, 4)


@pytest.mark.parametrize(
    "file", ["My Box - Items.csv", "Sects - Items (2).csv", "Items - Sheet1.csv", "items(1).tsv"]
)
def test_a_downloaded_sheet_is_the_list_that_it_names(add_on, file):
    assert [item.name for item in own_items(add_on({file: items("Wax Seal")}))] == ["Wax Seal"]


def test_a_downloaded_sheet_can_be_a_list_within_a_card(draft):
    pack = draft.add("episodes/house/My Box - Mythos.csv", "name\nLull").read()

    assert "house/mythos/lull" in pack.mythos


def test_two_downloads_of_one_sheet_are_a_problem(add_on):
    with pytest.raises(BrokenPack, match="also gives the `items`"):
        add_on({"Box - Items.csv": items("Wax"), "Box - Items (1).csv": items("Seal")})


@pytest.mark.parametrize(
    ("line", "name", "lost"),
    [
        ("Lot #4", "Lot", "'#4' is left out after 'Lot'"),
        ("Lot # 4", "Lot", "'# 4' is left out after 'Lot'"),
        ("Lot  # cheap", "Lot", None),
        ("'Lot #4'", "Lot #4", None),
        ("Lot#4", "Lot#4", None),
    ],
)
def test_text_that_yaml_takes_for_a_comment_gets_a_warning(add_on, line, name, lost):
    card = f"- duration: permanent\n  name: {line}\n  abilities: {{gives: star}}\n"

    pack = add_on({"items.yaml": card})

    assert own_items(pack)[0].name == name
    warnings = [str(warning).partition(". ")[0] for warning in pack.source.warnings]
    assert warnings == ([f"items.yaml, line 2: {lost}"] if lost else [])
