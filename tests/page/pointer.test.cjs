// Nothing changes under the pointer, and what is selected comes back into sight.
const assert = require("node:assert/strict");
const { testInBoth, until, open, press, centreOf, sees } = require("./browser.cjs");

const hash = (page) => page.evaluate(() => location.hash);
const hasDialog = (page) => page.evaluate(() => document.querySelector("dialog") !== null);

testInBoth("a double click does not undo itself, and quick clicks on a step all count", async (page) => {
  for (const [address, button, clickCount, result] of [
    ["", "Menu", 2, "The program"],
    ["", "help", 2, "next view"],
    ["", "8×8", 2, "Type a number"],
    ["", "predict", 2, "What happens next?"],
    ["", "Tree", 2, "for pruned rows"],
    ["", "play", 2, "pause"],
    ["", "中文", 2, "第 0 步"],
    ["view=solutions", "families", 2, "12 families"],
    ["view=practice", "count", 2, "92 solutions from here"],
    ["", "step →", 6, "step 6 of"],
    ["predict", "show", 6, "step 3 of"],
    ["view=solutions", "next", 4, "solution 5 of"],
  ]) {
    await open(page, `#${address}`);
    await page.mouse.click(...(await centreOf(page, button)), { clickCount });
    await sees(page, result);
  }
});

testInBoth("no choice in the menu moves the menu, so a double click chooses what it is on", async (page) => {
  await page.setViewportSize({ width: 600, height: 520 });
  await open(page, "");
  await press(page, "m");
  for (const option of ["no-undo", "early-base", "partial-undo", "none", "Python", "a row", "short-loop"]) {
    const at = await centreOf(page, option);
    await page.mouse.click(...at, { clickCount: 2 });
    const under = (at) => document.elementFromPoint(...at).closest("[aria-pressed=true]")?.textContent;
    assert.equal(await page.evaluate(under, at), option);
  }
  assert.equal(await hash(page), "#by=rows&language=python&bug=short-loop");
});

testInBoth("the cursor and the tree stay under a dialog", async (page) => {
  for (const address of ["#view=practice", "#step=300&panes=tree"]) {
    await open(page, address);
    await press(page, "?");
    assert(await hasDialog(page));
    // Both are made to take the pointer, so that the browser says what is on top.
    const shows = () => {
      document.querySelector("main").inert = false;
      document.head.insertAdjacentHTML("beforeend", "<style>.cursor::after { pointer-events: auto !important }</style>");
      const { x, y } = document.querySelector("main :is(.cursor, .heading)").getBoundingClientRect();
      return document.elementFromPoint(x + 3, y + 3).closest("main") !== null;
    };
    assert(!(await page.evaluate(shows)), address);
  }
});

testInBoth("a list that was scrolled away comes back to its selection at the next key", async (page) => {
  for (const [address, key, selection] of [
    ["#solution=2", "→", "✓ 2 (1,1)"],
    ["#solution=2", "↓", "► 3 (1,1)"],
    ["#view=solutions", "→", "1 2 3 4"],
  ]) {
    await open(page, address);
    await page.evaluate(() => void (document.querySelector(".long-list").scrollTop = 1e6));
    await until(page, () => document.querySelector("#solution-92, #tile-92") !== null);
    await press(page, key);
    await sees(page, selection);
  }
});
