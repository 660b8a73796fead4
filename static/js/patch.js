// Updates a live region in place, so that it keeps its scroll, whatever is being typed in it,
// and a press that has begun.

export function patchChildren(parent, fresh) {
  let old = parent.firstChild;
  const dropUntil = (kept) => {
    while (old !== kept) {
      const dropped = old;
      old = old.nextSibling;
      dropped.remove();
    }
  };
  for (const node of [...fresh.childNodes]) {
    let same = old;
    while (node.id && same && same.id !== node.id) same = same.nextSibling;
    if (same?.nodeName === node.nodeName && same.id === node.id) {
      dropUntil(same);
      old = same.nextSibling;
      patch(same, node);
    } else {
      parent.insertBefore(node, old);
    }
  }
  dropUntil(null);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!fresh.attributes) {
    old.data = fresh.data;
    return;
  }
  if (old.defaultValue !== fresh.defaultValue && old.value === old.defaultValue) old.value = fresh.value;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh);
}
