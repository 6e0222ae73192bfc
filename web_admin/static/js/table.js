// The virtual table's devices: lights, speaker, host screen and reader.

import { onUpdate } from "./live.js";
import { own } from "./morph.js";
import { setMusic } from "./music.js";
import { post } from "./requests.js";
import { play } from "./sound.js";
import { setReading } from "./table-voice.js";

const RETRY_MS = 3000;
const SIGNAL_MS = 600;
const FLIGHT_MS = 380;

const byId = (id) => document.getElementById(id);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const signals = new Map();
const lights = {};
const screen = { wanted: null, fetched: null, fetching: false, picture: null };
// The number of the last sound, or null while those that arrive would be old.
let heard = null;

function signal(element, name, value) {
  own(element, name, value);
  clearTimeout(signals.get(name));
  signals.set(name, setTimeout(() => own(element, name, null), SIGNAL_MS));
}

function showLights(colours) {
  const leds = byId("lights").querySelectorAll(".led");
  for (const [index, colour] of Object.entries(colours)) {
    // An LED at a tenth of its power still looks bright, and a pixel at a tenth looks black.
    const peak = Math.max(...colour) / 255;
    const seen = colour.map((channel) => Math.round(channel / peak ** 0.65));
    leds[index].style.color = peak > 0.02 ? `rgb(${seen})` : "";
    leds[index].style.setProperty("--glow", peak.toFixed(2));
  }
  Object.assign(lights, colours);
}

function sound(latest) {
  const fresh = latest.filter(([number]) => heard !== null && number > heard);
  heard = latest[latest.length - 1]?.[0] ?? 0;
  for (const [, cue, volume] of fresh) play(cue, volume);
  if (fresh.length) signal(byId("speaker"), "data-sounding", "");
}

function drawScreen() {
  if (!screen.picture) return;
  const canvas = byId("screen");
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(screen.picture, 0, 0, canvas.width, canvas.height);
  own(canvas, "data-drawn", "");
}

// One picture is fetched at a time, so a slow connection skips to the latest.
async function fetchScreen() {
  if (screen.fetching) return;
  screen.fetching = true;
  while (screen.wanted && screen.wanted !== screen.fetched) {
    const { wanted } = screen;
    try {
      const picture = await createImageBitmap(await (await fetch("/api/screen.png")).blob());
      screen.picture?.close();
      Object.assign(screen, { picture, fetched: wanted });
      drawScreen();
    } catch {
      await sleep(RETRY_MS);
    }
  }
  screen.fetching = false;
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
});

document.addEventListener("click", ({ target, offsetX, offsetY, detail }) => {
  if (target !== byId("screen") || detail > 1) return;
  post("/table/touch", { x: offsetX / target.clientWidth, y: offsetY / target.clientHeight });
});

document.addEventListener("stream-devices", ({ detail }) => {
  const news = JSON.parse(detail);
  if (news.sounds) sound(news.sounds);
  if (news.lights) showLights(news.lights);
  if ("music" in news) setMusic(news.music);
  if ("reading" in news) setReading(news.reading);
});

document.addEventListener("stream-screen", ({ detail }) => {
  screen.wanted = detail;
  fetchScreen();
});

document.addEventListener("stream-lost", () => {
  heard = screen.wanted = null;
  setMusic(null);
});

// Starting or leaving a game brings new elements for the devices.
onUpdate(() => {
  showLights(lights);
  if (!byId("screen").hasAttribute("data-drawn")) drawScreen();
});
