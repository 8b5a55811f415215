// What every part of the view is given.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Voice } from "../../../problem/voice.ts";
import type { Wording } from "../../../wording/wording.ts";
import type { Printable } from "../catalogue.ts";
import type { Downloads } from "../downloads.ts";
import type { Workspace } from "../state/workspace.ts";
import type { Workers } from "../workers.ts";

export interface Studio {
  readonly printables: readonly Printable[];
  readonly workers: Workers;
  readonly downloads: Downloads;
  /** The whole view is drawn again after each of its changes. */
  readonly workspace: Workspace;
  readonly words: Wording;
  /** It calls options by their labels in the form that shows. */
  readonly voice: Voice;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export const useStudio = (): Studio => useContext(StudioContext) as Studio;
