// What a pupil can see and reach without scrolling the page. Evaluated in the page by `phases.py`.
() => {
  const CONTROLS = "button, summary, a[href], input, select, [data-move]:not(form), [data-why]";
  const faults = new Set();
  const name = (it) => `${it.tagName.toLowerCase()}${it.id ? "#" + it.id : ""}.${it.classList[0] ?? ""} “${it.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  const shown = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".sr-only, .confetti");
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflow);
  const taller = (it) => it.scrollHeight > it.clientHeight + 2;
  const wider = (it) => it.scrollWidth > it.clientWidth + 2;

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("the page scrolls");
  const stage = document.querySelector("#stage");
  if (taller(stage)) faults.add(`the stage is ${stage.scrollHeight - stage.clientHeight} px too short for what is on it`);
  for (const panel of document.querySelectorAll("[data-scrolls]")) {
    if (shown(panel) && wider(panel)) faults.add(`${name(panel)} is too narrow for what is in it`);
  }

  // Why a box cannot be seen whole, unless a panel other than the stage can be moved to show it.
  function cutBy(box, inside) {
    for (let around = inside; around && around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.clipPath !== "none" || (scrolls(around) && (taller(around) || wider(around)))) return null;
      const edge = around.getBoundingClientRect();
      const clips = (style.overflow !== "visible" || around.matches(".button")) && !around.closest("svg");
      const slack = box.slack ?? 2;
      const outside = box.left < edge.left - 2 || box.right > edge.right + 2 || box.top < edge.top - slack || box.bottom > edge.bottom + slack;
      if (clips && outside && style.textOverflow !== "ellipsis") return around;
      if (style.position === "fixed" || style.textOverflow === "ellipsis") return null;
    }
    return null;
  }

  const words = document.createTreeWalker(document.querySelector(".frame"), NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const line = words.currentNode;
    if (!line.data.trim() || !shown(line.parentElement) || line.parentElement.closest("svg, select")) continue;
    const range = document.createRange();
    range.selectNode(line);
    const box = range.getBoundingClientRect();
    box.slack = parseFloat(getComputedStyle(line.parentElement).fontSize) / 4;
    const cutter = cutBy(box, line.parentElement);
    if (cutter) faults.add(`“${line.data.trim().slice(0, 40)}” is cut off by ${name(cutter)}`);
  }
  for (const control of document.querySelectorAll(`.frame :is(${CONTROLS})`)) {
    if (!shown(control) || control.closest("svg")) continue;
    const box = control.getBoundingClientRect();
    if (cutBy(box, control.parentElement)) faults.add(`${name(control)} is out of view`);
    if (control.matches("button") && Math.min(box.width, box.height) < 24) faults.add(`${name(control)} is too small to tap`);
  }
  return [...faults];
}
