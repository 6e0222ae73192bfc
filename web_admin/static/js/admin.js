// The admin pages: uploads, the drawn board, the stand-in speaker and coming back from a restart.

import { onUpdate } from "./live.js";
import { ask, clearToasts, refuse, showDialog, succeed } from "./notices.js";
import { post } from "./requests.js";
import { play } from "./sound.js";

const byId = (id) => document.getElementById(id);

/** The file or the pasted text is the whole body, and the form's other fields go in the address. */
async function upload(form) {
  const cells = form.querySelector(".cells");
  const file = cells?.value ? new Blob([cells.value]) : form.querySelector("[type=file]").files[0];
  if (!file) return refuse(cells.dataset.missing);
  if (file.size > Number(form.dataset.mostBytes)) return refuse(form.dataset.tooLarge);
  if (form.dataset.ask && !(await ask(form.dataset.ask))) return;
  const button = form.querySelector("button");
  const address = `${form.dataset.upload}?${new URLSearchParams(new FormData(form))}`;
  clearToasts();
  byId("preview")?.replaceChildren();
  button.disabled = true;
  const reply = await fetch(address, { method: "POST", body: file }).then((answer) => answer.json()).catch(() => null);
  button.disabled = false;
  if (!reply || reply.error) return refuse(reply?.error.message);
  showOutcome(form, reply);
}

function showOutcome(form, reply) {
  if (reply.said) {
    succeed(reply.said);
    form.reset();
  }
  if (reply.sheet) {
    byId("sheet-content").innerHTML = reply.sheet;
    showDialog(byId("sheet"));
  }
  if (reply.preview) {
    byId("preview").innerHTML = reply.preview;
    byId("preview").querySelector("h2").focus();
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.upload && !form.dataset.ask) return;
  event.preventDefault();
  if (form.dataset.upload) upload(form);
  else if (await ask(form.dataset.ask)) form.submit();
});

// Choosing a file clears the pasted cells, and pasting clears the file.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[type=file], .cells")) return;
  for (const other of target.form.querySelectorAll("[type=file], .cells")) if (other !== target) other.value = "";
});

document.addEventListener("click", (event) => {
  const point = event.target.closest("[data-point]");
  if (point) post("/admin/job/pick", { name: point.dataset.point });
});

let run = null;
let sounded = null;

onUpdate(({ root, first }) => {
  const now = root.querySelector("[data-run]").dataset.run;
  if (run && now !== run) location.assign(document.querySelector("[data-then]")?.dataset.then || location.pathname);
  run = now;
  const [number, cue, volume] = JSON.parse(root.querySelector("[data-sound]")?.dataset.sound ?? "[]");
  if (!first && cue && number !== sounded) play(cue, volume);
  sounded = number;
});
