export interface Theme {
  /** The engine's name for it. */
  readonly name: string;
  /** The chapter of the guide that teaches it. */
  readonly chapter: string;
  readonly advice: string;
}

/** In the order of the guide. */
export const THEMES: readonly Theme[] = [
  { name: "four", chapter: "rules", advice: "Look along each row and up each column." },
  { name: "block", chapter: "tips", advice: "Ask what gold would do if you passed." },
  { name: "double_threat", chapter: "tips", advice: "One block cannot stop two threats." },
  { name: "cell_above", chapter: "tips", advice: "Every disc opens the cell on top of it." },
  { name: "opening", chapter: "openings", advice: "Find the quiet move that matters later." },
  { name: "diagonal", chapter: "reading", advice: "Trace both slants through each landing cell." },
  { name: "forcing", chapter: "gravity", advice: "Choose where gold’s blocks have to land." },
  { name: "zugzwang", chapter: "zugzwang", advice: "Leave gold without a safe move." },
];
