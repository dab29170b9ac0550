import type { Chapter } from "../content";

export const openings: Chapter = {
  name: "openings",
  title: "Openings",
  summary: "What perfect play says about the first moves, and where common advice is wrong.",
  points: [
    {
      title: "Begin in D",
      text: [
        "The first player can force a win, and in only one way: D1. Starting beside it, in C1 or E1, gives a draw. The four outer columns lose.",
        "The win is as slow as a win can be. It comes in 21, with your very last disc, so you have nothing to spare. Against a person, what matters is that the centre gives you the most lines to work with.",
      ],
      figure: {
        moves: "",
        dashed: "D1",
        shows: "verdicts",
        play: "one move",
        caption: "Make the only winning first move.",
      },
      claims: [{ wins: "D1", draws: "C1 E1", loses: "A1 B1 F1 G1", verdicts: { D1: "Win in 21" } }],
    },
    {
      title: "Build the centre column",
      text: [
        "When gold answers on top of you, go on top again. D3 is one of the two richest cells on the board, and here it is the only move that wins. All six others lose.",
        "If gold follows with D4, take D5. You then hold the centre’s three odd rows, and the last chapter shows why those are the rows that the first player wants.",
      ],
      figure: {
        moves: "44",
        dashed: "D3",
        shows: "verdicts",
        play: "one move",
        caption: "Keep building.",
      },
      claims: [
        { wins: "D3", draws: "", linesThrough: { D3: 13 } },
        { after: "D3 D4", wins: "D5" },
      ],
    },
    {
      title: "But do not stack by habit",
      text: [
        "“Always play in the centre” is good advice for a first game, and perfect play does not follow it. Here gold has answered beside you, in C1, and stacking with D2 only draws.",
        "Just two moves win, and few would guess them: F1 and G1, on the side of the bottom row that gold has left open. Treat the centre as a first idea, and not as a law.",
      ],
      figure: {
        moves: "43",
        dashed: "F1 G1",
        crossed: "D2",
        play: "one move",
        caption: "Find a move that keeps the win.",
      },
      claims: [{ discs: { C1: "gold" }, wins: "F1 G1", draws: "C2 D2" }],
    },
    {
      title: "Answer D on top, or in C or E",
      text: [
        "When gold begins in D1, no reply saves you against perfect play. Your aim is a long game in which gold has many chances to slip.",
        "D2 holds out longest, a loss in 20, and leaves gold just one winning move. C1 and E1 are the usual alternatives, and they rule out an open three on the bottom row. They are no better in theory than B1 and F1: all four lose in 19. A1 and G1 lose soonest.",
      ],
      figure: {
        moves: "4",
        dashed: "D2",
        shows: "verdicts",
        play: "both sides",
        caption: "Try each reply, and count gold’s winning columns.",
      },
      claims: [
        { discs: { D1: "gold" }, wins: "", draws: "", best: "D2" },
        {
          verdicts: {
            A1: "Trap: loss in 17",
            B1: "Trap: loss in 19",
            C1: "Trap: loss in 19",
            D2: "Best defence: loss in 20",
            E1: "Trap: loss in 19",
            F1: "Trap: loss in 19",
            G1: "Trap: loss in 17",
          },
        },
        { after: "D2", wins: "D3" },
      ],
    },
    {
      title: "A and G can wait",
      text: [
        "No cell in those columns lies on more than 5 lines, so an early disc there does little, and hands the centre to the other side. The edges are worth more later, as waiting moves and as the ends of lines.",
        "Gold has begun in A1, and that alone loses the game. D1 is the natural way to take over.",
      ],
      figure: {
        moves: "1",
        dashed: "B1 C1 D1 F1",
        play: "one move",
        caption: "Punish the corner.",
      },
      claims: [
        { linesThrough: { A1: 3, A2: 4, A3: 5, A4: 5, A5: 4, A6: 3 } },
        { discs: { A1: "gold" }, wins: "B1 C1 D1 F1" },
      ],
    },
  ],
};
