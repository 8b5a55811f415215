// The library. Whatever is exported here must keep working in every later release.
/// <reference types="node" preserve="true" />

export { type BuildOptions, type Built, build, type Checked } from "./library/build.ts";
export { type ClassMark, type ClassOptions, type OpenClass, openClass, startClass } from "./library/class.ts";
export {
  type EventOptions,
  type EventResult,
  type OpenEvent,
  openEvent,
  startEvent,
} from "./library/event.ts";
export { type Details, type Made, make, type Options, type Streamed, stream } from "./library/make.ts";
export { type Roster, type RosterOptions, readRoster } from "./library/roster.ts";
export { solve } from "./library/solve.ts";
export type { MaterialName } from "./materials/registry.ts";
export { DotboxError } from "./problem/error.ts";
export type { Report as Solution } from "./solver/report.ts";
