// Ties the page's controls to the scene, and redraws when either changes.

import { HORSE, KNIGHT, Search, init, kernelName } from "../knight.js";
import { describeCursor, describeMoves, describeRoute, describeTime } from "./describe.js";
import { draw } from "./draw.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Scene } from "./scene.js";

/** @import { Piece } from "../knight.js" */
/** @import { Tool } from "./input.js" */

/** @type {Record<string, Piece>} */
const PIECES = {
  knight: KNIGHT,
  horse: HORSE,
  camel: { leaper: [1, 3] },
  zebra: { leaper: [2, 3] },
  giraffe: { leaper: [1, 4] },
};

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Leaves equal text alone, since a screen reader would repeat it.
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

function start() {
  const board = find("#board", HTMLElement);
  const size = find("#size", HTMLSelectElement);
  const piece = find("#piece", HTMLSelectElement);
  const showField = find("#show-field", HTMLInputElement);
  const search = new Search();
  let frame = 0;

  if (matchMedia("(max-width: 30rem)").matches) size.value = "12x11"; // Cells that a finger can hit.
  let scene = newScene();

  function newScene() {
    const [width, height] = size.value.split("x").map(Number);
    board.style.setProperty("--aspect", String(width / height));
    return new Scene(width, height);
  }

  function render() {
    search.setPiece(PIECES[piece.value]);
    const answer = scene.solve(search);
    const cursor = board.matches(":focus-visible");
    draw(find("canvas", HTMLCanvasElement), scene, answer, { field: showField.checked, cursor });
    write("#moves", describeMoves(answer));
    write("#route", describeRoute(scene, answer));
    write("#route-time", describeTime(answer.routeTime));
    write("#field-time", describeTime(answer.fieldTime));
    write("#cursor", cursor ? describeCursor(scene, answer) : "");
  }

  function changed() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(render);
  }

  const tool = () => /** @type {Tool} */ (find("[name=tool]:checked", HTMLInputElement).value);
  const editor = { scene: () => scene, tool, changed };
  listenToPointer(board, editor);
  listenToKeys(board, editor);

  size.addEventListener("change", () => {
    scene.board.free();
    scene = newScene();
  });
  find("#scatter", HTMLElement).addEventListener("click", () => scene.scatter());
  find("#clear", HTMLElement).addEventListener("click", () => scene.clear());
  for (const type of ["click", "change", "focusin", "focusout"]) document.addEventListener(type, changed);
  find("form", HTMLElement).addEventListener("submit", (event) => event.preventDefault());
  new ResizeObserver(changed).observe(board);
  write("#kernel", kernelName());
}

try {
  await init();
  start();
} catch (error) {
  find("#moves", HTMLElement).classList.add("failed");
  write("#moves", `The library did not load. ${error}`);
}
