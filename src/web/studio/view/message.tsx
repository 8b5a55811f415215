import type { VNode } from "preact";
import type { Remark } from "../../../problem/error.ts";
import { useStudio } from "./studio.ts";

interface Props {
  /** The studio's own have a key, and no message for a terminal. */
  readonly remark: Partial<Remark>;
  readonly tone?: "fault" | "warning" | "notice";
}

/** A fault or a warning in the studio's language. Only a file's own faults, such as a config's, add the terminal's English. */
export function Message({ remark, tone = "fault" }: Props): VNode {
  const { words } = useStudio();
  const { key = "studio.problems.unknown", values, message } = remark;
  const hasDetail = !!message && /\.(unknown|bug|faulty-file)$/.test(key);
  return (
    <p class={`message ${tone}`} role={tone === "fault" ? "alert" : undefined}>
      {words.plain(key, values)}
      {hasDetail && <small lang="en">{message}</small>}
    </p>
  );
}
