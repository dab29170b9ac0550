import type { Chapter } from "../content";

export const zugzwang: Chapter = {
  name: "zugzwang",
  title: "Zugzwang",
  summary:
    "Nobody may pass. Between good players, the game goes to whoever has the last safe move.",
  points: [
    {
      title: "Count the safe moves",
      text: [
        "*Zugzwang* is having to move when every move hurts. It decides most close games, and you can see it coming by counting. A *safe move* is one that does not land directly beneath a threat.",
        "Your threat waits in E5, so nobody wants E4. That leaves three safe cells: A6, G5 and G6. You take one, gold takes one, you take the last. Then gold has to play E4.",
      ],
      figure: {
        moves: "242224444425335676333661563621777111",
        dashed: "A6 G5",
        crossed: "E4",
        outlined: "B5-E5",
        play: "to the end",
        caption: "Use up the safe moves, and win.",
      },
      claims: [
        { threats: { red: "E5", gold: "" }, safeMoves: { red: 2, gold: 1, runsOut: "gold" } },
        { wins: "A6 G5", reasons: { A6: "wins_by_zugzwang" } },
        { after: "A6 G5 G6 E4 E5", result: "red" },
      ],
    },
    {
      title: "Keep your threat as a lock",
      text: [
        "A waiting threat locks its column: gold cannot play beneath it. If you play there yourself, gold simply blocks, and the lock is gone. G3 looks active, and it turns a win into a draw.",
        "Wait with E6, the last safe move. Gold must then open your lock, or spend its own by playing A3. You block A4, column A fills up, and gold has to play G3 after all.",
      ],
      figure: {
        moves: "463244333224144666326515576322755",
        dashed: "E6",
        crossed: "G3 A3",
        outlined: "D4-G4",
        play: "to the end",
        caption: "Leave both locks alone.",
      },
      claims: [
        { threats: { red: "G4", gold: "A4" }, safeMoves: { red: 1, gold: 0, runsOut: "gold" } },
        { wins: "E6", draws: "G3", reasons: { G3: "spends_threat" } },
        { after: "E6 A3 A4 A5 A6 G3 G4", result: "red" },
      ],
    },
    {
      title: "If you began, aim for odd rows",
      text: [
        "There is a short cut to the count. Each column holds six discs, an even number. So when only one column is left, its first, third and fifth cells fall to the player who began, and the others to the second player.",
        "You began this game, and your threat in A5 is on an odd row. Fill the other columns in any order, and it comes to you.",
      ],
      figure: {
        moves: "314553454466754662265457711222333762",
        dashed: "C6 G5",
        crossed: "A4",
        outlined: "A5-D2",
        play: "to the end",
        caption: "Wait, and collect your odd threat.",
      },
      claims: [
        { began: "red", threats: { red: "A5", gold: "" }, wins: "C6 G5" },
        { after: "C6 G5 G6 A4 A5", result: "red" },
        { after: "G5 C6 G6 A4 A5", result: "red" },
        { after: "G5 G6 C6 A4 A5", result: "red" },
      ],
    },
    {
      title: "If you went second, aim for even rows",
      text: [
        "Here gold began, so the even rows are yours. Your threat in G5 is on the wrong row: if everyone just waits, you run out first, and have to spend it. A5, B5 and F6 all lead to a draw.",
        "So make a threat of the right kind. C6 starts a line along the top row, which is even, and that one wins. Odd and even is a rule of thumb, and threats in several columns can overturn it. When in doubt, count.",
      ],
      figure: {
        moves: "443512445566745314113336655677222",
        dashed: "C6 G4",
        play: "to the end",
        caption: "Win on the top row. Spending the odd threat first works too.",
      },
      claims: [
        { began: "gold", threats: { red: "G5" }, safeMoves: { red: 3, gold: 3, runsOut: "red" } },
        { wins: "C6 G4", draws: "A5 B5 F6", reasons: { C6: "wins_by_zugzwang" } },
        { after: "C6 B5 B6", threats: { red: "A6 G5" } },
      ],
    },
    {
      title: "Work out who gets the contested cell",
      text: [
        "Both sides need C5, so whoever plays C4 loses. There are five safe cells and it is your turn: you get 3, gold gets 2, and the cell should be yours.",
        "But the count holds only while no new threat appears, so test each waiting move before you make it. A5 lets gold take A6, which makes C4 a gold threat as well, and you lose. Wait with B6 or G5, and leave A5 to gold.",
      ],
      figure: {
        moves: "5634545533644766647547567212212211",
        dashed: "B6 G5",
        crossed: "A5 C4",
        outlined: "C5-F2 B5-E5",
        play: "to the end",
        caption: "Choose your waiting moves with care.",
      },
      claims: [
        { threats: { red: "C5", gold: "C5" }, safeMoves: { red: 3, gold: 2, runsOut: "gold" } },
        { wins: "B6 G5", loses: "A5 C4" },
        { after: "A5 A6", threats: { gold: "C4! C5" } },
      ],
    },
  ],
};
