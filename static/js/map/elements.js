// Building elements. Strings always become text, never markup.

/** `on...` attributes are listeners. Attributes and children that are false or null are left out. */
export function element(tag, attributes = {}, ...children) {
  const built = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) built.addEventListener(name.slice(2), value);
    else if (value || value === "") built.setAttribute(name, value === true ? "" : value);
  }
  built.append(...present(children));
  return built;
}

/**
 * Gives `container` these children, but leaves it alone if they look the same. If that replaces
 * the focused element, the one with the same `data-key`, or else the same words, takes the focus.
 */
export function refill(container, ...children) {
  const fresh = element("div", {}, ...children);
  if (fresh.innerHTML === container.innerHTML) return;
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...fresh.childNodes);
  if (!focused || focused === container) return;
  const keyOf = ({ dataset, textContent }) => dataset.key ?? textContent;
  const twin = [...container.querySelectorAll(focused.tagName)].find(
    (each) => keyOf(each) === keyOf(focused),
  );
  (twin ?? container.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** A copy of the first element of the page's <template> with that id. */
export function fromTemplate(id) {
  return document.importNode(document.getElementById(id).content.firstElementChild, true);
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}
