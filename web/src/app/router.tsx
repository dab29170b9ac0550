/** Every page is index.html with a query, so that any static host and any sub-path will do. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

export interface Address {
  readonly query: URLSearchParams;
  /** Counts navigations. A page is made anew for each. */
  readonly visit: number;
  /** It was reached by a reload, Back or Forward, and not by a link. */
  readonly isReturn: boolean;
}

/** The state of every entry of the history that has been shown. */
const SHOWN = "shown";

let shownSearch = location.search;

function read(visit: number): Address {
  const isReturn = history.state === SHOWN;
  replaceQuery(location.search + location.hash);
  return { query: new URLSearchParams(location.search), visit, isReturn };
}

export const address = signal(read(0));

function arrive(): void {
  shownSearch = location.search;
  address.value = read(address.peek().visit + 1);
}

/** Calls `listener` after each later navigation, until the returned function is called. */
export function onNavigation(listener: () => void): () => void {
  const present = address.peek();
  return address.subscribe((now) => now !== present && listener());
}

addEventListener("popstate", () => {
  // Following a link within the page changes only the hash, but one with "=" carries something.
  if (shownSearch !== location.search || location.hash.includes("=")) arrive();
});

function pathWith(query: string): string {
  return location.pathname + query;
}

/** `query` is "" or starts with "?". */
export function navigate(query: string): void {
  history.pushState(null, "", pathWith(query));
  scrollTo(0, 0);
  arrive();
}

/** Keeps the address in step with the page, without a navigation. */
export function replaceQuery(query: string): void {
  try {
    history.replaceState(SHOWN, "", pathWith(query));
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
  return <a {...rest} href={pathWith(to)} onClick={follow} />;
}
