// What a command lends the engine: the computer's fonts, and a line of progress.

import { nodePlatform } from "../node/platform.ts";
import { SystemFonts } from "../node/system-fonts.ts";
import type { Platform } from "../platform.ts";
import { showProgress } from "./terminal.ts";

export const platformFor = ({ quiet, systemFonts }: { quiet?: boolean; systemFonts: boolean }): Platform =>
  nodePlatform({
    extraFonts: systemFonts ? new SystemFonts() : undefined,
    progress: quiet ? undefined : showProgress,
  });
