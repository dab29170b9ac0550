"""Prints every column's verdict, and the bot's move. Usage: analyze.py [POSITION]"""

import sys

import dropfour

board = dropfour.Board(sys.argv[1] if len(sys.argv) > 1 else "4453")

analysis = dropfour.analyze(board)
print(f"Score: {analysis.score}")
for letter, column in zip("ABCDEFGHIJ", analysis.columns, strict=False):
    print(f"{letter}: {column.text if column else 'Full'}")

print(f"The bot plays {'ABCDEFGHIJ'[dropfour.move(board, seed=1)]}")
