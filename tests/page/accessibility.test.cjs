// axe-core's rules for WCAG 2.2 AA and its best practices, and what a screen reader is given.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const axe = require("axe-core");
const { LAPTOP, phone, newTab, open, press, sees } = require("./browser.cjs");

/** An address, and the keys that follow it. */
const MOMENTS = [
  ["solution=2"],
  ["step=300&stop-at=tests&advance=1&panes=code,stack,tree"],
  ["step=7&iterative&panes=code,stack"],
  ["step=300&panes=arrays,levels"],
  ["step=6&bug=no-undo&stop-at=lines&panes=code,solutions"],
  ["solution=1&bug=one-diagonal&panes=tree,solutions"],
  ["step=6&diagonals=rising"],
  ["step=3&predict", "Enter"],
  ["view=solutions&families"],
  ["view=practice&queens=1,1;3,2;4,3", "f"],
  ["view=compare&step=50"],
  ["bug=no-undo", "m"],
  ["", "?"],
  ["", "n 99 Enter"],
];
const LOOKS = {
  "dark, on a laptop": [LAPTOP, "theme=dark"],
  "light, on a laptop, in Chinese": [{ ...LAPTOP, colorScheme: "light", locale: "zh-CN" }, ""],
  "mono, on a projector": [{ viewport: { width: 1920, height: 1080 } }, "theme=mono"],
  "light, on a phone": [phone(), "theme=light"],
  "dark, on a phone on its side, in Chinese": [phone(740, 360), "locale=zh"],
};

for (const [name, [options, flags]] of Object.entries(LOOKS)) {
  test(`axe-core finds nothing: ${name}`, async (t) => {
    const page = await newTab(t, { ...options, reducedMotion: "reduce" });
    const found = [];
    for (const [address, keys] of MOMENTS) {
      await open(page, `#${address}&${flags}`);
      if (keys) await press(page, keys);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
      for (const { id, nodes } of violations) found.push(`${address} ${keys}: ${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
    }
    assert.deepEqual(found, []);
  });
}

test("the page follows the browser's language and colours", async (t) => {
  const page = await newTab(t, { ...LAPTOP, locale: "zh-CN", colorScheme: "light" });
  await open(page, "");
  await sees(page, "第 0 步，共 4112 步");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh");
  const isBright = () => parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4)) > 128;
  assert(await page.evaluate(isBright));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForSelector("html.dark");
  assert(!(await page.evaluate(isBright)));
});

test("the board is read and played square by square, and each step is announced", async (t) => {
  const page = await newTab(t);
  await open(page, "#n=4&view=practice");
  await page.getByRole("grid").focus();
  const squareInFocus = () => page.evaluate(() => document.getElementById(document.activeElement.getAttribute("aria-activedescendant")).ariaLabel);
  await press(page, "↓ Enter");
  assert.match(await squareInFocus(), /^\(2,1\).*queen/);
  await press(page, "→");
  assert.match(await squareInFocus(), /^\(2,2\).*attacked/);
  await press(page, "↓ ↓");
  assert.match(await squareInFocus(), /^\(4,2\).*safe/);

  // A screen reader follows only a region that stays in the page.
  const status = await page.getByRole("status").elementHandle();
  await press(page, "j j →");
  assert.match(await status.innerText(), /places a queen on \(1,1\)/);
  assert(await status.evaluate((region) => region.isConnected && region.ariaLive === "polite"));
});

test("at 400% zoom nothing scrolls sideways, and the controls can be reached", async (t) => {
  const page = await newTab(t, { viewport: { width: 320, height: 256 } });
  await open(page, "");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.getByRole("button", { name: "step →" }).click();
  await sees(page, "step 1 of 4112");
});
