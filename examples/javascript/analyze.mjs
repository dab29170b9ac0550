// Prints every column's verdict, and the bot's move. Usage: node analyze.mjs [POSITION]
import { analyze, botMove, loadEngine } from "dropfour";

const query = new URLSearchParams(globalThis.location?.search);
const game = globalThis.process?.argv[2] ?? query.get("pos") ?? "4453";

loadEngine().then((engine) => {
  const { position, columns } = analyze(engine, game);
  console.log(`Score: ${position.score}`);
  columns.forEach((column, index) => console.log(`${"ABCDEFGHIJ"[index]}: ${column.text}`));

  console.log(`The bot plays ${"ABCDEFGHIJ"[botMove(engine, game, { seed: 1 }).column]}`);
});
