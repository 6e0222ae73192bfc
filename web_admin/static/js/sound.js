// Plays cues. Phones allow sound only after a touch, and need another after the screen locks.

import { onUpdate } from "./live.js";
import { own } from "./morph.js";

const TOO_LATE_MS = 1500;
const buffers = new Map();
let context = null;
let wanted = remembered() !== "off";

// Storage throws where a school's policy or a private window forbids it.
function remembered(value) {
  try {
    if (value) localStorage.setItem("sound", value);
    return localStorage.getItem("sound");
  } catch {
    return null;
  }
}

function announce() {
  document.dispatchEvent(new Event("speaker-changed"));
}

function arm() {
  const Context = window.AudioContext ?? window.webkitAudioContext;
  // The phone drawn at the virtual table leaves sound to the speaker beside it.
  if (!Context || window.top !== window || !document.querySelector("[data-sound-switch]")) return;
  context = context ?? Object.assign(new Context(), { onstatechange: announce });
  if (context.state !== "running") context.resume().catch(() => {});
}

async function load(name) {
  const response = await fetch(`/static/sounds/${name}.wav`);
  return response.ok ? context.decodeAudioData(await response.arrayBuffer()) : null;
}

// The audio context, if this device may make a sound just now.
export function speaker() {
  return wanted && context?.state === "running" ? context : null;
}

export function bufferOf(name) {
  if (!buffers.has(name)) buffers.set(name, load(name).catch(() => void buffers.delete(name)));
  return buffers.get(name);
}

export async function play(name, volume) {
  if (!volume || !speaker()) return;
  const asked = performance.now();
  const buffer = await bufferOf(name);
  if (!buffer || performance.now() - asked > TOO_LATE_MS) return;
  const source = context.createBufferSource();
  const gain = context.createGain();
  source.buffer = buffer;
  gain.gain.value = volume;
  // In calm mode a sound fades in, so that none is sudden.
  if (document.querySelector("[data-calm]")) {
    gain.gain.setValueAtTime(0, context.currentTime);
    gain.gain.linearRampToValueAtTime(volume / 2, context.currentTime + 0.15);
  }
  source.connect(gain).connect(context.destination);
  source.start();
}

function showSwitches() {
  for (const button of document.querySelectorAll("[data-sound-switch]")) own(button, "aria-pressed", String(wanted));
}

for (const touch of ["click", "touchend", "keydown"]) addEventListener(touch, arm, true);
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-sound-switch]")) return;
  wanted = !wanted;
  remembered(wanted ? "on" : "off");
  showSwitches();
  announce();
});
onUpdate(showSwitches);
showSwitches();
