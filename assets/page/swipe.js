// A finger on the timeline may be about to scroll a site around the page. The browser moves the
// slider as soon as it is touched, so the search waits for a tap or for a move to the side.

/** In pixels. */
const SIDEWAYS_DISTANCE = 12;

/** @type {{ x: number, y: number, seek?: () => void } | null} A touch whose direction is not yet known. */
let undecidedTouch = null;

addEventListener("pointerdown", ({ pointerType, x, y }) => {
  undecidedTouch = pointerType === "mouse" ? null : { x, y };
});
addEventListener("pointermove", ({ x, y }) => {
  if (!undecidedTouch) return;
  const across = Math.abs(x - undecidedTouch.x);
  if (across > SIDEWAYS_DISTANCE && across > Math.abs(y - undecidedTouch.y)) acceptTouch();
});
addEventListener("pointerup", acceptTouch);
// The browser has taken the touch, to scroll.
addEventListener("pointercancel", () => (undecidedTouch = null));

function acceptTouch() {
  undecidedTouch?.seek?.();
  undecidedTouch = null;
}

/**
 * @param {HTMLInputElement} slider
 * @param {() => void} seek
 */
function seekUnlessSwiping(slider, seek) {
  if (!undecidedTouch) return seek();
  undecidedTouch.seek = seek;
  slider.value = slider.defaultValue;
}
