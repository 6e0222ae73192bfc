// Secrets stay covered until tapped, and cover themselves when the device is idle or hidden.

import { own } from "./morph.js";

const REFUSAL_MS = 7000;
const timers = new Map();
let fading = null;

function setOpen(cover, open) {
  if (!open) cover.dispatchEvent(new Event("covered"));
  const lid = cover.querySelector(".cover-lid");
  const secret = cover.querySelector(".cover-secret");
  if (!open && secret.contains(document.activeElement)) lid.focus({ preventScroll: true });
  own(lid, "aria-expanded", String(open));
  own(secret, "hidden", open ? null : "");
  clearTimeout(timers.get(cover));
  timers.delete(cover);
  if (open) timers.set(cover, setTimeout(() => setOpen(cover, false), cover.dataset.cover * 1000));
}

export const isOpen = (cover) => timers.has(cover);

export function clearRefusals() {
  clearTimeout(fading);
  for (const line of document.querySelectorAll(".cover-refusal")) own(line, "hidden", "");
}

/** The words wait under the cover until it has been open long enough to read them. */
export function refuseUnder(cover, words) {
  const line = cover.querySelector(".cover-secret > .cover-refusal");
  clearRefusals();
  line.textContent = words;
  own(line, "hidden", null);
  if (isOpen(cover)) fading = setTimeout(clearRefusals, REFUSAL_MS);
}

function setAllOpenOnes(open) {
  for (const cover of [...timers.keys()]) setOpen(cover, open);
}

document.addEventListener("click", (event) => {
  const cover = event.target.closest(".cover-lid")?.parentElement;
  if (event.target.closest("[data-sheet]") && !event.target.closest(".cover")) setAllOpenOnes(false);
  if (!cover) return;
  setOpen(cover, !isOpen(cover));
  clearTimeout(fading);
  fading = setTimeout(clearRefusals, REFUSAL_MS);
});

for (const activity of ["pointerdown", "keydown", "focusin", "wheel"]) {
  addEventListener(activity, () => setAllOpenOnes(true), { passive: true });
}
document.addEventListener("visibilitychange", () => setAllOpenOnes(false));
addEventListener("pagehide", () => setAllOpenOnes(false));
