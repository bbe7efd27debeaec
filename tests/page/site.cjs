// A local server that stands in for a course site. It serves the page at any other path.
const { readFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { after, before } = require("node:test");
const { FILE } = require("./browser.cjs");

const html = readFileSync(FILE, "utf8");
const HEAD = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
const SITES = {
  "/": `${HEAD}<a href="#">before</a><div style="height: 900px"></div>
    <iframe width="1000" height="600"></iframe><a id="after" href="#">after</a><div style="height: 2000px"></div>`,
  // A test gives this frame any size, which no browser lets it do to a window.
  "/frame": `${HEAD}<iframe style="position: fixed; top: 0; left: 0; border: 0"></iframe>`,
};
const server = createServer((request, response) => {
  const policy = new URLSearchParams(request.url.split("?")[1]).get("policy");
  response.writeHead(200, { "Content-Type": "text/html", ...(policy && { "Content-Security-Policy": policy }) });
  response.end(SITES[request.url] ?? html);
});
before(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
after(() => server.close().closeAllConnections());
const served = (path) => `http://127.0.0.1:${server.address().port}${path}`;

module.exports = { html, served };
