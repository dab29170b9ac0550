/*
 * Every message of the reader: its code, its status (OK for a note) and its English. %d, %c and %s
 * stand for the arguments, and {first gold} for a control of the front end that shows the text,
 * always after a semicolon.
 * The file is included once for each table that is made from it.
 */

/* The input as a whole. */
MESSAGE(NO_MEMORY, ERROR_MEMORY, "not enough memory")
MESSAGE(BAD_OPTIONS, ERROR_ARGUMENT, "an argument is out of range")
MESSAGE(UNREADABLE, ERROR_IO, "the input could not be read")
MESSAGE(BINARY, ERROR_INPUT, "this is a binary file, not text")
MESSAGE(BINARY_ARCHIVE, ERROR_INPUT,
        "this is a binary file, a workbook or an archive: save it as CSV, or unpack it")
MESSAGE(BINARY_GZIP, ERROR_INPUT, "this is a binary file, compressed with gzip: unpack it first")
MESSAGE(LINE_TOO_LONG, ERROR_INPUT, "the line is longer than the limit of %d MiB")
MESSAGE(NO_POSITION, ERROR_INPUT, "there is no position here; the empty board is 'start'")
MESSAGE(SEVERAL_POSITIONS, ERROR_INPUT, "there is more than one position here")
MESSAGE(OTHER_FORM, ERROR_INPUT, "'%s' is not in the %s form")
MESSAGE(NO_SUCH_FORM, ERROR_ARGUMENT, "there is no form '%s' to read")
MESSAGE(TITLE_SKIPPED, OK, "skipped the title '%s'")
MESSAGE(TEXT_SKIPPED, OK, "skipped the text from '%s' on")
MESSAGE(TITLED_SIZE, OK, "the text above says %dx%d, but the board is read as %dx%d; see {size}")

/* Moves and links. */
MESSAGE(COLUMN_FULL, ERROR_COLUMN_FULL, "move %d: column %s is full")
MESSAGE(GAME_OVER, ERROR_GAME_OVER, "move %d: the game ended at move %d")
MESSAGE(NO_SUCH_NUMBER, ERROR_NO_SUCH_COLUMN, "move %d: there is no column %d, only %d to %d")
MESSAGE(COLUMN_ZERO, ERROR_NO_SUCH_COLUMN,
        "move %d: there is no column %d, only %d to %d; use {zero-based} if they count from 0")
MESSAGE(COLUMN_ZERO_OR_TEN, ERROR_NO_SUCH_COLUMN,
        "move %d: there is no column %d, only %d to %d; separate the numbers, or use {zero-based} "
        "if they count from 0")
MESSAGE(NO_SUCH_LETTER, ERROR_NO_SUCH_COLUMN,
        "move %d: '%s' is not a column; the columns are A to %s")
MESSAGE(WRONG_ROW, ERROR_INPUT, "move %d: a disc in %s lands on %c%d, not %c%d")
MESSAGE(LABEL_OUT_OF_STEP, ERROR_INPUT,
        "move %d: the number '%d.' is out of step with the moves before it")
MESSAGE(
    PAIRS, ERROR_INPUT,
    "pairs of numbers could be cells or moves; write cells like d1, or moves without the brackets")
MESSAGE(MIXED_COLUMNS, ERROR_INPUT, "move %d: '%s' mixes letters and numbers as columns")
MESSAGE(NO_MOVES, ERROR_INPUT, "'%s' holds no moves; the empty board is 'start'")
MESSAGE(ROUNDED, ERROR_INPUT,
        "'%s' is a rounded number, so moves are lost; save the column as text")
MESSAGE(MOVE_OR_SCORE, ERROR_INPUT,
        "'%s' could be two moves, or one move and its score; say which with {from moves} or {from "
        "pons}")
MESSAGE(ALL_NUMBERS_READ, OK,
        "every number was read as a move; only a line of two fields has a score")
MESSAGE(BOTH_FIELDS_READ, OK,
        "both fields were read as moves; use {from pons} if the second is a score")
MESSAGE(SCORE_IGNORED, OK,
        "the second field was ignored as a score; use {from moves} if it holds moves")
MESSAGE(OUT_OF_TURN, ERROR_INPUT, "move %d: it is not the turn of player %s")
MESSAGE(OTHER_FIRST_MOVE, ERROR_INPUT,
        "the first move is %s's, but %s is said to have begun; see {first}")
MESSAGE(LOG_LINE, ERROR_INPUT, "move %d: '%s' stands between moves, but is not one")
MESSAGE(LOG_NUMBERING, ERROR_INPUT,
        "the columns could count from 0, as in OpenSpiel, or from 1; say which with {zero-based} "
        "or {from moves}")
MESSAGE(LOG_FROM_ZERO, OK, "there is a column 0, so the columns are counted from 0")
MESSAGE(LOG_FROM_ONE, OK, "the columns are counted from 1; use {zero-based} if they count from 0")
MESSAGE(LINK_WITHOUT_MOVES, ERROR_INPUT, "the link has no pos= with the moves")
MESSAGE(LINK_TOO_LONG, ERROR_INPUT, "the link's pos= is longer than any game")
MESSAGE(LINK_OPENS_EARLIER, OK, "the link opens at move %d, but all its %d moves are read")
MESSAGE(FEN_ROW, ERROR_INPUT, "row %d of the FEN does not fit a board of up to 10x10")
MESSAGE(FEN_SIDE, ERROR_INPUT, "the FEN's side to move is r or y, not '%s'")
MESSAGE(FEN_OR_MOVES, ERROR_INPUT,
        "'%s' could be an empty board or moves; say which with {from fen} or {from moves}")

/* Boards. */
MESSAGE(SIZE_OUT_OF_RANGE, ERROR_SIZE, "the board size must be from 4x4 to 10x10")
MESSAGE(BOARD_OUT_OF_RANGE, ERROR_SIZE,
        "the board is %dx%d, but the board size must be from 4x4 to 10x10")
MESSAGE(NOT_A_SIZE, ERROR_SIZE, "the size is '%s', but the board size must be from 4x4 to 10x10")
MESSAGE(OTHER_SIZE, ERROR_SIZE, "the board is %dx%d, but its size was given as %dx%d")
MESSAGE(CELL_COUNT, ERROR_SIZE,
        "the board has %d cells, but %dx%d takes %d; give its size with {size}")
MESSAGE(RAGGED_ROW, ERROR_SIZE, "row %d from the top has %d cells, but the top row has %d")
MESSAGE(SPOILT_ROW, ERROR_INPUT, "row %d from the top cannot be read as cells: '%s'")
MESSAGE(NOT_CELLS, ERROR_INPUT,
        "the board holds a value that is neither a disc nor an empty cell: %s")
MESSAGE(HEADING_OR_ROW, ERROR_SIZE,
        "the blank first row could be the table's heading or the board's top row; say which with "
        "{size}")
MESSAGE(SPACES_NEED_SIZE, ERROR_SIZE,
        "empty rows of nothing but spaces may have been lost; give the board's size with {size}")
MESSAGE(OPEN_ROWS, ERROR_INPUT, "the bars do not show the columns; write the empty cells as dots")
MESSAGE(NO_SUCH_SYMBOL, ERROR_INPUT,
        "cell %s holds '%s', which is neither a disc nor an empty cell")
MESSAGE(THIRD_SYMBOL, ERROR_INPUT, "cell %s holds '%s', which is a third kind of disc")
MESSAGE(ROWS_OR_COLUMNS, ERROR_INPUT,
        "the board is legal in more than one order; say which with {from grid} (top row first), "
        "{from bottom-up} or {from columns}")
MESSAGE(WHO_BEGAN, ERROR_INPUT,
        "either side could have begun; taking '%s' as red and '%s' as gold, say which with {first}")
MESSAGE(NOT_A_COLOR, ERROR_ARGUMENT, "a colour must be 0, 1 or 2")
MESSAGE(FLOATING, ERROR_INPUT, "the disc on %s floats: the cell below it is empty")
MESSAGE(UPSIDE_DOWN, ERROR_INPUT,
        "the disc on %s floats: the board looks upside down; put its top row first")
MESSAGE(COUNTS, ERROR_INPUT,
        "%d red discs against %d gold: players take turns, so the counts differ by one at most")
MESSAGE(COUNTS_ONE_RED, ERROR_INPUT,
        "%d red disc against %d gold: players take turns, so the counts differ by one at most")
MESSAGE(TWO_WINNERS, ERROR_INPUT, "two winners: red has four in a row from %s, and gold from %s")
MESSAGE(PLAY_AFTER_WIN, ERROR_INPUT,
        "no order of moves reaches this board: play went on after %s made four in a row from %s")
MESSAGE(WRONG_FIRST, ERROR_INPUT, "no order of moves reaches this board if %s began; %s must have")
MESSAGE(UNREACHABLE, ERROR_INPUT, "no order of moves reaches this board")
MESSAGE(UNDECIDED, LIMIT_REACHED,
        "could not decide whether a game reaches this board; give its moves")
MESSAGE(OTHER_BOARD_SIZE, OK, "the board has %d columns and %d rows")
MESSAGE(RED_ASSUMED, OK,
        "the counts are equal, so red (X, R or 1) is taken to have begun and to be on move; use "
        "{first gold} if not")
MESSAGE(READER_IS_GOLD, OK,
        "the text says that you play gold, so gold is taken to be on move; use {first red} if not")
MESSAGE(GOLD_BEGAN, OK, "gold must have begun, as no game that red begins reaches this board")
MESSAGE(TOP_ROW_FIRST, OK, "the board is read with its top row first")
MESSAGE(BOTTOM_ROW_FIRST, OK, "the board is read with its bottom row first")
MESSAGE(COLUMN_BY_COLUMN, OK, "the board is read column by column")
MESSAGE(STACKS, OK, "each line is read as a column, from its bottom disc up")
MESSAGE(COULD_BE_COLUMNS, OK, "each list is read as a row; use {from columns} if it is a column")
MESSAGE(SYMBOLS, OK, "'%s' is read as red, and '%s' as gold")
MESSAGE(PLANES, OK,
        "each plane holds one side's discs, and the side with more discs, or else that of the "
        "earlier plane, is red")
MESSAGE(
    SPACES_AS_CELLS, OK,
    "spaces are read as empty cells, and each disc is in the column whose label it lines up with")
MESSAGE(BARS_AS_FRAME, OK,
        "only the columns between the bars are read; write the empty cells as dots, or give the "
        "board's size with {size}")
MESSAGE(SPACE_AS_COLUMN, OK,
        "the space beside the bars is read as an empty column; if it is none, give the board's "
        "size with {size}")
MESSAGE(NO_ROWS_ABOVE, OK,
        "the first row is read as the top row; if empty rows have been lost, give the board's size "
        "with {size}")
MESSAGE(TWO_PLANES, OK,
        "the two boards are read as one, with a side in each; use {from grid} if they are two")
MESSAGE(COULD_BE_PLANES, OK,
        "the two boards are read as two positions; if each holds one side, head the second 'Gold:'")
MESSAGE(GAME_BY_BOARD, OK, "'%s' is right beside a board, but is read as a game of its own")
MESSAGE(GRID_OF_GAMES, OK, "these lines were read as one grid; use {from moves} if each is a game")

/* What a record says beside its position. */
MESSAGE(NOT_A_PLAYER, ERROR_INPUT, "the first player must be red or gold, not '%s'")
MESSAGE(NOT_FOUR, ERROR_INPUT, "this game needs %s in a row, not four")
MESSAGE(OTHER_RULE, ERROR_INPUT, "this game has the rule '%s', which Connect Four does not")
MESSAGE(OTHER_GAME, ERROR_INPUT, "this is a game of '%s', not of Connect Four")
MESSAGE(NOT_TRUE_OR_FALSE, ERROR_INPUT, "'%s' must be true or false, not '%s'")
MESSAGE(OTHER_MOVER, ERROR_INPUT, "'%s' is %s, but %s began, so %s is to move; {first} settles it")
MESSAGE(TWIN_IGNORED, OK, "'%s' is read, and '%s' beside it is ignored")
MESSAGE(VARIANT_IGNORED, OK, "the variant '%s' is taken to have the standard rules")
MESSAGE(TURN_IS_PLAYER, OK,
        "'%s' is taken to be the player to move, not a count; use {first} if not")
MESSAGE(GOLD_TO_MOVE, OK, "'%s' is %s, so gold is taken to be on move; use {first red} if not")
MESSAGE(MOVER_IGNORED, OK, "'%s' is %s, but %s is to move, as %s began")
MESSAGE(GOLD_ASSUMED, OK, "'%s' is %s, so gold is taken to have begun; use {first red} if not")

/* JSON. */
MESSAGE(JSON_TOO_LARGE, ERROR_INPUT,
        "the JSON document is larger than the limit of %d MiB; use JSON Lines, one record a line")
MESSAGE(JSON_CUT_OFF, ERROR_INPUT, "the JSON is cut off")
MESSAGE(JSON_OPEN_STRING, ERROR_INPUT, "a JSON string has no closing quote, on line %d at '%s'")
MESSAGE(JSON_NO_VALUE, ERROR_INPUT, "the JSON has no value where one belongs, on line %d at '%s'")
MESSAGE(JSON_NO_COLON, ERROR_INPUT, "the JSON has no colon after a key, on line %d at '%s'")
MESSAGE(JSON_TOO_DEEP, ERROR_INPUT,
        "the JSON is nested deeper than the limit of 64, on line %d at '%s'")
MESSAGE(JSON_NO_POSITION, ERROR_INPUT, "the JSON object has no \"moves\", \"board\" or \"steps\"")
MESSAGE(
    SIZE_AS_PAIR, ERROR_SIZE,
    "the size %s could have the columns or the rows first; write it like \"8x7\", or give {size}")
MESSAGE(SIZE_AS_NUMBER, ERROR_SIZE,
        "the size %s does not give the columns and the rows; write it like \"8x7\", or give {size}")
MESSAGE(BOARD_DISAGREES, ERROR_INPUT, "after move %d the board and the moves disagree on cell %s")
MESSAGE(NOT_A_COLUMN, ERROR_INPUT, "move %d: %s is not a column")
MESSAGE(NOT_BOTTOM_ROW, ERROR_INPUT, "move %d: row %s is not the bottom row of %d; see {size}")
MESSAGE(
    ROWS_FROM_ZERO, ERROR_INPUT,
    "the rows count from 0, so the columns may too; use {zero-based}, or add \"zero_based\": false")
MESSAGE(OTHER_ROW, ERROR_INPUT, "move %d: the disc lands in row %d, not %s")
MESSAGE(OTHER_CELL, ERROR_INPUT, "move %d: the disc lands on %s, not %s")
MESSAGE(NUMBER_OUT_OF_STEP, ERROR_INPUT,
        "move %d: the number %d is out of step with the moves before it")
MESSAGE(AGENTS_OUT_OF_TURN, ERROR_INPUT, "move %d: the agents do not take turns")
MESSAGE(NO_ACTION, ERROR_INPUT, "move %d: the step has no action")
MESSAGE(FORFEIT, OK, "the replay ends with a forfeit at move %d")
MESSAGE(PAIRS_AS_GAMES, OK,
        "each pair of numbers is read as a game of two moves; if they are the cells of one game, "
        "write them like \"d1\"")
MESSAGE(BOARD_IGNORED, OK,
        "the moves are read, and the board beside them, which is no grid, is not")
MESSAGE(START_IGNORED, OK, "'%s' is ignored: the moves are played from the empty board")

/* Tables. */
MESSAGE(NO_SUCH_HEADING, ERROR_INPUT, "there is no table with a column headed '%s'")
MESSAGE(NO_MOVES_HEADING, ERROR_INPUT,
        "the table has no column headed 'moves'; name the column of positions with {column}")
MESSAGE(TWIN_HEADINGS, ERROR_INPUT,
        "%d columns are headed like '%s'; rename all but one, or name it exactly with {column}")
MESSAGE(TOO_MANY_HEADINGS, ERROR_INPUT, "the table has more than the limit of %d columns")
MESSAGE(TOO_MANY_FIELDS, ERROR_INPUT, "the row has more than the limit of %d fields")
MESSAGE(SURPLUS_FIELDS, ERROR_INPUT,
        "the row has %d fields, but there are %d headings; put a field that holds the separator in "
        "quotes")
MESSAGE(SHORT_ROW, ERROR_INPUT, "the row has %d fields, too few for the %d cells")
MESSAGE(EMPTY_ROW, ERROR_INPUT, "the row has no position; the empty board is 'start'")
MESSAGE(OPEN_QUOTE, ERROR_INPUT, "a quote is not closed within %d lines")
MESSAGE(STRAY_QUOTE, ERROR_INPUT,
        "a quote is not closed; to keep it as text, put the field in quotes and write it twice")
MESSAGE(FIELD_TOO_LONG, ERROR_INPUT,
        "a quote is not closed within %d lines, so the row is skipped, up to line %d")
MESSAGE(ROWS_IN_QUOTES, OK,
        "a field in quotes runs on to line %d, over what looks like another row")
MESSAGE(COLUMN_CHOSEN, OK, "positions are read from the column '%s'; {column} names another")
MESSAGE(LONE_SIDE, OK, "the column '%s' alone is not taken for the size; see {size}")
MESSAGE(TOTAL_SKIPPED, OK, "skipped the row '%s' on line %d")
MESSAGE(OUTCOME_IGNORED, OK, "the last field is taken for the outcome, and ignored")
MESSAGE(TWO_BEGAN, OK, "2 is taken to have begun, as in the UCI data set; use {first red} if 1 did")

/* Trees of moves. */
MESSAGE(TREE_UNCLOSED, ERROR_INPUT, "a closing %c is missing")
MESSAGE(TREE_UNOPENED, ERROR_INPUT, "this %c closes nothing")
MESSAGE(TREE_NO_MOVE_TO_VARY, ERROR_INPUT, "a variation must follow the move that it replaces")
MESSAGE(TREE_TOO_DEEP, ERROR_INPUT, "variations are nested more than %d deep")
MESSAGE(TREE_FULL, ERROR_INPUT, "a study holds at most %d moves")
MESSAGE(TREE_NEWER, ERROR_INPUT, "the text has version %d, from a newer dropfour")
MESSAGE(TREE_NO_SUCH_TAG, ERROR_INPUT,
        "there is no tag '%s'; the tags are Version, Name, Size, First and Derived")
MESSAGE(TREE_TAG_VALUE, ERROR_INPUT, "the tag %s cannot be '%s'")
MESSAGE(TREE_LATE_TAG, ERROR_INPUT, "tags come before the moves, and a text holds one study")
