// Posts the move of any `data-move` button, shape or form. A tap is acted on, queued or refused with a reason.

import "./double-taps.js";
import { clearRefusals, isOpen, refuseUnder } from "./covers.js";
import { readForm } from "./forms.js";
import { onUpdate } from "./live.js";
import { own } from "./morph.js";
import { announce, ask, clearToasts, refuse, succeed } from "./notices.js";
import { deliver } from "./requests.js";
import { sheetCloser } from "./sheets.js";

const CATCH_UP_MS = 3000;
const STAMP_ONLY = { Prefer: "return=minimal" };

const waiting = [];
let onCaughtUp = null;
let askedBy = null;

// Plain HTTP has no crypto.randomUUID.
const freshId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
const coverAround = (element) => element.closest(".cover-secret")?.parentElement ?? null;

/** Says why a tap on `from` did nothing: under the cover, if `from` lies there or the reason is secret. */
export function explain(words, from, secret = false) {
  sayWhy(words, coverAround(from), secret);
}

function sayWhy(words, around, secret) {
  const cover = around?.isConnected ? around : (secret || around) && document.querySelector(".cover");
  if (!words || !(cover || secret)) return refuse(words);
  const neutral = document.getElementById("refusal").dataset.covered;
  if (cover) refuseUnder(cover, words);
  if (cover && isOpen(cover)) announce(neutral);
  else refuse(neutral);
}

/**
 * Resolves to whether the move was accepted, once the page shows its outcome.
 * `move` may be a function, which is asked for the move when the taps before it have been answered.
 */
export async function send(move, from = document.querySelector("[data-stamp]"), question = null) {
  const scope = from.closest("[data-moves]");
  const stamped = from.closest("[data-stamp]");
  const tap = { move, from, stamped, url: scope.dataset.moves, stamp: stamped?.dataset.stamp, cover: coverAround(from) };
  tap.closeSheet = sheetCloser(from);
  tap.unstamped = Boolean(from.closest("[data-unstamped]"));
  tap.name = typeof move === "function" || from.hasAttribute("data-repeat") ? null : tap.url + JSON.stringify(move);
  const twin = tap.name && waiting.find((other) => other.name === tap.name);
  if (twin) return twin.outcome;
  if (question) {
    askedBy = from;
    const agreed = await ask(question, tap.cover);
    askedBy = null;
    if (!agreed) return false;
  }

  clearToasts();
  clearRefusals();
  own(scope, "data-busy", "");
  if (from !== stamped) own(from, "data-sending", "");
  const before = waiting[waiting.length - 1];
  tap.outcome = (before ? before.outcome.then((moved) => post(tap, moved)) : post(tap, false)).finally(() => {
    waiting.shift();
    own(from, "data-sending", null);
    if (!waiting.some((other) => other.url === tap.url)) own(scope, "data-busy", null);
  });
  waiting.push(tap);
  return tap.outcome;
}

async function post(tap, afterOwnMove) {
  const { move, from, stamped } = tap;
  // The pupil's own earlier move has changed the stamp. A queued tap holds if its button is still there.
  const stamp = afterOwnMove && from.isConnected ? stamped?.dataset.stamp : tap.stamp;
  const body = { id: freshId(), move: typeof move === "function" ? move() : move, stamp: tap.unstamped ? null : stamp };
  const answer = await deliver(tap.url, body, true, STAMP_ONLY);
  document.dispatchEvent(new Event("changed"));
  if (!answer?.ok) {
    sayWhy(answer?.reply.error?.message, tap.cover, answer?.reply.error?.secret);
    return false;
  }
  tap.closeSheet();
  if (from.dataset.said) succeed(from.dataset.said);
  if (stamped && answer.reply.stamp !== stamp) await caughtUp(() => !stamped.isConnected || stamped.dataset.stamp !== stamp);
  return true;
}

function caughtUp(isDone) {
  return new Promise((resolve) => {
    onCaughtUp = () => isDone() && resolve();
    onCaughtUp();
    setTimeout(resolve, CATCH_UP_MS);
  });
}

function press(element) {
  if (element.dataset.move) send(JSON.parse(element.dataset.move), element, element.dataset.confirm);
  else explain(element.dataset.why, element);
}

onUpdate(() => {
  onCaughtUp?.();
  // A question goes with the button that asked it, as when a vote has closed.
  if (askedBy && !askedBy.isConnected) document.getElementById("confirm").close();
});

document.addEventListener("click", (event) => {
  const element = event.target.closest("[data-move]:not(form), [data-why]");
  if (element) press(element);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(":is([data-move], [data-why]):not(form, button)") || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press(event.target);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.move) return;
  event.preventDefault();
  const move = readForm(form, JSON.parse(form.dataset.move), event.submitter);
  if (await send(move, form, event.submitter?.dataset.confirm ?? form.dataset.confirm)) form.reset();
});
