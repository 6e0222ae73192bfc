// Shows this board's number until the teacher has typed it.

import { post } from "./requests.js";

const EVERY_MS = 1000;
const dialog = document.getElementById("pairing");
const number = document.getElementById("pairing-number");
let timer = null;

async function ask() {
  clearTimeout(timer);
  const reply = await post("/board/pairing/ask", {});
  if (reply?.paired) return location.reload();
  if (reply && number.textContent !== reply.number) number.textContent = reply.number;
  if (!dialog || dialog.open) timer = setTimeout(ask, EVERY_MS);
}

// A board that shows no room has its number on the page itself.
if (!dialog) ask();
document.getElementById("pair")?.addEventListener("click", () => {
  dialog.showModal();
  ask();
});
