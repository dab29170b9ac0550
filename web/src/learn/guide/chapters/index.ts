import type { Chapter } from "../content";
import { gravity } from "./gravity";
import { openings } from "./openings";
import { plans } from "./plans";
import { reading } from "./reading";
import { rules } from "./rules";
import { tips } from "./tips";
import { zugzwang } from "./zugzwang";

export const CHAPTERS: readonly Chapter[] = [
  rules,
  tips,
  openings,
  reading,
  gravity,
  zugzwang,
  plans,
];
