// The main jobs by touch alone, on a phone that is upright and on its side.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { phone, newTab, open, drag, sees, seesQueens } = require("./browser.cjs");

const VIEWS = ["", "bug=no-undo", "step=3&predict", "n=13&solution=5000", "view=solutions", "view=practice", "view=compare"];

/** Taps where the control is drawn, so one that is covered or out of sight fails. */
async function tap(page, role, name) {
  const control = page.getByRole(role, { name }).first();
  if (await page.getByRole("dialog").isVisible()) await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.filter((one) => one.checkVisibility()).map((one) => ({ ...one.getBoundingClientRect().toJSON(), name: one.textContent })));

for (const [width, height] of [[360, 740], [740, 360]]) {
  test(`${width}×${height}: step, play, drag the timeline and open a solution`, async (t) => {
    const page = await newTab(t, phone(width, height));
    await open(page, "");
    await sees(page, "Press [Step] for one step");
    for (const name of [/^step$/, /^step$/, /^step$/, "back"]) await tap(page, "button", name);
    await seesQueens(page, "(1,1) (3,2)");
    await page.getByRole("combobox", { name: "speed" }).selectOption("200/s");
    await tap(page, "button", "play");
    await sees(page, "solution 1 of 92");

    const slider = await page.getByRole("slider").boundingBox();
    const y = slider.y + slider.height / 2;
    await drag(page, { x: slider.x + 18, y }, { x: slider.x + slider.width + 5, y });
    await sees(page, "step 4112 of 4112");
    await tap(page, "button", "step 4112");
    await page.getByRole("textbox").fill("218");
    await tap(page, "button", "OK");
    await seesQueens(page, "(1,1) (5,2) (8,3) (6,4) (3,5) (7,6) (2,7) (4,8)");

    await tap(page, "option", /2 \(1,1\) \(6,2\)/);
    await sees(page, "solution 2 of 92");
    const list = await page.getByRole("listbox").boundingBox();
    const scrolled = () => page.getByRole("listbox").evaluate((list) => list.scrollTop);
    const before = await scrolled();
    await drag(page, { x: list.x + 99, y: list.y + list.height - 5 }, { x: list.x + 99, y: list.y - 60 });
    assert((await scrolled()) > before + 40);
    await sees(page, "step 286 of 4112");
  });

  test(`${width}×${height}: predict, practise, compare, and change the size and the program`, async (t) => {
    const page = await newTab(t, phone(width, height));
    await open(page, "#step=3");
    await tap(page, "button", "predict");
    await tap(page, "gridcell", "(2,4)");
    await sees(page, "1 of 1 correct");
    await tap(page, "button", "stop");

    await tap(page, "button", "Board size");
    await page.getByRole("textbox").fill("４");
    await tap(page, "button", "OK");
    await tap(page, "button", "Practice");
    for (const square of ["(2,1)", "(4,2)", "(1,3)", "(3,4)"]) await tap(page, "gridcell", square);
    await sees(page, "SOLVED");
    await tap(page, "button", "Solutions");
    await tap(page, "button", /^mirror$/);
    await seesQueens(page, "(3,1) (1,2) (4,3) (2,4)");
    await tap(page, "button", "Compare");
    await tap(page, "button", "finish");
    await sees(page, "backtracking wins");

    await tap(page, "button", "Search");
    await tap(page, "button", "Code");
    for (const name of ["Menu", "Python", "no-undo", "close", "wrong step"]) await tap(page, "button", name);
    await sees(page, "Python");
    await sees(page, "never removed");
    await tap(page, "button", "fix bug");
    await sees(page, "BACKTRACK");
    for (const name of ["Menu", "predict"]) await tap(page, "button", name);
    await sees(page, "What happens next?");
    for (const name of ["Menu", "中文"]) await tap(page, "button", name);
    await sees(page, "菜单");
  });
}

for (const [width, height] of [[360, 740], [320, 454], [740, 360], [640, 300], [768, 1024], [1024, 768]]) {
  test(`${width}×${height}: the board, caption and controls are in view, large enough and still`, async (t) => {
    const page = await newTab(t, phone(width, height));
    for (const address of VIEWS.flatMap((view) => [view, `${view}&locale=zh`])) {
      await open(page, `#${address}`);
      const [board, caption, controls] = await Promise.all([".board", ".caption", ".controls"].map((part) => boxesOf(page, part)));
      for (const box of [...board, ...caption, ...controls]) {
        assert(box.top >= 0 && box.left >= 0 && box.bottom <= height + 0.5 && box.right <= width + 0.5, `${address}: ${JSON.stringify(box)}`);
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, address);
      for (const box of await boxesOf(page, "button, select, input, .items > *")) {
        assert(Math.min(box.width, box.height) > 43.9, `${address}: ${JSON.stringify(box)}`);
      }

      const places = async () => (await boxesOf(page, "header button, .controls :is(button, select, input)")).map(({ x, y }) => [x, y]);
      const before = await places();
      for (const index of [2, 2, 2, 1, 1, 0]) {
        const box = (await boxesOf(page, ".buttons > button"))[index];
        await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
        assert.deepEqual(await places(), before, address);
      }
    }
  });
}

test("the menu numbers the diagonals, and a tap on an element shows its own", async (t) => {
  const page = await newTab(t, phone(390, 664));
  await open(page, "#step=3");
  for (const name of ["Menu", "number the diagonals"]) await tap(page, "button", name);
  await sees(page, "Each number is i+j-2, an index of b.");
  await sees(page, "0 1 2 3 4 5 6 7 2 1 2 3 4 5 6 7 8");
  await page.getByRole("row", { name: "c \\" }).getByRole("cell").nth(13).tap();
  await sees(page, "c[13] stands for every square where i-j+7 = 13.");
  const marked = await page.locator(".square:has(.highlight.pointer)").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(marked, ["(1,7) attacked, diagonal 13", "(2,8) safe, diagonal 13"]);
  assert(page.url().includes("diagonals=falling"));
});

test("pinching zooms", async (t) => {
  const page = await newTab(t, phone());
  await open(page, "");
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = (apart) => [{ id: 0, x: 180 - apart, y: 200 }, { id: 1, x: 180 + apart, y: 200 }];
  await touch("touchStart", fingers(30));
  for (let apart = 40; apart <= 150; apart += 10) await touch("touchMove", fingers(apart));
  await touch("touchEnd", []);
  await page.waitForFunction(() => visualViewport.scale > 1.5);
});
