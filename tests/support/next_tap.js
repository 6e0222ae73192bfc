// The next place to tap: the control itself, or whatever stands between the pupil and it.
(control) => {
  function wayTo(it) {
    const fold = it.closest("details:not([open])");
    if (fold && !it.closest("summary") && !fold.closest("[hidden]")) return wayTo(fold.firstElementChild);
    const shut = it.closest("[hidden]");
    if (!shut) return it;
    const openers = document.querySelectorAll(`[data-sheet="${shut.id}"], [aria-controls="${shut.id}"]`);
    const opener = [...openers].find((each) => !shut.contains(each));
    return opener ? wayTo(opener) : it;
  }
  function swipeTo(it) {
    for (let panel = it.parentElement; panel && panel.id !== "stage"; panel = panel.parentElement) {
      const style = getComputedStyle(panel);
      if (/auto|scroll/.test(style.overflow)) {
        const [box, edge] = [it.getBoundingClientRect(), panel.getBoundingClientRect()];
        panel.scrollBy({ left: box.x + box.width / 2 - edge.x - edge.width / 2, top: box.y + box.height / 2 - edge.y - edge.height / 2, behavior: "instant" });
      }
      if (style.position === "fixed") break;
    }
  }
  function spotOn(it) {
    const box = it.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
    const spots = shares.flatMap((x) => shares.map((y) => [box.x + box.width * x, box.y + box.height * y]));
    return spots.find((spot) => it.contains(document.elementFromPoint(...spot)));
  }
  const target = wayTo(control);
  swipeTo(target);
  const spot = spotOn(target);
  if (spot) return { spot, arrived: target === control };
  const inTheWay = "#moment:not([hidden]), .frame-sheet:not([hidden]) .frame-sheet-top button, .cover-lid[aria-expanded=true]";
  const way = [...document.querySelectorAll(inTheWay)].map(spotOn).find(Boolean);
  return { spot: way, arrived: false, words: target.outerHTML.slice(0, 200) };
}
