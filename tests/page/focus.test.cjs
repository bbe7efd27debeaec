// A key goes where the screen says that it will.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { newTab, testInBoth, until, open, press, centreOf, sees, seesQueens } = require("./browser.cjs");

async function tabTo(page, start) {
  const isThere = (start) => document.activeElement.matches("button") && document.activeElement.textContent.startsWith(start);
  for (let presses = 0; !(await page.evaluate(isThere, start)); presses++) {
    assert(presses < 60, `Tab does not reach ${start}`);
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

testInBoth("a button that Tab has reached gives up the keys at the app's next key", async (page) => {
  for (const keys of ["x", "x ? Esc"]) {
    await open(page, "#step=5&predict");
    await tabTo(page, "reset");
    await press(page, keys);
    await sees(page, "Press [Enter] to continue");
    await press(page, "Enter");
    await sees(page, "What happens next?");
    await sees(page, "1 of 1 correct");
  }
});

testInBoth("a button that was clicked is not pressed again by Enter", async (page) => {
  await open(page, "");
  await page.mouse.click(...(await centreOf(page, "step →")));
  await press(page, "Enter Enter →");
  await sees(page, "step 2 of");
});

test("a list that was clicked does not take the next key, and one that Tab has reached does", async (t) => {
  const page = await newTab(t);
  const list = page.getByRole("combobox", { name: "Left strategy" });
  for (const key of ["↓", "f", "PageDown"]) {
    await open(page, "#view=compare&step=50");
    await list.click();
    await press(page, `Esc ${key} →`);
    await until(page, () => /^#view=compare&step=5[12]$/.test(location.hash), key);
  }
  await press(page, "Shift+Tab ↓ ↓");
  await until(page, () => location.hash.includes("strategies=backtracking,backtracking"));
});

testInBoth("in the menu, the arrow keys change the row that has the focus, and no other", async (page) => {
  const rowInFocus = () => page.evaluate(() => document.activeElement.closest(".setting")?.ariaLabel ?? null);
  await open(page, "");
  await press(page, "m");
  assert.equal(await rowInFocus(), "Code in");
  await tabTo(page, "scan");
  await press(page, "→");
  await until(page, () => location.hash.startsWith("#safety=scan"));
  await press(page, "↓");
  assert.equal(await rowInFocus(), "It finds");

  await open(page, "");
  await tabTo(page, "Menu");
  await press(page, "Enter");
  await page.evaluate(() => document.querySelector("dialog .others button").focus());
  await press(page, "→ ← →");
  assert.equal(await rowInFocus(), null);
  await press(page, "Esc");
  assert.deepEqual(await page.evaluate(() => [location.hash, document.activeElement.textContent]), ["", "Menu"]);
});

test("a held Enter that closes the menu answers no question", async (t) => {
  const page = await newTab(t);
  await open(page, "#predict");
  await page.getByRole("button", { name: "Menu" }).click();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await sees(page, "0 of 0 correct");
});
