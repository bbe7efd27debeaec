// Gives both lessons as they are written. Each part's command becomes a link.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const { newTab, open, press, sees } = require("./browser.cjs");

for (const lesson of ["docs/lesson.md", "docs/zh/lesson.md"]) {
  test(lesson, async (t) => {
    const page = await newTab(t);
    let [rows, promisesTwoListings] = [0, false];
    for (const line of readFileSync(`${__dirname}/../../${lesson}`, "utf8").split("\n")) {
      const command = line.match(/^(?:Open|运行) `queens(.*?)`/);
      const row = line.match(/^\| `(.*?)` \| (.*?) \|/);
      if (command) {
        const flags = command[1].includes("speed") ? command[1] : `${command[1]} --speed 100`;
        await open(page, "#" + flags.replace(/ --?/g, "&").replaceAll(" ", "=").slice(1));
        const panes = flags.match(/--panes (\S+)/)?.[1].split(",") ?? [];
        assert(panes.length <= (await page.locator(".pane").count()), line);
        promisesTwoListings = line.includes("140×40");
      }
      if (row) {
        await press(page, row[1].replaceAll("Tab", "j"));
        await sees(page, row[2]);
        if (promisesTwoListings && page.url().includes("iterative")) {
          assert.equal(await page.locator(".listing").count(), 2, line);
          assert.equal(await page.locator(".stack").count(), 1, line);
        }
        rows++;
      }
    }
    assert(rows > 40, `only ${rows} rows were found`);
  });
}
