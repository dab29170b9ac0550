export const LEARN = "?page=learn";
export const PUZZLES = "?page=puzzles";
export const GAMES = "?page=games";
export const COURSE = "?page=course";
export const HOW = "?page=how";

export const chapterLink = (name: string): string => `${LEARN}&chapter=${name}`;
/** Opens the theme's next unsolved puzzle, or with an `id` that one. */
export const themeLink = (theme: string, id?: string): string =>
  `${PUZZLES}&theme=${theme}${id ? `&id=${id}` : ""}`;
export const drillLink = (drill: string): string => `?page=drill&drill=${drill}`;
