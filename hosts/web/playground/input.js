// Turns the mouse, touch and the keyboard into edits of the scene.

/** @import { Point } from "../knight.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {"wall" | "start" | "goal"} Tool */
/** @typedef {{scene: () => Scene, tool: () => Tool, changed: () => void}} Editor */

/** How near an end, in pixels, a press picks it up where cells are too small to aim at. */
const GRAB_RADIUS = 12;

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {HTMLElement} element
 * @param {Editor} editor
 */
export function listenToPointer(element, editor) {
  /** @type {((cell: Point) => void) | undefined} */
  let stroke;

  /** @param {PointerEvent} event */
  function locate(event) {
    const scene = editor.scene();
    const box = element.getBoundingClientRect();
    const side = box.width / scene.board.width;
    const [x, y] = [(event.clientX - box.left) / side, (event.clientY - box.top) / side];
    const cell = scene.clamp({ x, y });
    const near = /** @type {const} */ (["start", "goal"]).find((end) => {
      return Math.hypot(scene[end].x + 0.5 - x, scene[end].y + 0.5 - y) * side < GRAB_RADIUS;
    });
    return { cell, end: scene.endAt(cell) ?? near };
  }

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const { cell, end } = locate(event);
    element.setPointerCapture(event.pointerId);
    stroke = beginStroke(editor.scene(), end ?? editor.tool(), cell);
    stroke(cell);
    editor.changed();
  });
  element.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const { cell, end } = locate(event);
    element.style.cursor = end ? "grab" : "";
    if (!stroke) return;
    stroke(cell);
    editor.changed();
  });
  element.addEventListener("lostpointercapture", (event) => {
    if (event.isPrimary) stroke = undefined;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Editor} editor
 */
export function listenToKeys(element, editor) {
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const scene = editor.scene();
    const { cursor } = scene;
    const arrow = ARROWS[event.key];
    /** @type {Record<string, Tool | undefined>} */
    const tools = { " ": "wall", enter: editor.tool(), s: "start", g: "goal" };
    const tool = tools[event.key.toLowerCase()];
    if (arrow) {
      const stride = event.shiftKey ? 10 : 1;
      scene.cursor = scene.clamp({ x: cursor.x + arrow.x * stride, y: cursor.y + arrow.y * stride });
    } else if (tool) {
      beginStroke(scene, tool, cursor)(cursor);
    } else {
      return;
    }
    event.preventDefault();
    editor.changed();
  });
}

/**
 * What to do with each cell of a drag. One that begins on a wall erases.
 * @param {Scene} scene
 * @param {Tool} tool
 * @param {Point} first
 * @returns {(cell: Point) => void}
 */
function beginStroke(scene, tool, first) {
  const wall = !scene.board.isBlocked(first);
  scene.cursor = first;
  return (cell) => {
    if (tool === "wall") for (const crossed of line(scene.cursor, cell)) scene.setWall(crossed, wall);
    else scene.place(tool, cell);
    scene.cursor = cell;
  };
}

/**
 * The cells from one to the other, since a quick drag skips some between events.
 * @param {Point} from
 * @param {Point} to
 */
function* line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    yield { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
  }
}
