// Puts the scene and its answer into words, for the page and for screen readers.

/** @import { Point } from "../knight.js" */
/** @import { Answer, Scene } from "./scene.js" */

/** @param {number} moves */
const count = (moves) => (moves === 1 ? "1 move" : `${moves} moves`);

/** @param {Point} point */
const place = ({ x, y }) => `(${x}, ${y})`;

/** @param {Answer} answer */
export function describeMoves({ route }) {
  return route ? count(route.length) : "No route";
}

/**
 * @param {Scene} scene
 * @param {Answer} answer
 */
export function describeRoute({ start, goal }, { route }) {
  return route ? [start, ...route].map(place).join(" → ") : `No route from ${place(start)} to ${place(goal)}`;
}

/**
 * @param {Scene} scene
 * @param {Answer} answer
 */
export function describeCursor(scene, { field, route }) {
  const { board, cursor } = scene;
  if (board.isBlocked(cursor)) return `${place(cursor)}: wall`;
  const moves = field[cursor.y * board.width + cursor.x];
  const onRoute = route?.some(({ x, y }) => x === cursor.x && y === cursor.y);
  const kind = scene.endAt(cursor) ?? (onRoute ? "on the route" : "open");
  return `${place(cursor)}: ${kind}, ${moves < 0 ? "out of reach" : count(moves)}`;
}

/** @param {number} milliseconds */
export function describeTime(milliseconds) {
  const microseconds = milliseconds * 1000;
  return milliseconds >= 1 ? `${milliseconds.toFixed(1)} ms` : `${microseconds.toFixed(microseconds < 10 ? 1 : 0)} µs`;
}
