// Sweeps the size of the window. Each moment gets the common sizes and its own share of the others.
// With EVERY_SIZE=1, each gets them all, which takes about ten minutes.
const assert = require("node:assert/strict");
const { testInBoth } = require("./browser.cjs");
const { served } = require("./site.cjs");

// At 544×450 the boards have the least width.
const COMMON = [[320, 450], [375, 553], [390, 664], [544, 450], [740, 360], [1024, 768], [1280, 720], [1366, 650]];
// 544 and 928 are where the arrangement changes.
const WIDTHS = [320, 344, 360, 412, 480, 543, 544, 600, 667, 768, 844, 927, 928, 1024, 1152, 1280, 1440, 1920];
const HEIGHTS = [450, 480, 510, 543, 544, 600, 664, 720, 800, 900, 1080];
const OTHERS = [[568, 320], [640, 300], [844, 340], ...WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height]))];
const SHARES = process.env.EVERY_SIZE ? 1 : 13;

const MOMENTS = [
  "solution=60",
  "n=13&solution=5000",
  "step=302&stop-at=lines&advance=3&language=python&panes=code,stack,tree",
  "step=6&iterative&stop-at=lines&advance=4&panes=code,stack",
  "step=3000&panes=arrays,levels",
  "step=3000&panes=tree",
  "step=216&panes=stack",
  "step=6&bug=no-undo&panes=code,solutions",
  "n=4&step=5&bug=early-base&by=rows&panes=code",
  "step=7&bug=abs-diagonal&by=rows&diagonals=falling&stop-at=tests&advance=1",
  "step=7&predict&panes=code",
  "view=solutions&solution=60",
  "view=practice&queens=1,1;5,2;8,3;6,4;3,5",
  "view=compare&step=2000",
  "n=13&view=compare&step=900",
].flatMap((moment) => [moment, `${moment}&locale=zh`]);

/** Runs in the site: opens `address` in the frame, and gives what is wrong at each of `sizes`. */
async function sweep([address, sizes]) {
  const frame = document.querySelector("iframe");
  const nextFrame = () => new Promise(requestAnimationFrame);
  frame.src = address;
  while (!frame.contentDocument?.querySelector("main")) await nextFrame();
  const page = frame.contentDocument;
  const all = (selector) => [...page.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0);
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // A line of code may be longer than its pane, and is read from its start.
    return [x + (element.matches(".line") ? 20 : width / 2), y + height / 2];
  };
  const isInSight = (element) => element.contains(page.elementFromPoint(...centre(element)));
  const isScrolledAway = (element) => {
    const [box, [, y]] = [element.closest(".scrolls")?.getBoundingClientRect(), centre(element)];
    return box && (y < box.top + 1 || y > box.bottom - 1);
  };
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const asked = new URLSearchParams(address.split("#")[1]).get("panes")?.split(",") ?? [];

  const faults = [];
  for (const [width, height] of sizes) {
    const check = (isWell, what, element) => isWell || faults.push(`${width}×${height} ${what} ${element?.textContent.slice(0, 30) ?? ""}`);
    Object.assign(frame, { width, height });
    await nextFrame();
    await nextFrame();
    check(!overflows(page.documentElement), "the page scrolls");
    // The elements of an array are left out, since WebKit lays its scrollbars over those at the edge.
    for (const control of all("button, select, input, [data-command]:not(td)")) {
      check(isScrolledAway(control) || isInSight(control), "covered:", control);
    }
    for (const button of all("button")) check(!overflows(button), "too long:", button);
    const line = /marked l|标出的/.test(page.querySelector(".caption").textContent) ? ".broken" : ".running";
    check(line === ".running" || all(line).length > 0, "the caption speaks of a line, with no code");
    for (const marked of all(`${line}, .arrays .highlight, .tree .highlight, .stack [data-follow], [aria-selected=true], .cursor`)) {
      check(isInSight(marked), "out of sight:", marked);
    }
    for (const box of all("nav, .caption, .lane, .panes, .scrolls:has(> pre)")) check(!overflows(box), "cut off:", box);
    for (const board of all(".board")) check(board.clientWidth >= 95, "the board is tiny");
    for (const listing of all(".listing")) {
      check([...listing.querySelectorAll(".line")].filter(isInSight).length >= (height < 450 ? 4 : 5), "too little code");
    }
    const hasRemark = all(".no-room").length > 0;
    check(all(".pane").length >= asked.length || hasRemark, "a pane is left out in silence");
    if (address.includes("iterative")) {
      check(all(".listing").length === 2 || hasRemark, "a listing is left out in silence");
      check(all(".listing").length === 2 || width < 1024 || height < 544 || height > width, "a laptop has one listing");
    }
    // Where a view's panes take turns, each is opened, and the first one last.
    for (const tab of address.includes("view=") ? all(".panel .tabs button").reverse() : []) {
      if (tab.getAttribute("aria-pressed") === "false") tab.click();
      check(isInSight(tab), "covered:", tab);
      for (const box of all(".panes, .scrolls:has(> pre)")) check(!overflows(box) || height < 450, "cut off:", box);
    }
  }
  return faults;
}

testInBoth("at every size, each control can be reached and what is marked is in sight", async (page) => {
  const faults = [];
  for (const [number, moment] of MOMENTS.entries()) {
    const sizes = [...COMMON, ...OTHERS.filter((_, at) => at % SHARES === number % SHARES)];
    await page.goto(served("/frame"));
    const found = await page.evaluate(sweep, [`/queens.html#${moment}`, sizes]);
    faults.push(...found.map((fault) => `${moment}: ${fault}`));
  }
  assert.equal(faults.join("\n"), "");
});
