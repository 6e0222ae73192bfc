// Sheets lie over the stage, one at a time, and leave the prompt and the docked buttons in view.

import { onUpdate } from "./live.js";
import { own } from "./morph.js";

let shown = null;
let opener = null;
let wasOver = false;

/** Opens the sheet with this id, or with null closes whichever is open. */
export function showSheet(id) {
  const hadFocus = shown?.contains(document.activeElement);
  if (shown) own(shown, "hidden", "");
  shown = id && document.getElementById(id);
  if (shown) {
    if (!hadFocus) opener = document.activeElement;
    own(shown, "hidden", null);
    shown.focus({ preventScroll: true });
  } else if (hadFocus) {
    opener?.focus({ preventScroll: true });
  }
}

/**
 * A sheet has done its job once a move from it is accepted, unless it is marked `data-stay`.
 * Gives the function that closes it then, since by that time an update may have taken the element away.
 */
export function sheetCloser(element) {
  const sheet = shown?.contains(element) && !element.closest("[data-stay]") ? shown : null;
  return () => sheet && sheet === shown && showSheet(null);
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-sheet]")?.dataset.sheet;
  if (id) showSheet(shown?.isConnected && shown.id === id ? null : id);
  else if (shown && !shown.contains(target) && target.closest(".frame-dock .button, .cover-lid")) showSheet(null);
});

document.addEventListener("keydown", (event) => event.key === "Escape" && showSheet(null));

onUpdate(({ root }) => {
  const over = Boolean(root.querySelector("[data-over]"));
  if (over !== wasOver) showSheet(null);
  wasOver = over;
});
