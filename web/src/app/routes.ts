import type { ComponentType } from "preact";
import { AnalysePage } from "../analyse/AnalysePage";
import { LEARN_ROUTES } from "../learn/routes";
import { PlayPage } from "../play/PlayPage";

export interface PageProps {
  readonly query: URLSearchParams;
}

export type Page = ComponentType<PageProps>;

export interface Route {
  /** The value of `?page=`. */
  readonly name: string;
  readonly title: string;
  /** Where the menu leads. Without it the page is not in the menu. */
  readonly link?: string;
  /** The page itself, or how to fetch it on demand. */
  readonly page: Page | { readonly load: () => Promise<Page> };
}

export const ROUTES: readonly Route[] = [
  { name: "play", title: "Play", link: "", page: PlayPage },
  { name: "analyse", title: "Analyse", link: "?pos=", page: AnalysePage },
  {
    name: "setup",
    title: "Set up",
    link: "?page=setup",
    page: { load: async () => (await import("../setup/SetupPage")).SetupPage },
  },
  ...LEARN_ROUTES,
];

export function routeFor(query: URLSearchParams): Route | undefined {
  const name = query.get("page") ?? (query.has("pos") ? "analyse" : "play");
  return ROUTES.find((route) => route.name === name);
}
