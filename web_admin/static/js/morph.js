// Brings the page into line with new HTML, keeping every element that is still wanted.
// Kept elements keep their focus, scroll position, typed text and ticks by themselves.

const owned = new WeakMap();

/** Sets an attribute (null removes it) that updates from the server then leave alone. */
export function own(element, name, value) {
  if (!owned.has(element)) owned.set(element, new Set());
  owned.get(element).add(name);
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(parent, template.content);
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const field = node.matches("[type=checkbox], [type=radio]") ? `${node.name}=${node.value}` : null;
  const key = node.getAttribute("data-key") ?? node.getAttribute("id") ?? field;
  // Keying by what it does stops a focused button from turning into a different one.
  const purpose = node.getAttribute("data-move") ?? node.getAttribute("data-post") ?? node.getAttribute("name");
  return `${node.nodeName} ${key ?? purpose ?? ""}`;
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const pairs = [...wanted.childNodes].map((fresh) => [spare.get(keyOf(fresh))?.shift(), fresh]);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());

  let cursor = parent.firstChild;
  for (const [kept, fresh] of pairs) {
    // Moving an element resets its scroll and animations, so text gives way to it instead.
    const isElement = kept?.nodeType === Node.ELEMENT_NODE;
    while (isElement && cursor !== kept && cursor?.nodeType === Node.TEXT_NODE) {
      const text = cursor;
      cursor = cursor.nextSibling;
      text.remove();
    }
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(kept ?? fresh, cursor);
    if (kept) morphNode(kept, fresh);
  }
}

function morphNode(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  const ours = (name) => name === "style" || name === "open" || owned.get(node)?.has(name);
  for (const { name } of [...node.attributes]) {
    if (!fresh.hasAttribute(name) && !ours(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value && !ours(name)) node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-keep")) morphChildren(node, fresh);
}
