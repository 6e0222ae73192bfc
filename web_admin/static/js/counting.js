// Saves a count of cards as each number is entered, so that Next never leaves one behind.

import { readForm } from "./forms.js";
import { send } from "./moves.js";

document.addEventListener("change", ({ target }) => {
  const fields = target.closest("[data-count]");
  if (fields && target.reportValidity()) send(readForm(fields, JSON.parse(fields.dataset.count)), fields);
});
