"""Positions as people paste them are read as themselves, or refused; never as another."""

import contextlib
import textwrap

import pytest
from dresses import DRESSES, Shown

from dropfour import Board, PositionError

STANDARD = [Board("32746716525537"), Board("44536617125"), Board("443")]
OTHERS = [Board("45541836388271542", size=(8, 7)), Board("341625334", size=(6, 5))]

# Each is refused, at least with few discs or on some sizes.
UNREAD = {
    "chat: discord spoilers",
    "terminal: coloured alike",
    "game: json lines",
}


@pytest.mark.parametrize("name", DRESSES)
def test_a_dressed_position_is_read_as_itself(name):
    for board in STANDARD + OTHERS:
        text = DRESSES[name](Shown(board))
        has_no_size = name.startswith(("game", "data", "order", "spaces", "code: numpy"))
        size = board.size if has_no_size and board in OTHERS else None
        try:
            found = Board(text, size=size)
        except PositionError:
            assert name in UNREAD, text
        else:
            assert found.to_text("fen") == board.to_text("fen"), text


# Nothing in these tells planes of one disc from boards, and boards is what they have always been.
LISTS_OF_BOARDS = {
    ("order: planes in a list", "4"),
    ("order: planes in a list", "45"),
    ("order: flat planes", "4"),
    ("order: flat planes", "45"),
    ("order: planes drawn with signs", "4"),
    ("order: the turn's plane drawn last", "45"),
}


@pytest.mark.parametrize("name", [name for name in DRESSES if "plane" in name])
@pytest.mark.parametrize("moves", ["4", "44", "45"])
def test_planes_of_one_or_two_discs_are_one_board(name, moves):
    text = DRESSES[name](Shown(Board(moves)))
    if (name, moves) in LISTS_OF_BOARDS:
        with pytest.raises(PositionError, match="more than one position"):
            Board(text)
    else:
        assert Board(text).key == Board(moves).key


def test_two_planes_of_one_x_are_one_board_if_the_text_names_the_sides():
    red, gold = (Shown(Board(move)).grid() for move in "45")
    assert Board(f"Red:\n{red}\n\nGold:\n{gold}").key == Board("45").key


@pytest.mark.parametrize(
    "name", [name for name in DRESSES if name not in UNREAD and not name.startswith("data")]
)
def test_a_quoted_position_is_read_as_itself(name):
    text = textwrap.indent(DRESSES[name](Shown(STANDARD[0])), "> ", lambda _: True)
    assert Board(text).key == STANDARD[0].key


def test_a_disc_of_each_colour_drawn_apart_is_one_board():
    board = Board(DRESSES["order: sides drawn with letters"](Shown(Board("45"))))
    assert board.key == Board("45").key


def test_empty_rows_after_their_numbers_are_no_games():
    with pytest.raises(PositionError, match="holds '#'"):
        Board(Shown(Board("67")).grid(".#o", "", "{up} {}"))


def test_spaces_between_stars_are_no_cells():
    board = Board("413", size=(4, 5))
    assert Board(Shown(board).grid("*XO", " ", "|{}|")).to_text("fen") == board.to_text("fen")


def test_seven_lists_of_six_are_rows_if_they_can_be():
    rows = str(Shown(Board("1213", size=(6, 7))).rows)
    assert Board(rows).size == (6, 7)
    assert any('format="columns"' in note for note in Board(rows).notes)


@pytest.mark.parametrize(
    "name",
    ["terminal: logger", "terminal: underscores", "chat: whatsapp iphone", "code: jupyter"],
)
@pytest.mark.parametrize("length", [6, 8])
def test_a_top_row_of_another_length_is_refused(name, length):
    shown = Shown(STANDARD[0])
    shown.rows[0] = [0] * length
    with pytest.raises(PositionError):
        Board(DRESSES[name](shown))


@pytest.mark.parametrize(
    "name",
    [
        "chat: irc",
        "chat: html breaks",
        "code: lua",
        "code: line comment",
        "terminal: underscores",
        "terminal: underscores over a rule",
        "chat: reddit escapes",
    ],
)
@pytest.mark.parametrize("slip", ["", " ", "q", ";"])
def test_a_slip_anywhere_makes_no_other_board(name, slip):
    board = STANDARD[0]
    text = DRESSES[name](Shown(board))
    for at in range(len(text)):
        with contextlib.suppress(PositionError):
            spoilt = text[:at] + slip + text[at + 1 :]
            assert Board(spoilt).size == board.size, spoilt


def test_long_remarks_beside_the_rows_do_not_cut_a_board_short():
    with pytest.raises(PositionError, match="cannot be read as cells"):
        Board(Shown(Board("4")).grid(".XO", " ", "{}" + " word" * 145))


def test_a_second_kind_of_empty_cell_may_be_a_lost_disc():
    text = str(Shown(Board("4434")).rows).replace("2", "-", 1)
    with pytest.raises(PositionError, match="cell D3 holds '-'"):
        Board(text)


@pytest.mark.parametrize(
    ("between", "form"), [(" | ", "{} |"), (" | ", "| {}"), (" ", "{up}|{}"), (" ", "{}|")]
)
def test_bars_on_one_side_that_hide_a_column_are_refused(between, form):
    text = Shown(Board("4")).grid(" XO", between, form)
    with pytest.raises(PositionError, match="write the empty cells as dots"):
        Board(text, size=(7, 6))


@pytest.mark.parametrize("labels", ["1-2-3-4-5-6-7", "7 6 5 4 3 2 1"])
def test_labels_a_line_away_are_no_game(labels):
    assert Board(f"{labels}\n\n{Shown(Board('443')).grid()}").key == Board("443").key


@pytest.mark.parametrize("row", ["| 1 | 4 |", "| Total | 5 |"])
def test_a_table_of_moves_holds_one_game(row):
    with pytest.raises(PositionError, match=r"move 3: .* stands between moves"):
        Board(f"| Move | Column |\n|---|---|\n| 1 | 4 |\n| 2 | 4 |\n{row}")


def test_a_field_more_than_the_cells_may_be_a_label_before_them():
    with pytest.raises(PositionError, match="43 cells"):
        Board(",".join(map(str, [0, *Shown(Board("443")).flat])))


def test_a_slip_does_not_cut_a_board_on_one_line_short():
    text = Shown(Board("443")).code("{}", "; ", between=" ")
    assert Board(f"B = [{text.replace(';', ' oops;', 1)}];").key == Board("443").key
    with pytest.raises(PositionError, match="neither a disc nor an empty cell"):
        Board(f"B = [{text.replace('0 0;', 'oops 0;', 1)}];")


@pytest.mark.parametrize("between", ["\t", ","])
def test_a_sheet_is_as_high_as_its_rows_unless_its_size_is_given(between):
    board = Board("44441")
    text = "\n".join(Shown(board).lines(["", "R", "Y"], between)[2:])
    assert Board(text).to_text("fen") == Board("44441", size=(7, 4)).to_text("fen")
    assert "if empty rows have been lost, give the board's size" in Board(text).notes[-1]
    assert Board(text, size=(7, 6)).key == board.key


def test_seven_bars_are_six_columns_with_a_note_unless_something_shows_it():
    board = Board("443", size=(6, 6))
    text = Shown(board).grid(" XO", "|", "|{}|")
    assert Board(text).to_text("fen") == board.to_text("fen")
    assert "only the columns between the bars" in Board(text).notes[-1]
    for shown in (
        Board(text, size=(6, 6)),
        Board(text + "\n+-+-+-+-+-+-+"),
        Board(text + "\n 1 2 3 4 5 6"),
    ):
        assert shown.to_text("fen") == board.to_text("fen")
        assert not any("bars" in note for note in shown.notes)


@pytest.mark.parametrize(("width", "form"), [(6, "|{}| "), (5, " |{}|")])
def test_a_cell_of_space_beside_the_bars_is_a_column_with_a_note(width, form):
    board = Board("443", size=(width, 6))
    text = Shown(board).grid(" XO", "|", form)
    assert Board(text).key == Board("443" if width == 6 else "554").key
    assert "the space beside the bars" in Board(text).notes[-1]
    assert Board(text, size=(width, 6)).to_text("fen") == board.to_text("fen")


def test_an_indented_grid_without_a_frame_keeps_its_outer_columns():
    assert Board(Shown(Board("443")).grid(" XO", " | ", "  {}")).key == Board("443").key


@pytest.mark.parametrize("value", ["Infinity", "1e9", '"n/a"', '"abc"'])
@pytest.mark.parametrize("place", [0, 20])
def test_a_value_that_is_no_cell_is_quoted(value, place):
    cells = ", ".join(value if i == place else "0" for i in range(42))
    with pytest.raises(PositionError, match="nor an empty cell: " + value.strip('"') + "$"):
        Board(f'{{"board": [{cells}]}}')


def test_a_uci_row_of_the_smallest_board_may_have_its_class():
    assert (
        Board("x,b,b,b,b,b,b,b,x,b,b,b,o,b,b,b,win", size=(4, 4)).key
        == Board("143", size=(4, 4)).key
    )


def test_full_rows_of_ones_and_twos_between_bars_are_no_games():
    board = Board("1234123421432143", size=(4, 4))
    assert Board(Shown(board).grid("012", "|", "|{}|")).to_text("fen") == board.to_text("fen")


def test_stars_on_both_sides_of_a_disc_may_be_empty_cells():
    board = Board("3351", size=(5, 6))
    assert Board(Shown(board).grid("*RB", "", "|{}| ")).to_text("fen") == board.to_text("fen")


def test_no_blank_row_above_a_markdown_rule_is_of_the_board():
    rows = Shown(Board("443")).grid(" XO", "|", "|{}|")
    assert Board(f"{'| ' * 7}|\n" * 2 + f"{'|-' * 7}|\n{rows}").size == (7, 6)


def test_a_list_of_spaces_is_the_empty_board():
    assert Board(",".join(" " * 42)).key == Board().key


def test_any_constants_may_be_discs_but_do_not_say_who_began():
    def code(board):
        return f"grid = [\n{Shown(board).code(symbols=['EMPTY', 'HUMAN', 'AI'])}\n]"

    assert Board(code(STANDARD[1])).key == STANDARD[1].key
    with pytest.raises(PositionError, match="either side could have begun"):
        Board(code(STANDARD[0]))


def test_points_between_ones_and_twos_in_brackets_are_empty_cells():
    board = Board("531153", size=(6, 4))
    assert Board(Shown(board).grid(".12", "", "[{}]")).to_text("fen") == board.to_text("fen")


def test_a_score_for_each_column_is_no_board():
    scores = "".join(f"Column {n}: {score}\n" for n, score in enumerate("1212121", 1))
    assert Board(f"{Shown(Board('443')).grid()}\n\n{scores}").key == Board("443").key


def test_a_row_of_unknown_words_is_not_dropped():
    rows = ["[0, 0, 0, 0, 0, 0, 0],"] * 5 + ["[0, 0, human, bot, human, 0, 0],"]
    with pytest.raises(PositionError, match=r"row 6 from the top .* human"):
        Board("grid = [\n" + "\n".join(rows) + "\n]")


def test_moves_in_code_may_count_from_0():
    assert "zero_based=True" in Board("moves = [3, 3, 4]").notes[0]
    assert Board("moves = [3, 3, 4]", zero_based=True) == Board("445")
    assert Board("moves = [3, 3, 7]").notes == ()


def test_a_refusal_has_a_code_and_names_the_keyword_that_settles_it():
    with pytest.raises(PositionError, match="use zero_based=True") as refusal:
        Board("3302")
    assert (refusal.value.code, refusal.value.arguments) == ("COLUMN_ZERO", ("3", "0", "1", "7"))


def test_an_array_with_equal_counts_says_who_is_taken_to_have_begun():
    rows = Shown(Board("45")).rows
    for array in (rows, Shown(Board("45")).flat):
        assert 'use first="gold" if not' in Board(array).notes[0]
        assert Board(array, first="gold").notes == ()


def test_an_array_may_have_its_bottom_row_first():
    board = Board(Shown(Board("443")).rows[::-1])
    assert (board.key, board.notes) == (
        Board("443").key,
        ("the board is read with its bottom row first",),
    )


def test_fen_and_derived_moves_come_back_as_they_went():
    assert Board("7/7/7/7/3y3/3r3 r") == Board("44")
    assert Board("?pos=445362&derived=2").to_text("link") == "?pos=445362&derived=2"
