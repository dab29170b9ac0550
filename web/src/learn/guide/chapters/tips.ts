import type { Chapter } from "../content";

export const tips: Chapter = {
  name: "tips",
  title: "First tips",
  summary: "Five habits that keep you out of trouble, and start to win games.",
  points: [
    {
      title: "Hold the centre",
      text: [
        "There are 69 ways to make four, and the cells do not share them equally. A corner such as A1 lies on 3 of them. D3 and D4 lie on 13 each.",
        "A disc in the middle works twice: it joins many of your lines, and spoils just as many of gold’s. Every row of four and every diagonal has to cross column D. When you see nothing better, play near the centre.",
      ],
      figure: {
        moves: "",
        shows: "lines",
        caption: "The number of lines of four through each cell.",
      },
      claims: [{ linesInAll: 69, linesThrough: { A1: 3, D3: 13, D4: 13 } }],
    },
    {
      title: "Block an open three before it is made",
      text: [
        "Three in a row with a playable cell at each end cannot be stopped: you block one end, and the other wins. So the moment to act is one move earlier, when there are only two.",
        "Gold has D1 and E1, with room on both sides. Play right beside them, at C1 or F1. Anything else lets gold make the open three.",
      ],
      figure: {
        moves: "445",
        dashed: "C1 F1",
        outlined: "C1-F1",
        play: "one move",
        caption: "Close one side of gold’s pair.",
      },
      claims: [
        { discs: { D1: "gold", E1: "gold" }, wins: "C1 F1" },
        {
          reasons: {
            A1: "allows_double_threat",
            B1: "allows_double_threat",
            D3: "allows_double_threat",
            E2: "allows_double_threat",
            G1: "allows_double_threat",
          },
        },
        { after: "D3 C1", threats: { gold: "B1! F1!" } },
      ],
    },
    {
      title: "Check the diagonals",
      text: [
        "Rows and columns catch the eye. Diagonals hide, above all when the missing cell is at the bottom, far from the last move.",
        "Gold has C2, D3 and E4. Follow that slope down, and it ends in an empty cell on the floor. Block at B1 and the game is level.",
      ],
      figure: {
        moves: "575543433445",
        dashed: "B1",
        outlined: "B1-E4",
        play: "one move",
        caption: "Block the diagonal.",
      },
      claims: [
        { discs: { C2: "gold", D3: "gold", E4: "gold" } },
        { wins: "", draws: "B1", reasons: { B1: "blocks_four" } },
      ],
    },
    {
      title: "Make two threats at once",
      text: [
        "A *threat* is a free cell that would give you four. A careful opponent blocks one threat every time, so look for a disc that makes two.",
        "D3 is your third disc in the column, which threatens D4. It is also your third on the diagonal from F1, which threatens C4. Gold can cover only one.",
      ],
      figure: {
        moves: "56332434256",
        dashed: "D3",
        outlined: "D1-D4 C4-F1",
        play: "to the end",
        caption: "Make the double threat, then finish.",
      },
      claims: [
        { reasons: { D3: "double_threat" }, verdicts: { D3: "Win in 2" } },
        { after: "D3", threats: { red: "C4! D4!" } },
      ],
    },
    {
      title: "Mind the cell above",
      text: [
        "Every disc you drop is a step for your opponent to stand on. Before you let go, look at the cell above it.",
        "C3 is tempting: it is central, and touches three of your discs. But gold needs C4 for a diagonal, and cannot reach it until somebody fills the cell beneath. Do not be the one. Here every other column wins.",
      ],
      figure: {
        moves: "3454435554656",
        dashed: "A1 B1 D5 E6 F3 G1",
        crossed: "C3",
        outlined: "C4-F1",
        play: "one move",
        caption: "Play anywhere but beneath gold’s threat. Or try it, and see.",
      },
      claims: [
        { discs: { C2: "red", D2: "red", D4: "red" }, threats: { gold: "C4" } },
        { loses: "C3", draws: "", reasons: { C3: "opens_cell_above" } },
      ],
    },
  ],
};
