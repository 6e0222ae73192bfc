// Reads out the words that a pupil taps. While the ear is pressed, cards and buttons are read, not played.

import { onUpdate } from "./live.js";
import { own } from "./morph.js";
import { ask, refuse, succeed } from "./notices.js";
import { hush, speak } from "./voice.js";

const CONTROLS = "button, a[href], label, summary, [data-move]:not(form), [data-why]";
// These only open and close things, so they work while the ear is pressed.
const OPENERS = "[data-sheet], .cover-lid, [role=tab], summary, #own-settings *";
const PASSAGES = ".card, li, p, h1, h2, h3, dt, dd, td, th, text";
const ear = () => document.getElementById("listen");
const listening = () => ear()?.getAttribute("aria-pressed") === "true";
let headphones = false;

/** Says nothing unless this pupil is read to. Words from under a cover wait for headphones. */
export async function readOut(words, from) {
  if (!ear() || !words) return;
  const cover = from?.closest(".cover-secret")?.parentElement;
  if (cover && !headphones) headphones = await ask(ear().dataset.headphones, cover);
  if (cover && !headphones) return;
  hush();
  if (!speak(words, document.documentElement.lang)) refuse(document.getElementById("refusal").dataset.noVoice);
}

function wordsOf(element) {
  if (!element || element.querySelector(".cover-secret")) return "";
  const lines = (element.innerText ?? element.textContent).split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join(".\n").replace(/([.!?…])\.$/gm, "$1") || element.getAttribute("aria-label");
}

function passageAt(target) {
  const hasWords = [...target.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return target.closest(PASSAGES) ?? (hasWords ? target : null);
}

function pressEar() {
  own(ear(), "aria-pressed", String(!listening()));
  if (!listening()) return hush();
  succeed(ear().dataset.next);
  readOut(wordsOf(document.querySelector("#prompt > p")));
}

function onTap(event) {
  const { target } = event;
  if (!ear() || !target.closest(".frame") || target.closest(`${OPENERS}, glossary-term`)) return;
  if (target.closest("#listen")) return pressEar();
  const control = target.closest(CONTROLS);
  if (control && !listening()) return;
  if (control) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  readOut(wordsOf(control ?? passageAt(target)), target);
}

addEventListener("click", onTap, true);

// A pupil who has just asked to be read to hears at once whether this device can.
let wasOn = null;
onUpdate(() => {
  if (wasOn === false) readOut(ear()?.getAttribute("aria-label"));
  if (wasOn && !ear()) hush();
  wasOn = Boolean(ear());
});
