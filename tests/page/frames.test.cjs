// The page inside a course site, which a local server stands in for.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const { LAPTOP, URL, phone, newTab, testInBoth, until, press, drag, sees, seesQueens } = require("./browser.cjs");
const { html, served } = require("./site.cjs");

const EMBEDDINGS = {
  src: (frame) => (frame.src = "/queens.html"),
  srcdoc: (frame, html) => (frame.srcdoc = html),
  blob: (frame, html) => (frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }))),
  sandbox: (frame, html) => Object.assign(frame, { sandbox: "allow-scripts", srcdoc: html }),
};

/** A smooth scroll that has been asked for has begun by then. */
const twoFrames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

for (const [name, embed] of Object.entries(EMBEDDINGS)) {
  test(`it works in a frame, and leaves the site where it is: ${name}`, async (t) => {
    const page = await newTab(t);
    await page.goto(served("/"));
    await page.locator("iframe").evaluate(embed, html);
    await page.frameLocator("iframe").locator("main").waitFor();
    const frame = page.frames()[1];
    const scrolled = () => page.evaluate(() => scrollY);
    assert.equal(await scrolled(), 0);

    await page.evaluate(() => scrollTo(0, 880));
    await frame.locator(".caption").click();
    await press(page, "End ↑ ↓ ↓ PageDown Home Space Space Home n 4 Enter ↓ ↓ j j End PageDown j j");
    await seesQueens(frame, "(3,1) (1,2) (4,3) (2,4)");
    await frame.getByRole("button", { name: "copy link" }).click();
    await sees(frame, name === "src" ? "link" : "no link that others can open. Add this to the address of queens.html: #n=4&step=20");
    await page.evaluate(twoFrames);
    assert.equal(await scrolled(), 880);
    assert.equal(page.url(), served("/"));

    for (let presses = 0; !(await page.evaluate(() => document.activeElement.id === "after")); presses++) {
      assert(presses < 40, "Tab does not leave the page");
      await press(page, "Tab");
    }
  });
}

/** In a frame with the style that the manual gives it. */
async function embed(page, address) {
  const style = readFileSync(`${__dirname}/../../docs/page.md`, "utf8").match(/<iframe[^>]*style="(.*?)"/)[1];
  await page.goto(served("/"));
  await page.evaluate((attributes) => {
    Object.assign(document.querySelector("iframe"), attributes);
    scrollTo(0, 880);
  }, { src: address, style });
  await until(page, () => document.querySelector("iframe").contentDocument.querySelector("main") !== null);
}

/** The centre of a part of the framed page, in the site's window. */
const placeOf = (page, part) =>
  page.evaluate((part) => {
    const frame = document.querySelector("iframe");
    const [outer, inner] = [frame, frame.contentDocument.querySelector(part)].map((one) => one.getBoundingClientRect());
    return { x: outer.x + inner.x + inner.width / 2, y: outer.y + inner.y + inner.height / 2 };
  }, part);

// The list has no more to scroll on 4×4.
const PARTS = [".squares", ".caption", ".long-list", "header"];

testInBoth("the wheel over any part of the app scrolls the site", async (page) => {
  for (const part of PARTS) {
    await embed(page, "/queens.html#n=4");
    const { x, y } = await placeOf(page, part);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 200);
    await until(page, () => scrollY > 900, part);
  }
});

test("a swipe over any part of the app scrolls the site", async (t) => {
  const page = await newTab(t, phone(390, 664));
  for (const part of PARTS) {
    await embed(page, "/queens.html#n=4");
    const from = await placeOf(page, part);
    await drag(page, from, { ...from, y: from.y + 90 });
    await until(page, () => scrollY < 850, part);
  }
});

test("on the timeline, a swipe scrolls the site, and only a tap or a drag moves the search", async (t) => {
  const page = await newTab(t, phone(390, 664));
  await embed(page, "/queens.html#n=4");
  const frame = page.frames()[1];
  const from = await placeOf(page, ".slider");
  await drag(page, from, { x: from.x + 5, y: from.y - 90 });
  await until(page, () => scrollY > 900);
  await sees(frame, "step 0 of 32");
  assert.equal(await frame.getByRole("slider").inputValue(), "0");

  await embed(page, "/queens.html#n=4");
  await page.touchscreen.tap(from.x, from.y);
  await sees(page.frames()[1], "step 16 of 32");
});

test("a key that scrolls a box does not go on to scroll the site", async (t) => {
  const page = await newTab(t);
  const keys = "PageDown PageDown PageDown PageDown End ↓ PageDown";
  for (const [opening, box] of [["?", "#help .scrolls"], ["m", null], ["g", null], ["Tab", null]]) {
    await embed(page, "/queens.html#n=4");
    const frame = page.frames()[1];
    await frame.locator(".caption").click();
    await press(page, opening);
    if (opening === "Tab") await frame.locator(".caption").focus();
    await press(page, keys);
    for (let frames = 0; frames < 5; frames++) await page.evaluate(twoFrames);
    assert.equal(await page.evaluate(() => scrollY), 880, opening);
    if (box) assert((await frame.locator(box).evaluate((box) => box.scrollTop)) > 0);
  }
});

testInBoth("a prompt opens in sight when the top of the frame is not", async (page) => {
  await embed(page, "/queens.html#n=4");
  await page.evaluate(() => scrollTo(0, 1350));
  const { x, y } = await placeOf(page, ".step");
  await page.mouse.click(x, y);
  await until(page, () => document.querySelector("iframe").contentDocument.querySelector("#prompt") !== null);
  for (const part of ["#prompt h2", "#number"]) assert((await placeOf(page, part)).y > 0, part);
});

test("the manual's frame fits a phone on its side", async (t) => {
  const page = await newTab(t, phone(740, 360));
  await embed(page, "/queens.html");
  await page.evaluate(() => document.querySelector("iframe").scrollIntoView());
  for (const part of ["header", ".squares", ".buttons"]) {
    const { y } = await placeOf(page, part);
    assert(y > 0 && y < 360, part);
  }
});

test("where it cannot run, it says why", async (t) => {
  const page = await newTab(t);
  for (const policy of ["script-src 'self'", "script-src 'unsafe-inline'", "sandbox"]) {
    await page.goto(served(`/queens.html?policy=${policy}`));
    await page.getByText("It needs JavaScript and WebAssembly").waitFor();
  }
  await page.goto(served("/queens.html?policy=script-src 'unsafe-inline' 'wasm-unsafe-eval'"));
  await sees(page, "step 0 of 4112");
  assert(await page.getByText("It needs JavaScript").isHidden());

  const withoutScripts = await newTab(t, { ...LAPTOP, javaScriptEnabled: false });
  await withoutScripts.goto(URL);
  await withoutScripts.getByText("本页面无法在这里运行").waitFor();
});
