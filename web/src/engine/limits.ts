/** What keeps the two engines within 128 MiB, or 64 MiB on a phone. Their memory never shrinks. */

export const TABLE_MIB = 104;
export const PHONE_TABLE_MIB = 40;

/** The worker reads this much of a file or a paste, which can take a dozen times its size. */
export const READ_MIB = 1;
export const READ_BYTES = READ_MIB * 2 ** 20;

/** The longest link or single game that the page's own engine is given. */
export const MOST_CHARACTERS = 10_000;
export const TOO_LONG = `it is over ${MOST_CHARACTERS.toLocaleString("en")} characters long`;
