// What the user edits, and the library's answer for it.

import { Board } from "../knight.js";

/** @import { Point, Search } from "../knight.js" */
/** @typedef {{route: Point[] | null, field: Int32Array, routeTime: number, fieldTime: number}} Answer */

const SCATTERED_SHARE = 0.3;
const TIMED_ROUNDS = 3;
const ROUND_MILLISECONDS = 1;

/** The first walls, as left, top, right and bottom in shares of the board. */
const FIRST_WALLS = [
  [0.25, 0, 0.38, 0.68],
  [0.6, 0.34, 0.73, 1],
];

export class Scene {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.board = new Board(width, height);
    const margin = Math.floor(width / 12);
    /** @type {Point} */
    this.start = { x: margin, y: margin };
    /** @type {Point} */
    this.goal = { x: width - 1 - margin, y: height - 1 - margin };
    this.cursor = this.start;
    this.#fill(({ x, y }) => {
      const [across, down] = [(x + 0.5) / width, (y + 0.5) / height];
      return FIRST_WALLS.some(([left, top, right, bottom]) => {
        return across > left && across < right && down > top && down < bottom;
      });
    });
  }

  /**
   * The nearest cell of the board.
   * @param {Point} point
   */
  clamp({ x, y }) {
    return {
      x: Math.min(Math.max(Math.floor(x), 0), this.board.width - 1),
      y: Math.min(Math.max(Math.floor(y), 0), this.board.height - 1),
    };
  }

  /**
   * @param {Point} cell
   * @returns {"start" | "goal" | undefined}
   */
  endAt({ x, y }) {
    return /** @type {const} */ (["start", "goal"]).find((end) => this[end].x === x && this[end].y === y);
  }

  /**
   * Walls and ends keep off each other, so that neither hides the other.
   * @param {Point} cell
   * @param {boolean} wall
   */
  setWall(cell, wall) {
    if (!this.endAt(cell)) this.board.setBlocked(cell, wall);
  }

  /**
   * @param {"start" | "goal"} end
   * @param {Point} cell
   */
  place(end, cell) {
    if (!this.board.isBlocked(cell)) this[end] = cell;
  }

  scatter() {
    this.#fill(() => Math.random() < SCATTERED_SHARE);
  }

  clear() {
    this.#fill(() => false);
  }

  /**
   * @param {Search} search
   * @returns {Answer}
   */
  solve(search) {
    const [route, routeTime] = timed(() => search.route(this.board, this.start, this.goal));
    const [field, fieldTime] = timed(() => search.fieldFrom(this.board, [this.start]));
    return { route, field, routeTime, fieldTime };
  }

  /** @param {(cell: Point) => boolean} isWall */
  #fill(isWall) {
    for (let y = 0; y < this.board.height; y++) {
      for (let x = 0; x < this.board.width; x++) this.setWall({ x, y }, isWall({ x, y }));
    }
  }
}

/**
 * A query's result and its time in milliseconds. A browser's clock is coarse, so each round repeats the query, and the
 * first call compiles it, so the best round counts.
 * @template T
 * @param {() => T} query
 * @returns {[T, number]}
 */
function timed(query) {
  let result;
  let best = Infinity;
  for (let round = 0; round < TIMED_ROUNDS; round++) {
    const began = performance.now();
    let runs = 0;
    do {
      result = query();
      runs++;
    } while (performance.now() - began < ROUND_MILLISECONDS);
    best = Math.min(best, (performance.now() - began) / runs);
  }
  return [/** @type {T} */ (result), best];
}
