// Puts the app's HTML on screen. Elements are changed in place, so that a step does not lose the
// focus, a selection, a scroll position or a tap that has begun.

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {WeakMap<Element, string | undefined>} What each scrolling box last scrolled to. */
let followed = new WeakMap();
/** An input method's unfinished text must not be replaced. */
let isComposing = false;

addEventListener("compositionstart", () => (isComposing = true));
addEventListener("compositionend", () => (isComposing = false));

/** @param {string} html */
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(root, template.content);

  // Once the user has touched a field, it no longer follows its attributes.
  for (const input of root.querySelectorAll("input")) {
    if (!isComposing && input.value !== input.defaultValue) input.value = input.defaultValue;
  }
  for (const option of root.querySelectorAll("option")) {
    if (option.defaultSelected && !option.selected) option.selected = true;
  }
}

/**
 * An element with an `id` or a `data-key` is matched by it, and any other node by its position.
 * @param {Element} parent
 * @param {ParentNode} model
 */
function patchChildren(parent, model) {
  const wantedKeys = new Set([...model.children].map(keyOf));
  for (const child of [...parent.children]) {
    if (keyOf(child) && !wantedKeys.has(keyOf(child))) child.remove();
  }
  let old = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    if (old?.nodeName === wanted.nodeName && keyOf(old) === keyOf(wanted)) {
      patch(old, wanted);
      old = old.nextSibling;
    } else {
      parent.insertBefore(wanted, old);
    }
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}

/**
 * @param {Node} node
 * @returns {string}
 */
function keyOf(node) {
  return node instanceof Element ? node.id || (node.getAttribute("data-key") ?? "") : "";
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patch(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof Element && wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
}

/**
 * Scrolls each box to its `data-follow` elements when their values or the box's size change, and
 * otherwise leaves the box to the user.
 * @param {Element | null} [clickedBox] it stays where it is
 */
function follow(clickedBox) {
  for (const box of root.querySelectorAll(".scrolls")) {
    const targets = [...box.querySelectorAll("[data-follow]")];
    if (targets.length === 0) continue;
    const values = targets.map((target) => target.getAttribute("data-follow"));
    const key = [...values, box.clientWidth, box.clientHeight, box.scrollHeight].join();
    if (followed.get(box) === key) continue;
    followed.set(box, key);
    if (box === clickedBox) continue;
    // All of them if they fit, or else the one with `data-follow-first`, or else the last.
    // `scrollIntoView` would scroll a site around the page too.
    const inOrder = [...targets, ...box.querySelectorAll("[data-follow-first]")];
    const parts = inOrder.map((target) => target.getBoundingClientRect());
    const { top, left } = box.getBoundingClientRect();
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(box);
    const [above, below] = [scrollPaddingTop, scrollPaddingBottom].map((length) => parseFloat(length) || 0);
    box.scrollTop += distanceToShow(parts.map((it) => [it.top, it.bottom]), top + above, top + box.clientHeight - below);
    box.scrollLeft += distanceToShow(parts.map((it) => [it.left, it.right]), left, left + box.clientWidth);
  }
}

/** The next drawing takes back any scrolling by the user. */
function followAgain() {
  followed = new WeakMap();
}

/**
 * How far to scroll, in one direction, to bring `parts` between `start` and `end`.
 * @param {[number, number][]} parts where each starts and ends
 * @param {number} start
 * @param {number} end
 * @returns {number}
 */
function distanceToShow(parts, start, end) {
  const whole = [Math.min(...parts.flat()), Math.max(...parts.flat())];
  const [from, to] = whole[1] - whole[0] <= end - start + 1 ? whole : parts[parts.length - 1];
  if (from >= start - 1 && to <= end + 1) return 0;
  // Of what is too large, the start is shown.
  return Math.min((from + to - start - end) / 2, from - start);
}

/** @returns {[number, number, number] | null} The long list's top row, rows in sight, and width in `rem`. */
function measureList() {
  const [list, extent] = [root.querySelector(".long-list"), root.querySelector(".extent")];
  if (!list || !extent) return null;
  const rowHeight = extent.clientHeight / Number(extent.getAttribute("data-rows"));
  return [list.scrollTop / rowHeight, Math.ceil(list.clientHeight / rowHeight) + 1, inRem(list.clientWidth)];
}

/** @returns {[number, number]} The window's width and height, in `rem`. */
function measureWindow() {
  const { width, height } = root.getBoundingClientRect();
  return [inRem(width), inRem(height)];
}

/**
 * @param {number} pixels
 * @returns {number}
 */
function inRem(pixels) {
  return pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);
}
