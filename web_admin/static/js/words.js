// Marks the glossary's words so that a tap explains them, and adds the class's name for each card.

import { refuseUnder } from "./covers.js";
import { onUpdate } from "./live.js";
import { define } from "./notices.js";
import { readOut } from "./read-to-me.js";

// A tap on these already means something else, or they have no room for an element.
const UNMARKED = "button, a, label, summary, select, svg, bdi, [data-move], [data-why], [data-keep], .sr-only, .frame-bar, #glossary, glossary-line";
let terms = null;

const escaped = (word) => word.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function readTerms(root) {
  return [...root.querySelectorAll("#glossary dt")].map((entry) => {
    const word = entry.textContent;
    const forms = word.split(/[,،]/).map(escaped).join("|");
    // A word in capitals, such as ICE, is not the word in small letters. Others may take a short ending.
    const capitals = word === word.toUpperCase() && word !== word.toLowerCase();
    const pattern = new RegExp(`(^|\\P{L})((?:${forms})${capitals ? "s?" : "\\p{L}{0,2}"})(?!\\p{L})`, capitals ? "u" : "iu");
    return { word, pattern, meaning: entry.nextElementSibling.textContent };
  });
}

function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim().length > 2) texts.push(walker.currentNode);
  return texts;
}

function mark(text) {
  const found = terms.findIndex(({ pattern }) => pattern.test(text.data));
  if (found < 0) return;
  // One element holds the whole line, so that a flex box still sees one item.
  if (!text.parentElement.matches("glossary-line")) {
    const line = document.createElement("glossary-line");
    text.replaceWith(line);
    line.append(text);
  }
  const match = terms[found].pattern.exec(text.data);
  const word = text.splitText(match.index + match[1].length);
  const rest = word.splitText(match[2].length);
  const term = document.createElement("glossary-term");
  term.dataset.term = found;
  word.replaceWith(term);
  term.append(word);
  mark(text);
  mark(rest);
}

const tableWords = (root) => new Map(Object.entries(JSON.parse(root.querySelector("[data-table-words]")?.dataset.tableWords ?? "{}")));

onUpdate(({ root }) => {
  if (!terms?.length) terms = readTerms(root);
  if (!terms.length) return;
  const also = tableWords(root);
  for (const text of textsIn(root)) {
    const title = also.get(text.data.trim());
    if (title) text.parentElement.dataset.also = title;
    if (!text.parentElement.closest(UNMARKED)) mark(text);
  }
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("glossary-term")) return;
  const { word, meaning } = terms[target.dataset.term];
  const also = tableWords(document).get(word);
  const words = `${target.textContent}${also ? ` (\u2068${also}\u2069)` : ""}: ${meaning}`;
  const cover = target.closest(".cover-secret")?.parentElement;
  if (cover) refuseUnder(cover, words);
  else define(words);
  readOut(words, target);
});
