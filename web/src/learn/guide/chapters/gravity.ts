import type { Chapter } from "../content";

export const gravity: Chapter = {
  name: "gravity",
  title: "Gravity as a weapon",
  summary: "Prepare a cell that nobody can reach yet, then make your opponent build up to it.",
  points: [
    {
      title: "Prepare a cell",
      text: [
        "A threat that can be played at once is blocked at once. A threat with empty cells beneath it cannot be blocked at all, because gold’s disc would fall straight past. It *waits*.",
        "D4 completes three of the diagonal from B2, and so prepares E5. From now on, gold must never play E4. A waiting threat is the start of almost every plan.",
      ],
      figure: {
        moves: "445223343651",
        dashed: "D4",
        outlined: "B2-E5",
        play: "both sides",
        caption: "Prepare the cell, then fill column E and see who gets it.",
      },
      claims: [
        { threats: { red: "" } },
        { after: "D4", threats: { red: "E5" } },
        { after: "D4 G1 E3", reasons: { E4: "opens_cell_above" } },
      ],
    },
    {
      title: "Force the block beneath it",
      text: [
        "Gold will not play under your threat by choice, so leave no choice. A vertical three is the simplest tool: you know exactly where the block has to land.",
        "E3 threatens E4. Gold must block there, and that very disc is the step you need to reach E5.",
      ],
      figure: {
        moves: "44522334364157",
        dashed: "E3",
        outlined: "E1-E4 B2-E5",
        play: "to the end",
        caption: "Make gold play beneath your diagonal.",
      },
      claims: [
        { threats: { red: "E5" }, reasons: { E3: "stacked_threats" } },
        { after: "E3 E4 E5", result: "red" },
      ],
    },
    {
      title: "Stack two threats",
      text: [
        "Any two threats, one directly above the other, work in the same way. The second does not have to come from that column, or from anywhere near it.",
        "You have prepared D3. Now G2, far out on the edge, threatens D2 along the second row. Gold has a threat in D3 as well, but the cell goes to whoever moves right after D2 is filled, and that will be you.",
      ],
      figure: {
        moves: "343633733155566",
        dashed: "G2",
        outlined: "D2-G2 C4-F1",
        play: "to the end",
        caption: "Make a threat directly beneath the first.",
      },
      claims: [
        { threats: { red: "D3", gold: "D3" }, wins: "G2", reasons: { G2: "stacked_threats" } },
        { after: "G2 D2 D3", result: "red" },
      ],
    },
    {
      title: "Chain your threats",
      text: [
        "While each of your moves makes a playable threat, gold only ever blocks. You are choosing both sides’ moves, so you can count a long way ahead with certainty. Just check that no block gives gold a threat of its own.",
        "E4 threatens B1, and gold must block. That free move has put a third disc on the fourth row, and on a diagonal too. Now F3 sets off stacked threats in F4 and F5.",
      ],
      figure: {
        moves: "44434433563556",
        dashed: "E4",
        outlined: "B1-E4 C4-F4 C2-F5",
        play: "to the end",
        caption: "Win in 3, with a threat on every move.",
      },
      claims: [
        { wins: "E4", reasons: { E4: "forced_sequence" }, verdicts: { E4: "Win in 3" } },
        { after: "E4", threats: { red: "B1! B4 F4 F5" } },
        { after: "E4 B1", reasons: { F3: "stacked_threats" } },
        { after: "E4 B1 F3 F4 F5", result: "red" },
      ],
    },
  ],
};
