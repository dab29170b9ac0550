"""Boards and games as people paste them. Each dress is a function from a position to its text."""

# A dress is easiest to read on one line.
# ruff: noqa: E501

import json
import textwrap

EMOJI = "⚪🔴🟡"
KEYCAPS = [f"{digit}\ufe0f\u20e3" for digit in range(1, 10)] + ["🔟"]
NUMBER_NAMES = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "keycap_ten",
]


class Shown:
    """A position, with the parts that dresses are cut from. Cells are 0, 1 (red) and 2 (gold)."""

    def __init__(self, board):
        self.width, self.height = board.size
        self.moves = list(board.moves)
        self.rows = json.loads(board.to_text("json"))["board"]
        self.columns = [list(column) for column in zip(*reversed(self.rows), strict=True)]
        self.flat = [cell for row in self.rows for cell in row]

    def lines(self, symbols=".XO", between="", form="{}", rows=None):
        """In `form`, i counts the lines from 0, n from 1, and up from the bottom."""
        rows = rows or self.rows
        return [
            form.format(between.join(str(symbols[c]) for c in row), i=i, n=i + 1, up=len(rows) - i)
            for i, row in enumerate(rows)
        ]

    def grid(self, symbols=".XO", between="", form="{}", end="\n", rows=None):
        return end.join(self.lines(symbols, between, form, rows))

    def code(self, form="[{}]", end=",\n", symbols="012", between=", ", rows=None):
        return self.grid(symbols, between, form, end, rows)

    def labels(self, between=" ", first=1):
        return between.join(str(first + column) for column in range(self.width))

    def letters(self, between=" "):
        return between.join("ABCDEFGHIJ"[: self.width])

    def plane(self, color):
        return [[int(cell == color) for cell in row] for row in self.rows]

    def log(self, form, names=("Red", "Yellow"), end="\n"):
        """In `form`, c is the column from 1, z from 0, n the move, and row counts from 1."""
        return end.join(
            form.format(
                who=names[i % 2], c=z + 1, z=z, n=i + 1, letter="ABCDEFGHIJ"[z],
                row=self.moves[: i + 1].count(z), second=10 + i % 50,
            )
            for i, z in enumerate(self.moves)
        )  # fmt: skip

    def cell_table(self, heading, symbols, cells, between=",", before=("", ""), after=("", "")):
        names = between.join(heading(i) for i in range(len(cells)))
        values = between.join(str(symbols[cell]) for cell in cells)
        return f"{before[0]}{names}{after[0]}\n{before[1]}{values}{after[1]}\n"

    def cell_name(self, index):
        return f"{'abcdefghij'[index // self.height]}{index % self.height + 1}"

    def by_column(self):
        return [cell for column in self.columns for cell in column]


def numpy(value, prefix="", between=" "):
    """As NumPy prints nested lists."""
    if not isinstance(value[0], list):
        return "[" + between.join(map(str, value)) + "]"
    gap = between.strip() + "\n" * (2 if isinstance(value[0][0], list) else 1) + prefix + " "
    return "[" + gap.join(numpy(part, prefix + " ", between) for part in value) + "]"


def mapped(value, symbols):
    return [mapped(part, symbols) for part in value] if isinstance(value, list) else symbols[value]


def ruled(lines, rule):
    return "\n".join([rule, *(f"{line}\n{rule}" for line in lines)])


def last_planes(p):
    return [[[int(cell == 1), int(cell == 2)] for cell in row] for row in p.rows]


# fmt: off
CHATS = {
    "bold rows": lambda p: p.grid('.XO',' ','**{}**'),
    "capitals above": lambda p: f"BAD\n\n{p.grid(EMOJI)}\n\nGG",
    "approval below": lambda p: f"{p.grid(EMOJI)}\n\n+1",
    "date above": lambda p: f"2025-12-26\n{p.grid(EMOJI)}",
    "short date above": lambda p: f"12/26/25\n{p.grid(EMOJI)}",
    "reactions below": lambda p: f"{p.grid(EMOJI)}\n" + "".join(f"{key}\n1\n" for key in KEYCAPS[:p.width]),
    "a model's message": lambda p: json.dumps({"role": "user", "content": f"You play Connect 4.\n{p.grid('.XO', ' ')}\nYour move?"}),
    "phone number above": lambda p: f"+44 7700 900123\n{p.grid(EMOJI)}",
    "link below": lambda p: f"{p.grid(EMOJI)}\nhttps://example.org/play?ref=share",
    "question below": lambda p: f"{p.grid(EMOJI)}\n4?",
    "digits after a sender": lambda p: f"[21:04] Sam: {p.grid('012')}",
    "time after digits": lambda p: f"{p.grid('012')} 21:04",
    "words at the side": lambda p: "\n".join(line + ["   Red: Sam", "   Yellow: Kim", "", "   Turn 12"][i % 4] * (i < 4) for i, line in enumerate(p.lines(EMOJI))),
    "whatsapp android": lambda p: f"26/12/2025, 21:04 - Sam: {p.grid(EMOJI)}\n26/12/2025, 21:05 - Kim: nice one",
    "whatsapp iphone": lambda p: f"\u200e[12/26/25, 9:04:11\u202fPM] Sam Lee: {p.grid(EMOJI)}\n[12/26/25, 9:05:02\u202fPM] Kim: ok",
    "whatsapp german": lambda p: f"26.12.25, 21:04 - Oma: Du bist dran\n26.12.25, 21:04 - Oma: {p.grid(EMOJI)}",
    "whatsapp phone number": lambda p: f"[21:04, 26/12/2025] +44 7700 900123: {p.grid(EMOJI)}",
    "whatsapp each row": lambda p: p.grid(EMOJI, form="[26/12/2025, 21:04:1{i}] Sam: {}"),
    "whatsapp emoji in name": lambda p: f"[26/12/2025, 21:04] Mum ❤️: {p.grid(EMOJI)}",
    "sender without colon": lambda p: f"<sam> {p.grid(EMOJI)}",
    "words run into the row": lambda p: f"your turn {p.grid(EMOJI)} good luck!",
    "emoji after last row": lambda p: f"{p.grid(EMOJI)} 😎",
    "emoji line below": lambda p: f"{p.grid(EMOJI)}\n😂😂😂😂",
    "keycaps below": lambda p: f"{p.grid(EMOJI)}\n{''.join(KEYCAPS[:p.width])}\nYour move",
    "arrows above": lambda p: f"{'⬇️' * p.width}\n{p.grid(EMOJI)}",
    "discord": lambda p: f"ConnectBot\nAPP\n — Today at 9:04 PM\n🔴 Sam vs 🟡 Kim\n{''.join(KEYCAPS[:p.width])}\n{p.grid('⚫🔴🟡')}\n(edited)",
    "discord header": lambda p: f"sam_99 — 26/12/2025 21:04\n{p.grid(EMOJI)}\nkim — 26/12/2025 21:06\ngg",
    "discord custom": lambda p: p.grid(["<:empty:81234567>", "<:red_chip:81234568>", "<:yellow_chip:81234569>"]),
    "discord camel case": lambda p: p.grid(["<:c4Empty:81234567>", "<:c4Red:81234568>", "<:c4Yellow:81234569>"]),
    "discord spoilers": lambda p: p.grid([f"||{each}||" for each in EMOJI]),
    "discord code block": lambda p: f"what now?\n```{p.grid('.XO', ' ')}```",
    "discord blue holes": lambda p: p.grid("🟦🔴🟡"),
    "slack": lambda p: f"Sam Lee  9:04 PM\n{p.grid([':white_circle:', ':red_circle:', ':large_yellow_circle:'], ' ')}\n{' '.join(f':{n}:' for n in NUMBER_NAMES[:p.width])}\n:eyes:\n\n3 replies\nLast reply 2 days ago",
    "slack squares": lambda p: p.grid([":black_large_square:", ":red_circle:", ":large_blue_circle:"]),
    "telegram": lambda p: f"Sam, [26.12.2025 21:04]\n{p.grid(EMOJI)}\n\nKim, [26.12.2025 21:05]\nhmm",
    "irc": lambda p: p.grid(".XO", " ", "21:04 <c4bot> {}"),
    "imessage": lambda p: f"Today 9:04 PM\n{p.grid(['⚪️', '🔴', '🟡'])}\nDelivered",
    "tweet": lambda p: f"Sam @sam · 2h\nConnect 4 puzzle #127\n\n{p.grid(EMOJI)}\n\n#connect4\n12 replies",
    "wordle style": lambda p: f"Connect4 212 3/6\n\n{p.grid('⬛🟥🟨')}",
    "reddit paragraphs": lambda p: f"r/connect4 • 3 hr. ago\nIs this a win?\n\n{p.grid(EMOJI, end=chr(10) * 2)}\n\nEDIT: thanks all",
    "reddit indented": lambda p: f"Can I win here?\n\n{p.grid('.XO', ' ', '    {}')}\n\n12 points · 4 comments",
    "reddit escapes": lambda p: p.grid([r"\_", "X", "O"], " ", "{}  "),
    "reddit table": lambda p: f"{p.labels('|')}\n{'|'.join([':-:'] * p.width)}\n{p.grid('.XO', '|')}",
    "email": lambda p: f"On Fri, 26 Dec 2025 at 21:04, Sam <sam@example.org> wrote:\n> Here it is:\n>\n{p.grid('.XO', ' ', '> {}')}\n> {p.labels()}\n>\n> Cheers,\n> Sam\n\n-- \nSent from my phone",
    "email twice": lambda p: f"> > Your move\n{p.grid('.XO', '', '> > {}')}\n>\n> I give up",
    "email tight": lambda p: p.grid(".XO", "", ">>{}"),
    "email headers": lambda p: f"From: Sam <sam@example.org>\nSent: Friday, December 26, 2025 9:04 PM\nTo: Kim\nSubject: Re: game 3\n\nHi Kim,\n\n{p.grid('.RY', ' ')}\n\nBest,\nSam\nTel. 555 0123",
    "email framed": lambda p: p.grid(" XO", "|", "> |{}|") + "\n> +" + "-+" * p.width,
    "html pre": lambda p: f"<pre>{p.grid('.XO', ' ')}</pre>",
    "bbcode": lambda p: f"[code]\n{p.grid('.XO', ' ')}\n[/code]",
    "xhtml breaks": lambda p: p.grid(EMOJI, end="<br/>"),
    "html breaks": lambda p: f"<p>{p.grid(EMOJI, end='<br>' + chr(10))}</p>",
    "html table": lambda p: f"<table>\n{p.grid('.XO', '</td><td>', '<tr><td>{}</td></tr>')}\n</table>",
    "one line": lambda p: f"Sam: {p.grid(EMOJI, end=' ')} your move",
    "framed on one line": lambda p: p.grid(".XO", " ", "| {} |", "/"),
    "emoji in a list": lambda p: f"[{p.code(symbols=EMOJI)}]",
    "whole frame": lambda p: "\n".join(["🟦" * (p.width + 2), *p.lines(EMOJI, "", "🟦{}🟦"), "🟦" * (p.width + 2)]),
    "frame with legs": lambda p: "\n".join([*p.lines(EMOJI, "", "🟦{}🟦"), "🟦" * (p.width + 2), "🟦" + "  " * p.width + "🟦"]),
    "frame with keycaps": lambda p: "\n".join(["🟦" + "".join(KEYCAPS[:p.width]) + "🟦", *p.lines(EMOJI, "", "🟦{}🟦")]),
    "legend": lambda p: f"🔴 = me, 🟡 = you, ⚪ = empty\n{p.grid(EMOJI)}",
    "score line": lambda p: f"Score: 2-1\nMove 12\n{p.grid(EMOJI)}\nTime left: 0:45",
    "prompt": lambda p: f"You are playing Connect Four.\nRules:\n1. Players take turns.\n2. Four in a row wins.\n\nBoard:\n{p.grid('.XO', ' ')}\n{p.labels(first=0)}\n\nValid moves: [0, 1, 2, 3]\nAnswer as {{\"column\": 3}}.",
}

TERMINALS = {
    "rules of stars": lambda p: f"{'*'*15}\n{p.grid('.XO',' ')}\n{'*'*15}",
    "legs": lambda p: f" {'_'*(2*p.width-1)}\n{p.grid('_XO','|','|{}|')}\n|{' '*(2*p.width-1)}|",
    "overline": lambda p: f"{p.grid('.XO',' ','| {} |')}\n{'‾'*(2*p.width+3)}",
    "boxes": lambda p: ruled(p.lines(" XO", " | ", "| {} |"), "+---" * p.width + "+") + f"\n  {p.labels('   ')}\nPlayer 1, choose a column (1-7): ",
    "box drawing": lambda p: f"┌{'┬'.join(['───'] * p.width)}┐\n" + p.grid(" ●○", " │ ", "│ {} │", f"\n├{'┼'.join(['───'] * p.width)}┤\n") + f"\n└{'┴'.join(['───'] * p.width)}┘",
    "brackets": lambda p: p.grid(" XO", "][", "[{}]"),
    "parentheses": lambda p: p.grid(" RY", ") (", "({})"),
    "chess style": lambda p: p.grid(".XO", " ", "{up} | {}") + f"\n  +{'--' * p.width}\n    {p.letters().lower()}",
    "both margins": lambda p: f"  {p.letters()}\n{p.grid('.XO', ' ', '{up} {} {up}')}\n  {p.letters()}",
    "row words": lambda p: p.grid("012", ", ", "row {i}: [{}]"),
    "logger": lambda p: p.grid(".XO", " ", "2025-12-26 21:04:11,52{i} INFO game.board: {}"),
    "logger once": lambda p: f"2025-12-26 21:04:11,520 - DEBUG - board:\n{numpy(p.rows)}\n2025-12-26 21:04:11,610 - DEBUG - thinking",
    "logcat": lambda p: p.grid("012", " ", "12-26 21:04:11.52{i}  4312  4312 D Board   : {}"),
    "docker": lambda p: p.grid(".XO", "", "game-1  | {}"),
    "shell": lambda p: f"$ python3 play.py --depth 5\n{p.grid('.XO', ' ')}\n$ ",
    "coloured": lambda p: p.grid([".", "\x1b[1;31mX\x1b[0m", "\x1b[1;33mO\x1b[0m"], " "),
    "coloured alike": lambda p: p.grid([".", "\x1b[31m●\x1b[0m", "\x1b[33m●\x1b[0m"], " "),
    "diff": lambda p: "--- a/board.txt\n+++ b/board.txt\n" + p.grid(".XO", "", "+{}"),
    "line numbers": lambda p: "\n".join(f"{117 + i}\t{line}" for i, line in enumerate(p.lines(".XO", " "))),
    "grep": lambda p: p.grid(".XO", "", "boards.txt:{n}:{}"),
    "markdown": lambda p: f"| | {p.letters(' | ')} |\n{'|---' * (p.width + 1)}|\n{p.grid(' XO', ' | ', '| **{up}** | {} |')}",
    "markdown columns": lambda p: f"| {' | '.join(f'Col {n + 1}' for n in range(p.width))} |\n{'|:---:' * p.width}|\n{p.grid(EMOJI, ' | ', '| {} |')}",
    "markdown blank": lambda p: f"{'| ' * p.width}|\n{'|-' * p.width}|\n{p.grid('.XO', '|', '|{}|')}",
    "exponents": lambda p: p.grid(["0E+00", "1E+00", "-1E+00"], ","),
    "bold row labels": lambda p: p.grid("_XO", ", ", "- **Row {up}:** [{}]"),
    "a disc in brackets": lambda p: p.grid(".XO", " ").replace("X", "(X)", 1),
    "markdown bullets": lambda p: p.grid(".XO", " ", "- Row {up}: {}"),
    "latex": lambda p: "\\begin{tabular}{ccccccc}\n" + p.grid(".XO", " & ", "{} \\\\") + "\n\\end{tabular}",
    "an answer at a prompt": lambda p: f"{numpy(p.rows)}\n> 4",
    "a mask below": lambda p: f"{p.grid('.XO', ' ')}\naction_mask: {[1] * p.width}",
    "heights above": lambda p: f"heights = {[i % 3 for i in range(p.width)]}\n{p.grid('012', ' ')}",
    "players from 0": lambda p: f"{p.grid('.xo')}\nCurrent player: {len(p.moves) % 2}",
    "labels with a letter": lambda p: f"   C{p.labels(' C')}\n{p.grid('.XO', '  ', 'R{n} {}')}",
    "markdown entities": lambda p: p.grid(["&nbsp;", "X", "O"], " | ", "| {} |"),
    "pandas": lambda p: f"   {p.labels('  ', 0)}\n{p.grid('012', '  ', '{i}  {}')}",
    "spreadsheet": lambda p: p.grid(["", "R", "Y"], "\t"),
    "underscores": lambda p: p.grid(["___", "_X_", "_O_"], "|", "|{}|"),
    "iso times": lambda p: p.grid("012", "", "2021-12-21T20:11:02.120Z [info] {}"),
    "dashes after a logger": lambda p: p.grid("-XO", " ", "INFO:root:{}"),
    "unix times": lambda p: p.grid(".XO", "", "1700001122 {}"),
    "markdown aligned": lambda p: f"{'|   ' * p.width}|\n{'| :-: ' * p.width}|\n{p.grid(EMOJI, ' | ', '| {} |')}",
    "a title like headings": lambda p: f"Board (0 = empty, 1 = me, 2 = you):\n{p.grid('012', ' ')}",
    "doubled": lambda p: p.grid(["__", "RR", "YY"], " "),
    "a player before the row": lambda p: f"Player 1 {p.grid('012', ' ')}",
    "underscores over a rule": lambda p: f"{p.grid('_XO', ' ')}\n{'-' * (2 * p.width + 1)}",
    "dashes over a rule": lambda p: f"{p.grid('-XO', ' ')}\n{'-' * (2 * p.width - 1)}",
    "decimals that touch": lambda p: p.grid([" 0.0", " 1.0", "-1.0"]),
    "numbers that touch": lambda p: p.grid([" 0", " 1", "-1"]),
    "words": lambda p: p.grid(["empty", "red", "yellow"], " "),
}

SPACES = {
    "labels below": lambda p: f"{p.grid(' XO', ' ')}\n{p.labels()}",
    "labels above": lambda p: f"{p.labels('')}\n{p.grid(' XO')}",
    "trimmed lines": lambda p: "\n".join([*map(str.rstrip, p.lines(" RY", " ")), "-" * (2 * p.width - 1), p.labels()]),
    "row numbers": lambda p: f"{p.grid(' XO', ' ', '{up} {}')}\n  {p.letters()}",
    "brackets": lambda p: p.grid(" XO", " ", "[{}]"),
    "hashes": lambda p: f"{p.grid(' XO', '', '#{}#')}\n{'#' * (p.width + 2)}",
    "wide emoji": lambda p: p.grid(["  ", "🔴", "🟡"], "", "|{}|"),
    "bars on the left": lambda p: p.grid(" XO", "|", "|{}"),
    "bars on the right": lambda p: p.grid(" XO", "|", "{}|"),
    "bars between": lambda p: p.grid(" XO", " | ").strip(),
    "strings": lambda p: json.dumps(p.lines(" XO")),
    "strings in code": lambda p: "char *b[] = {\n" + p.grid(" XO", "", '    "{}",') + "\n};",
    "one string": lambda p: repr(p.grid(" XO")),
    "slashes": lambda p: p.grid(" XO", end="/"),
}

CODE = {
    "python list calls": lambda p: "b = [\n"+p.grid('.XO','','    list("{}"),')+"\n]",
    "python constants": lambda p: "b = [\n"+p.code(symbols=['EMPTY','PLAYER_1','PLAYER_2'])+"\n]",
    "python enum": lambda p: "["+p.code(symbols=['Player.NONE','Player.ONE','Player.TWO'])+"]",
    "python enum shown": lambda p: "["+p.code(symbols=['<Cell.EMPTY: 0>','<Cell.RED: 1>','<Cell.YELLOW: 2>'])+"]",
    "java spaces shown": lambda p: f"[{p.code(end=', ', symbols=' XO')}]",
    "rust options": lambda p: f"let b = vec![\n{p.code('    vec![{}]', symbols=['None', 'Some(Player::Red)', 'Some(Player::Yellow)'])}\n];",
    "gymnasium step": lambda p: f"(array({numpy(p.rows,' '*7,', ')}), 0.0, False, False, {{}})",
    "c floats": lambda p: "float b[6][7] = {\n"+p.code("{{{}}}",symbols=['0.0f','1.0f','-1.0f'])+"\n};",
    "python self": lambda p: f"def setUp(self):\n    self.board = [\n{p.code('        [{}]')},\n    ]\n    self.turn = 0",
    "python comments": lambda p: f"board = [\n#    {p.labels('  ', 0)}\n{p.code('    [{}],  # row {i}', chr(10))}\n]",
    "python typed": lambda p: f"BOARD: list[list[int]] = {p.rows}",
    "python strings": lambda p: f"rows = [\n{p.grid('.XO', '', '    ' + chr(34) + '{}' + chr(34) + ',')}\n]\nassert best(rows) == 3",
    "python strings inline": lambda p: f"board = {p.lines()}",
    "python spaces": lambda p: f"board = {mapped(p.rows, ' XO')}",
    "python none": lambda p: "[" + ",\n ".join(map(str, mapped(p.rows, [None, "R", "Y"]))) + "]",
    "python names": lambda p: f"grid = [\n{p.code('    [{}]', symbols=['EMPTY', 'RED', 'YELLOW'])}\n]",
    "python players": lambda p: f"grid = [\n{p.code('    [{}]', symbols=['EMPTY', 'P1', 'P2'])}\n]",
    "python triple": lambda p: f'board = """{p.grid()}"""',
    "python dedent": lambda p: f'text = dedent("""\\\n{p.grid(".XO", " ", "    {}")}\n    """)',
    "python repl": lambda p: f">>> env.board\n{p.rows}\n>>> ",
    "python repl dots": lambda p: ">>> b = [" + p.code(end=",\n...      ") + "]",
    "python dict": lambda p: "state = " + str({"board": p.rows, "done": False}),
    "python call": lambda p: f"solve({p.rows}, depth=8)",
    "python framed string": lambda p: repr(f" {p.labels()}\n" + p.grid(" XO", "|", "|{}|") + "\n" + "-" * (2 * p.width + 1)),
    "python bytes": lambda p: repr((p.grid() + "\n").encode()),
    "jupyter": lambda p: f"In [12]: env.board\nOut[12]: \narray({numpy(p.rows, ' ' * 6, ', ')}, dtype=int8)",
    "numpy floats": lambda p: numpy(mapped(p.rows, [" 0.", " 1.", "-1."])),
    "numpy floats that touch": lambda p: numpy(mapped(p.rows, ["0.", "1.", "2."]), between=""),
    "numpy signs that touch": lambda p: numpy(mapped(p.rows, [" 0.", " 1.", "-1."]), between=""),
    "numpy shape": lambda p: f"{numpy(p.rows)}\n({p.height}, {p.width})",
    "python repeated": lambda p: "b = [" + ", ".join(str(row) if any(row) else f"[0] * {p.width}" for row in p.rows) + "]",
    "powershell": lambda p: f"$b = @(\n{p.code('  @({})')}\n)",
    "json escapes": lambda p: json.dumps(p.grid(EMOJI)),
    "numpy call": lambda p: f"board = np.array({numpy(p.rows, ' ' * 17, ', ')}, dtype=np.int8)",
    "numpy reshape": lambda p: f"np.array({p.flat}).reshape({p.height}, {p.width})",
    "numpy wrapped": lambda p: textwrap.fill(f"array({p.flat})", 75, subsequent_indent=" " * 7),
    "numpy flat": lambda p: textwrap.fill(numpy(p.flat), 75, subsequent_indent=" "),
    "numpy strings": lambda p: f"array({numpy(mapped(p.rows, [repr(c) for c in ' XO']), ' ' * 6, ', ')}, dtype='<U1')",
    "numpy scalars": lambda p: "[" + p.code(end=", ", symbols=[f"np.int64({n})" for n in range(3)]) + "]",
    "torch": lambda p: f"tensor({numpy(mapped(p.rows, [' 0.', ' 1.', '-1.']), ' ' * 7, ', ')}, device='cuda:0')",
    "torch batch": lambda p: f"tensor({numpy([[p.rows]], ' ' * 7, ', ')})",
    "tensorflow": lambda p: f"<tf.Tensor: shape=({p.height}, {p.width}), dtype=int32, numpy=\narray({numpy(p.rows, ' ' * 6, ', ')}, dtype=int32)>",
    "js": lambda p: f"const board = [\n{p.code('  [{}]', symbols=['null', repr('red'), repr('yellow')])},\n];\nexport default board;",
    "js state": lambda p: f"const [board, setBoard] = useState([\n{p.code('  [{}]')}\n]);",
    "js object": lambda p: f"const game = {{\n  board: [\n{p.code('    [{}]')}\n  ],\n  over: false,\n}};",
    "js undefined": lambda p: f"[\n{p.code('  [ {} ]', symbols=['undefined', '1', '2'])}\n]",
    "js template": lambda p: f"const text = `\n{p.grid()}\n`;",
    "js console": lambda p: f"({p.height}) [{', '.join([f'Array({p.width})'] * p.height)}]\n" + p.code(f"{{i}}: ({p.width}) [{{}}]", "\n") + f"\nlength: {p.height}\n[[Prototype]]: Array(0)",
    "js table": lambda p: f"│ (index) │ {p.labels(' │ ', 0)} │\n├─────────{'┼───' * p.width}┤\n{p.grid('012', ' │ ', '│    {i}    │ {} │')}",
    "json pretty": lambda p: json.dumps({"game": {"id": 7, "board": p.rows}}, indent=2),
    "json in words": lambda p: f"The server sent {json.dumps({'board': p.rows})} and then hung up.",
    "json string": lambda p: json.dumps({"board": p.grid(".XO", " ")}),
    "yaml": lambda p: f"board:\n{p.code('  - [{}]', chr(10))}\nname: test",
    "java": lambda p: f"char[][] board = new char[][] {{\n{p.code('    {{{}}}', symbols=[repr(c) for c in ' RY'])}\n}};",
    "java deep string": lambda p: f"Board: {p.rows}",
    "java concatenation": lambda p: 'String board = "' + p.grid(end='\\n" +\n               "') + '";',
    "c": lambda p: f"static const int board[{p.height}][{p.width}] = {{\n{p.code('    {{{}}}, /* row {i} */', chr(10))}\n}};",
    "c inline": lambda p: f"int b[{p.height}][{p.width}] = {{{p.code('{{{}}}', ',', between=',')}}};",
    "c flat": lambda p: f"uint8_t cells[{len(p.flat)}] = {{\n{p.code('    {}')}\n}};",
    "c strings": lambda p: "const char *board =\n" + p.grid(form='    "{}\\n"') + ";",
    "c comment": lambda p: f"/*\n{p.grid('.XO', ' ', ' * {}')}\n */",
    "line comment": lambda p: f"{p.grid('.XO', ' ', '// {}')}\nassert(wins(board));",
    "c++": lambda p: f"std::vector<std::vector<int>> board{{{p.code('{{{}}}', ', ')}}};",
    "c#": lambda p: f"var board = new int[{p.height}, {p.width}]\n{{\n{p.code('    {{ {} }}')}\n}};",
    "rust": lambda p: f"let board: [[u8; {p.width}]; {p.height}] = [\n{p.code('    [{}]')},\n];",
    "rust vec": lambda p: f"let b = vec![{p.code('vec![{}]', ', ')}];",
    "rust debug": lambda p: f"Board {{ cells: [{p.code(end=', ', symbols=['None', 'Some(Red)', 'Some(Yellow)'])}] }}",
    "rust enum": lambda p: f"let grid = [\n{p.code('    [{}]', symbols=['Cell::Empty', 'Cell::Red', 'Cell::Yellow'])},\n];",
    "go": lambda p: f"board := [{p.height}][{p.width}]int{{\n{p.code(chr(9) + '{{{}}}')},\n}}",
    "go print": lambda p: f"[{p.code(end=' ', between=' ')}]",
    "kotlin": lambda p: f"val board = arrayOf(\n{p.code('    intArrayOf({})')}\n)",
    "swift": lambda p: f"let board: [[Cell]] = [\n{p.code('    [{}]', symbols=['.empty', '.red', '.yellow'])}\n]",
    "ruby": lambda p: f"@grid = [{p.code(end=', ', symbols=['nil', ':red', ':yellow'])}]",
    "php": lambda p: f"$board = array(\n{p.code('    array({})')}\n);",
    "lua": lambda p: f"local board = {{\n{p.code('  {{{}}}')}\n}}",
    "lisp": lambda p: f"(def board '({p.code('({})', chr(10), between=' ')}))",
    "haskell": lambda p: "board = [ " + p.code(end="\n        , ", between=",") + "\n        ]",
    "matlab": lambda p: f"B = [{p.code('{}', '; ', between=' ')}];",
    "matlab lines": lambda p: "B = [" + p.code("{}", "; ...\n     ", between=" ") + "];",
    "matlab shown": lambda p: f">> board\n\nboard =\n\n{p.grid(['     0', '     1', '    -1'])}\n\n>> ",
    "julia": lambda p: f"{p.height}×{p.width} Matrix{{Int64}}:\n{p.grid('012', '  ', ' {}')}",
    "r shown": lambda p: f"> board\n     {' '.join(f'[,{n + 1}]' for n in range(p.width))}\n{p.grid('012', '    ', '[{n},]    {}')}",
    "r missing": lambda p: p.grid(["NA", '"X"', '"O"'], "  ", "[{n},] {}"),
    "r matrix": lambda p: "m <- matrix(c(" + p.code("{}", ",\n              ") + f"), nrow = {p.height}, byrow = TRUE)",
    "r rbind": lambda p: f"m <- rbind({p.code('c({})', ', ')})",
}

ORDERS = {
    "bottom up": lambda p: p.grid(".XO", " ", rows=p.rows[::-1]),
    "bottom up array": lambda p: f"board = {numpy(p.rows[::-1], ' ' * 8, ', ')}",
    "bottom up labelled": lambda p: p.grid(".XO", " ", "Row {n}: {}", rows=p.rows[::-1]),
    "columns": lambda p: f"columns = {p.columns}",
    "columns from the top": lambda p: json.dumps([column[::-1] for column in p.columns]),
    "columns labelled": lambda p: p.grid(".XO", " ", "Column {n}: {}", rows=p.columns),
    "stacks": lambda p: json.dumps([[" RY"[cell] for cell in column if cell] for column in p.columns]),
    "stacks labelled": lambda p: "\n".join(f"Column {n + 1}: {', '.join(' RY'[c] for c in column if c) or 'empty'}" for n, column in enumerate(p.columns)),
    "planes": lambda p: numpy([p.plane(1), p.plane(2)]),
    "planes of floats": lambda p: f"tensor({numpy(mapped([p.plane(1), p.plane(2)], ['0.', '1.']), ' ' * 7, ', ')})",
    "planes of booleans": lambda p: numpy(mapped([p.plane(1), p.plane(2)], ["False", " True"])),
    "planes in a batch": lambda p: json.dumps([[p.plane(1), p.plane(2)]]),
    "planes last": lambda p: f"array({numpy(last_planes(p), ' ' * 6, ', ')}, dtype=int8)",
    "planes in an observation": lambda p: str({"observation": last_planes(p), "action_mask": [1] * p.width}),
    "three planes": lambda p: json.dumps([p.plane(1), p.plane(2), p.plane(0)]),
    "the turn's plane first": lambda p: numpy([[[len(p.moves) % 2] * p.width] * p.height, p.plane(1), p.plane(2)]),
    "planes in a list": lambda p: json.dumps([p.plane(1), p.plane(2)]),
    "planes in a tuple": lambda p: str((p.plane(1), p.plane(2))),
    "flat planes": lambda p: json.dumps([[int(cell == color) for cell in p.flat] for color in (1, 2)]),
    "planes on two lines": lambda p: f"red = {p.plane(1)}\nyellow = {p.plane(2)}",
    "planes printed": lambda p: f"X:\n{numpy(p.plane(1))}\nO:\n{numpy(p.plane(2))}",
    "stacks as strings": lambda p: json.dumps(["".join(" XO"[cell] for cell in column if cell) for column in p.columns]),
    "stacks assigned": lambda p: f"cols = {[[cell for cell in column if cell] for column in p.columns]}",
    "columns by name": lambda p: json.dumps({"columns": p.columns}),
    "planes by name": lambda p: json.dumps({"red": p.plane(1), "yellow": p.plane(2)}),
    "planes assigned": lambda p: f"red = {numpy(p.plane(1), ' ' * 6, ', ')}\nyellow = {numpy(p.plane(2), ' ' * 9, ', ')}",
    "sides drawn with letters": lambda p: f"{p.grid('.X', ' ', rows=p.plane(1))}\n\n{p.grid('.O', ' ', rows=p.plane(2))}",
    "planes drawn with signs": lambda p: f"{p.grid('01', ' ', rows=p.plane(1))}\n\n{p.grid(['0', '-1'], ' ', rows=p.plane(2))}",
    "three planes drawn": lambda p: "\n\n".join(p.grid("01", " ", rows=p.plane(color)) for color in (1, 2, 0)),
    "the empty cells' plane drawn first": lambda p: "\n\n".join(p.grid("01", " ", rows=p.plane(color)) for color in (0, 1, 2)),
    "the turn's plane drawn last": lambda p: "\n\n".join(p.grid("01", " ", rows=rows) for rows in (p.plane(1), p.plane(2), [[len(p.moves) % 2] * p.width] * p.height)),
    "planes drawn": lambda p: f"Player 1:\n{p.grid('01', ' ', rows=p.plane(1))}\n\nPlayer 2:\n{p.grid('01', ' ', rows=p.plane(2))}",
}

DATA_SETS = {
    "numbered": lambda p: p.cell_table(lambda i: f"cell_{i}", "012", p.flat, before=("id,", "17,"), after=(",label", ",1")),
    "floats": lambda p: p.cell_table(lambda i: f"pos_{i + 1:02}", ["0.0", "1.0", "-1.0"], p.flat, after=(",winner", ",-1.0")),
    "reversed": lambda p: p.cell_table(lambda i: f"cell_{len(p.flat) - i}", "012", p.flat[::-1]),
    "ruled": lambda p: p.cell_table(lambda i: f"pos{i}", ["0", "1", "\u22121"], p.flat, after=(",winner\n" + "-," * len(p.flat) + "-", ",0")),
    "pandas": lambda p: p.cell_table(str, "012", p.flat, before=(",", "0,")),
    "row and column": lambda p: p.cell_table(lambda i: f"r{i // p.width}c{i % p.width}", "012", p.flat, ";"),
    "no headings": lambda p: ",".join(map(str, [*p.by_column(), 2])),
    "openml": lambda p: p.cell_table(lambda i: f'"{p.cell_name(i)}"', ['"b"', '"x"', '"o"'], p.by_column(), after=(',"class"', ',"win"')),
    "from r": lambda p: p.cell_table(lambda i: f"V{i + 1}", "bxo", p.by_column(), after=(f",V{len(p.flat) + 1}", ",draw")),
    "arff": lambda p: "% From OpenML\n@RELATION connect-4\n\n" + "".join(f"@ATTRIBUTE '{p.cell_name(i)}' {{b,o,x}}\n" for i in range(len(p.flat))) + "@ATTRIBUTE class {win,loss,draw}\n\n@DATA\n" + ",".join("bxo"[cell] for cell in p.by_column()) + ",win\n%\n",
    "list in a cell": lambda p: f'game,board,score\n1,"{p.flat}",3\n',
    "array in a cell": lambda p: f'board,score\n"{numpy(p.rows)}",3\n',
    "json lines": lambda p: json.dumps({"id": 3, "state": "".join(map(str, p.flat)), "value": 0.5}),
    "kaggle print": lambda p: str({"remainingOverageTime": 60, "step": len(p.moves), "board": p.flat, "mark": 1 + len(p.moves) % 2}),
}

GAMES = {
    "prompts": lambda p: p.log("{who}, choose a column (1-7): {c}",("Player 1","Player 2")),
    "selections": lambda p: p.log("{who} make your selection (0-6):{z}", ("Player 1", "Player 2")),
    "a logger's fields": lambda p: p.log("INFO move={n} player={who} col={c}"),
    "players last": lambda p: p.log("Column {c} ({who})"),
    "possessive": lambda p: p.log("{who}'s move: column {c}"),
    "shortcodes": lambda p: p.log("{who} {c}",(":red_circle:",":yellow_circle:")),
    "so far": lambda p: "Moves so far: "+p.log("{c}",end=", "),
    "no players": lambda p: p.log("Move {n}: column {c}"),
    "numbered": lambda p: p.log("{n}. {who} plays column {c}"),
    "move words": lambda p: p.log("Move {n}: {who} drops a disc in column {c}."),
    "turn words": lambda p: "Game started\n" + p.log("Turn {n} - {who} -> {c}") + "\nGame paused",
    "players": lambda p: p.log("{who} chose column {c}", ("Player 1", "Player 2")),
    "players and signs": lambda p: p.log("{who} placed a piece in column {c}", ("Player 1 (X)", "Player 2 (O)")),
    "names with digits": lambda p: p.log("{who} plays column {c}", ("Player1", "Player2")),
    "nicknames": lambda p: p.log("{who} dropped a checker in column {c}", ("sam99", "kim_2")),
    "short names": lambda p: p.log("{who}: {c}", ("P1", "P2")),
    "agents": lambda p: p.log("{who}: {c}", ("Agent 1", "Agent 2")),
    "you and the program": lambda p: p.log("{who} move: {c}", ("Your", "AI")),
    "turns": lambda p: p.log("Turn {n}: {c}"),
    "markdown": lambda p: "Game log\n\n| Move # | Player | Column |\n|---|---|---|\n" + p.log("| {n} | {who} | {c} |") + "\n\nSo, who wins?",
    "markdown of cells": lambda p: "Turn | Player | Move\n---|---|---\n" + p.log("{n} | {who} | {letter}{row}", "🔴🟡"),
    "markdown without players": lambda p: "| # | Column (0-6) |\n|---|---|\n" + p.log("| {n} | {z} |"),
    "markdown by pairs": lambda p: "| # | Red | Yellow |\n|---|---|---|\n" + "\n".join(f"| {i // 2 + 1} | {' | '.join(str(z + 1) for z in p.moves[i : i + 2])} |" for i in range(0, len(p.moves), 2)),
    "table with rows": lambda p: "#,player,row,col\n" + p.log("{n},{who},{row},{c}", "12"),
    "names": lambda p: p.log("{who} played {c}", ("Alice", "Bob")),
    "you and the computer": lambda p: p.log("{who} in column {c}", ("You dropped your piece", "The computer drops its piece")),
    "colons": lambda p: p.log("{who}: {c}"),
    "bold columns": lambda p: p.log("{who} plays column **{c}**"),
    "bold players": lambda p: p.log("- **{who}**: column {c}"),
    "with scores": lambda p: p.log("{who} chose column {c} with score -0.{second}"),
    "sampled": lambda p: p.log("{who} sampled column {c}", ("Player 0", "Player 1")),
    "senders above": lambda p: p.log("{who} — Today at 21:{second} \n{c} ", ("Sam", "Al")),
    "senders in paragraphs": lambda p: p.log("{who}, [26.12.2025 21:{second}]\n{c}\n", ("Sam", "Al")),
    "remarks on cells": lambda p: p.log("{n}. {letter}{row} (forced)"),
    "timed": lambda p: p.log("[21:04:{second}] {who} plays column {c}"),
    "logger": lambda p: p.log("2025-12-26 21:04:{second},120 INFO {who} plays column {c}"),
    "chat": lambda p: p.log("[26/12/2025, 21:04] {who}: {c}", ("Sam", "Kim")),
    "android chat": lambda p: p.log("26/12/2025, 21:04 - {who}: column {c}", ("Sam", "Kim")),
    "keys": lambda p: p.log("move={n} player={who} col={c}", ("red", "yellow")),
    "with rows": lambda p: p.log("{who} plays column {c}, row {row}"),
    "rows first": lambda p: p.log("{who} placed at row {row}, column {c}"),
    "with remarks": lambda p: p.log("{who} plays column {c} (0.{second}s, depth 8)"),
    "emoji": lambda p: p.log("{who} → {c}", "🔴🟡"),
    "one line": lambda p: p.log("{who} {c}", end=", "),
    "sentences": lambda p: p.log("{who} plays column {c}.", end=" "),
    "initials": lambda p: p.log("{who}{c}", "RY", " "),
    "letters": lambda p: p.log("{who} plays {letter}{row}"),
    "quoted": lambda p: "> " + p.log("{c}", end=" "),
    "in a chat": lambda p: "26/12/2025, 21:04 - Sam: " + p.log("{letter}{row}", end=" "),
    "json lines": lambda p: p.log('{{"ply": {n}, "player": "{who}", "column": {c}}}', ("red", "yellow")),
    "table": lambda p: "move,player,column\n" + p.log("{n},{who},{c}"),
    "allen": lambda p: " ".join(f"{i + 1} {cell.lower() if i % 2 else cell}" for i, cell in enumerate(p.log("{letter}{row}").split())),
    "python": lambda p: f"moves = [{p.log('{c}', end=', ')}]  # from the final",
    "python string": lambda p: f'game = "{p.log("{letter}", end="")}"',
    "js": lambda p: f"const moveHistory = [{p.log('{c}', end=', ')}];",
    "java": lambda p: f"int[] moves = {{{p.log('{c}', end=', ')}}};",
    "java list": lambda p: f"List<Integer> moves = List.of({p.log('{c}', end=', ')});",
    "go": lambda p: f"moves := []int{{{p.log('{c}', end=', ')}}}",
    "rust": lambda p: f"let moves: Vec<usize> = vec![{p.log('{c}', end=', ')}];",
    "r": lambda p: f"moves <- c({p.log('{c}', end=', ')})",
    "numpy": lambda p: f"moves = np.array([{p.log('{c}', end=', ')}])",
    "wrapped": lambda p: "moves = [\n" + textwrap.fill(p.log("{c}", end=", "), 20, initial_indent="    ", subsequent_indent="    ") + ",\n]",
    "wrapped braces": lambda p: "int moves[] = {\n" + textwrap.fill(p.log("{c}", end=", "), 20, initial_indent="    ", subsequent_indent="    ") + "\n};",
}
# fmt: on

KINDS = {
    "chat": CHATS,
    "terminal": TERMINALS,
    "spaces": SPACES,
    "code": CODE,
    "order": ORDERS,
    "data": DATA_SETS,
    "game": GAMES,
}
DRESSES = {f"{kind}: {name}": dress for kind in KINDS for name, dress in KINDS[kind].items()}
