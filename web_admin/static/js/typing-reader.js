// A USB reader that types, plugged into the computer that shows this page: each UID is a tap.

import { post } from "./requests.js";

// Nobody types a whole UID at this pace.
const READER_GAP_MS = 60;
const END_OF_LINE_MS = 250;
// Some readers type a resting card again and again.
const REPEAT_MS = 1500;
const SHORTEST = 8;
const SEPARATORS = { Comma: ",", Period: ".", Minus: "-", Semicolon: ":", Space: " " };
const ENDINGS = ["Enter", "NumpadEnter", "Tab"];

let keys = [];
let last = { typed: "", at: 0 };
let timer;

/** Says whether a reader typed the line. */
function endLine() {
  const line = keys;
  keys = [];
  if (line.length < SHORTEST) return false;
  const now = { typed: line.map((key) => key.character).join(""), at: line[line.length - 1].at };
  if ((now.at - line[0].at) / (line.length - 1) > READER_GAP_MS) return false;
  if (now.typed !== last.typed || now.at - last.at >= REPEAT_MS) {
    post("/table/typed", { typed: now.typed });
  }
  last = now;
  return true;
}

// By `code`, since a reader presses the keys of a US keyboard in every country.
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.target.closest?.("input, textarea, select")) return;
  const character = /^(?:Digit|Numpad|Key)([0-9A-F])$/.exec(event.code)?.[1] ?? (keys.length ? SEPARATORS[event.code] : "");
  if (character) {
    keys.push({ character, at: event.timeStamp });
    clearTimeout(timer);
    timer = setTimeout(endLine, END_OF_LINE_MS);
  }
  if (character === " " || (ENDINGS.includes(event.code) && endLine())) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
