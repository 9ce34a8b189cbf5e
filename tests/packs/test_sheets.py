"""Card lists in CSV and XLSX, as people save them."""

import csv
import datetime
import io

import openpyxl
import pytest

from eldertable import games

MYTHOS = "episodes/house/mythos.csv"
ROWS = [
    ["name", "summoning", "copies", "flavour", "effect"],
    ["No", "yes", "3", 'Écoute; it says "no", twice', "{heal_wounds: 1, who: you}"],
    ["1984", "no", "1", "", "- stress: 1\n- move: ghoul\n  toward: you"],
]
AS_YAML = """
- name: No
  summoning: yes
  copies: 3
  flavour: Écoute; it says "no", twice
  effect: {heal_wounds: 1, who: you}
- {name: 1984, summoning: no, copies: 1, effect: [{stress: 1}, {move: ghoul, toward: you}]}
"""


def as_csv(rows, delimiter=",", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **style).writerows(rows)
    return text.getvalue()


def workbook(draft, file="episodes/house.xlsx", edit=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(draft.folder / file)
    return draft


@pytest.fixture
def clean(draft):
    digest = draft.add("episodes/house/mythos.yaml", AS_YAML).read().digest
    (draft.folder / "episodes/house/mythos.yaml").unlink()
    return digest


def changed(row, column, text):
    return [
        [text if (r, c) == (row, column) else cell for c, cell in enumerate(cells)]
        for r, cells in enumerate(ROWS)
    ]


def test_a_csv_file_gives_the_same_pack_as_yaml_however_it_was_saved(draft, clean):
    plain = as_csv(ROWS)
    texts = [
        *(as_csv(ROWS, delimiter) for delimiter in ",;\t"),
        as_csv(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
        "sep=;\n" + as_csv(ROWS, ";"),
        as_csv([[" NAME", "Summoning ", "Copies:", "flavour", "Effect"], *ROWS[1:]]),
        as_csv([["My cards, second try"], [], ROWS[0], [""] * 5, *ROWS[1:], [""] * 5]),
        as_csv([["", *row, ""] for row in ROWS]),
        as_csv([[*row, note] for row, note in zip(ROWS, ("_to do", "art", ""), strict=True)]),
        *(as_csv(changed(1, 1, word)) for word in ("TRUE", "x", "Yes", "1")),
        *(as_csv(changed(1, 2, number)) for number in ("3.0", "3,0", " 3 ", "3E+00", "\uff13")),
        as_csv(changed(1, 4, "heal_wounds: 1, who: you")),
    ]
    saved = [text.encode() for text in texts]
    saved += [plain.encode("utf-8-sig")]

    for data in saved:
        (draft.folder / MYTHOS).write_bytes(data)
        assert draft.read().digest == clean, data


def test_a_workbook_gives_the_same_pack_as_yaml(draft, clean):
    rows = [
        ["Mythos"],
        [],
        ROWS[0],
        ["No", True, 3.0, *ROWS[1][3:]],
        [1984, False, 1, *ROWS[2][3:]],
    ]

    assert workbook(draft, Mythos=rows, _ideas=[["more bells"]]).read().digest == clean


def test_one_workbook_may_hold_several_lists(draft):
    draft.add("storm/pack.yaml", "format: 1\ngame: cultistorm\nname: Mine\nwith_starter: all")
    cultists = [
        ["Name", "Sect", "Symbols", "Worships"],
        ["Verger", "Star", "Eye, eye, Shield", "Cthulhu"],
        ["Sexton", None, "eye; star; star", "Cthulhu"],
    ]
    items = [["Name", "Duration", "Abilities"], ["Bell", "Permanent", "gives: star"]]

    def merge(book):
        book["Cultists"].merge_cells("B2:B3")

    workbook(draft, "storm/cards.xlsx", merge, Cultists=cultists, Items=items)
    pack = games.read_pack(draft.folder / "storm")

    assert pack.cultists["verger"].symbols == ("eye", "eye", "shield")
    assert pack.cultists["sexton"].sect == "star"
    assert pack.items["item/bell"].duration == "permanent"


def test_inner_keys_have_columns_of_their_own(draft):
    draft.add(
        "episodes/House/monsters.csv", "Name,Health,Dice black,dice.green,Figures\nRat,1,2,3,4"
    )

    rat = draft.read().episodes["house"].monsters[1]

    assert (rat.name, rat.dice.printed.black, rat.dice.printed.green, rat.figures) == (
        "Rat",
        2,
        3,
        4,
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("name,copies\n\nA,lots", "line 3, cell B3: `copies` must be a whole number, not 'lots'."),
        ('name,flavour,copies\nA,"a\nb",1\nB,,1.000', "line 4, cell C3: This could be 1 or 1000"),
        ("name,copies\n,1", "line 2, cell A2: `name` is missing."),
        ("copies\n1\n2", "line 1, cell A1: `name` is missing."),
        ("name,copys\nA,1\nB,1", "line 1, cell B1: 'copys' is not a column of this list. Did you"),
        ("name,Qyt\nA,2", "line 1, cell B1: 'Qyt' is not a column of this list. Did you mean 'cop"),
        ("name,health\nA,2", "line 1, cell B1: 'health' is not a column of this list. It has name"),
        ("name,effect,efect\nA,,x", "line 1, cell C1: 'efect' is not a column of this list."),
        ("name,copies,Qty\nA,1,2", "line 1, cell C1: The column 'Qty' is given twice, first as 'c"),
        ("name,effect\nA,claim: Lot #4", "line 2, cell B2: YAML takes a `#` after a space for a"),
        ("name,Name\nA,B", "line 1, cell B1: The column 'Name' is given twice."),
        ("name,flavour\nA,cold, dark", "line 2, cell C2: This column has no heading. If a comma"),
        ('name,flavour\nA,"cold\nB,dark', "line 2: A quotation mark opens here and never closes."),
        ("name,copies\nA,1\nTotal,1", "line 3, cell A3: This looks like a row of totals"),
        ("name,flavour\nA,#NAME?", "line 2, cell B2: The formula in this cell has failed."),
        ("name\nA\0", "line 2, cell A2: Text cannot hold control characters."),
        ("A,1\nB,2", "line 1, cell A1: No row of headings was found."),
        ("A,1,x\nname,copies,summoning", "line 1, cell A1: Only a title may stand above"),
        ("name,effect\nA,move: gool", "line 2, cell B2: Nothing here is called 'gool'. Did you"),
        ("name,effect\nA,[stress", "line 2, cell B2: A bracket opens here"),
        ("name,summoning\nA,maybe", "line 2, cell B2: `summoning` must be yes or no"),
    ],
)
def test_a_bad_csv_file_has_one_problem_with_its_cell(draft, text, problem):
    [line] = draft.add(MYTHOS, text).refusal().splitlines()

    assert line.startswith(f"{MYTHOS}, {problem}")


@pytest.mark.parametrize("heading", ["Summon enemy", "Summon gate"])
def test_a_column_for_part_of_a_list_is_sent_to_the_lists_own(draft, heading):
    [line] = draft.add(MYTHOS, f"name,{heading}\nA,red\nB,blue").refusal().splitlines()

    assert "If it is part of 'Summon', write it in that column's cells." in line


def test_a_sheet_must_belong_to_a_card(draft):
    assert draft.add("episodes/huose/mythos.csv", "name\nA").refusal().endswith("mean 'house'?")


def test_cells_that_a_spreadsheet_has_spoilt_are_not_taken_for_empty(draft):
    rows = [["name", "flavour"], ["A", datetime.date(2001, 1, 2)], ["B", "#REF!"], ["C", "=A2"]]

    lines = workbook(draft, Mythos=rows, Ideas=[["bells"]]).refusal().splitlines()

    assert [line.removeprefix("episodes/house.xlsx, sheet ")[:45] for line in lines] == [
        "Ideas: There is no list called 'ideas' here. ",
        "Mythos, cell B2: The spreadsheet has made a d",
        "Mythos, cell B3: The formula in this cell has",
        "Mythos, cell B4: This formula has no result y",
    ]


def test_a_cell_in_the_far_corner_cannot_fill_the_memory(draft):
    def stray(book):
        book["Mythos"]["XFD1048576"] = "x"

    assert "Look for stray cells" in workbook(draft, edit=stray, Mythos=ROWS).refusal()


def test_a_far_cell_that_has_only_a_style_does_no_harm(draft, clean):
    def style(book):
        book["Mythos"]["XFD1048576"].number_format = "0.00"

    assert workbook(draft, edit=style, Mythos=ROWS).read().digest == clean


def test_what_is_no_workbook_is_refused(draft):
    assert draft.add("modes.xlsx", "name\nHard").refusal().startswith("modes.xlsx: This is not a")
