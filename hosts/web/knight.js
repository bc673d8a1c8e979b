// The fewest knight moves between two cells of a board with obstacles: the WebAssembly build, for browsers and Node.
// A point is {x, y} from zero, as on a canvas. Grids and fields are flat, with (x, y) at index y * width + x.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, leg?: Point}} Move An offset, and the leg that must be open to take it. */
/** @typedef {{leaper: readonly [number, number]} | {horse: true} | {moves: readonly Move[]}} Piece */
/** @typedef {ArrayLike<number | boolean>} Tiles Zero or false is open, and every other value blocks. */

/** @type {Piece} */
export const KNIGHT = { leaper: [1, 2] };
/** @type {Piece} */
export const HORSE = { horse: true };

/** The library's codes. A field holds UNREACHABLE, or BEYOND_LIMIT under a limit, where there is no route. */
export const Status = Object.freeze({
  OK: 0,
  UNREACHABLE: -1,
  BEYOND_LIMIT: -2,
  PENDING: -3,
  ERROR_NULL: -10,
  ERROR_SIZE: -11,
  ERROR_TOO_LARGE: -12,
  ERROR_OFF_BOARD: -13,
  ERROR_ARGUMENT: -14,
  ERROR_OUT_OF_MEMORY: -15,
  ERROR_STATE: -16,
  ERROR_INTERNAL: -17,
});

/** The library refused a call. `status` is its code. */
export class KnightError extends Error {
  /** @param {number} status */
  constructor(status) {
    super(readText(api().knight_status_message(status)));
    this.name = "KnightError";
    this.status = status;
  }
}

/**
 * Loads the library. Wait for it once, before any other call.
 * @param {string | URL | BufferSource} [source] Where knight.wasm is (beside this file by default), or its bytes.
 */
export async function init(source = new URL("knight.wasm", import.meta.url)) {
  if (typeof source === "string" || source instanceof URL) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`could not fetch ${source}: HTTP ${response.status}`);
    source = await response.arrayBuffer();
  }
  const exports = /** @type {Api} */ ((await WebAssembly.instantiate(source)).instance.exports);
  if (exports.knight_version?.() >>> 16 !== VERSION_MAJOR) {
    throw new Error(`the module is not version ${VERSION_MAJOR} of the library`);
  }
  loaded ??= exports; // Boards and searches live in the first instance's memory.
}

/** The loaded library's version, such as "1.0.0". */
export function version() {
  const packed = api().knight_version();
  return [packed >>> 16, (packed >>> 8) & 255, packed & 255].join(".");
}

/** The vector instructions in use, such as "simd128". */
export function kernelName() {
  return readText(api().knight_kernel_name());
}

/**
 * Knight moves across an offset on an endless open board.
 * @param {number} dx
 * @param {number} dy
 */
export function openDistance(dx, dy) {
  return api().knight_open_distance(int32(dy), int32(dx));
}

/** Frees what the program dropped without calling `free`. */
const forgotten = new FinalizationRegistry((/** @type {() => void} */ free) => free());

/** @type {WeakMap<Board | Search, Pointer>} */
const pointers = new WeakMap();

/** Obstacles kept between queries. */
export class Board {
  #width;
  #height;

  /**
   * @param {number} width
   * @param {number} height
   * @param {Tiles} [tiles] All open without them.
   */
  constructor(width, height, tiles) {
    this.#width = int32(width);
    this.#height = int32(height);
    own(this, (out) => api().knight_board_new(height, width, NULL, out), api().knight_board_free);
    if (tiles !== undefined) this.load(tiles);
  }

  get width() {
    return this.#width;
  }

  get height() {
    return this.#height;
  }

  /**
   * Replaces every cell.
   * @param {Tiles} tiles
   * @param {Iterable<number>} [blocking] With this, just these tile values block.
   */
  load(tiles, blocking) {
    const bytes = toBytes(tiles, blocking && new Set(blocking));
    const cells = this.#width * this.#height;
    if (bytes.length !== cells) throw new RangeError(`the board has ${cells} cells, but got ${bytes.length} tiles`);
    const at = scratch(cells);
    new Uint8Array(api().memory.buffer, at, cells).set(bytes);
    check(api().knight_board_load(pointerOf(this, Board), at, this.#width, NULL));
  }

  /** @param {Point} point */
  isBlocked(point) {
    return check(api().knight_board_get(pointerOf(this, Board), ...rowCol(point))) !== 0;
  }

  /** @param {Point} point */
  setBlocked(point, blocked = true) {
    check(api().knight_board_set(pointerOf(this, Board), ...rowCol(point), blocked ? 1 : 0));
  }

  clone() {
    const twin = new Board(this.#width, this.#height);
    check(api().knight_board_copy(pointerOf(twin, Board), pointerOf(this, Board)));
    return twin;
  }

  /** Frees the memory now, which the garbage collector does late. Freeing twice is allowed. */
  free() {
    disown(this, api().knight_board_free);
  }
}

/** A piece, its rules and its scratch memory. It works with any board. */
export class Search {
  /** @param {{piece?: Piece, maxMoves?: number, capture?: boolean}} [options] */
  constructor({ piece = KNIGHT, maxMoves = Infinity, capture = false } = {}) {
    own(this, (out) => api().knight_search_new(NULL, out), api().knight_search_free);
    this.setPiece(piece);
    this.setMaxMoves(maxMoves);
    this.setCapture(capture);
  }

  /** @param {Piece} piece */
  setPiece(piece) {
    if ("leaper" in piece) {
      check(api().knight_search_set_leaper(this.#pointer, int32(piece.leaper[0]), int32(piece.leaper[1])));
    } else if ("moves" in piece) {
      /** @type {KnightMove[]} */
      const moves = Array.from(piece.moves, (move) => [...rowCol(move), ...rowCol(move.leg ?? { x: 0, y: 0 })]);
      check(api().knight_search_set_moves(this.#pointer, writeInts(moves.flat()), moves.length));
    } else if (piece.horse) {
      check(api().knight_search_set_horse(this.#pointer));
    } else {
      throw new TypeError("a piece is KNIGHT, HORSE, {leaper: [m, n]} or {moves: [...]}");
    }
  }

  /** @param {number} maxMoves Routes longer than this count as none. Infinity lifts the limit. */
  setMaxMoves(maxMoves) {
    // The library reads -1 as no limit, which a count of moves left that ran below zero must not become.
    if (maxMoves < 0) throw new KnightError(Status.ERROR_ARGUMENT);
    check(api().knight_search_set_max_moves(this.#pointer, maxMoves === Infinity ? NO_LIMIT : int32(maxMoves)));
  }

  /** @param {boolean} capture Lets the last move land on a blocked goal. */
  setCapture(capture) {
    check(api().knight_search_set_capture(this.#pointer, capture ? 1 : 0));
  }

  /**
   * Takes now all the memory that this piece needs on boards up to this size.
   * @param {number} width
   * @param {number} height
   */
  reserve(width, height) {
    check(api().knight_search_reserve(this.#pointer, int32(height), int32(width)));
  }

  /**
   * The fewest moves, or null when there is no route.
   * @param {Board} board
   * @param {Point} from
   * @param {Point} to
   */
  distance(board, from, to) {
    const moves = check(api().knight_distance(...this.#on(board), ...rowCol(from), ...rowCol(to)));
    return moves < 0 ? null : moves;
  }

  /**
   * The landing cells, without the start, or null when there is no route.
   * @param {Board} board
   * @param {Point} from
   * @param {Point} to
   */
  route(board, from, to) {
    return readList((cells, capacity) =>
      api().knight_route(...this.#on(board), ...rowCol(from), ...rowCol(to), cells, capacity),
    ).points;
  }

  /**
   * The moves to the nearest goal and that goal's index, or null when none can be reached.
   * @param {Board} board
   * @param {Point} from
   * @param {Iterable<Point>} goals
   */
  nearest(board, from, goals) {
    const start = rowCol(from);
    const { cells, count, after } = writeCells(goals, INT_BYTES);
    const moves = check(api().knight_nearest(...this.#on(board), ...start, cells, count, after));
    return moves < 0 ? null : { moves, index: ints(after, 1)[0] };
  }

  /**
   * Every cell's moves from the nearest start.
   * @param {Board} board
   * @param {Iterable<Point>} starts
   */
  fieldFrom(board, starts) {
    return this.#field(api().knight_field_from, board, starts);
  }

  /**
   * Every cell's moves to the nearest goal.
   * @param {Board} board
   * @param {Iterable<Point>} goals
   */
  fieldTo(board, goals) {
    return this.#field(api().knight_field_to, board, goals);
  }

  /**
   * The cells within the move limit, without the start, nearest first.
   * @param {Board} board
   * @param {Point} from
   */
  reach(board, from) {
    const { result, points, after } = readList((cells, capacity, moves) =>
      api().knight_reach(...this.#on(board), ...rowCol(from), cells, moves, capacity),
    );
    const moves = ints(after, result);
    return (points ?? []).map(({ x, y }, index) => ({ x, y, moves: moves[index] }));
  }

  /**
   * Starts a search that `step` carries on. Any other call on this search ends it.
   * @param {Board} board
   * @param {Point} from
   * @param {Point} to
   */
  begin(board, from, to) {
    check(api().knight_search_begin(...this.#on(board), ...rowCol(from), ...rowCol(to)));
  }

  /**
   * Does about `budget` cells' worth of work. Once `done`, `route` is what the method of that name would return.
   * @param {Board} board
   * @param {number} budget
   */
  step(board, budget) {
    const { result, points } = readList((cells, capacity) =>
      api().knight_search_step(...this.#on(board), int32(budget), cells, capacity),
    );
    return { done: result !== Status.PENDING, route: points };
  }

  /** Frees the memory now, which the garbage collector does late. Freeing twice is allowed. */
  free() {
    disown(this, api().knight_search_free);
  }

  get #pointer() {
    return pointerOf(this, Search);
  }

  /**
   * @param {Board} board
   * @returns {[Pointer, Pointer]}
   */
  #on(board) {
    return [this.#pointer, pointerOf(board, Board)];
  }

  /**
   * @param {Api["knight_field_from"]} query
   * @param {Board} board
   * @param {Iterable<Point>} ends
   */
  #field(query, board, ends) {
    const length = board.width * board.height;
    const { cells, count, after } = writeCells(ends, length * INT_BYTES);
    check(query(...this.#on(board), cells, count, after, length));
    return ints(after, length).slice();
  }
}

// Handles

/**
 * @param {Board | Search} owner
 * @param {(out: Pointer) => number} create
 * @param {(pointer: Pointer) => void} free
 */
function own(owner, create, free) {
  const out = scratch(INT_BYTES);
  check(create(out));
  const pointer = ints(out, 1)[0];
  pointers.set(owner, pointer);
  forgotten.register(owner, free.bind(null, pointer), owner);
}

/**
 * @param {Board | Search} owner
 * @param {(pointer: Pointer) => void} free
 */
function disown(owner, free) {
  free(pointers.get(owner) ?? NULL);
  pointers.delete(owner);
  forgotten.unregister(owner);
}

/**
 * @param {Board | Search} owner
 * @param {typeof Board | typeof Search} kind
 */
function pointerOf(owner, kind) {
  if (!(owner instanceof kind)) throw new TypeError(`expected a ${kind.name}`);
  const pointer = pointers.get(owner);
  if (pointer === undefined) throw new TypeError(`the ${kind.name} was freed`);
  return pointer;
}

// Arguments and results

/**
 * WebAssembly would round a fraction, wrap a large number and read undefined as 0 without a word.
 * @param {number} value
 */
function int32(value) {
  if (typeof value !== "number") throw new TypeError(`expected a number, not ${typeof value}`);
  if (value !== (value | 0)) throw new RangeError(`${value} is not a 32-bit integer`);
  return value;
}

/**
 * @param {Point} point
 * @returns {KnightCell}
 */
function rowCol({ x, y }) {
  return [int32(y), int32(x)];
}

/** @param {number} result */
function check(result) {
  if (result <= Status.ERROR_NULL) throw new KnightError(result);
  return result;
}

/**
 * A byte a tile. Storing a wider value in a byte would turn 256 into an open cell.
 * @param {Tiles} tiles
 * @param {Set<number>} [blocking]
 */
function toBytes(tiles, blocking) {
  if (tiles instanceof Uint8Array && !blocking) return tiles;
  const bytes = new Uint8Array(int32(tiles.length));
  for (let index = 0; index < bytes.length; index++) {
    const tile = tiles[index];
    if (typeof tile !== "number" && typeof tile !== "boolean") throw new TypeError(`tile ${index} is not a number`);
    bytes[index] = Number(blocking ? blocking.has(Number(tile)) : Number(tile) !== 0);
  }
  return bytes;
}

/**
 * Runs a query that lists cells, again with more room if they did not fit. `after` has room for an integer a cell.
 * @param {(cells: Pointer, capacity: number, after: Pointer) => number} query
 * @returns {{result: number, points: Point[] | null, after: Pointer}}
 */
function readList(query, capacity = FIRST_CAPACITY) {
  const cells = scratch(capacity * (CELL_BYTES + INT_BYTES));
  const after = cells + capacity * CELL_BYTES;
  const result = check(query(cells, capacity, after));
  if (result > capacity) return readList(query, result);
  if (result < 0) return { result, points: null, after };
  const values = ints(cells, 2 * result);
  const points = [];
  for (let index = 0; index < values.length; index += 2) points.push({ x: values[index + 1], y: values[index] });
  return { result, points, after };
}

/**
 * @param {Iterable<Point>} points
 * @param {number} spare Bytes to keep for a result, at `after`.
 */
function writeCells(points, spare) {
  const list = Array.from(points, rowCol);
  const cells = writeInts(list.flat(), spare);
  return { cells, count: list.length, after: cells + list.length * CELL_BYTES };
}

// The module's memory

const NULL = 0;
const INT_BYTES = 4;
const CELL_BYTES = 8;
const PAGE_BYTES = 65536;
const FIRST_CAPACITY = 1024;

const region = { start: NULL, pages: 0 };

/**
 * Room for one call's buffers, in pages that this file adds to the module's memory. The library's allocator uses only
 * pages that it added itself, so the two never meet. Pages cannot be given back: doubling bounds the waste.
 * @param {number} bytes
 */
function scratch(bytes) {
  const needed = Math.ceil(bytes / PAGE_BYTES);
  if (needed > region.pages) {
    const { memory } = api();
    const pages = Math.max(needed, 2 * region.pages);
    try {
      region.start = memory.grow(pages) * PAGE_BYTES;
    } catch {
      throw new KnightError(Status.ERROR_OUT_OF_MEMORY);
    }
    region.pages = pages;
  }
  return region.start;
}

/**
 * A view that is good until the next call, since growing the memory detaches its buffer.
 * @param {Pointer} at
 * @param {number} count
 */
function ints(at, count) {
  return new Int32Array(api().memory.buffer, at, count);
}

/** @param {number[]} values */
function writeInts(values, spare = 0) {
  const at = scratch(values.length * INT_BYTES + spare);
  ints(at, values.length).set(values);
  return at;
}

/** @param {Pointer} at */
function readText(at) {
  const bytes = new Uint8Array(api().memory.buffer, at);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

// The C API, as in knight.h

const VERSION_MAJOR = 1;
const NO_LIMIT = -1;

/** @typedef {number} Int32 */
/** @typedef {number} Uint32 */
/** @typedef {number} Size */
/** @typedef {number} Pointer */
/** @typedef {[row: Int32, col: Int32]} KnightCell */
/** @typedef {[row: Int32, col: Int32, leg_row: Int32, leg_col: Int32]} KnightMove */

/**
 * @typedef {{
 *   memory: WebAssembly.Memory,
 *   knight_open_distance(rowOffset: Int32, colOffset: Int32): Int32,
 *   knight_status_message(status: Int32): Pointer,
 *   knight_version(): Uint32,
 *   knight_kernel_name(): Pointer,
 *   knight_board_new(rows: Int32, cols: Int32, allocator: Pointer, board: Pointer): Int32,
 *   knight_board_free(board: Pointer): void,
 *   knight_board_load(board: Pointer, tiles: Pointer, stride: Size, blocks: Pointer): Int32,
 *   knight_board_set(board: Pointer, row: Int32, col: Int32, blocked: Int32): Int32,
 *   knight_board_get(board: Pointer, row: Int32, col: Int32): Int32,
 *   knight_board_copy(to: Pointer, from: Pointer): Int32,
 *   knight_search_new(allocator: Pointer, search: Pointer): Int32,
 *   knight_search_free(search: Pointer): void,
 *   knight_search_reserve(search: Pointer, rows: Int32, cols: Int32): Int32,
 *   knight_search_set_max_moves(search: Pointer, maxMoves: Int32): Int32,
 *   knight_search_set_capture(search: Pointer, capture: Int32): Int32,
 *   knight_search_set_leaper(search: Pointer, m: Int32, n: Int32): Int32,
 *   knight_search_set_horse(search: Pointer): Int32,
 *   knight_search_set_moves(search: Pointer, moves: Pointer, count: Int32): Int32,
 *   knight_distance(search: Pointer, board: Pointer, fromRow: Int32, fromCol: Int32, toRow: Int32,
 *     toCol: Int32): Int32,
 *   knight_route(search: Pointer, board: Pointer, fromRow: Int32, fromCol: Int32, toRow: Int32, toCol: Int32,
 *     route: Pointer, capacity: Int32): Int32,
 *   knight_nearest(search: Pointer, board: Pointer, fromRow: Int32, fromCol: Int32, goals: Pointer, count: Int32,
 *     index: Pointer): Int32,
 *   knight_field_from(search: Pointer, board: Pointer, starts: Pointer, count: Int32, field: Pointer,
 *     length: Size): Int32,
 *   knight_field_to(search: Pointer, board: Pointer, goals: Pointer, count: Int32, field: Pointer,
 *     length: Size): Int32,
 *   knight_reach(search: Pointer, board: Pointer, fromRow: Int32, fromCol: Int32, cells: Pointer, moves: Pointer,
 *     capacity: Int32): Int32,
 *   knight_search_begin(search: Pointer, board: Pointer, fromRow: Int32, fromCol: Int32, toRow: Int32,
 *     toCol: Int32): Int32,
 *   knight_search_step(search: Pointer, board: Pointer, budget: Int32, route: Pointer, capacity: Int32): Int32,
 * }} Api
 */

/** @type {Api | undefined} */
let loaded;

function api() {
  if (!loaded) throw new Error("await init() before using the library");
  return loaded;
}
