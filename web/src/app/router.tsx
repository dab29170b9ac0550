/** Every page is index.html with a query, so that any static host and any sub-path will do. */
import type { ComponentChildren, JSX } from "preact";
import { Store } from "../storage/store";

export interface Place {
  readonly query: URLSearchParams;
  /** Counts navigations. A page is made anew for each. */
  readonly visit: number;
}

export const place = new Store<Place>({ query: new URLSearchParams(location.search), visit: 0 });

let shownSearch = location.search;

function arrive(): void {
  shownSearch = location.search;
  place.set({ query: new URLSearchParams(location.search), visit: place.get().visit + 1 });
}

addEventListener("popstate", () => {
  // Following a link within the page changes only the hash.
  if (shownSearch !== location.search) arrive();
});

const addressOf = (query: string): string => location.pathname + query;

/** `query` is "" or starts with "?". */
export function navigate(query: string): void {
  history.pushState(null, "", addressOf(query));
  scrollTo(0, 0);
  arrive();
}

/** Keeps the address in step with the page, without a navigation. */
export function replaceQuery(query: string): void {
  try {
    history.replaceState(null, "", addressOf(query));
    shownSearch = location.search;
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; the next one catches up.
  }
}

interface LinkProps {
  to: string;
  class?: string;
  "aria-current"?: "page";
  "aria-label"?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...rest} href={addressOf(to)} onClick={follow} />;
}
