// Keeps the address bar, and what the tab remembers through a reload, in step with the app.

// In milliseconds. Browsers limit how often the address may change, and Safari refuses for a while.
const ADDRESS_DELAY = 400;
const ADDRESS_RETRY_DELAY = 3000;
/** A frame from `srcdoc` or a `blob:` has none that could be reloaded. */
const HAS_ADDRESS = !/^(about|blob|data):/.test(location.href);
/** The path of a file opens on no other computer, and may show its owner's name. */
const IS_ON_SITE = /^https?:/.test(location.href);

let nextAddress = 0;

/** @returns {string} */
function address() {
  const [query, fragment] = [wasm_bindgen.Page.query_of_site(location.search), page.fragment()];
  return location.href.split(/[?#]/)[0] + query + (fragment && `#${fragment}`);
}

/** A reload may come at any time, so this runs as soon as a gesture or play ends, and not only on a timer. */
function writeAddress() {
  if (!nextAddress) return;
  clearTimeout(nextAddress);
  nextAddress = 0;
  const link = HAS_ADDRESS ? address() : undefined;
  if ((link && link !== location.href) || page.tab_state() !== history.state) remember(link);
}

/** @param {string | undefined} newAddress */
function remember(newAddress) {
  try {
    history.replaceState(page.tab_state(), "", newAddress);
  } catch {
    nextAddress ||= setTimeout(writeAddress, ADDRESS_RETRY_DELAY);
  }
}

/** @param {Element | null} control it keeps the focus */
async function copyLink(control) {
  const link = IS_ON_SITE ? address() : undefined;
  let isCopied = false;
  try {
    if (link) await navigator.clipboard.writeText(link);
    isCopied = link !== undefined;
  } catch {
    // The app shows the link instead.
  }
  act(() => page.report_copy(link, isCopied), { control });
}
