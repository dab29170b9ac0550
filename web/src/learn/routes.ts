import { onDemand, type Route } from "../app/routes";
import { GAMES, LEARN, PUZZLES } from "./links";

export const LEARN_ROUTES: readonly Route[] = [
  onDemand("learn", "Learn", () => import("./guide/GuidePage").then((m) => m.GuidePage), LEARN),
  onDemand(
    "puzzles",
    "Puzzles",
    () => import("./practice/PuzzlesPage").then((m) => m.PuzzlesPage),
    PUZZLES,
  ),
  onDemand("games", "My games", () => import("./games/GamesPage").then((m) => m.GamesPage), GAMES),
  onDemand("review", "Review", () => import("./review/ReviewPage").then((m) => m.ReviewPage)),
  onDemand("retry", "Retry", () => import("./review/RetryPage").then((m) => m.RetryPage)),
  onDemand("drill", "Opening drill", () => import("./practice/DrillPage").then((m) => m.DrillPage)),
  onDemand("how", "How it works", () => import("./how/HowPage").then((m) => m.HowPage)),
];
