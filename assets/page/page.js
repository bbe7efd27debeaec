// Hands the browser's events and its clock to the app, and shows what the app draws.

/** A drawing can change a list's width or position, and the list must then be drawn again. */
const MOST_DRAWINGS = 4;
/** In pixels. A phone also counts two quick taps that are far apart as a double tap. */
const DOUBLE_CLICK_DISTANCE = 12;

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {wasm_bindgen.Page} */
let page;
let lastTick = 0;
let nextFrame = 0;
let lastClick = { x: 0, y: 0 };

/** @returns {Promise<ArrayBuffer>} */
function unpack() {
  const text = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function openAddress() {
  clearTimeout(nextAddress);
  const state = page?.tab_state() ?? history.state;
  page?.free();
  page = wasm_bindgen.Page.open(
    location.search,
    location.hash,
    navigator.language,
    prefersLight.matches,
    prefersReducedMotion.matches,
  );
  page.set_touch(matchMedia("(hover: none) and (pointer: coarse)").matches);
  if (typeof state === "string") page.restore(state);
  [lastTick, nextAddress] = [performance.now(), 0];
  // A link that was not understood stays in the address bar, to be mended.
  remember(undefined);
  resize();
  update(() => false);
}

/** @param {Element | null} [clickedBox] a box that is under the pointer, and so must not scroll */
function draw(clickedBox) {
  const html = document.documentElement;
  if (html.lang !== page.language()) html.lang = page.language();
  if (html.className !== page.theme()) html.className = page.theme();
  if (document.title !== page.title()) document.title = page.title();
  for (let turn = 0; turn < MOST_DRAWINGS; turn++) {
    show(page.draw());
    follow(clickedBox);
    if (!reportList()) break;
  }
}

function resize() {
  page.resize(...measureWindow());
  draw();
}

/** @returns {boolean} Whether other rows of the long list may now be needed. */
function reportList() {
  const list = measureList();
  return list !== null && page.scroll(...list);
}

/**
 * Makes a change, shows it, and keeps the clock running for as long as anything moves.
 * @param {() => boolean} change says whether it changed anything
 * @param {Element | null} [clickedBox]
 * @returns {boolean}
 */
function update(change, clickedBox) {
  // The time of the next tick counts from here, unless one is already requested.
  if (!nextFrame) lastTick = performance.now();
  const hasChanged = change();
  if (hasChanged) {
    draw(clickedBox);
    nextAddress ||= setTimeout(writeAddress, ADDRESS_DELAY);
  }
  if (!page.is_at_rest()) nextFrame ||= requestAnimationFrame(tick);
  return hasChanged;
}

/**
 * An update that the user has asked for. Each box scrolls back to what it marks.
 * @param {() => boolean} change
 * @param {{ clickedBox?: Element | null, control?: Element | null }} how `control` keeps the focus
 * @returns {boolean}
 */
function act(change, { clickedBox, control = null } = {}) {
  const before = currentScreen();
  const changeAndFollow = () => {
    const hasChanged = change();
    if (hasChanged) followAgain();
    return hasChanged;
  };
  if (!update(changeAndFollow, clickedBox)) return false;
  moveFocusAfterAction(before, control);
  return true;
}

function tick() {
  const [before, now] = [lastTick, performance.now()];
  nextFrame = 0;
  update(() => page.tick(now - before));
  if (page.is_at_rest()) writeAddress();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is a shortcut, Tab, F5 or the like.
 */
function isBrowsersKey(event) {
  // AltGr only types a character.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return true;
  return event.isComposing || !(SCROLLING_KEY.test(event.key) || /^(Enter|Escape|Backspace|.)$/u.test(event.key));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  if (isBrowsersKey(event)) return;
  // Enter may have closed a dialog, and must not then answer the question behind it.
  if (event.repeat && key === "Enter") return event.preventDefault();
  if (isFocusFromPointer) setFocus();
  const focus = document.activeElement ?? root;
  if (isControlsKey(focus, key)) return;
  const box = boxToScroll(focus, key);
  if (box) {
    scrollByKey(box, key);
    return event.preventDefault();
  }
  // The arrow keys of the app browse a long list, so that keeps the focus.
  const isUsed = act(() => page.press(key), { control: focus.closest(".long-list") });
  // A key that scrolls nothing here would scroll the site around the page.
  const wouldScrollSite = window !== parent && SCROLLING_KEY.test(key);
  if (isUsed || wouldScrollSite || focus !== event.target) event.preventDefault();
}

/**
 * The row of the menu that Tab reaches is the one that the arrow keys change.
 * @param {FocusEvent} event
 */
function onFocus({ target }) {
  if (isFocusFromPointer || !(target instanceof Element)) return;
  const command = target.closest(".setting:not([data-default-focus])")?.getAttribute("data-command-on-focus");
  if (command) update(() => page.click(Number(command), false));
}

/** @param {MouseEvent} event */
function onClick({ target, detail, x, y }) {
  // Of a run of quick clicks, every second one ends a double click.
  const isDouble = detail > 0 && detail % 2 === 0 && Math.hypot(x - lastClick.x, y - lastClick.y) <= DOUBLE_CLICK_DISTANCE;
  lastClick = { x, y };
  if (!(target instanceof Element)) return;
  // Enter and Space make a click whose count is 0.
  const pressed = detail === 0 ? target : null;
  if (target.closest("[data-copies-link]") && !isDouble) copyLink(pressed);
  const control = target.closest("[data-command]");
  if (!control) return;
  // A drag that selects a solution's text ends in a click on it.
  if (detail === 1 && control.role === "option" && hasSelectedText(control)) return;
  const command = Number(control.getAttribute("data-command"));
  act(() => page.click(command, isDouble), { clickedBox: control.closest(".scrolls"), control: pressed });
}

/**
 * @param {Element} element
 * @returns {boolean}
 */
function hasSelectedText(element) {
  const selection = getSelection();
  return selection?.type === "Range" && element.contains(selection.focusNode);
}

/**
 * The second half of a double click must not take the focus from the dialog that the first has opened.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  const isOverDialog = event.target instanceof Element && event.target.closest("#backdrop, dialog button");
  if (event.detail === 2 && isOverDialog) event.preventDefault();
}

/** @param {Event} event */
function onInput({ target }) {
  if (target instanceof HTMLSelectElement) act(() => page.click(Number(target.value), false), { control: target });
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "range") {
    const step = target.valueAsNumber;
    seekUnlessSwiping(target, () => act(() => page.seek(step), { control: target }));
  } else {
    act(() => page.edit(target.value), { control: target });
  }
}

async function start() {
  await wasm_bindgen({ module_or_path: unpack() });
  // A swipe must not reload the page. In a frame, it must scroll the site.
  if (window === parent) document.documentElement.style.overscrollBehavior = "contain";
  openAddress();
  addEventListener("keydown", onKey);
  addEventListener("focusin", onFocus);
  addEventListener("click", onClick);
  addEventListener("mousedown", onMouseDown);
  addEventListener("input", onInput);
  addEventListener("keydown", (event) => event.repeat || writeAddress());
  for (const end of ["keyup", "click", "change"]) addEventListener(end, writeAddress);
  addEventListener("scroll", () => reportList() && draw(), { capture: true });
  new ResizeObserver(resize).observe(root);
  addEventListener("hashchange", openAddress);
  for (const preference of [prefersLight, prefersReducedMotion]) {
    preference.addEventListener("change", () =>
      update(() => page.prefer(prefersLight.matches, prefersReducedMotion.matches)),
    );
  }
}

start().catch((error) => {
  document.getElementById("cannot-run")?.removeAttribute("hidden");
  document.getElementById("cause")?.append(String(error));
});
