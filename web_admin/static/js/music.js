// Loops the lobby's or the countdown's tune. Only the board and the virtual table load this.

import { bufferOf, speaker } from "./sound.js";

const FADE_SECONDS = 0.15;
let wanted = null;
let playing = null;

async function follow() {
  const context = speaker();
  const [tune, volume] = (context && wanted) || [];
  if (playing && playing.tune !== tune) {
    playing.gain.gain.setTargetAtTime(0, playing.gain.context.currentTime, FADE_SECONDS);
    playing.source?.stop(playing.gain.context.currentTime + 5 * FADE_SECONDS);
    playing = null;
  }
  if (!tune) return;
  const fresh = !playing;
  if (fresh) playing = { tune, gain: new GainNode(context, { gain: 0 }) };
  const mine = playing;
  if (mine.volume !== volume) mine.gain.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
  mine.volume = volume;
  const buffer = fresh && (await bufferOf(`music/${tune}`));
  if (!buffer || playing !== mine) return;
  mine.source = new AudioBufferSourceNode(context, { buffer, loop: true });
  mine.source.connect(mine.gain).connect(context.destination);
  mine.source.start();
}

// `music` is a tune and its volume, or null for silence.
export function setMusic(music) {
  wanted = music;
  follow();
}

document.addEventListener("speaker-changed", follow);
