/** In milliseconds and pixels: a second tap this soon and this near belongs to the first. */
const SOON = 400;
const NEAR = 30;

const controlOf = ({ target }: MouseEvent): Element | null => (target as Element).closest("a, button");

const repeats = (first: MouseEvent, second: MouseEvent): boolean =>
  controlOf(first) === controlOf(second) && controlOf(first)?.matches(".repeats, [aria-pressed]") === true;

/**
 * Makes a double tap on a button or a link count once, whatever has come to lie under the finger by the second.
 * A switch, and a button of the class "repeats", count every tap that they get themselves.
 */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  let isTouch = false;

  // A mouse counts its own clicks, but not every touch screen does.
  const isSecond = (tap: MouseEvent): boolean =>
    first !== undefined &&
    !repeats(first, tap) &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < NEAR &&
    (isTouch ? tap.timeStamp - first.timeStamp < SOON : tap.detail === 2);

  function onClick(tap: MouseEvent): void {
    const isIgnored = isSecond(tap);
    first = tap.detail > 0 && controlOf(tap) && !isIgnored ? tap : undefined;
    if (!isIgnored) return;
    tap.preventDefault();
    tap.stopPropagation();
  }

  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isTouch = pointerType !== "mouse";
    },
    true,
  );
  // The second press must not move the focus either.
  addEventListener("mousedown", (press) => isSecond(press) && press.preventDefault(), true);
  addEventListener("click", onClick, true);
}
