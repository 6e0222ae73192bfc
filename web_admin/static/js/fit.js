// Shrinks the words of a `data-fit` box until they fit it, and lets a keyboard reach each panel that scrolls.

import { onUpdate, root } from "./live.js";
import { own } from "./morph.js";

const SCALES = [1, 0.9, 0.8, 0.72];
// Large text may shrink further where it cannot scroll, and no further than the usual size where it can.
const LARGE_SCALES = [...SCALES, 0.64];
const LARGE_SCROLLING_SCALES = [1, 0.9, 0.8];
const fitted = new WeakMap();
const overflows = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;

function scalesFor(box) {
  if (!("large" in document.documentElement.dataset)) return SCALES;
  return "scrolls" in box.dataset ? LARGE_SCROLLING_SCALES : LARGE_SCALES;
}

function fit(always) {
  for (const box of root.querySelectorAll("[data-fit]")) {
    const shape = `${box.clientWidth} ${box.textContent}`;
    if (!always && fitted.get(box) === shape) continue;
    fitted.set(box, shape);
    scalesFor(box).some((scale) => {
      box.style.setProperty("--fit", scale);
      return !overflows(box);
    });
  }
  for (const panel of root.querySelectorAll("[data-scrolls]")) {
    if (!panel.clientHeight || overflows(panel)) own(panel, "tabindex", "0");
    else if (panel !== document.activeElement) own(panel, "tabindex", null);
  }
}

if (root) {
  onUpdate(() => fit(false));
  addEventListener("resize", () => fit(true));
  addEventListener("click", () => requestAnimationFrame(() => fit(false)));
  document.fonts.ready.then(() => fit(true));
}
