// A laptop: keys, the focus, the mouse and the address bar.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { URL, LAPTOP, newTab, open, press, sees, seesQueens } = require("./browser.cjs");
const { served } = require("./site.cjs");

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

test("the arrow keys reach all 92 solutions, and the list follows", async (t) => {
  const page = await newTab(t);
  await open(page, "");
  await press(page, "→ → →");
  await seesQueens(page, "(1,1) (3,2) (5,3)");
  for (let number = 1; number <= 92; number++) {
    await press(page, "↓");
    await sees(page, `solution ${number} of 92`);
    await sees(page, `► ${number} (`);
  }
  await seesQueens(page, "(8,1) (4,2) (1,3) (3,4) (6,5) (2,6) (7,7) (5,8)");
});

test("a queen slides, unless the browser asks for less motion", async (t) => {
  for (const [reducedMotion, slides] of [["no-preference", true], ["reduce", false]]) {
    const page = await newTab(t, { ...LAPTOP, reducedMotion });
    await open(page, "#step=1");
    const isMoving = await page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return document.querySelector(".moving") !== null;
    });
    assert.equal(isMoving, slides);
    await seesQueens(page, "(1,1) (3,2)");
  }
});

test("Space plays after a click, and presses a button that Tab has reached", async (t) => {
  const page = await newTab(t);
  await open(page, "#n=4&speed=100");
  await page.getByRole("button", { name: "step →" }).click();
  await press(page, "Space");
  await sees(page, "solution 1 of 2");
  await press(page, "Home Tab Tab Tab Tab Space Enter");
  await sees(page, "step 2 of 32");
});

test("a dialog takes the focus and gives it back", async (t) => {
  const page = await newTab(t);
  await open(page, "");
  await press(page, "Tab Tab Tab Tab Tab");
  assert.match(await focused(page), /Board size/);
  await press(page, "Enter x Enter");
  assert.notEqual(await page.getByRole("alert").innerText(), "");
  await press(page, "6 Enter");
  await sees(page, "step 0 of 304");
  assert.match(await focused(page), /Board size/);
});

test("the help has the page's keys, and the browser keeps its own", async (t) => {
  const page = await newTab(t);
  await open(page, "");
  const isLeftAlone = (key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }));
  for (const key of [{ key: "F5" }, { key: "Tab" }, { key: "l", ctrlKey: true }, { key: "ArrowLeft", altKey: true }, { key: "+", metaKey: true }]) {
    assert(await page.evaluate(isLeftAlone, key), key.key);
  }
  await press(page, "?");
  await sees(page, "j next view");
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /quit|Ctrl|F5|Tab|select text/);
  await press(page, "?");
  await sees(page, "step 0 of 4112");
});

test("a solution can be selected as text, and that does not open it", async (t) => {
  const page = await newTab(t);
  await open(page, "");
  const box = await page.locator("#solution-2 span").boundingBox();
  await page.mouse.move(box.x + 1, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 5, box.y + 5, { steps: 4 });
  await page.mouse.up();
  assert.equal(await page.evaluate(() => getSelection().toString()), "(1,1) (6,2) (8,3) (3,4) (7,5) (4,6) (2,7) (5,8)");
  await sees(page, "step 0 of 4112");
  await page.locator("#solution-3").click();
  await sees(page, "solution 3 of 92");
});

test("the address follows the app, the app follows the address, and a button copies it", async (t) => {
  const page = await newTab(t, { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(served("/queens.html?n=6&id=7&step=20"));
  await sees(page, "step 20 of 304");
  await press(page, "j j Enter");
  await page.waitForURL(served("/queens.html?id=7#n=6&view=practice&queens=1,1"));
  await page.getByRole("button", { name: "copy link" }).click();
  await sees(page, "The link is copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  await page.evaluate(() => (location.hash = "n=4&solution=2&step=<img src=x>"));
  await sees(page, '"step=<img src=x>" in the link was ignored');
  await seesQueens(page, "(3,1) (1,2) (4,3) (2,4)");
});

test("opened from a folder, the address follows the app, but its path is neither copied nor shown", async (t) => {
  const page = await newTab(t, { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, "#n=6");
  await page.evaluate(() => navigator.clipboard.writeText("earlier"));
  await press(page, "→");
  await page.waitForURL(`${URL}#n=6&step=1`);
  await page.getByRole("button", { name: "copy link" }).click();
  await sees(page, "Add this to the address of queens.html: #n=6&step=1");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "earlier");
});

test("the last of 73,712 solutions can be scrolled to and opened", async (t) => {
  const page = await newTab(t);
  for (const [address, item] of [["#n=13", "#solution-73712"], ["#n=13&view=solutions", "#tile-73712"]]) {
    await open(page, address);
    await page.getByRole("listbox").evaluate((list) => (list.scrollTop = list.scrollHeight));
    await page.locator(item).click();
    await sees(page, "solution 73712 of 73712");
  }
});
