import { openingBook, workerScript } from "../assets.js";
import type { BotOptions, Choice, Turn } from "../bot.js";
import type { Explanation } from "../coach.js";
import { compileEngine } from "../compile.js";
import type { EngineOptions } from "../engine.js";
import { objectOf } from "../error.js";
import type { Review, ReviewOptions } from "../game-review.js";
import type { FoundPlan, PlanOptions } from "../plan.js";
import type { Analysis, Line, Verdict } from "../solver.js";
import type { RatedOptions } from "../strength.js";
import type { GameLike, Limit } from "../types.js";
import { EngineClient, type JobOptions } from "./client.js";
import type * as jobs from "./jobs.js";
import { browserThread, startThread } from "./thread.js";

type Options<Own, Result> = Own & JobOptions<Result>;

/** The searches of an engine on a thread of its own. Each works as the function of its name. */
export interface EngineWorker {
  solve(game: GameLike, options?: Options<Limit, Verdict>): Promise<Verdict>;
  analyze(game: GameLike, options?: Options<Limit, Analysis>): Promise<Analysis>;
  bestLine(game: GameLike, options?: Options<Limit, Line>): Promise<Line>;
  hint(game: GameLike, options?: Options<Limit, Choice>): Promise<Choice>;
  botMove(game: GameLike, options?: Options<BotOptions, Choice>): Promise<Choice>;
  ratedMove(game: GameLike, options: Options<RatedOptions, Choice>): Promise<Choice>;
  playTurn(
    game: GameLike,
    column: number | null,
    options?: Options<BotOptions, Turn>,
  ): Promise<Turn>;
  explain(
    game: GameLike,
    column: number,
    options?: Options<Limit, Explanation>,
  ): Promise<Explanation>;
  reviewGame(game: GameLike, options?: Options<ReviewOptions, Review>): Promise<Review>;
  findPlan(game: GameLike, options?: Options<PlanOptions, FoundPlan>): Promise<FoundPlan>;
  /** Ends the thread and rejects whatever is still running. Node exits without this, too. */
  close(): void;
}

export interface EngineWorkerOptions extends EngineOptions {
  /** Where a page that may not run `blob:` scripts serves this package's assets/worker.js. */
  readonly scriptUrl?: string | URL;
}

/** Starts an engine with the opening book in a worker, so that no search blocks the caller. */
export async function loadWorker(options: EngineWorkerOptions = {}): Promise<EngineWorker> {
  const { scriptUrl, memoryMiB } = objectOf("options", options);
  const [module, bytes] = await Promise.all([options.module ?? compileEngine(), openingBook()]);
  const thread = scriptUrl
    ? browserThread(new Worker(scriptUrl))
    : await startThread(await workerScript());
  const client = new EngineClient<typeof jobs>(thread, { module, memoryMiB });
  await client.run("openBook", { bytes });

  async function run<Result>(
    name: keyof typeof jobs,
    subject: object,
    given: JobOptions<Result> = {},
  ): Promise<Result> {
    const { signal, onProgress, urgent, ...own } = objectOf("options", given);
    const control = { signal, onProgress, urgent } as JobOptions<unknown>;
    return (await client.run(name, { ...own, ...subject } as never, control)) as Result;
  }

  return {
    solve: (game, given) => run("solve", { game }, given),
    analyze: (game, given) => run("analysis", { game }, given),
    bestLine: (game, given) => run("bestLine", { game }, given),
    hint: (game, given) => run("hint", { game }, given),
    botMove: (game, given) => run("botMove", { game }, given),
    ratedMove: (game, given) => run("ratedMove", { game }, given),
    playTurn: (game, column, given) => run("playTurn", { game, column }, given),
    explain: (game, column, given) => run("explain", { game, column }, given),
    reviewGame: (game, given) => run("review", { game }, given),
    findPlan: (game, given) => run("findPlan", { game }, given),
    close: () => client.close(),
  };
}
