// A seat on a shared tablet goes back to the cover when asked, left alone or put to sleep.

import { reachable } from "./requests.js";

const IDLE_MS = 30000;
const link = document.getElementById("pass-on");
const seat = document.getElementById("live");
let idle = null;

// The secrets go at once, even if the table cannot be reached.
async function cover() {
  seat.hidden = true;
  await reachable();
  location.replace(link.href);
}

function stirred() {
  clearTimeout(idle);
  idle = setTimeout(cover, IDLE_MS);
}

link.addEventListener("click", (event) => {
  event.preventDefault();
  cover();
});
for (const activity of ["pointerdown", "keydown", "focusin", "wheel"]) {
  addEventListener(activity, stirred, { passive: true, capture: true });
}
document.addEventListener("visibilitychange", () => {
  seat.hidden = true;
  // Reloading to follow a pupil to their group hides the page too, but no timer runs after it.
  setTimeout(cover);
});
addEventListener("pageshow", (event) => event.persisted && cover());
stirred();
