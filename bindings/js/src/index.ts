/** Connect Four, solved. One file for each chapter of the C library's header. */
export * from "./board.js";
export * from "./book.js";
export * from "./bot.js";
export * from "./coach.js";
export * from "./compile.js";
export * from "./course.js";
export { createEngine, type Engine, type EngineOptions } from "./engine.js";
export { EngineError, type ErrorCode } from "./error.js";
export { type Review, type ReviewOptions, reviewGame } from "./game-review.js";
export * from "./load.js";
export * from "./notation.js";
export {
  type FoundPlan,
  findPlan,
  followPlan,
  type Plan,
  type PlanOptions,
  type PlanStep,
  planDefence,
  planFromCode,
  type Rule,
  refutePlan,
} from "./plan.js";
export * from "./practice.js";
export * from "./review.js";
export * from "./solver.js";
export * from "./strength.js";
export * from "./tree.js";
export * from "./types.js";
export type { JobOptions } from "./worker/client.js";
export * from "./worker/load.js";
