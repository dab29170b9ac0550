import { onDemand, type Route } from "../app/routes";
import { LEARN_ROUTES } from "../learn/routes";
import { PlayPage } from "../play/PlayPage";

export const ROUTES: readonly Route[] = [
  { name: "play", title: "Play", link: "", page: PlayPage },
  onDemand(
    "analyse",
    "Analyse",
    () => import("../study/AnalysePage").then((m) => m.AnalysePage),
    "?page=analyse",
  ),
  onDemand("studies", "Studies", () => import("../study/StudiesPage").then((m) => m.StudiesPage)),
  onDemand(
    "setup",
    "Set up",
    () => import("../setup/SetupPage").then((m) => m.SetupPage),
    "?page=setup",
  ),
  ...LEARN_ROUTES,
];

export function routeFor(query: URLSearchParams): Route | undefined {
  const name = query.get("page") ?? (query.has("pos") ? "analyse" : "play");
  return ROUTES.find((route) => route.name === name);
}
