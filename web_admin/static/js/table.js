// The virtual table's devices: lights, speaker, host screen and reader.

import { own } from "./morph.js";
import { setMusic } from "./music.js";
import { get, post } from "./requests.js";
import { play } from "./sound.js";
import { setReading } from "./table-voice.js";

const LIVELY_MS = 60;
const RESTING_MS = 250;
const SCREEN_TICKING_MS = 900;
const SCREEN_RESTING_MS = 3000;
const SIGNAL_MS = 600;
const FLIGHT_MS = 380;

const byId = (id) => document.getElementById(id);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const signals = new Map();
let screenChanged = false;

function signal(element, name, value) {
  own(element, name, value);
  clearTimeout(signals.get(name));
  signals.set(name, setTimeout(() => own(element, name, null), SIGNAL_MS));
}

function showLights(lights) {
  byId("lights").querySelectorAll(".led").forEach((led, index) => {
    // An LED at a tenth of its power still looks bright, and a pixel at a tenth looks black.
    const peak = Math.max(...lights[index]) / 255;
    const seen = lights[index].map((channel) => Math.round(channel / peak ** 0.65));
    led.style.color = peak > 0.02 ? `rgb(${seen})` : "";
    led.style.setProperty("--glow", peak.toFixed(2));
  });
}

function sound(pulse, before) {
  const fresh = pulse.sounds_ever - before.sounds_ever;
  if (fresh <= 0) return;
  for (const [cue, volume] of pulse.sounds.slice(-fresh)) play(cue, volume);
  signal(byId("speaker"), "data-sounding", "");
}

async function followPulse() {
  let before = null;
  for (;;) {
    const answer = document.hidden ? null : await get("/table/pulse");
    const pulse = answer?.ok ? answer.reply : null;
    if (pulse) showLights(pulse.lights);
    setMusic(pulse?.music);
    if (pulse) setReading(pulse.reading);
    if (pulse && before) sound(pulse, before);
    if (pulse?.screen !== before?.screen) screenChanged = true;
    const still = String(pulse?.lights) === String(before?.lights);
    before = pulse;
    await sleep(still ? RESTING_MS : LIVELY_MS);
  }
}

async function drawScreen() {
  const response = await fetch("/api/screen.png");
  const picture = await createImageBitmap(await response.blob());
  const canvas = byId("screen");
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  own(canvas, "data-drawn", "");
}

// Each picture costs the table some work, so a still screen is asked for seldom.
async function followScreen() {
  let drawnAt = 0;
  for (;;) {
    const ticking = document.querySelector("[data-timer]:not([data-timer=null])");
    const old = performance.now() - drawnAt > (ticking ? SCREEN_TICKING_MS : SCREEN_RESTING_MS);
    if (!document.hidden && (screenChanged || old || !byId("screen").hasAttribute("data-drawn"))) {
      screenChanged = false;
      drawnAt = performance.now();
      await drawScreen().catch(() => sleep(SCREEN_RESTING_MS));
    }
    await sleep(LIVELY_MS);
  }
}

function fly(piece) {
  if (document.querySelector("[data-calm]") || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const from = piece.getBoundingClientRect();
  const to = byId("reader").getBoundingClientRect();
  const ghost = piece.cloneNode(true);
  ghost.classList.add("flying");
  ghost.inert = true;
  delete ghost.dataset.card;
  Object.assign(ghost.style, { left: `${from.left}px`, top: `${from.top}px`, width: `${from.width}px` });
  document.body.append(ghost);
  const across = to.left + (to.width - from.width) / 2 - from.left;
  const down = to.top + (to.height - from.height) / 2 - from.top;
  const landed = { transform: `translate(${across}px, ${down}px) rotate(-5deg)`, opacity: 1 };
  const path = [{ transform: "none", easing: "ease-out" }, { ...landed, offset: 0.4 }, { ...landed, offset: 0.8 }, { ...landed, opacity: 0 }];
  ghost.animate(path, FLIGHT_MS / 0.4).onfinish = () => ghost.remove();
}

document.addEventListener("click", async (event) => {
  const piece = event.target.closest("[data-card]");
  if (!piece || event.detail > 1) return;
  if (piece.matches(".piece")) fly(piece);
  const reply = await post("/table/tap", { card: piece.dataset.card });
  signal(byId("reader"), "data-verdict", reply ? "accepted" : "refused");
  document.dispatchEvent(new Event("changed"));
});

document.addEventListener("click", async ({ target, offsetX, offsetY, detail }) => {
  if (target !== byId("screen") || detail > 1) return;
  await post("/table/touch", { x: offsetX / target.clientWidth, y: offsetY / target.clientHeight });
  document.dispatchEvent(new Event("changed"));
});

document.addEventListener("changed", () => (screenChanged = true));

followPulse();
followScreen();
