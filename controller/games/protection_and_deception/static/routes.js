// Picks a ring, previews its route to a place, and walks it. The referee judges every step.

const STRIKE_COST = 100;
const WANTED = ["critical", "suspect", "cleared"];

export function planRoutes({ root, onUpdate, send, explain, own }) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const placeAt = (where) => root.querySelector(`[data-place="${where}"]`);
  const token = (id) => root.querySelector(`[data-ring="${id}"]`);
  const endsOf = (wire) => wire.dataset.wire.split("-");
  const aims = new Map();
  let ring = null;
  let knownRings = [];
  let route = [];
  let followed = null;
  let walking = false;

  /** The shortest way to each place that can be reached, round living enemy computers where there is one. */
  function waysFrom(start) {
    const jammed = all("[data-jam]").map((each) => each.dataset.at);
    const wires = all("[data-wire]").map(endsOf).filter((ends) => !ends.some((end) => jammed.includes(end)));
    const enemies = all("[data-enemy]").map((each) => each.dataset.place);
    const ways = new Map([[start, { cost: 0, places: [] }]]);
    const queue = [start];
    for (const here of queue) {
      const { cost, places } = ways.get(here);
      for (const ends of wires.filter((each) => each.includes(here))) {
        const next = ends.find((end) => end !== here);
        const way = { cost: cost + (enemies.includes(here) && here !== start ? STRIKE_COST : 1), places: [...places, next] };
        if (ways.has(next) && ways.get(next).cost <= way.cost) continue;
        ways.set(next, way);
        queue.push(next);
      }
    }
    ways.delete(start);
    return ways;
  }

  /** With no aim of its own, a ring heads for the nearest computer that could be critical. */
  function routeFrom(start) {
    const ways = waysFrom(start);
    if (aims.get(ring) === start) aims.delete(ring);
    const goals = aims.has(ring) ? [[aims.get(ring)]] : WANTED.map((kind) => all(`[data-enemy=${kind}]`).map((each) => each.dataset.place));
    const found = goals.flatMap((places) => places.map((where) => ways.get(where)).filter(Boolean).sort((a, b) => a.cost - b.cost));
    return found[0]?.places ?? [];
  }

  /** The part of the route for this turn, which stops where it strikes or meets an enemy. */
  function stretch() {
    const stop = route.findIndex((where) => placeAt(where).dataset.enemy || root.querySelector(`.ring:not([data-ring])[data-at="${where}"]`));
    return route.slice(0, stop + 1 || route.length).slice(0, root.querySelector("[data-go]")?.dataset.go ?? 0);
  }

  function show() {
    const start = token(ring)?.dataset.at;
    route = start ? routeFrom(start) : [];
    const path = [start, ...route];
    const now = stretch();
    for (const each of all("[data-ring]")) own(each, "aria-pressed", String(each.dataset.ring === ring));
    for (const steps of all("[id^=steps-]")) own(steps, "hidden", steps.id === `steps-${ring}` ? null : "");
    for (const wire of all("[data-wire]")) {
      const [near, far] = endsOf(wire).map((end) => path.indexOf(end)).sort((a, b) => a - b);
      own(wire, "data-route", near < 0 || far - near > 1 ? null : far <= now.length ? "now" : "later");
    }
    for (const each of all("[data-place]")) {
      const where = each.dataset.place;
      own(each, "data-count", now.includes(where) ? String(now.indexOf(where) + 1) : null);
      own(each, "data-goal", where === route[route.length - 1] ? "" : null);
      own(each, "data-aimed", start && where === aims.get(ring) ? "" : null);
    }
    // A deep LAN is longer than a small phone, so the map follows the chosen ring.
    if (start && followed !== `${ring} ${start}`) placeAt(start).scrollIntoView({ block: "nearest" });
    followed = `${ring} ${start}`;
  }

  async function walk(button) {
    const [id, places] = [Number(ring), stretch()];
    if (walking) return;
    if (!places.length) return explain(button.dataset.noRoute, button);
    walking = true;
    for (const to of places) {
      if (!(await send({ type: "move_ring", ring: id, to }, button.isConnected ? button : undefined))) break;
    }
    walking = false;
  }

  root.addEventListener("click", ({ target }) => {
    const tapped = target.closest("[data-ring], [data-go], [data-place]:not([data-peek])");
    if (!tapped || !root.querySelector(".cover")) return;
    if (tapped.dataset.go) return walk(tapped);
    if (tapped.dataset.ring) ring = tapped.dataset.ring;
    else if (token(ring)) aims.set(ring, tapped.dataset.place);
    else explain(document.getElementById("no-ring")?.textContent ?? root.querySelector("#prompt p").textContent, tapped);
    show();
  });

  onUpdate(() => {
    const rings = all("[id^=steps-]").map((steps) => steps.id.replace("steps-", ""));
    const free = rings.filter((id) => !token(id)?.hasAttribute("data-jam"));
    ring = free.filter((id) => !knownRings.includes(id)).pop() ?? (free.includes(ring) ? ring : free[0]);
    knownRings = rings;
    for (const id of aims.keys()) if (!rings.includes(id)) aims.delete(id);
    show();
  });
}
