/** A text without its case and accents, for comparing. */
export const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The letters and digits that a text starts with, folded: "First Name" and "first_name" have one key. */
export const keyOf = (text: string): string => fold(text.slice(0, 100)).replace(/[^\p{L}\p{N}]/gu, "");
