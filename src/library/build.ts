import type * as z from "zod/mini";
import { optional, path, repeated, textFlag, toggle } from "../options/option.ts";
import { checkOptions } from "../options/read.ts";
import type { Problem } from "../problem/problem.ts";
import { noticeText, warningText } from "../problem/terminal.ts";
import type * as check from "../release/disk/check.ts";
import type * as release from "../release/disk/release.ts";
import { checkObject, wrongArgument } from "./arguments.ts";

/** A program gets warnings and notices as the command prints them. */
type Worded<Report> = {
  readonly [Key in keyof Report]: Report[Key] extends Problem[] ? string[] : Report[Key];
};

export type Built = Worded<release.Built>;
export type Checked = Worded<check.Checked>;

const buildOptions = {
  check: toggle("write nothing, and compare"),
  strict: toggle("refuse any warning"),
  force: toggle("replace a file that dotbox did not make"),
  only: repeated(String, textFlag("PATH", "make just the files at or under these paths")),
  out: optional(path, { kind: "path", help: "the folder to write, in place of the config's" }),
};

export type BuildOptions = z.input<z.ZodMiniObject<typeof buildOptions>>;

/** Writes every output in a config file; or, with `check`, tells how the folder differs from them. */
export function build(config: string, options: BuildOptions & { check: true }): Promise<Checked>;
export function build(config: string, options?: BuildOptions & { check?: false }): Promise<Built>;
export function build(config: string, options?: BuildOptions): Promise<Built | Checked>;
export async function build(config: string, options?: BuildOptions): Promise<Built | Checked> {
  if (typeof config !== "string") throw wrongArgument("build", "the path of a config", config);
  const request = checkOptions(buildOptions, checkObject(options ?? {}, "build"));
  const { planRelease } = await import("../release/disk/plan.ts");
  const { checkRelease } = await import("../release/disk/check.ts");
  const { writeRelease } = await import("../release/disk/release.ts");
  const plan = await planRelease({ ...request, config });
  if (request.check) {
    const checked = await checkRelease(plan);
    return { ...checked, warnings: checked.warnings.map(warningText) };
  }
  const built = await writeRelease(plan);
  return { ...built, warnings: built.warnings.map(warningText), notices: built.notices.map(noticeText) };
}
