// The one script that every page loads.

import "./countdowns.js";
import "./covers.js";
import "./coach.js";
import "./words.js";
import "./fit.js";
import "./moments.js";
import "./news.js";
import "./own-settings.js";
import { onUpdate, root } from "./live.js";
import { own } from "./morph.js";
import { explain, send } from "./moves.js";
import { showSheet } from "./sheets.js";
import { follow } from "./stream.js";
import { selectTab } from "./tabs.js";

// The content security policy forbids style attributes, so templates pass numbers this way.
function applyVariables() {
  for (const element of document.querySelectorAll("[data-vars]")) {
    for (const [name, value] of Object.entries(JSON.parse(element.dataset.vars))) {
      element.style.setProperty(`--${name}`, value);
    }
  }
}

// A teacher may switch calm mode or the light screen while the page is open, and notices lie outside the live part.
function followTeacher() {
  const frame = root.querySelector("[data-news]");
  const board = document.querySelector(".board-page .frame");
  if (board) document.documentElement.dataset.theme = board.hasAttribute("data-light") ? "light" : "dark";
  if (frame) document.documentElement.toggleAttribute("data-calm", frame.hasAttribute("data-calm"));
}

async function start() {
  applyVariables();
  onUpdate(applyVariables);
  onUpdate(followTeacher);
  if (root?.dataset.stream) follow(root.dataset);
  if (root?.dataset.script) {
    const game = await import(root.dataset.script);
    game.default({ root, onUpdate, send, explain, own, selectTab, showSheet });
  }
  document.documentElement.dataset.ready = "";
}

start();
