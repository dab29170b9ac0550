import type { ComponentType } from "preact";
import { CoachSlot } from "../learn/coach/CoachSlot";
import type { CoachProps } from "../learn/coach/overlay";

export interface Panel {
  /** On its switch. */
  readonly label: string;
  readonly Content: ComponentType<CoachProps>;
}

/** What the analysis can show in place of the best line, one at a time. */
export const PANELS: readonly Panel[] = [{ label: "Coach", Content: CoachSlot }];
