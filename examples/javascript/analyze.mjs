// Prints every column's verdict, and the bot's move. Usage: node analyze.mjs [POSITION]
import { analyze, botMove, loadEngine, read } from "dropfour";

const query = new URLSearchParams(globalThis.location?.search);
const typed = globalThis.process?.argv[2] ?? query.get("pos");
const engine = await loadEngine();
const game = read(engine, typed ?? "4453");

const analysis = analyze(engine, game);
console.log(`Score: ${analysis.position.score}`);
analysis.columns.forEach((column, index) => console.log(`${"ABCDEFGHIJ"[index]}: ${column.text}`));

console.log(`The bot plays ${"ABCDEFGHIJ"[botMove(engine, game, { seed: 1 }).column]}`);
