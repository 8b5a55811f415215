/** In milliseconds: how long after a press a finger may still be about to press again. */
const LINGER = 3000;

/** Keeps the control that was last pressed in its place on the screen, by scrolling, when a message comes or goes above it. */
export function holdPressedControl(): void {
  let held: { readonly control: Element; readonly top: number; readonly until: number } | undefined;
  const topOf = (control: Element): number => control.getBoundingClientRect().top;

  addEventListener("pointerdown", ({ target }) => {
    const control = (target as Element).closest("button, label, input, select, summary");
    held = control ? { control, top: topOf(control), until: performance.now() + LINGER } : undefined;
  });
  addEventListener("keydown", () => {
    held = undefined;
  });
  addEventListener(
    "scroll",
    () => {
      held &&= { ...held, top: topOf(held.control) };
    },
    true,
  );

  new MutationObserver(() => {
    if (!held?.control.isConnected || performance.now() > held.until) return;
    for (let box = held.control.parentElement; box; box = box.parentElement) {
      const shift = topOf(held.control) - held.top;
      if (Math.abs(shift) < 1) return;
      box.scrollTop += shift;
    }
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
