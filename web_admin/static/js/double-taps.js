// A doubled tap does one thing. The page can change between its halves, and put a new button under it.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
const GUARDED = ".frame, #confirm, [data-move]:not(form)";
let lastTap = null;
let touching = false;

function isSecondTap(event) {
  const before = lastTap;
  const soon = before && event.timeStamp - before.timeStamp < DOUBLE_TAP_MS;
  const near = soon && Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE_TAP_PX;
  const second = soon && (event.detail > 1 || (touching && near));
  if (!second) lastTap = event;
  return second;
}

function guard(event) {
  // A key press clicks with no detail, and a label passes its own click on to its field.
  if (!event.detail || event.timeStamp === lastTap?.timeStamp || event.target.matches("input, select, textarea")) return;
  if (!isSecondTap(event) || !event.target.closest(GUARDED) || event.target.closest("[data-repeat]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), true);
addEventListener("click", guard, true);
