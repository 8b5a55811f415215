import type { VNode } from "preact";
import { inPageFont, type PaintText, paintFrame } from "../../../backends/svg/shapes.ts";
import type { Frame } from "../../../typeset/frame/frame.ts";

interface Props {
  readonly frame: Frame;
  /** As a CSS length. */
  readonly width: string;
  /** Without it, the drawing is decoration. */
  readonly alt?: string;
  readonly paintText?: PaintText;
}

/** A frame, painted as the SVG back end paints it. */
export const Drawing = ({ frame, width, alt, paintText = inPageFont }: Props): VNode => (
  <svg
    class="drawing"
    viewBox={`0 0 ${frame.width} ${frame.height}`}
    style={{ width }}
    role="img"
    aria-label={alt}
    aria-hidden={!alt}
    dangerouslySetInnerHTML={{ __html: paintFrame(frame, paintText) }}
  />
);
