// Brings a part of the page up to date in place, so that focus, typed text, ticked boxes and
// open panels stay. Elements are paired by `data-id`; one whose id is gone is rebuilt.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function key(node) {
  return `${node.nodeName} ${node.dataset?.id ?? ""}`;
}

function morphChildren(parent, model) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.has(key(child))) spare.set(key(child), []);
    spare.get(key(child)).push(child);
  }
  const wanted = [...model.childNodes].map((child) => {
    const kept = spare.get(key(child))?.shift();
    if (kept) morphNode(kept, child);
    return kept ?? child;
  });
  // Not `child.remove()`: a form's button of that name would hide it.
  for (const unused of spare.values()) unused.forEach((child) => parent.removeChild(child));
  let next = parent.firstChild;
  for (const child of wanted) {
    // Moving an element would take the focus from it: move blanks around it instead.
    while (next && next !== child && child.parentNode === parent && next.nodeType === Node.TEXT_NODE) {
      const blank = next;
      next = next.nextSibling;
      blank.remove();
    }
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function morphNode(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  if ("keep" in node.dataset || node.isEqualNode(model)) return;
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
}
