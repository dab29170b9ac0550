import type { JSX } from "preact";

const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  hint: "M9.5 21h5M9 17v-1.5c-1.6-1.2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-1.4 5.3-3 6.5V17z",
  why: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.6a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.7M12 16.6v.1",
  plan: "M10 6h10M10 12h10M10 18h10M4.5 6h1M4.5 12h1M4.5 18h1",
  promote: "M12 20V6M6 11l6-6 6 6",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  equal: "M6 9h12M6 15h12",
  plus: "M12 5v14M5 12h14",
  reset: "M4 5v5h5M4.5 10a8 8 0 1 1 .3 5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  first: "M6 5v14M18 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  play: "M8 5v14l11-7z",
  edit: "M4 20h4L19 9l-4-4L4 16zM13 7l4 4",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M20 20l-4.8-4.8",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
