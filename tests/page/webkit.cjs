// Playwright drives only its own build of WebKit. This drives the installed one through WebDriver,
// and gives it the few methods of Playwright's page that the tests for both browsers use.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createServer } = require("node:net");
const { after } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");

const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Escape: "\uE00C", Space: " ", End: "\uE010", Home: "\uE011",
  ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015",
};

let driver, session;
let turned = 0;
after(async () => {
  await session?.then((send) => send("", undefined, "DELETE")).catch(() => {});
  if (driver) process.kill(-driver.pid);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a function that sends a command to the new session. */
async function start() {
  const port = await freePort();
  // There is no graphics card.
  const env = { ...process.env, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const command = ["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`];
  driver = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 300 && !(await request("/status").catch(() => null)); tries++) await sleep(100);
  const { sessionId } = await request("/session", { capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } } });
  const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
  return send;
}

async function newWebKitTab() {
  const send = await (session ??= start());
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (code, argument = null) => {
    const script = typeof code === "string" ? `return ${code}` : `return (${code})(arguments[0])`;
    return send("/execute/sync", { script, args: [argument] });
  };
  async function setViewportSize({ width, height }) {
    const [across, down] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await send("/window/rect", { width: width + across, height: height + down });
  }
  await setViewportSize({ width: 1280, height: 720 });
  let at;
  const move = (x, y) => act("pointer", [{ type: "pointerMove", ...(at = { x: Math.round(x), y: Math.round(y) }) }]);
  return {
    evaluate,
    setViewportSize,
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    keyboard: { press: (key) => act("key", ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))) },
    mouse: {
      move,
      // WebKit turns the wheel by the difference from its last turn.
      wheel: (deltaX, deltaY) => act("wheel", [{ type: "scroll", ...at, deltaX, deltaY: (turned += deltaY) }]),
      async click(x, y, { clickCount = 1 } = {}) {
        await move(x, y);
        const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        await act("pointer", Array(clickCount).fill(click).flat());
      },
    },
  };
}

module.exports = { newWebKitTab };
