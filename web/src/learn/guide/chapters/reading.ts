import type { Chapter } from "../content";

export const reading: Chapter = {
  name: "reading",
  title: "Reading a board",
  summary: "The questions to ask before every move, in the order that saves games.",
  points: [
    {
      title: "First, what does gold threaten?",
      text: [
        "If you can make four now, do it. Otherwise put your own plan aside, and look at the disc that gold has just dropped. Which lines did it join? Does one of them now lack a single cell, and can that cell be played?",
        "You have a fine centre here, and a diagonal waiting at F5. None of it matters unless you see the bottom row. Block at A1, and you are winning.",
      ],
      figure: {
        moves: "45445433552",
        dashed: "A1",
        outlined: "A1-D1",
        play: "one move",
        caption: "Deal with the threat that is playable now.",
      },
      claims: [
        { threats: { red: "F5", gold: "A1! F4" } },
        { wins: "A1", draws: "", reasons: { A1: "blocks_four" } },
      ],
    },
    {
      title: "Then both diagonals",
      text: [
        "Do not search the whole board. There are at most seven cells in which a disc can land. Take each in turn, and trace the rising and the falling diagonal through it.",
        "It is easy to favour one slope and miss the other, so check them separately. Here the rising ones hold nothing urgent. The falling one from D4 ends in the corner, at G1.",
      ],
      figure: {
        moves: "5555244436436",
        dashed: "G1",
        outlined: "D4-G1",
        play: "one move",
        caption: "Block the falling diagonal.",
      },
      claims: [{ threats: { gold: "C5 F4 G1!" }, wins: "", draws: "G1" }],
    },
    {
      title: "Then the cell above",
      text: [
        "Once you have a move in mind, picture gold’s disc on top of it. If that makes four, choose again.",
        "B1 fills the gap between two towers, and looks harmless. But it lifts gold into B2, the one cell missing from a diagonal. Mark that column as closed, and remember it for the rest of the game.",
      ],
      figure: {
        moves: "43443334314114",
        dashed: "A4 C6 E1 F1 G1",
        crossed: "B1",
        outlined: "A1-D4",
        play: "one move",
        caption: "Choose a move that opens nothing.",
      },
      claims: [{ threats: { gold: "B2" } }, { loses: "B1", reasons: { B1: "opens_cell_above" } }],
    },
    {
      title: "Last, what would gold do if you passed?",
      text: [
        "Gold has no playable threat here, and yet you are in danger. Give gold a free turn, and C1 makes two threats: C2 along the second row, and E3 on the diagonal.",
        "You cannot take C1 yourself, because of the cell above. So take away the other half, with E3. It is the only move that does not lose, and it wins.",
      ],
      figure: {
        moves: "42445656266",
        dashed: "E3",
        crossed: "C1",
        outlined: "B2-E2 C1-F4",
        play: "one move",
        caption: "Stop the double threat before it is made.",
      },
      claims: [
        { threats: { gold: "C2" }, wins: "E3", draws: "" },
        { reasons: { C1: "opens_cell_above", E3: "stops_forced_win" } },
        { after: "A1 C1", threats: { gold: "C2! E3!" } },
      ],
    },
  ],
};
