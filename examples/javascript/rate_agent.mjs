// Rates a simple agent against a bot that adapts to it. Usage: node rate_agent.mjs
import { adaptElo, eloScale, loadEngine, play, position, ratedMove } from "dropfour";

const engine = await loadEngine();

/** Wins at once if it can, and otherwise plays near the centre. */
function agent(now) {
  const columns = [3, 2, 4, 1, 5, 0, 6].filter((column) => now.columns[column].playable);
  return columns.find((column) => play(engine, now, column).winner) ?? columns[0];
}

let elo = eloScale(engine).newcomer;
for (let games = 0; games < 100; games++) {
  const color = games % 2 ? "gold" : "red";
  let now = position(engine, "start");
  while (!now.over) {
    const isMine = now.toMove === color;
    now = play(engine, now, isMine ? agent(now) : ratedMove(engine, now, { elo }).column);
  }
  elo = adaptElo(engine, elo, games, now.winner === color ? "win" : now.winner ? "loss" : "draw");
}
console.log(`Rating: Elo ${Math.round(elo)}`);
