// A key goes where the screen says that it will.
const assert = require("node:assert/strict");
const { testInBoth, open, press, sees, seesQueens } = require("./browser.cjs");

async function tabTo(page, start) {
  const isThere = (start) => document.activeElement.matches("button") && document.activeElement.textContent.startsWith(start);
  for (let presses = 0; !(await page.evaluate(isThere, start)); presses++) {
    assert(presses < 30, `Tab does not reach ${start}`);
    await press(page, "Tab");
  }
}
/** What a screen reader says of the cursor. */
const squareInFocus = (page) =>
  page.evaluate(() => document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))?.getAttribute("aria-label"));

testInBoth("Enter answers with the cursor's square, whichever button Tab had reached", async (page) => {
  for (const [button, key] of [["back", "p"], ["step", "p"], ["tests", "p"], ["Code", "p"], ["predict", "Enter"]]) {
    await open(page, "#step=3");
    await tabTo(page, button);
    await press(page, key);
    assert.match(await squareInFocus(page), /^\(1,4\)/, button);
    await press(page, "↓ Enter");
    await sees(page, "1 of 1 correct");
  }
  await open(page, "#step=3&predict");
  await tabTo(page, "backtrack");
  await press(page, "↓ Enter");
  await sees(page, "1 of 1 correct");
});

testInBoth("after a view is chosen by keyboard, Enter does what its caption says", async (page) => {
  await open(page, "");
  await tabTo(page, "Practice");
  await press(page, "Enter Enter");
  await seesQueens(page, "(1,1)");
  await open(page, "");
  await tabTo(page, "Solutions");
  await press(page, "Enter Enter");
  await sees(page, "step 218 of 4112");
});

testInBoth("pausing fast play puts new text in the live region", async (page) => {
  await open(page, "#play&no-pauses&speed=20");
  await page.evaluate(() => {
    const caption = document.querySelector(".caption");
    window.before = [caption.getAttribute("aria-live"), caption.firstElementChild];
  });
  await press(page, "Space");
  const after = () => [before[0], before[1].isConnected, document.querySelector(".caption").getAttribute("aria-live")];
  assert.deepEqual(await page.evaluate(after), ["off", false, "polite"]);
});

testInBoth("no key acts on the board behind the help", async (page) => {
  await open(page, "#view=practice");
  await press(page, "? Enter h j Space >");
  await sees(page, "next view");
  await press(page, "Esc");
  await sees(page, "0 of 8 placed");
});
