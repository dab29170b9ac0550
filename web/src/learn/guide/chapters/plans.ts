import type { Chapter } from "../content";

export const plans: Chapter = {
  name: "plans",
  title: "Claimeven, and plans",
  summary:
    "Strong players do not look far ahead. They follow a rule that decides who gets each cell.",
  points: [
    {
      title: "Answer on top",
      text: [
        "A *plan* is a first move and a few rules that work whatever the other side does. On every turn you still win at once if you can, block if you must, and never drop right beneath their threat. Otherwise you follow the first rule that you can.",
        "The simplest rule is the *follow-up*: drop in the column that gold has just dropped in. Each arrow leads from a cell that gold may take to your answer. Start in G2, and this one rule wins. Every plan here has been tried against every defence.",
      ],
      figure: {
        moves: "4244462411223467",
        plan: "win G ^ @C2f3",
        play: "the plan",
        caption: "Start on the star, then answer on top.",
      },
      claims: [{ began: "red", rules: ["Answer on top."], startsIn: "G2" }],
    },
    {
      title: "Claimeven: the even rows are yours",
      text: [
        "Gold began this game. After E6, every column has an even number of empty cells. So gold always has to take a cell in an odd row, and by answering on top you get the even cell above it. That is *claimeven*: you claim every even cell that is left, and gold cannot stop you.",
        "A threat is called odd or even after its row. Yours at B2 is an *even threat*, so it is sure to be yours. Gold can put off B1, but runs out of other moves. Your odd threat at F3 plays no part.",
      ],
      figure: {
        moves: "5435335534445134134",
        plan: "win E A35B135F135G135>^ @B2z3",
        play: "the plan",
        caption: "Even up column E, then claim the even cells.",
      },
      claims: [
        { began: "gold", startsIn: "E6", endsOn: "B2", threats: { red: "B2 F3", gold: "" } },
        { after: "E6", oddColumns: "" },
        { after: "E6 B1 B2", result: "red" },
      ],
    },
    {
      title: "Claimeven as a defence",
      text: [
        "Claimeven also tells you which threats to ignore. Gold began, and has threats at C4 and G4. They look deadly, but both are even, and after F6 all the even cells are yours.",
        "The price is that gold gets the odd cells, so your own threats at C5 and G5 come to nothing too. Before you rely on claimeven, picture every empty odd cell in gold, and check that it makes no four. Here it makes none, and you hold the draw.",
      ],
      figure: {
        moves: "42455554422266646524562",
        plan: "draw F A135C135G135>^",
        play: "the plan",
        caption: "Hold the draw, to the last cell.",
      },
      claims: [
        { began: "gold", startsIn: "F6", threats: { red: "C5 G5", gold: "C4 G4" } },
        { after: "F6", oddColumns: "" },
      ],
    },
    {
      title: "An odd threat turns the tables",
      text: [
        "If you began, claimeven is your opponent’s weapon, and an *odd threat* is the answer to it. Yours is at G5. Gold cannot answer on top there for ever, because G4 would hand you the game.",
        "After C2, column G is the only one with an odd number of empty cells. Now it is you who answers on top: you get the even cells in the other columns, and the odd cells in G. In the end gold has to play G4.",
      ],
      figure: {
        moves: "42452544522545631166642527",
        plan: "win C ^ @G5z3",
        play: "the plan",
        caption: "Leave one odd column, with your threat in it.",
      },
      claims: [
        { began: "red", startsIn: "C2", endsOn: "G5", threats: { red: "G5", gold: "" } },
        { after: "C2", oddColumns: "G" },
        { after: "C2 G2 G3 G4 G5", result: "red" },
      ],
    },
    {
      title: "The second player needs two odd threats",
      text: [
        "One odd threat is seldom of use to the second player, who runs out of moves first and has to give it up. Two in different columns are another matter. Gold began, and you have C3 and G3.",
        "G1 leaves both of those columns odd, so answering on top brings you the odd cells in each. Gold has to open one of your threats first, so it gets neither G3, which it wants too, nor C4 and G4 above.",
      ],
      figure: {
        moves: "6456554446536446565",
        plan: "win G ^ @C3z3",
        play: "the plan",
        caption: "Make both columns odd, and wait.",
      },
      claims: [
        { began: "gold", startsIn: "G1", threats: { red: "C3 G3", gold: "C4 G3 G4" } },
        { after: "G1", oddColumns: "C G" },
      ],
    },
    {
      title: "Know where your spare moves go",
      text: [
        "When gold fills the top of an odd column, there is no cell to answer in. Then you need a second rule, for your *spare move*. Here it goes in column B. The numbers give the order: use the second rule only when you cannot use the first.",
        "Most positions in the second half of a game have a plan this short, or nearly. Press *Plan* in the analysis to get one for yours, and look for it in the review of each game that you play.",
      ],
      figure: {
        moves: "4333345447473342",
        plan: "win A ^ B @B4f2",
        play: "the plan",
        caption: "Answer on top; otherwise drop in B.",
      },
      claims: [{ began: "red", startsIn: "A1", rules: ["Answer on top.", "Otherwise drop in B."] }],
    },
  ],
};
