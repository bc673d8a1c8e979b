// Draws a scene and its answer on a canvas. All lengths are in cells.

/** @import { Point } from "../knight.js" */
/** @import { Answer, Scene } from "./scene.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** The sides of a cell, in pixels, from which grid lines and numbers are worth drawing. */
const GRID_FROM = 8;
const NUMBERS_FROM = 22;

/** The least diameter of an end, in pixels. */
const END_SIZE = 24;

/** The ends' emblems, in a box from -50 to 50. */
const KNIGHT = new Path2D(
  "M-19 29H23C26 4 21-19 0-25L-3-35L-10-24C-15-21-18-15-21-9L-29 2C-30 7-24 11-20 9L-13 4C-9 4-5 2-2-1C-3 10-17 14-19 29Z",
);
const FLAG = new Path2D("M-18 30V-29H28L17-13L28 3H-10V30Z");

const style = getComputedStyle(document.documentElement);

/** @param {string} name */
const colour = (name) => style.getPropertyValue(`--${name}`);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Answer} answer
 * @param {{field: boolean, cursor: boolean}} show
 */
export function draw(canvas, scene, answer, show) {
  const { width, height } = scene.board;
  const side = canvas.clientWidth / width;
  const scale = Math.ceil(side * devicePixelRatio); // Whole pixels, so that no seam shows between cells.
  canvas.width = width * scale;
  canvas.height = height * scale;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.lineJoin = "round";

  drawCells(pen, scene, show.field ? answer.field : undefined, side >= NUMBERS_FROM);
  if (side >= GRID_FROM) drawGrid(pen, width, height, 1 / scale);
  drawRoute(pen, scene.start, answer.route ?? [], side);
  const endSize = Math.max(0.88, END_SIZE / side);
  drawEnd(pen, scene.goal, FLAG, colour("route"), endSize);
  drawEnd(pen, scene.start, KNIGHT, colour("ink"), endSize);
  if (show.cursor) drawCursor(pen, scene.cursor, side);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Int32Array | undefined} field
 * @param {boolean} numbered
 */
function drawCells(pen, { board }, field, numbered) {
  const shades = ramp(field?.reduce((most, moves) => Math.max(most, moves)) ?? 0);
  const [wall, plain] = [colour("wall"), colour(field ? "unreached" : "open")];
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const moves = field?.[y * board.width + x] ?? -1;
      pen.fillStyle = moves >= 0 ? shades[moves] : board.isBlocked({ x, y }) ? wall : plain;
      pen.fillRect(x, y, 1, 1);
      if (numbered && moves > 0) drawNumber(pen, { x, y }, moves, `${colour("ink")}c0`, "normal");
    }
  }
}

/**
 * A colour for each number of moves up to the most.
 * @param {number} most
 */
function ramp(most) {
  const stops = ["near", "middle", "far"].map((name) => {
    return [1, 3, 5].map((digit) => parseInt(colour(name).slice(digit, digit + 2), 16));
  });
  return Array.from({ length: most + 1 }, (_, moves) => {
    const along = (2 * moves) / Math.max(most, 1);
    const stop = along < 1 ? 0 : 1;
    const mixed = stops[stop].map((from, channel) => from + (stops[stop + 1][channel] - from) * (along - stop));
    return `rgb(${mixed.map(Math.round)})`;
  });
}

/**
 * @param {Pen} pen
 * @param {number} width
 * @param {number} height
 * @param {number} thickness
 */
function drawGrid(pen, width, height, thickness) {
  pen.fillStyle = `${colour("ink")}22`;
  for (let x = 1; x < width; x++) pen.fillRect(x, 0, thickness, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y, width, thickness);
}

/**
 * @param {Pen} pen
 * @param {Point} start
 * @param {Point[]} route
 * @param {number} side
 */
function drawRoute(pen, start, route, side) {
  pen.beginPath();
  for (const { x, y } of [start, ...route]) pen.lineTo(x + 0.5, y + 0.5);
  strokeOutlined(pen, Math.max(0.1, 3 / side), colour("route"), "white");
  const numbered = side >= NUMBERS_FROM;
  route.forEach((cell, index) => {
    drawDisc(pen, cell, numbered ? 0.7 : 0.6, colour("route"));
    if (numbered) drawNumber(pen, cell, index + 1, "white", "bold");
  });
}

/**
 * @param {Pen} pen
 * @param {Point} cell
 * @param {Path2D} emblem
 * @param {string} fill
 * @param {number} size
 */
function drawEnd(pen, cell, emblem, fill, size) {
  drawDisc(pen, cell, size * 1.1, "white");
  drawDisc(pen, cell, size, fill);
  pen.save();
  pen.translate(cell.x + 0.5, cell.y + 0.5);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = "white";
  pen.fill(emblem);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Point} cell
 * @param {number} side
 */
function drawCursor(pen, { x, y }, side) {
  const size = Math.max(1, 12 / side);
  pen.beginPath();
  pen.rect(x + (1 - size) / 2, y + (1 - size) / 2, size, size);
  strokeOutlined(pen, 3 / side, colour("focus"), colour("ink"));
}

/**
 * Strokes the current path so that it shows on light cells and on walls alike.
 * @param {Pen} pen
 * @param {number} width
 * @param {string} inner
 * @param {string} outer
 */
function strokeOutlined(pen, width, inner, outer) {
  Object.assign(pen, { lineWidth: width * 1.8, strokeStyle: outer }).stroke();
  Object.assign(pen, { lineWidth: width, strokeStyle: inner }).stroke();
}

/**
 * @param {Pen} pen
 * @param {Point} cell
 * @param {number} diameter
 * @param {string} fill
 */
function drawDisc(pen, { x, y }, diameter, fill) {
  pen.beginPath();
  pen.arc(x + 0.5, y + 0.5, diameter / 2, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Point} cell
 * @param {number} number
 * @param {string} fill
 * @param {string} weight
 */
function drawNumber(pen, { x, y }, number, fill, weight) {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(0.01, 0.01); // Browsers round the size of a tiny font.
  Object.assign(pen, { font: `${weight} 36px system-ui, sans-serif`, textAlign: "center", fillStyle: fill });
  pen.fillText(String(number), 0, 13);
  pen.restore();
}
