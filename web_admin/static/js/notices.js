// Words for this device alone: refusals, questions, the connection and the screen reader.

import { rememberFocus } from "./focus.js";

const TOAST_MS = 7000;
const ANNOUNCEMENTS_KEPT = 6;
let fading = null;

export function clearToasts() {
  clearTimeout(fading);
  for (const id of ["refusal", "success", "meaning"]) document.getElementById(id).hidden = true;
}

function toast(id, words) {
  clearToasts();
  const element = document.getElementById(id);
  element.querySelector("span").textContent = words ?? element.dataset.unsent;
  element.hidden = false;
  fading = setTimeout(clearToasts, TOAST_MS);
}

/** With no words, says that the table could not be reached. */
export const refuse = (words) => toast("refusal", words);
export const succeed = (words) => toast("success", words);
export const define = (words) => toast("meaning", words);

export function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
  document.documentElement.dataset.connection = offline ? "offline" : "online";
}

export function announce(words) {
  const announcer = document.getElementById("announcer");
  const line = document.createElement("p");
  line.textContent = words;
  announcer.append(line);
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstElementChild.remove();
}

/** A question about something under a `cover` goes away when the cover shuts. */
export function ask(words, cover = null) {
  const dialog = document.getElementById("confirm");
  const dismiss = () => dialog.close();
  cover?.addEventListener("covered", dismiss);
  document.getElementById("confirm-words").textContent = words;
  dialog.returnValue = "";
  return showDialog(dialog).then(() => {
    cover?.removeEventListener("covered", dismiss);
    return dialog.returnValue === "yes";
  });
}

/** Resolves once it closes. Its opener may have gone by then, so the browser alone cannot return focus. */
export function showDialog(dialog) {
  const restoreFocus = rememberFocus(document.body);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true })).then(restoreFocus);
}
