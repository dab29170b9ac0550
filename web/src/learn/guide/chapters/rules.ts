import type { Chapter } from "../content";

export const rules: Chapter = {
  name: "rules",
  title: "Rules and controls",
  summary: "All you need for your first game, in five minutes.",
  points: [
    {
      title: "Take turns, and let gravity work",
      text: [
        "The board stands upright, with seven columns, A to G, and six rows, counted from the bottom. So D1 is the middle of the bottom row.",
        "Red and gold take turns to drop one disc. You choose only the column: the disc falls to the lowest free cell, and stays there. You cannot pass, and a full column takes no more.",
        "Click or tap a column to drop. On a keyboard, press its letter or number, or aim with [←] and [→] and press [Enter]. The keys play on the board in view.",
      ],
      figure: {
        moves: "44",
        play: "both sides",
        caption: "Try it: drop a few discs for both sides.",
      },
      claims: [{ discs: { D1: "red" } }],
    },
    {
      title: "Four in a row wins",
      text: [
        "The first player to line up four discs wins at once. A line can run in four directions, and the first is along a row.",
        "In this guide you are always red. The line that wins is outlined in white, and the cell to play is dashed: here, F1.",
      ],
      figure: {
        moves: "524534",
        dashed: "F1",
        outlined: "C1-F1",
        play: "both sides",
        caption: "Complete the row.",
      },
      claims: [{ after: "F1", result: "red" }],
    },
    {
      title: "Up a column",
      text: [
        "Four stacked on one another count too. This is the easiest line to see, and the easiest to stop, because it has only one open end: the top. Gold has forgotten to cover D4.",
      ],
      figure: {
        moves: "464543",
        dashed: "D4",
        outlined: "D1-D4",
        play: "both sides",
        caption: "Complete the column.",
      },
      claims: [{ after: "D4", result: "red" }],
    },
    {
      title: "Along either diagonal",
      text: [
        "The last two directions are the diagonals, rising and falling. A diagonal needs a staircase of discs to stand on, and their colour does not matter. Here your disc rests on gold’s, and lands in E4.",
      ],
      figure: {
        moves: "5454254336",
        dashed: "E4",
        outlined: "B1-E4",
        play: "both sides",
        caption: "Complete the diagonal.",
      },
      claims: [{ discs: { E3: "gold" } }, { after: "E4", result: "red" }],
    },
    {
      title: "A full board is a draw",
      text: [
        "If the last cell is filled and nobody has four, the game is drawn. A four made with the very last disc still wins, but A6 makes none.",
      ],
      figure: {
        moves: "46323433444766664577222375552362557171111",
        dashed: "A6",
        play: "both sides",
        caption: "Drop the last disc.",
      },
      claims: [{ after: "A6", result: "draw" }],
    },
    {
      title: "Choose an opponent, and play a series",
      text: [
        "Play the bot, at six levels from Beginner to Perfect, or share the screen with a friend. Moving first is a real advantage, so games come in a *series*: red begins the first, gold the next, and the score is kept.",
        "During a game, [U] takes a move back, [R] plays it again and [?] gives a hint. Afterwards, *Review* shows where it was won and lost.",
      ],
      figure: { moves: "4", caption: "The second game of a series: gold has begun." },
      claims: [{ began: "gold" }],
    },
    {
      title: "Read the verdicts",
      text: [
        "With *Analysis* on, each column says what happens if both sides play perfectly after it. *Win* means you can force four, and the number counts your own discs. *Safe* is a draw. *Trap* means your opponent can force four. A question mark means that nothing is proven yet.",
        "Here C4 wins in 10, and is marked Best because nothing wins sooner. E2 loses at once. Turn Analysis off when you want to test yourself.",
      ],
      figure: {
        moves: "767424474644635633",
        shows: "verdicts",
        play: "both sides",
        caption: "Drop a disc, and the verdicts are for the other side.",
      },
      claims: [{ best: "C4", verdicts: { C4: "Win in 10", E2: "Trap: loss in 1" } }],
    },
  ],
};
