/** Every page here is fetched on demand. */
import type { Route } from "../app/routes";
import { GAMES, LEARN, PUZZLES } from "./links";

export const LEARN_ROUTES: readonly Route[] = [
  {
    name: "learn",
    title: "Learn",
    link: LEARN,
    page: { load: async () => (await import("./guide/GuidePage")).GuidePage },
  },
  {
    name: "puzzles",
    title: "Puzzles",
    link: PUZZLES,
    page: { load: async () => (await import("./practice/PuzzlesPage")).PuzzlesPage },
  },
  {
    name: "games",
    title: "My games",
    link: GAMES,
    page: { load: async () => (await import("./games/GamesPage")).GamesPage },
  },
  {
    name: "review",
    title: "Review",
    page: { load: async () => (await import("./review/ReviewPage")).ReviewPage },
  },
  {
    name: "retry",
    title: "Retry",
    page: { load: async () => (await import("./review/RetryPage")).RetryPage },
  },
  {
    name: "drill",
    title: "Opening drill",
    page: { load: async () => (await import("./practice/DrillPage")).DrillPage },
  },
  {
    name: "how",
    title: "How it works",
    page: { load: async () => (await import("./how/HowPage")).HowPage },
  },
];
