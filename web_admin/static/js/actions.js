// Staff buttons and forms: `data-post` names the address, and `data-body` holds fixed fields.
// The reply may say where to `go`, what was `said`, or a `sheet` of HTML to show.

import { readForm } from "./forms.js";
import { ask, showDialog, succeed } from "./notices.js";
import { post } from "./requests.js";

const pending = new WeakSet();

async function act(element, body) {
  // Read first: an update may change the element while its question is open.
  const { confirm: question, post: url } = element.dataset;
  if (pending.has(element) || (question && !(await ask(question)))) return false;
  // A second click must not open a second room, but every press of a table's button counts.
  if (!element.matches("[data-repeat], [data-on-change]")) pending.add(element);
  const reply = await post(url, body);
  if (reply?.go) {
    location.assign(reply.go);
    return true;
  }
  pending.delete(element);
  if (reply?.said) succeed(reply.said);
  if (reply?.sheet) {
    document.getElementById("sheet-content").innerHTML = reply.sheet;
    showDialog(document.getElementById("sheet"));
  }
  document.dispatchEvent(new CustomEvent("changed", { detail: url }));
  return Boolean(reply);
}

const fixedFields = (element) => JSON.parse(element.dataset.body ?? "{}");

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  const button = event.target.closest("button[data-post]");
  if (!button || (event.detail > 1 && !button.hasAttribute("data-repeat"))) return;
  // A sheet is one form already, so a button there asks for the fields with `data-sends-form`.
  act(button, button.hasAttribute("data-sends-form") ? readForm(button.form, fixedFields(button)) : fixedFields(button));
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  const done = await act(form, readForm(form, fixedFields(form), event.submitter));
  if (done && !form.matches("[data-on-change], [data-keep-values]")) form.reset();
});

document.addEventListener("change", (event) => {
  const form = event.target.closest("form[data-on-change]");
  if (form?.reportValidity()) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
});

// Going back must not bring up a page whose buttons are still waiting for their answer.
addEventListener("pageshow", (event) => event.persisted && location.reload());
