// What just happened takes the stage: each new `data-moment` is shown once, until its time is up or it is tapped.

import { onUpdate, root } from "./live.js";
import { own } from "./morph.js";

const MOST_WAITING = 2;
const HURRIED_MS = 1200;
let known = new Set();
let waiting = [];
let showing = null;
let timer = null;

function next() {
  const holder = document.getElementById("moment");
  clearTimeout(timer);
  showing = waiting.shift() ?? null;
  if (!holder) return;
  holder.replaceChildren(...(showing ? [showing.content] : []));
  own(holder, "hidden", showing ? null : "");
  if (!showing) return;
  showing.since = performance.now();
  timer = setTimeout(next, waiting.length ? HURRIED_MS : showing.ms);
}

onUpdate(({ first }) => {
  const all = [...root.querySelectorAll("[data-moment]")];
  const fresh = first ? [] : all.filter((moment) => !known.has(moment.dataset.moment));
  known = new Set(all.map((moment) => moment.dataset.moment));
  if (!fresh.length) return;
  const copies = fresh.map((moment) => ({ content: moment.firstElementChild.cloneNode(true), ms: moment.dataset.seconds * 1000 }));
  waiting = [...waiting, ...copies].slice(-MOST_WAITING);
  clearTimeout(timer);
  if (showing) timer = setTimeout(next, showing.since + HURRIED_MS - performance.now());
  else next();
});

document.addEventListener("click", ({ target }) => target.closest("#moment") && next());
document.addEventListener("keydown", (event) => showing && event.key === "Escape" && next());
