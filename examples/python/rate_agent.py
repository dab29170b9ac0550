"""Rates a simple agent, and shows where it goes wrong. Usage: rate_agent.py"""

import dropfour


def agent(board: dropfour.Board) -> int:
    """Wins at once if it can, and otherwise plays near the centre."""
    for column in board.legal_moves:
        board.play(column)
        if board.winner:
            return column
        board.undo()
    return min(board.legal_moves, key=lambda column: abs(column - board.width // 2))


print("Rating:", dropfour.rate(agent, seed=1))
print("Against level 2:", dropfour.match(agent, 2, games=200, seed=1))
print(dropfour.evaluate(agent, "critical").table())
