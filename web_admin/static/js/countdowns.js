// Ticks countdowns from the time that was left on arrival, so a phone's own date never matters.

import { onUpdate } from "./live.js";
import { own } from "./morph.js";

const TICK_MS = 200;
const LOW_SECONDS = 5;
let arrivedAt = 0;

function digits(seconds) {
  const whole = Math.ceil(seconds);
  return whole < 60 ? String(whole) : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function tick() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const timer = JSON.parse(element.closest("[data-timer]")?.dataset.timer ?? "null");
    const step = timer?.kind === "step" ? timer.seconds_left : null;
    const start = element.dataset.countdown === "bell" ? (timer?.bell_left ?? null) : step;
    own(element, "hidden", start === null ? "" : null);
    if (start === null) continue;
    const left = Math.max(0, start - ((performance.now() - arrivedAt) / 1000) * timer.rate);
    const face = element.querySelector("[data-digits]");
    if (face.textContent !== digits(left)) face.textContent = digits(left);
    element.style.setProperty("--left", Math.min(1, left / timer.seconds).toFixed(3));
    own(element, "data-low", left <= LOW_SECONDS ? "" : null);
  }
}

onUpdate(({ arrived }) => {
  arrivedAt = arrived;
  tick();
});
setInterval(tick, TICK_MS);
