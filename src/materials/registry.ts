/** Every printable, by its command. Each is loaded only when it is asked for. */
export const MATERIALS = {
  kit: { summary: "all that one session needs, in a folder", load: () => import("./kit.ts") },
  card: { summary: "the host card: how to run a session", load: () => import("./card.ts") },
  sheet: { summary: "score sheets: grids to play on", load: () => import("./sheet.ts") },
  rules: { summary: "the players' rules and tactics handout", load: () => import("./rules.ts") },
  worksheet: {
    summary: "a different puzzle sheet for each pupil, and the key",
    load: () => import("./worksheet.ts"),
  },
  lessons: { summary: "nine lessons: plans, pupils' sheets and slides", load: () => import("./lessons.ts") },
  tournament: { summary: "pairings, match sheets and standings", load: () => import("./tournament.ts") },
  poster: { summary: "an event's poster, with a puzzle", load: () => import("./poster.ts") },
  certificate: {
    summary: "a certificate for a winner, or for taking part",
    load: () => import("./certificate.ts"),
  },
  board: {
    summary: "the practice board and host screen, in one offline page",
    load: () => import("./board.ts"),
  },
  studio: { summary: "all of dotbox in one offline web page", load: () => import("./studio.ts") },
};

export type MaterialName = keyof typeof MATERIALS;

export const isMaterial = (name: string): name is MaterialName => Object.hasOwn(MATERIALS, name);
