// Opens target/queens.html in Chromium. Any request or error of the page fails the test.
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const path = require("node:path");
const { after, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");
const { newWebKitTab } = require("./webkit.cjs");

const FILE = path.join(__dirname, "../../target/queens.html");
const URL = pathToFileURL(FILE).href;
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const phone = (width = 360, height = 740) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
const installed = (program) => execSync(`command -v ${program}`).toString().trim();

let browser;
after(async () => (await browser)?.close());

/** A new tab, which closes with the test `t`. */
async function newTab(t, options = LAPTOP) {
  browser ??= chromium.launch({ executablePath: installed("chromium") });
  const context = await (await browser).newContext({ locale: "en-GB", colorScheme: "dark", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("request", (request) => request.resourceType() === "document" || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(15_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** `body` gets a laptop's tab, and may use only what `webkit.cjs` gives it. */
function testInBoth(name, body) {
  test(`Chromium: ${name}`, async (t) => body(await newTab(t)));
  test(`WebKit: ${name}`, async () => body(await newWebKitTab()));
}

/** Waits until `condition`, which runs in the page, is true. */
async function until(page, condition, argument) {
  for (const deadline = Date.now() + 20_000; !(await page.evaluate(condition, argument)); ) {
    assert(Date.now() < deadline, `never true: ${condition} of ${argument}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(URL + address);
  await until(page, () => document.querySelector("main") !== null);
}

/** Presses keys, named as the docs name them. A number is typed digit by digit. */
async function press(page, keys) {
  const names = { "←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", Esc: "Escape" };
  for (const name of keys.split(" ")) {
    for (const key of /^\d+$/.test(name) ? name : [names[name] ?? name]) await page.keyboard.press(key);
  }
}

/** A finger, in Chromium. */
async function drag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (let part = 0.1; part < 1.05; part += 0.1) {
    await touch("touchMove", [{ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }]);
  }
  await touch("touchEnd", []);
}

/** The centre of the first button, in the dialog if one is open, whose words start so. It is scrolled into sight. */
function centreOf(page, start) {
  return page.evaluate((start) => {
    const buttons = [...(document.querySelector("dialog") ?? document).querySelectorAll("button")];
    const button = buttons.find((one) => one.textContent.replace("Board size ", "").startsWith(start));
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, start);
}

/** Runs in the page: the text that is in the window, with nothing over it and not scrolled away. */
function textInSight() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, document.createRange()];
    range.selectNode(node);
    const isInSight = (box) =>
      box.width > 0 && node.parentElement.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
    if (!node.data.trim() || (boxes.length > 0 && boxes.every(isInSight))) text += node.data;
  }
  return text;
}

/** Waits until `phrase` can be read. Spaces do not count, since the layout supplies some. */
async function sees(page, phrase) {
  const condition = `(${textInSight})().replace(/\\s/g, "").includes(${JSON.stringify(phrase.replace(/\s/g, ""))})`;
  for (const deadline = Date.now() + 20_000; !(await page.evaluate(condition)); ) {
    if (Date.now() > deadline) assert.fail(`"${phrase}" is not in sight:\n${(await page.evaluate(textInSight)).trim()}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** The squares on which a queen is painted, as in "(1,1) (3,2)". It goes by where things are drawn. */
function queens(page) {
  return page.evaluate(() => {
    const squares = [...document.querySelector(".squares").querySelectorAll(".square")];
    const [n, first] = [Math.sqrt(squares.length), squares[0].getBoundingClientRect()];
    const found = [];
    for (const shape of document.querySelector(".squares").querySelectorAll(".queen:not(.lifted) use")) {
      const box = shape.getBoundingClientRect();
      const place = (offset) => Math.ceil(offset / first.width);
      const [row, column] = [place(box.y + box.height / 2 - first.y), place(box.x + box.width / 2 - first.x)];
      if (box.width > first.width / 2 && getComputedStyle(shape).fill !== "none") found[column * n + row] = `(${row},${column})`;
    }
    return found.flat().join(" ");
  });
}

/** Waits until the queens have stopped sliding, and stand on `squares`. */
async function seesQueens(page, squares) {
  await until(page, () => !document.querySelector(".moving"));
  assert.equal(await queens(page), squares);
}

module.exports = { FILE, URL, LAPTOP, phone, installed, newTab, testInBoth, until, open, press, drag, centreOf, sees, seesQueens };
