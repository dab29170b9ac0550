import { onDemand, type Route } from "../app/routes";
import { LEARN_ROUTES } from "../learn/routes";
import { PlayPage } from "../play/PlayPage";

export const ROUTES: readonly Route[] = [
  { name: "play", title: "Play", link: "", page: PlayPage },
  onDemand(
    "friend",
    "Play a friend",
    () => import("../friend/FriendPage").then((m) => m.FriendPage),
    "?page=friend",
  ),
  onDemand(
    "analyse",
    "Analyse",
    () => import("../study/AnalysePage").then((m) => m.AnalysePage),
    "?page=analyse",
  ),
  onDemand("plan", "Plan", () => import("../plan/PlanPage").then((m) => m.PlanPage)),
  onDemand("studies", "Studies", () => import("../study/StudiesPage").then((m) => m.StudiesPage)),
  onDemand(
    "setup",
    "Set up",
    () => import("../setup/SetupPage").then((m) => m.SetupPage),
    "?page=setup",
  ),
  onDemand(
    "course",
    "Course",
    () => import("../course/CoursePage").then((m) => m.CoursePage),
    "?page=course",
  ),
  ...LEARN_ROUTES,
];

export function routeFor(query: URLSearchParams): Route | undefined {
  const implied = query.has("game") ? "friend" : query.has("pos") ? "analyse" : "play";
  const name = query.get("page") ?? implied;
  return ROUTES.find((route) => route.name === name);
}
