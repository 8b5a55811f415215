// Which templates each command prints from, for whoever translates just one. A test holds this to the pages.
import type { MaterialName } from "./registry.ts";

export const TEMPLATES_OF = {
  card: ["card"],
  sheet: ["sheet", "worksheet.seed"],
  rules: ["rules", "card.play"],
  kit: ["kit", "card", "sheet", "rules", "board"],
  poster: ["poster", "worksheet.picture"],
  worksheet: ["worksheet", "marking"],
  lessons: ["lessons", "worksheet.picture"],
  tournament: ["tournament", "sheet", "output.tournament"],
  certificate: ["certificate"],
  board: ["board", "card"],
  event: ["event", "tournament", "sheet", "certificate"],
  class: ["class", "worksheet", "marking"],
  build: ["output.index"],
} satisfies Record<Exclude<MaterialName, "studio"> | "event" | "class" | "build", string[]>;

export type TemplateUser = keyof typeof TEMPLATES_OF | "studio";

/** The studio alone shows forms and problems in a user's words, and it makes everything. */
export function isUsedBy(user: TemplateUser, key: string): boolean {
  if (user === "studio") return true;
  const isPrinted = !/\.(form|problems)\./.test(key);
  return isPrinted && ["common", ...TEMPLATES_OF[user]].some((prefix) => `${key}.`.startsWith(`${prefix}.`));
}
