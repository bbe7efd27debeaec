// Paints the app's cells on a canvas. Blocks and lines are drawn as shapes, so that they meet
// without seams in any font.

/** The words that `Page::draw` gives for each cell: its character, two colours and its modifiers. */
const WORDS = 4;
const [BOLD, UNDERLINED, REVERSED, CROSSED_OUT] = [1, 8, 64, 256];
/** A colour that is not in the palette: the theme has left it to the screen. */
const UNSET = 256;
const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Noto Sans Mono", monospace';
/** Each character's place in this string has a bit for each quarter that it fills. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** The same for arms to the left, right, top and bottom. */
const LINES = ["   ─ ┘└┴ ┐┌┬│┤├┼", "     ╯╰  ╮╭     ", "   ━ ┛┗  ┓┏ ┃   "];

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * An entry of xterm's palette, from 16 up.
 * @param {number} entry
 * @returns {string}
 */
function colour(entry) {
  const level = (/** @type {number} */ step) => (step % 6 ? 55 + 40 * (step % 6) : 0);
  const [cube, grey] = [entry - 16, 8 + 10 * (entry - 232)];
  const parts = entry >= 232 ? [grey, grey, grey] : [cube / 36, cube / 6, cube].map(Math.floor).map(level);
  return `rgb(${parts})`;
}

/**
 * Fills part of a cell, given in fractions of it, on whole pixels.
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} cell
 * @param {[number, number, number, number]} part its left, top, right and bottom
 */
function fill(pen, { x, y, width, height }, [left, top, right, bottom]) {
  const [x0, y0] = [Math.round(x + left * width), Math.round(y + top * height)];
  const [x1, y1] = [Math.round(x + right * width), Math.round(y + bottom * height)];
  pen.fillRect(x0, y0, Math.max(x1 - x0, 1), Math.max(y1 - y0, 1));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Box} cell
 * @param {string} glyph
 */
function paintGlyph(pen, cell, glyph) {
  const [quarters, eighths] = [QUARTERS.indexOf(glyph), "▁▂▃▄▅▆▇".indexOf(glyph) + 1];
  const weight = LINES.findIndex((arms) => arms.includes(glyph));
  if (quarters >= 0) {
    for (const at of [0, 1, 2, 3].filter((at) => quarters & (1 << at))) {
      fill(pen, cell, [(at % 2) / 2, (at >> 1) / 2, (at % 2) / 2 + 0.5, (at >> 1) / 2 + 0.5]);
    }
  } else if (eighths > 0) {
    fill(pen, cell, [0, 1 - eighths / 8, 1, 1]);
  } else if (weight >= 0) {
    const arms = LINES[weight].indexOf(glyph);
    // Whole pixels, so that rounding leaves every line equally thick.
    const pixels = Math.ceil(cell.width * (weight === 2 ? 0.25 : 0.08));
    const [across, down] = [pixels / cell.width / 2, pixels / cell.height / 2];
    const [left, top, right, bottom] = [0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down];
    fill(pen, cell, [arms & 1 ? 0 : left, top, arms & 2 ? 1 : right, bottom]);
    fill(pen, cell, [left, arms & 4 ? 0 : top, right, arms & 8 ? 1 : bottom]);
  } else {
    pen.fillText(glyph, cell.x + cell.width / 2, cell.y + cell.height * 0.77, cell.width * 1.2);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint32Array} cells
 * @param {number} columns
 */
function paint(canvas, cells, columns) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const count = cells.length / WORDS;
  const [width, height] = [canvas.width / columns, (canvas.height * columns) / count];
  const font = `${Math.min(height / 1.2, width / 0.6)}px ${FONTS}`;
  pen.textAlign = "center";
  // All the grounds come first, so that none covers the edge of a wide glyph.
  for (const isGround of [true, false]) {
    let weight = -1;
    for (let at = 0; at < count; at++) {
      const [code, ink, ground, modifiers] = cells.subarray(at * WORDS, (at + 1) * WORDS);
      const cell = { x: (at % columns) * width, y: Math.floor(at / columns) * height, width, height };
      const entries = [ink === UNSET ? 253 : ink, ground === UNSET ? 16 : ground];
      pen.fillStyle = colour(entries[Number(isGround !== Boolean(modifiers & REVERSED))]);
      if (isGround) {
        fill(pen, cell, [0, 0, 1, 1]);
        continue;
      }
      if (weight !== (modifiers & BOLD)) {
        weight = modifiers & BOLD;
        pen.font = (weight ? "bold " : "") + font;
      }
      paintGlyph(pen, cell, String.fromCodePoint(code));
      if (modifiers & UNDERLINED) fill(pen, cell, [0, 0.88, 1, 0.92]);
      if (modifiers & CROSSED_OUT) fill(pen, cell, [0, 0.52, 1, 0.56]);
    }
  }
}
