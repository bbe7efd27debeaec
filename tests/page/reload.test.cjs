// Nothing is lost by a reload, however soon it comes.
const { testInBoth, until, open, press, centreOf, sees, seesQueens } = require("./browser.cjs");

async function reload(page) {
  await page.reload();
  await until(page, () => document.querySelector("main") !== null);
}

testInBoth("a reload keeps the step that was just taken", async (page) => {
  await open(page, "?n=6");
  await press(page, "→");
  await reload(page);
  await page.mouse.click(...(await centreOf(page, "step →")));
  await reload(page);
  await sees(page, "step 2 of 304");
});

testInBoth("a reload from another view or size keeps the practice board, and Undo takes one queen", async (page) => {
  await open(page, "#view=practice&queens=1,1;3,2");
  await press(page, "↓ → → Enter j <");
  await reload(page);
  await page.evaluate(() => void (location.hash = "step=5"));
  await sees(page, "step 5 of 4112");
  await reload(page);
  await press(page, "j j");
  await seesQueens(page, "(1,1) (3,2) (2,3)");
  await press(page, "u");
  await seesQueens(page, "(1,1) (3,2)");
});

testInBoth("a reload keeps the letter keys off", async (page) => {
  await open(page, "");
  await press(page, "m");
  await page.mouse.click(...(await centreOf(page, "use letter and number keys")));
  await reload(page);
  await press(page, "j →");
  await sees(page, "step 1 of 4112");
});
