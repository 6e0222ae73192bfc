// Plays the tune that the board's page names, and reads its lines aloud.

import { onUpdate } from "./live.js";
import { setMusic } from "./music.js";
import { setReading } from "./table-voice.js";

function read() {
  setMusic(JSON.parse(document.querySelector("[data-music]")?.dataset.music ?? "null"));
  setReading(JSON.parse(document.querySelector("[data-reading]")?.dataset.reading ?? "null"));
}

onUpdate(read);
read();
