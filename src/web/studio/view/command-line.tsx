// The way on to the command line: the equal command, and dotbox.yaml.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CONFIG_NAMES } from "../../../release/formats.ts";
import { Button } from "../../shared/button.tsx";
import type { Printable } from "../catalogue.ts";
import { saveFile } from "../downloads.ts";
import { formatCommand } from "../state/command.ts";
import type { Settings } from "../state/settings.ts";
import { SaveList } from "./name-list/summary.tsx";
import { OpenConfig } from "./open-config.tsx";
import { useStudio } from "./studio.ts";

interface Props {
  readonly printable: Printable;
  readonly settings: Settings;
}

export function CommandLine({ printable, settings }: Props): VNode {
  const { words, workers } = useStudio();
  const command = formatCommand(printable, settings);
  const [copied, setCopied] = useState("");
  const copy = (): unknown =>
    navigator.clipboard?.writeText(command).then(
      () => setCopied(command),
      () => {},
    );
  async function saveConfig(): Promise<void> {
    const { result } = await workers.runQueued((engine) =>
      engine.formatConfig({ material: printable.material, settings }),
    );
    if (result) saveFile(CONFIG_NAMES[0], result);
  }
  return (
    <details class="command">
      <summary>{words.plain("studio.command.heading")}</summary>
      <p class="help">{words.plain("studio.command.text")}</p>
      <code>{command}</code>
      <div class="buttons">
        <Button onClick={copy}>
          {words.plain(copied === command ? "studio.command.copied" : "studio.command.copy")}
        </Button>
        <Button onClick={saveConfig}>{words.plain("studio.command.save", { name: CONFIG_NAMES[0] })}</Button>
        {settings.roster && <SaveList printable={printable} />}
        <OpenConfig />
      </div>
    </details>
  );
}
