// Saves a person's own settings, and follows them when they or the teacher change them.

import { readForm } from "./forms.js";
import { onUpdate } from "./live.js";
import { post } from "./requests.js";

const page = document.documentElement;
let saving = Promise.resolve();
let shown = null;

document.addEventListener("change", ({ target }) => {
  const { form, name } = target;
  if (form?.id !== "own-settings") return;
  const change = { [name]: readForm(form, {})[name] };
  saving = saving.then(async () => {
    if (!(await post("/api/me/settings", change, true))) form.reset();
    document.dispatchEvent(new Event("changed"));
  });
});

onUpdate(({ root }) => {
  const frame = root.querySelector("[data-own]");
  if (!frame || frame.dataset.own + frame.lang === shown) return;
  shown = frame.dataset.own + frame.lang;
  // The notices lie outside the live part, so a new language takes a new page.
  if (frame.lang !== page.lang) return location.reload();
  const own = JSON.parse(frame.dataset.own);
  page.dataset.theme = own.theme;
  page.toggleAttribute("data-large", own.large_text);
  document.getElementById("own-settings")?.reset();
  requestAnimationFrame(() => dispatchEvent(new Event("resize")));
});
