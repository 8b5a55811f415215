// Keeps the screen and the address in step.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../../shared/storage.ts";
import type { Printable } from "../catalogue.ts";
import { formatAddress, parseAddress, type Route } from "../state/address.ts";
import type { Workspace } from "../state/workspace.ts";

/** Marks an entry in the history whose address the studio wrote. Its settings are only what the form had then. */
const OWN_ENTRY = "dotbox";

export function useRoute(
  printables: readonly Printable[],
  { forms }: Workspace,
): { route: Route; printable?: Printable } {
  const printableAt = ({ name }: Route): Printable | undefined =>
    printables.find((each) => each.name === name);
  function arrive(isOpening = false): Route & { hash: string } {
    const route = parseAddress(location.hash);
    const form = printableAt(route);
    // If the browser's storage is blocked or has been cleared, a reload finds the settings only in the address.
    const isLink = history.state !== OWN_ENTRY || (isOpening && !!form && forms.isBlank(form));
    forms.arrive(form, isLink ? route.settings : undefined);
    return { ...route, hash: location.hash };
  }
  const [route, setRoute] = useState(() => arrive(true));
  const printable = printableAt(route);
  /** The address that the screen is of. The browser's own changes a moment before the event that says so. */
  const shown = useRef(route.hash);

  useLayoutEffect(() => {
    addEventListener("hashchange", () => setRoute(arrive()));
  }, []);
  useLayoutEffect(() => {
    shown.current = route.hash;
  }, [route]);

  // A setting rewrites the address in place, so that Back leaves the screen and does not retrace every key.
  useLayoutEffect(() => {
    if (!printable || route.path.length > 0) return;
    // Another tab may have forgotten everything.
    forms.pickSeed(printable);
    if (forms.showsLink(printable)) return;
    const address = formatAddress(printable, forms.forAddress(printable));
    if (location.hash !== shown.current || (address === location.hash && history.state === OWN_ENTRY)) return;
    // Safari allows only so many a minute. The next one catches up.
    attempt(() => history.replaceState(OWN_ENTRY, "", address));
    shown.current = location.hash;
  });

  useArrival([route.name, ...route.path].join("/"));
  return { route, printable };
}

/** A new screen opens at its top, with the focus on its heading. */
function useArrival(screen: string): void {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (screen === shown.current) return;
    shown.current = screen;
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }, [screen]);
}
