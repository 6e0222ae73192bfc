// The join form: made-up nicknames, and one seat however often Join is pressed.

const form = document.getElementById("join");
const die = form.querySelector("[data-suggestions]");
const suggestions = die ? JSON.parse(die.dataset.suggestions) : [];
const SENDING_MS = 5000;
let sentAt = -Infinity;

die?.addEventListener("click", () => {
  suggestions.push(suggestions.shift());
  document.getElementById("name").value = suggestions[0];
});

form.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < SENDING_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The form comes again in the chosen language, and keeps what was typed.
form.elements.language?.addEventListener("change", ({ target }) => {
  const { name, portrait } = Object.fromEntries(new FormData(form));
  location.replace(`?${new URLSearchParams({ language: target.value, name: name ?? "", portrait })}`);
});
