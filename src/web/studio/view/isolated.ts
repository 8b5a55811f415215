/** Keeps a right-to-left name from reordering the words around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
