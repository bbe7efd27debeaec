// Keeps the focus where the next key is meant to go.
//
// There is one rule. A control has the keys from when Tab reaches it until the user does anything
// else, with the pointer or with a key of the app. At all other times the focus has its default
// place: the board, or in a dialog its text, its field or its selected row.

/** A list or a slider keeps the focus while the pointer uses it, so the focus moves at the next key. */
let isFocusFromPointer = false;
/** @type {Element | null} The control that has opened the dialog, if the keyboard pressed it. */
let dialogOpener = null;

addEventListener("pointerdown", () => {
  isFocusFromPointer = true;
  root.classList.remove("tabbing");
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Tab") return;
  isFocusFromPointer = false;
  root.classList.add("tabbing");
});

/** @typedef {{ dialog: Element | null, mode: string | undefined }} ScreenState The open dialog, and the mode of the view. */

/** @returns {ScreenState} */
function currentScreen() {
  return { dialog: root.querySelector("dialog"), mode: root.querySelector("main")?.dataset.mode };
}

/** @param {Element | null} [control] with none, the focus goes to its default place */
function setFocus(control) {
  const next = control ?? root.querySelector("[data-default-focus]") ?? root.querySelector(".squares");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {ScreenState} before
 * @param {Element | null} control the one that the user is still using, if there is one
 */
function moveFocusAfterAction(before, control) {
  const { dialog, mode } = currentScreen();
  if (dialog !== before.dialog) {
    if (!before.dialog) dialogOpener = control;
    control = dialog ? null : dialogOpener;
    // A site around the page may have scrolled the top of the frame away.
    dialog?.scrollIntoView({ block: "nearest" });
  }
  // In another mode, the same element is another button.
  const isStillThere = mode === before.mode && control?.isConnected && !control.matches(":disabled");
  setFocus(isStillThere ? control : null);
}

/**
 * @param {Element} focus
 * @param {string} key
 * @returns {boolean} Whether the control that has the focus has a use of its own for the key.
 */
function isControlsKey(focus, key) {
  if (focus.matches("input[type=text]")) return !/^(Enter|Escape|ArrowUp|ArrowDown|Page.*)$/.test(key);
  if (key === "Enter" || key === " ") return focus.matches("button, select");
  return focus.matches("select, input") && /^(Arrow.*|Page.*|Home|End)$/.test(key);
}
