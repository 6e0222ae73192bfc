// A seat's page: the map's routes, the LAN editor, and the ways in and out of the cover.

import { editLan } from "./editor.js";
import { planRoutes } from "./routes.js";

export default function (page) {
  const { root, onUpdate, send, own } = page;
  // A move given as a function is never taken for the second half of a double tap.
  const editor = editLan(root, own, (links) => send(() => ({ type: "draft_lan", links }), root.querySelector("#lan")));
  let played = null;

  function setCover(open) {
    const lid = root.querySelector(".cover-lid");
    if (lid && lid.getAttribute("aria-expanded") !== String(open)) lid.click();
  }

  root.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-peek]");
    if (opener) setCover(true);
    if (opener) own(opener, "data-peeking", "");
    const confirm = target.closest("[data-use-lan]");
    if (confirm) send({ type: "set_lan", links: editor.links() }, confirm);
  });

  // The cards make way for the map when play begins, and when a ring spawns or jams.
  onUpdate(() => {
    const phase = root.querySelector("[data-phase]")?.dataset.phase;
    const rings = root.querySelectorAll("[id^=steps-]").length + root.querySelectorAll("[data-ring][data-jam]").length;
    if (played && (phase !== played.phase || rings > played.rings)) setCover(false);
    played = { phase, rings };
    editor.refresh();
  });
  planRoutes(page);
}
