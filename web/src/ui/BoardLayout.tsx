import type { ComponentChildren, JSX } from "preact";
import { Notices } from "./Notices";

interface Props {
  /** The page's heading, for screen readers. */
  title: string;
  /** One row of controls above the board. */
  top: ComponentChildren;
  status: ComponentChildren;
  board: ComponentChildren;
  /** Beside the board, or below it on an upright phone. `.wide-only` parts are left out there. */
  children: ComponentChildren;
}

/** Fills the window without scrolling: the board takes whatever room the rest leaves. */
export function BoardLayout({ title, top, status, board, children }: Props): JSX.Element {
  return (
    <main class="board-layout">
      <h1 class="visually-hidden">{title}</h1>
      <div class="layout-top">{top}</div>
      <div class="layout-status">{status}</div>
      <div class="layout-board">{board}</div>
      <div class="layout-side">
        <Notices />
        {children}
      </div>
    </main>
  );
}
