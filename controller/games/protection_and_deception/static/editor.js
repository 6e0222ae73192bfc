// The LAN editor's taps. It keeps its own drawing until the page has caught up, so a late reply loses no link.

const split = (written) => written.split(",").filter(Boolean);
const linkOf = (...ends) => ends.sort((a, b) => b[0].localeCompare(a[0]) || a.localeCompare(b)).join("-");

/** `save(links)` resolves to whether the drawing was kept. Call `refresh` after the page has changed. */
export function editLan(root, own, save) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const shown = () => split(root.querySelector("[data-links]")?.dataset.links ?? "");
  let drawing = null;
  let saving = 0;
  let firstEnd = null;
  const links = () => drawing ?? shown();

  function refresh() {
    const pending = root.querySelector(".wire.pending");
    if (!pending) return;
    const added = links().filter((link) => !shown().includes(link));
    if (!saving && !added.length && links().length === shown().length) drawing = null;
    const at = (name) => root.querySelector(`[data-node=${name}]`).dataset.at;
    own(pending, "d", added.map((link) => `M${link.split("-").map(at).join("L")}`).join("") || null);
    for (const wire of all("[data-link]")) own(wire, "data-going", links().includes(wire.dataset.link) ? null : "");
    for (const node of all("[data-node]")) own(node, "aria-pressed", String(node.dataset.node === firstEnd));
  }

  async function draw(next) {
    drawing = next;
    firstEnd = null;
    saving += 1;
    refresh();
    const kept = await save(next);
    saving -= 1;
    if (!kept && drawing === next) drawing = null;
    refresh();
  }

  function tapNode(name) {
    if (!firstEnd || firstEnd === name) {
      firstEnd = firstEnd ? null : name;
      return refresh();
    }
    const link = linkOf(firstEnd, name);
    draw(links().includes(link) ? links().filter((each) => each !== link) : [...links(), link]);
  }

  root.addEventListener("click", ({ target }) => {
    const { node, preset } = target.closest("[data-node], [data-preset]")?.dataset ?? {};
    if (node) tapNode(node);
    if (preset !== undefined) draw(split(preset));
  });
  root.addEventListener("keydown", (event) => {
    if (!event.target.matches("[role=button]") || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  return { links, refresh };
}
