// One turn of a chat bot, with no server. Usage: node chat_turn.mjs COLUMN [POSITION]
import { EngineError, loadEngine, playTurn, write } from "dropfour";

const [column, game = "start"] = process.argv.slice(2);
const engine = await loadEngine();

try {
  const { position } = playTurn(engine, game, Number(column) - 1, { level: 3 });
  const result = position.winner ? `The winner is ${position.winner}!` : "A draw!";
  console.log(write(engine, position, "emoji").trimEnd());
  console.log(position.over ? result : `Your move. The position is ${write(engine, position)}`);
} catch (refusal) {
  if (!(refusal instanceof EngineError)) throw refusal;
  console.log(`Sorry: ${refusal.message}.`);
}
