// A `data-read-once` part stays until its `data-read` button is pressed, and does not come back.

import { onUpdate, root } from "./live.js";
import { own } from "./morph.js";

const keyOf = (part) => `read ${part.dataset.readOnce}`;

onUpdate(() => {
  for (const part of root.querySelectorAll("[data-read-once]")) {
    if (sessionStorage.getItem(keyOf(part))) own(part, "hidden", "");
  }
});

document.addEventListener("click", ({ target }) => {
  const part = target.closest("[data-read]")?.closest("[data-read-once]");
  if (!part) return;
  own(part, "hidden", "");
  sessionStorage.setItem(keyOf(part), "yes");
});
