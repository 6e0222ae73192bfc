// Rings the control that a practice step needs or, while that is hidden, whatever brings it into view.

import { onUpdate, root } from "./live.js";
import { own } from "./morph.js";

const marked = new Map();
let lookedAt = null;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isEmpty = (value) => value === null || same(value, []);

/** Fields that are left out have their defaults. A form holds only a part of its move. */
function sends(element, move) {
  const its = JSON.parse(element.dataset.move);
  const isForm = element.matches("form");
  return Object.entries(its).every(([name, value]) => same(value, move[name] ?? null) || (isForm && isEmpty(value)));
}

/** Of several controls for one move, the one that is in view is best, and a button beats a form. */
function controlFor(move) {
  const all = [...root.querySelectorAll("[data-move]")].filter((element) => sends(element, move));
  const buttons = all.filter((element) => !element.matches("form"));
  return buttons.find((button) => !hiderOf(button)) ?? buttons[0] ?? all[0]?.querySelector("button:not([type=button])");
}

function hiderOf(control) {
  const folded = (control.closest("summary")?.parentElement.parentElement ?? control).closest("details:not([open])");
  return control.closest("[hidden]") ?? folded;
}

function wayTo(control) {
  if (!control) return null;
  const shut = hiderOf(control);
  if (!shut) return closerOver(control) ?? control;
  if (shut.matches("details")) return wayTo(shut.querySelector("summary"));
  if (shut.matches(".cover-secret")) return wayTo(shut.parentElement.querySelector(".cover-lid"));
  const openers = root.querySelectorAll(`[data-sheet="${shut.id}"], [aria-controls="${shut.id}"]`);
  return wayTo([...openers].find((opener) => !shut.contains(opener)));
}

/** An open sheet, or the open secrets, may lie over the control. */
function closerOver(control) {
  const over = root.querySelector(".frame-sheet:not([hidden]), .frame-cover > .cover-secret:not([hidden])");
  if (!over || over.contains(control) || !control.closest(".frame-main")) return null;
  if (control.getBoundingClientRect().right < over.getBoundingClientRect().left) return null;
  return over.querySelector(`[data-sheet="${over.id}"]`) ?? over.parentElement.querySelector(".cover-lid");
}

function mark(attribute, element) {
  if (marked.get(attribute) === element) return;
  if (marked.get(attribute)) own(marked.get(attribute), attribute, null);
  marked.set(attribute, element);
  if (!element) return;
  own(element, attribute, "");
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function ring() {
  const prompt = root?.querySelector("[data-coach]");
  if (!prompt) return;
  const { move, taps, look } = JSON.parse(prompt.dataset.coach);
  const step = prompt.closest("[data-stamp]").dataset.stamp;
  const subject = look ? root.querySelector(look) : null;
  if (!subject || wayTo(subject) === subject) lookedAt = step;
  const earlier = taps.map((selector) => root.querySelector(selector)).find(Boolean);
  mark("data-looked", subject);
  mark("data-coached", wayTo(lookedAt === step ? (earlier ?? controlFor(move)) : subject));
}

onUpdate(() => queueMicrotask(ring));
for (const event of ["click", "change", "keyup", "toggle", "covered"]) addEventListener(event, () => setTimeout(ring), true);
