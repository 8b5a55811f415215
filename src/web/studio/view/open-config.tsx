import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CONFIG_NAMES } from "../../../release/formats.ts";
import { Button } from "../../shared/button.tsx";
import type { Printable } from "../catalogue.ts";
import { formatAddress, listAddress } from "../state/address.ts";
import { type Settings, without } from "../state/settings.ts";
import type { Outcome } from "../workers.ts";
import { bytesIn, FileButton } from "./file-button.tsx";
import { titleOf } from "./labels.ts";
import { Messages } from "./message.tsx";
import { useStudio } from "./studio.ts";

interface Output {
  readonly printable: Printable;
  readonly settings: Settings;
}

/** A config with one output opens at once. With several, it asks which. */
export function OpenConfig(): VNode {
  const { words, workers, printables, workspace } = useStudio();
  const [{ result: outputs, problems }, setOpened] = useState<Outcome<Output[]>>({});

  function open({ printable, settings }: Output): void {
    // A config that says nothing of these means the command's defaults, not this browser's.
    const whole = { paper: "a4", lang: "en", ...without(settings, ["roster", ...printable.unshown]) };
    workspace.forms.replace(printable, whole, "studio.removed.by-config");
    const lacksList = settings.roster && workspace.lists.entries(printable.name).length === 0;
    location.hash = lacksList ? listAddress(printable) : formatAddress(printable);
  }

  async function read([file]: File[]): Promise<void> {
    const bytes = await bytesIn(file);
    const config = await workers.runQueued((engine) => engine.parseConfig(file.name, bytes));
    const known = config.result?.flatMap(({ material, settings }) =>
      printables.filter(({ name }) => name === material).map((printable) => ({ printable, settings })),
    );
    setOpened(known?.length === 1 ? {} : { ...config, result: known });
    if (known?.length === 1) open(known[0]);
  }

  return (
    <>
      <FileButton
        label={words.plain("studio.command.open", { name: CONFIG_NAMES[0] })}
        accept=".yaml,.yml,.json"
        onChosen={read}
      />
      <Messages problems={problems} />
      {outputs && (
        <div class="outputs">
          <p role="status">{words.plain("studio.command.which", { count: outputs.length })}</p>
          {outputs.map((output) => (
            <Button key={output} onClick={() => open(output)}>
              {titleOf(words, output.printable.name)}{" "}
              <small>{Object.values(output.settings).join(" · ")}</small>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
