// The page inside a course site, which a local server stands in for.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { LAPTOP, URL, newTab, press, sees, seesQueens } = require("./browser.cjs");
const { html, served } = require("./site.cjs");

const EMBEDDINGS = {
  src: (frame) => (frame.src = "/queens.html"),
  srcdoc: (frame, html) => (frame.srcdoc = html),
  blob: (frame, html) => (frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }))),
  sandbox: (frame, html) => Object.assign(frame, { sandbox: "allow-scripts", srcdoc: html }),
};

/** Sets `addressWritten`, which is settled when the page next tries to write its address. */
function watchAddress() {
  const write = history.replaceState.bind(history);
  window.addressWritten = new Promise((resolve) => {
    history.replaceState = (...parts) => {
      resolve();
      write(...parts);
    };
  });
}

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
    await frame.getByRole("listbox").hover();
    await page.mouse.wheel(0, 500);
    await frame.evaluate(watchAddress);
    await frame.getByRole("button", { name: "copy link" }).click();
    await sees(frame, "link");
    await frame.evaluate(() => window.addressWritten);
    await page.evaluate(twoFrames);
    assert.equal(await scrolled(), 880);
    assert.equal(page.url(), served("/"));

    for (let presses = 0; !(await page.evaluate(() => document.activeElement.id === "after")); presses++) {
      assert(presses < 40, "Tab does not leave the page");
      await press(page, "Tab");
    }
  });
}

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
