// What a pupil can see and reach without scrolling the page. Evaluated in the page by `phases.py`.
() => {
  const CONTROLS = "button, summary, a[href], input, select, [data-move]:not(form), [data-why]";
  // These are meant to lie over other things.
  const LAYERS = ".frame-sheet, .frame-cover > .cover-secret, .frame-moment, .cover-refusal, .fan li, .deal > .button, .terms + .pair";
  const faults = new Set();
  const name = (it) => `${it.tagName.toLowerCase()}${it.id ? "#" + it.id : ""}.${it.classList[0] ?? ""} “${it.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  const shown = (it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !it.closest(".sr-only, .confetti");
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflow);
  const taller = (it) => it.scrollHeight > it.clientHeight + 2;
  const wider = (it) => it.scrollWidth > it.clientWidth + 2;

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("the page scrolls");
  const stage = document.querySelector("#stage");
  if (taller(stage) && !("large" in page.dataset)) faults.add(`the stage is ${stage.scrollHeight - stage.clientHeight} px too short for what is on it`);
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
      const outside = box.left < edge.left - 2 || box.right > edge.right + 2 || box.top < edge.top - slack || (box.foot ? box.foot > edge.bottom + 1 : box.bottom > edge.bottom + slack);
      if (clips && outside && style.textOverflow !== "ellipsis") return around;
      if (style.position === "fixed" || style.textOverflow === "ellipsis") return null;
    }
    return null;
  }

  // The middle of each line of a text, as far as it shows. Lines may be set closer than their boxes are tall.
  function inked(range, inside) {
    let lines = [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 }));
    for (let around = inside; around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.clipPath !== "none") return [];
      if (style.overflow !== "visible") lines = lines.map((line) => shared(line, around.getBoundingClientRect())).filter(Boolean);
      if (style.position === "fixed") break;
    }
    return lines;
  }
  function shared(a, b) {
    const both = { left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) };
    return both.right - both.left > 2 && both.bottom - both.top > 2 ? both : null;
  }

  // The tile, card or badge that a text is written on, if the text runs over its edge.
  function spilledFrom(lines, inside) {
    for (let around = inside; around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.backgroundColor === "rgba(0, 0, 0, 0)" && style.backgroundImage === "none") {
        if (style.position === "absolute") return null;
        continue;
      }
      const edge = around.getBoundingClientRect();
      return lines.some((line) => line.left < edge.left - 1 || line.right > edge.right + 1 || line.top < edge.top || line.bottom > edge.bottom) ? around : null;
    }
    return null;
  }
  function brokenWord(line) {
    const range = document.createRange();
    return [...line.data.matchAll(/\p{L}{4,}/gu)].find(({ 0: word, index }) => {
      range.setStart(line, index);
      range.setEnd(line, index + word.length);
      return new Set([...range.getClientRects()].map((part) => part.top)).size > 1;
    })?.[0];
  }

  const set = [];
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const words = document.createTreeWalker(document.querySelector(".frame"), NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const line = words.currentNode;
    if (!line.data.trim() || !shown(line.parentElement) || line.parentElement.closest("select")) continue;
    const range = document.createRange();
    range.selectNode(line);
    const own = { words: line.data.trim().slice(0, 40), layer: line.parentElement.closest(LAYERS), lines: inked(range, line.parentElement) };
    const under = set.find((other) => other.layer === own.layer && other.lines.some((a) => own.lines.some((b) => shared(a, b))));
    if (under) faults.add(`“${own.words}” overlaps “${under.words}”`);
    set.push(own);
    if (line.parentElement.closest("svg")) continue;
    const tile = spilledFrom(own.lines, line.parentElement);
    if (tile) faults.add(`“${own.words}” runs out of ${name(tile)}`);
    const broken = own.lines.length > 1 && brokenWord(line);
    if (broken) faults.add(`“${broken}” is broken across two lines`);
    const box = range.getBoundingClientRect();
    // Arabic's dots hang well below the line, and a word means another without them.
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(line.parentElement);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const drawn = pen.measureText(line.data);
    if (/\p{sc=Arabic}/u.test(line.data)) box.foot = box.bottom - drawn.fontBoundingBoxDescent + drawn.actualBoundingBoxDescent;
    box.slack = parseFloat(fontSize) / 4;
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
