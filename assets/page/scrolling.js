// Scrolls the page's own boxes by key. The browser would go on to scroll a site around the page,
// once a box is at its end.

const SCROLLING_KEY = /^(Arrow.*|Page.*|Home|End| )$/;
/** In pixels. */
const ARROW_DISTANCE = 40;

/**
 * @param {Element} focus
 * @param {string} key
 * @returns {Element | null} The box that the key scrolls, if it does.
 */
function boxToScroll(focus, key) {
  if (!SCROLLING_KEY.test(key)) return null;
  const dialog = focus.closest("dialog");
  const isForMenuRow = key.startsWith("Arrow") && focus.closest(".setting");
  if (dialog) return isForMenuRow ? null : (dialog.querySelector(".scrolls") ?? dialog);
  return key !== " " && focus.matches(".scrolls:not(.long-list)") ? focus : null;
}

/**
 * @param {Element} box
 * @param {string} key
 */
function scrollByKey(box, key) {
  const [screenful, all] = [box.clientHeight - ARROW_DISTANCE / 2, box.scrollHeight];
  /** @type {Record<string, [number, number]>} */
  const distances = {
    ArrowLeft: [-ARROW_DISTANCE, 0],
    ArrowRight: [ARROW_DISTANCE, 0],
    ArrowUp: [0, -ARROW_DISTANCE],
    ArrowDown: [0, ARROW_DISTANCE],
    PageUp: [0, -screenful],
    PageDown: [0, screenful],
    " ": [0, screenful],
    Home: [0, -all],
    End: [0, all],
  };
  box.scrollBy(...distances[key]);
}
