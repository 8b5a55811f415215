import type { VNode } from "preact";
import { memo } from "../../../basics/memo.ts";
import { useStudio } from "./studio.ts";

/** As the language calls itself. */
const nameOf = memo((code: string): string => {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(code));
});

export function Header({ isHome }: { isHome: boolean }): VNode {
  const { words, workspace } = useStudio();
  return (
    <header class="bar">
      {/* biome-ignore lint/a11y/useValidAnchor: the opening page is the empty address. */}
      <a class="brand" href="#" aria-current={isHome ? "page" : undefined}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 20V4h16v16" fill="none" stroke="currentColor" stroke-width="2" />
          <path
            d="M4 4h0M20 4h0M4 20h0M20 20h0"
            stroke="currentColor"
            stroke-width="6.5"
            stroke-linecap="round"
          />
        </svg>
        dotbox
      </a>
      <select
        aria-label={words.plain("studio.language")}
        value={words.language}
        onChange={({ currentTarget: { value } }) => workspace.preferences.chooseLanguage(value)}
      >
        {workspace.preferences.languages.map((code) => (
          <option key={code} value={code} lang={code}>
            {nameOf(code)}
          </option>
        ))}
      </select>
    </header>
  );
}
