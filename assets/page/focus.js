// Keeps the focus where the next key is meant to go.

/** After a click on a button, Space must still play. After Tab, it must press that button. */
let isFocusFromPointer = false;

addEventListener("pointerdown", () => {
  isFocusFromPointer = true;
  root.classList.remove("tabbing");
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Tab") return;
  isFocusFromPointer = false;
  root.classList.add("tabbing");
});

/** @returns {string | undefined} */
function currentMode() {
  return root.querySelector("main")?.dataset.mode;
}

/**
 * A button that kept the focus would take Enter from the board, and may by now be another button.
 * @param {string | undefined} modeBefore
 * @param {boolean} hasMovedCursor whether a key may have moved the board's cursor
 */
function focusBoardIfNeeded(modeBefore, hasMovedCursor) {
  const board = root.querySelector("main:not([inert]) .squares");
  if (!(board instanceof HTMLElement)) return;
  const isLost = !root.contains(document.activeElement) || document.activeElement?.matches(":disabled");
  if (isLost || currentMode() !== modeBefore || (hasMovedCursor && board.hasAttribute("aria-activedescendant"))) {
    board.focus({ preventScroll: true });
  }
}
