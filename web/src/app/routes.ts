import type { ComponentType } from "preact";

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

/** A page that is no part of the first load. */
export function onDemand(
  name: string,
  title: string,
  load: () => Promise<Page>,
  link?: string,
): Route {
  return { name, title, link, page: { load } };
}
