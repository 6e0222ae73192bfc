// Reads the table's public lines aloud on the board and the virtual table, each once.

import { refuse } from "./notices.js";
import { speaker } from "./sound.js";
import { hush, speak } from "./voice.js";

let reading = null;
let read = [];
let speaking = false;
let apologised = false;

async function follow() {
  if (!reading || !speaker()) return speaking && hush();
  const line = reading.lines.find((each) => !read.includes(each));
  if (speaking || line === undefined) return;
  read.push(line);
  const ending = speak(line, reading.language, reading.volume);
  if (!ending && !apologised) refuse(document.getElementById("refusal").dataset.noVoice);
  apologised ||= !ending;
  speaking = true;
  await ending;
  speaking = false;
  follow();
}

/** `wanted` is `{lines, language, volume}`, or null for silence. */
export function setReading(wanted) {
  reading = wanted;
  read = read.filter((line) => wanted?.lines.includes(line));
  follow();
}

document.addEventListener("speaker-changed", follow);
