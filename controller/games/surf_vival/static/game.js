// The map zooms until its points are a finger apart, and a touch means the nearest point.

const SEA_SIDE = 330;
const POINTS_APART = 18;
const FINGER_PX = 48;
const MARGIN = 14;
const OPEN_LID = '.cover-lid[aria-expanded="true"]';

const placesOn = (sea) => JSON.parse(sea.querySelector("[data-places]").dataset.places);
const litOn = (sea) => [...sea.querySelectorAll("[data-point]")].map((lit) => lit.dataset.point);

/** The middle and the pixels for each unit that show all of these places, and no closer than need be. */
function framing(spots, box) {
  const spans = [0, 1].map((axis) => spots.map((spot) => spot[axis])).map((all) => [Math.min(...all), Math.max(...all)]);
  const [wide, tall] = spans.map(([least, most]) => most - least + 2 * MARGIN);
  const pixels = Math.min(box.width / wide, box.height / tall, (1.3 * FINGER_PX) / POINTS_APART);
  return { middle: spans.map(([least, most]) => (least + most) / 2), pixels };
}

function nearest(sea, points, event) {
  const places = placesOn(sea);
  const toScreen = sea.querySelector(".surf-lens").getScreenCTM();
  const measured = points.map((point) => {
    const { x, y } = new DOMPoint(...places[point]).matrixTransform(toScreen);
    return { point, far: Math.hypot(x - event.clientX, y - event.clientY) };
  });
  return measured.sort((one, other) => one.far - other.far)[0];
}

export default function ({ root, send, own, onUpdate, selectTab }) {
  const find = (selector) => root.querySelector(selector);
  let marked = null;
  let zoomedOut = false;
  let messagesRead = null;

  function zoom(sea) {
    const box = sea.getBoundingClientRect();
    if (!box.width) return;
    const places = placesOn(sea);
    const whole = Math.min(box.width, box.height) / SEA_SIDE;
    const choosing = sea.hasAttribute("data-zooms");
    let view = { middle: [0, 0], pixels: whole };
    if (choosing) {
      const mover = sea.querySelector(".on-turn").getAttribute("transform").match(/-?[\d.]+/g).map(Number);
      const reach = framing([mover, ...litOn(sea).map((point) => places[point])], box);
      if (reach.pixels > whole) view = reach;
    }
    const picked = sea.dataset.touch === "pick" && find("#surf-point").value;
    const chosen = choosing ? sea.querySelector("[data-marked]")?.dataset.marked : picked;
    const close = chosen && !zoomedOut && view.pixels * POINTS_APART < 0.8 * FINGER_PX;
    if (close) view = { middle: places[chosen], pixels: FINGER_PX / POINTS_APART };
    own(sea, "data-close", close ? "" : null);
    sea.querySelector(".surf-lens").style.transform = `scale(${view.pixels / whole}) translate(${-view.middle[0]}px, ${-view.middle[1]}px)`;
  }

  function showPicked() {
    const ring = find("#surf-picked");
    const option = find("#surf-point")?.selectedOptions[0];
    if (!ring) return;
    own(ring, "visibility", option?.value ? "visible" : "hidden");
    if (!option?.value) return;
    own(ring, "transform", `translate(${placesOn(find("#surf-private"))[option.value]})`);
    for (const trap of root.querySelectorAll("#surf-what [data-dark]")) trap.textContent = trap.dataset[option.dataset.zone];
  }

  function redraw() {
    showPicked();
    root.querySelectorAll(".surf-sea").forEach(zoom);
  }

  /** A point that is not lit is sent all the same, so that the rules say why it cannot be had. */
  function touch(sea, event) {
    if (sea.dataset.touch === "pick") {
      const points = [...find("#surf-point").options].map((option) => option.value).filter(Boolean);
      find("#surf-point").value = nearest(sea, points, event).point;
      zoomedOut = false;
    } else if (sea.dataset.touch && !event.target.closest("[data-move]")) {
      const lit = nearest(sea, litOn(sea), event);
      const { point } = lit?.far < 0.6 * FINGER_PX ? lit : nearest(sea, Object.keys(placesOn(sea)), event);
      send({ type: "mark", point }, sea);
    }
  }

  /** The secrets open on a message that has not been read, and else where they were left. */
  function tapLid(opening) {
    const messages = find("#surf-messages").textContent;
    if (opening && messages !== messagesRead) selectTab(find("#surf-chat-tab"));
    messagesRead = messages;
  }

  root.addEventListener("click", (event) => {
    const within = (selector) => event.target.closest(selector);
    if (within(".surf-out")) zoomedOut = true;
    else if (within(".surf-sea")) touch(within(".surf-sea"), event);
    else if (within(".cover-lid")) tapLid(!find(OPEN_LID));
    // What a docked move brings about is on the stage, under the open secrets.
    else if (within(".frame-buttons [data-move]")) setTimeout(() => find(OPEN_LID)?.click());
    setTimeout(redraw);
  });

  root.addEventListener("change", redraw);
  addEventListener("resize", redraw);

  onUpdate(() => {
    const now = find("[data-marked]")?.dataset.marked;
    if (now !== marked) zoomedOut = false;
    marked = now;
    redraw();
  });
  redraw();

  root.addEventListener("submit", async (event) => {
    if (event.target.id !== "surf-put") return;
    event.preventDefault();
    const { point, what } = event.target.elements;
    if (await send({ ...JSON.parse(what.value), point: point.value }, event.target)) point.value = "";
    redraw();
  });
}
