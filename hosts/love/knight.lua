-- The knight library for LÖVE and plain LuaJIT. Copy this one file into a project, beside the native library.
--
-- Cells are x, y, counted from one. A query without an answer returns nil and a reason: "unreachable",
-- "beyond limit" or "pending". A bad argument raises an error.

local ffi = require("ffi")

-- C types outlive a module that is reloaded, and may be declared only once.
if not pcall(ffi.typeof, "KnightCell") then
    ffi.cdef([[
enum {
    KNIGHT_OK = 0,
    KNIGHT_UNREACHABLE = -1,
    KNIGHT_BEYOND_LIMIT = -2,
    KNIGHT_PENDING = -3,
    KNIGHT_ERROR_NULL = -10,
    KNIGHT_ERROR_SIZE = -11,
    KNIGHT_ERROR_TOO_LARGE = -12,
    KNIGHT_ERROR_OFF_BOARD = -13,
    KNIGHT_ERROR_ARGUMENT = -14,
    KNIGHT_ERROR_OUT_OF_MEMORY = -15,
    KNIGHT_ERROR_STATE = -16,
    KNIGHT_ERROR_INTERNAL = -17,
    KNIGHT_NO_LIMIT = -1
};

typedef struct KnightCell { int32_t row, col; } KnightCell;
typedef struct KnightMove { int32_t row, col, leg_row, leg_col; } KnightMove;
typedef struct KnightAllocator KnightAllocator;
typedef struct KnightBoard KnightBoard;
typedef struct KnightSearch KnightSearch;

int32_t knight_shortest_path(const uint8_t *grid, int32_t rows, int32_t cols,
                             int32_t sx, int32_t sy, int32_t dx, int32_t dy);
int32_t knight_shortest_route(const uint8_t *grid, int32_t rows, int32_t cols,
                              int32_t sx, int32_t sy, int32_t dx, int32_t dy, KnightCell *route, int32_t capacity);
int32_t knight_open_distance(int32_t row_offset, int32_t col_offset);
const char *knight_status_message(int32_t status);
uint32_t knight_version(void);
const char *knight_kernel_name(void);

int32_t knight_board_new(int32_t rows, int32_t cols, const KnightAllocator *allocator, KnightBoard **board);
void knight_board_free(KnightBoard *board);
int32_t knight_board_rows(const KnightBoard *board);
int32_t knight_board_cols(const KnightBoard *board);
int32_t knight_board_load(KnightBoard *board, const uint8_t *tiles, size_t stride, const uint8_t *blocks);
int32_t knight_board_set(KnightBoard *board, int32_t row, int32_t col, int32_t blocked);
int32_t knight_board_get(const KnightBoard *board, int32_t row, int32_t col);
int32_t knight_board_copy(KnightBoard *to, const KnightBoard *from);

int32_t knight_search_new(const KnightAllocator *allocator, KnightSearch **search);
void knight_search_free(KnightSearch *search);
int32_t knight_search_reserve(KnightSearch *search, int32_t rows, int32_t cols);
int32_t knight_search_set_max_moves(KnightSearch *search, int32_t max_moves);
int32_t knight_search_set_capture(KnightSearch *search, int32_t capture);
int32_t knight_search_set_leaper(KnightSearch *search, int32_t m, int32_t n);
int32_t knight_search_set_horse(KnightSearch *search);
int32_t knight_search_set_moves(KnightSearch *search, const KnightMove *moves, int32_t count);

int32_t knight_distance(KnightSearch *search, const KnightBoard *board,
                        int32_t from_row, int32_t from_col, int32_t to_row, int32_t to_col);
int32_t knight_route(KnightSearch *search, const KnightBoard *board, int32_t from_row, int32_t from_col,
                     int32_t to_row, int32_t to_col, KnightCell *route, int32_t capacity);
int32_t knight_nearest(KnightSearch *search, const KnightBoard *board, int32_t from_row, int32_t from_col,
                       const KnightCell *goals, int32_t count, int32_t *index);
int32_t knight_field_from(KnightSearch *search, const KnightBoard *board,
                          const KnightCell *starts, int32_t count, int32_t *field, size_t length);
int32_t knight_field_to(KnightSearch *search, const KnightBoard *board,
                        const KnightCell *goals, int32_t count, int32_t *field, size_t length);
int32_t knight_reach(KnightSearch *search, const KnightBoard *board, int32_t from_row, int32_t from_col,
                     KnightCell *cells, int32_t *moves, int32_t capacity);
int32_t knight_search_begin(KnightSearch *search, const KnightBoard *board,
                            int32_t from_row, int32_t from_col, int32_t to_row, int32_t to_col);
int32_t knight_search_step(KnightSearch *search, const KnightBoard *board, int32_t budget,
                           KnightCell *route, int32_t capacity);
]])
end

---@alias knight.Cell {x: integer, y: integer}
---@alias knight.Reason "unreachable"|"beyond limit"|"pending"
---@alias knight.Tiles any[][]|any[]|string Rows, each a list or a string, or all the rows end to end.
---@alias knight.Blocks table<any, boolean>|fun(tile: any): boolean

-- Looks beside this file, beside the game, and then wherever the system keeps libraries.
---@return ffi.namespace*
local function loadLibrary()
    local file = ({ Windows = "knight.dll", OSX = "libknight.dylib" })[ffi.os] or "libknight.so"
    local folder = debug.getinfo(1, "S").source:match("^@(.*[/\\])") or ""
    local places = { folder .. file, file }
    if love and love.filesystem then
        places[1] = love.filesystem.getSource() .. "/" .. places[1]
        table.insert(places, 2, love.filesystem.getSourceBaseDirectory() .. "/" .. file)
    end
    local faults = {}
    for i, place in ipairs(places) do
        local found, library = pcall(ffi.load, place)
        if found then
            return library
        end
        faults[i] = library
    end
    error("knight: cannot load " .. file .. "\n" .. table.concat(faults, "\n"), 0)
end

local C = loadLibrary()

local REASONS = {
    [C.KNIGHT_UNREACHABLE] = "unreachable",
    [C.KNIGHT_BEYOND_LIMIT] = "beyond limit",
    [C.KNIGHT_PENDING] = "pending",
}

-- Raises an error at the line that called into this file.
---@param message string
local function fail(message)
    local here, level = debug.getinfo(1, "S").source, 2
    while (debug.getinfo(level, "S") or {}).source == here do
        level = level + 1
    end
    error("knight: " .. message, level)
end

---@param status integer
---@return integer? answer, knight.Reason? reason
local function check(status)
    if status >= 0 then
        return status
    elseif status <= C.KNIGHT_ERROR_NULL then
        fail(ffi.string(C.knight_status_message(status)))
    end
    return nil, REASONS[status]
end

-- The FFI would round a fraction and wrap a large number without a word.
---@param value any
---@param name string
---@return integer
local function integer(value, name)
    if type(value) ~= "number" or value % 1 ~= 0 or math.abs(value) >= 2 ^ 31 then
        fail(("%s must be a 32-bit integer, not %s"):format(name, tostring(value)))
    end
    return value
end

---@param value any
---@param name string
---@return table
local function list(value, name)
    return type(value) == "table" and value or fail(("%s must be a table, not %s"):format(name, tostring(value)))
end

---@param x integer
---@param y integer
---@return integer row, integer col
local function rowCol(x, y)
    return integer(y, "y") - 1, integer(x, "x") - 1
end

---@param fromX integer
---@param fromY integer
---@param toX integer
---@param toY integer
---@return integer fromRow, integer fromCol, integer toRow, integer toCol
local function ends(fromX, fromY, toX, toY)
    local row, col = rowCol(fromX, fromY)
    return row, col, rowCol(toX, toY)
end

local Bytes, Integers = ffi.typeof("uint8_t[?]"), ffi.typeof("int32_t[?]")
local Cells, Moves = ffi.typeof("KnightCell[?]"), ffi.typeof("KnightMove[?]")

---@param cells knight.Cell[]
---@return ffi.cdata* cells, integer count
local function packCells(cells)
    local count = #list(cells, "cells")
    local packed = Cells(count)
    for i = 1, count do
        local cell = list(cells[i], "a cell")
        packed[i - 1].row, packed[i - 1].col = rowCol(cell.x or cell[1], cell.y or cell[2])
    end
    return packed, count
end

---@param tile any
---@param blocks? knight.Blocks
---@return any
local function isBlocking(tile, blocks)
    if blocks == nil then
        return tile and tile ~= 0 and tile ~= "." and tile ~= "0" and tile ~= "\0"
    elseif type(blocks) == "function" then
        return blocks(tile)
    end
    return list(blocks, "blocks")[tile]
end

---@param tiles any[]|string
---@param name string
---@return integer
local function lengthOf(tiles, name)
    return type(tiles) == "string" and #tiles or #list(tiles, name)
end

---@param tiles knight.Tiles
---@param width integer
---@param height integer
---@param blocks? knight.Blocks
---@return ffi.cdata*
local function packTiles(tiles, width, height, blocks)
    local length = lengthOf(tiles, "tiles")
    local inRows = type(tiles[1]) == "table" or (type(tiles[1]) == "string" and length == height)
    if length ~= (inRows and height or width * height) then
        fail(("%d %s do not fit a board of %d by %d"):format(length, inRows and "rows" or "tiles", width, height))
    end
    local packed = Bytes(width * height)
    for y = 1, height do
        local row, skip = inRows and tiles[y] or tiles, inRows and 0 or (y - 1) * width
        if inRows and lengthOf(tiles[y], "a row") ~= width then
            fail(("row %d has %d tiles, not %d"):format(y, #row, width))
        end
        for x = 1, width do
            local tile = type(row) == "string" and row:sub(skip + x, skip + x) or row[skip + x]
            packed[(y - 1) * width + x - 1] = isBlocking(tile, blocks) and 1 or 0
        end
    end
    return packed
end

-- Scratch for every query that lists cells. Each LÖVE thread loads a module of its own, so it is never shared.
local capacity = 4096
local foundCells, foundMoves = Cells(capacity), Integers(capacity)

-- Runs a query that writes to the scratch, again if that was too small, and lists its cells.
---@param query fun(): integer
---@return knight.Cell[]? cells, knight.Reason? reason
local function collect(query)
    local count, reason = check(query())
    if not count then
        return nil, reason
    elseif count > capacity then
        local room = math.min(2 * count, 2 ^ 31 - 1)
        foundCells, foundMoves, capacity = Cells(room), Integers(room), room
        check(query())
    end
    local cells = {}
    for i = 1, count do
        cells[i] = { x = foundCells[i - 1].col + 1, y = foundCells[i - 1].row + 1 }
    end
    return cells
end

-- The C object behind a board or a search.
---@param object any
---@param class table
---@return ffi.cdata*
local function handle(object, class)
    if getmetatable(object) ~= class then
        fail(("expected a %s, not %s"):format(class.name, tostring(object)))
    end
    return object.handle or fail(("the %s has been released"):format(class.name))
end

---@param name string
---@param free fun(handle: ffi.cdata*)
---@return table
local function handleClass(name, free)
    local class = { name = name, free = free }
    class.__index = class

    -- Frees the native memory now, rather than at a garbage collection. Returns false if that was already done.
    ---@return boolean
    function class:release()
        local held = self.handle
        self.handle = nil
        if held then
            free(ffi.gc(held, nil))
        end
        return held ~= nil
    end

    return class
end

-- As closures, the finalisers keep the library loaded for as long as an object needs it.
---@class knight.Board
local Board = handleClass("board", function(board) C.knight_board_free(board) end)
---@class knight.Search
local Search = handleClass("search", function(search) C.knight_search_free(search) end)

---@return integer width, integer height
function Board:getDimensions()
    return C.knight_board_cols(handle(self, Board)), C.knight_board_rows(handle(self, Board))
end

-- Without `blocks`, a tile is open if it is false, 0, ".", "0" or "\0".
---@param tiles knight.Tiles
---@param blocks? knight.Blocks The set of tiles that block, or a function that tells.
function Board:load(tiles, blocks)
    local width, height = Board.getDimensions(self)
    local packed = packTiles(tiles, width, height, blocks)
    check(C.knight_board_load(handle(self, Board), packed, width, nil))
end

---@param x integer
---@param y integer
---@param blocked boolean
function Board:setBlocked(x, y, blocked)
    if type(blocked) ~= "boolean" then
        fail("blocked must be true or false, not " .. tostring(blocked))
    end
    local row, col = rowCol(x, y)
    check(C.knight_board_set(handle(self, Board), row, col, blocked and 1 or 0))
end

---@param x integer
---@param y integer
---@return boolean
function Board:isBlocked(x, y)
    return check(C.knight_board_get(handle(self, Board), rowCol(x, y))) == 1
end

---@param board knight.Board Of the same size.
function Board:copyFrom(board)
    check(C.knight_board_copy(handle(self, Board), handle(board, Board)))
end

---@class knight.Field
local Field = {}
Field.__index = Field

---@param x integer
---@param y integer
---@return integer? moves, knight.Reason? reason
function Field:get(x, y)
    local row, col = rowCol(x, y)
    local inside = row >= 0 and row < self.height and col >= 0 and col < self.width
    return check(inside and self.moves[row * self.width + col] or C.KNIGHT_ERROR_OFF_BOARD)
end

---@param query function
---@param search knight.Search
---@param board knight.Board
---@param cells knight.Cell[]
---@param field? knight.Field
---@return knight.Field
local function fillField(query, search, board, cells, field)
    local width, height = Board.getDimensions(board)
    field = field or setmetatable({ width = width, height = height, moves = Integers(width * height) }, Field)
    if getmetatable(field) ~= Field or field.width ~= width or field.height ~= height then
        fail("expected a field of the board's size")
    end
    local packed, count = packCells(cells)
    check(query(handle(search, Search), handle(board, Board), packed, count, field.moves, width * height))
    return field
end

-- Moves by every (±m, ±n) and (±n, ±m). 1, 2 is the knight.
---@param m integer
---@param n integer
function Search:setLeaper(m, n)
    check(C.knight_search_set_leaper(handle(self, Search), integer(m, "m"), integer(n, "n")))
end

-- Moves as the xiangqi horse, which an adjacent obstacle stops.
function Search:setHorse()
    check(C.knight_search_set_horse(handle(self, Search)))
end

---@param moves {x: integer, y: integer, legX?: integer, legY?: integer}[] A move needs the cell at its leg open.
function Search:setMoves(moves)
    local count = #list(moves, "moves")
    local packed = Moves(count)
    for i = 1, count do
        local move, to = list(moves[i], "a move"), packed[i - 1]
        to.col, to.row = integer(move.x or move[1], "x"), integer(move.y or move[2], "y")
        to.leg_col, to.leg_row = integer(move.legX or move[3] or 0, "legX"), integer(move.legY or move[4] or 0, "legY")
    end
    check(C.knight_search_set_moves(handle(self, Search), packed, count))
end

---@param maxMoves? integer Nil for no limit.
function Search:setMaxMoves(maxMoves)
    if maxMoves ~= nil and integer(maxMoves, "maxMoves") < 0 then
        check(C.KNIGHT_ERROR_ARGUMENT)
    end
    check(C.knight_search_set_max_moves(handle(self, Search), maxMoves or C.KNIGHT_NO_LIMIT))
end

---@param capture boolean Whether the last move may land on a blocked goal.
function Search:setCapture(capture)
    check(C.knight_search_set_capture(handle(self, Search), capture and 1 or 0))
end

-- Takes now all the native memory that this piece needs on boards up to this size.
---@param width integer
---@param height integer
function Search:reserve(width, height)
    check(C.knight_search_reserve(handle(self, Search), integer(height, "height"), integer(width, "width")))
end

---@type fun(self, board: knight.Board, fromX: integer, fromY: integer, toX: integer, toY: integer): integer?, string?
function Search:distance(board, fromX, fromY, toX, toY)
    return check(C.knight_distance(handle(self, Search), handle(board, Board), ends(fromX, fromY, toX, toY)))
end

-- The landing cells in order, without the start.
---@type fun(self, board: knight.Board, fromX: integer, fromY: integer, toX: integer, toY: integer): table?, string?
function Search:route(board, fromX, fromY, toX, toY)
    local fromRow, fromCol, toRow, toCol = ends(fromX, fromY, toX, toY)
    return collect(function()
        return C.knight_route(
            handle(self, Search), handle(board, Board), fromRow, fromCol, toRow, toCol, foundCells, capacity)
    end)
end

-- The moves to the nearest goal, and its index.
---@type fun(self, board: knight.Board, x: integer, y: integer, goals: knight.Cell[]): integer?, integer|knight.Reason
function Search:nearest(board, x, y, goals)
    local row, col = rowCol(x, y)
    local packed, count = packCells(goals)
    local index = Integers(1)
    local moves, reason =
        check(C.knight_nearest(handle(self, Search), handle(board, Board), row, col, packed, count, index))
    return moves, reason or index[0] + 1
end

-- Every cell's distance from the nearest start. Pass an earlier field to refill it.
---@type fun(self, board: knight.Board, starts: knight.Cell[], field?: knight.Field): knight.Field
function Search:fieldFrom(board, starts, field)
    return fillField(C.knight_field_from, self, board, starts, field)
end

-- Every cell's distance to the nearest goal. Pass an earlier field to refill it.
---@type fun(self, board: knight.Board, goals: knight.Cell[], field?: knight.Field): knight.Field
function Search:fieldTo(board, goals, field)
    return fillField(C.knight_field_to, self, board, goals, field)
end

-- The cells within the move limit, nearest first.
---@type fun(self, board: knight.Board, x: integer, y: integer): {x: integer, y: integer, moves: integer}[]
function Search:reach(board, x, y)
    local row, col = rowCol(x, y)
    local cells = collect(function()
        return C.knight_reach(handle(self, Search), handle(board, Board), row, col, foundCells, foundMoves, capacity)
    end)
    for i, cell in ipairs(cells) do
        cell.moves = foundMoves[i - 1]
    end
    return cells
end

-- Starts a search that `step` spreads over frames. Any other call on this search ends it.
---@type fun(self, board: knight.Board, fromX: integer, fromY: integer, toX: integer, toY: integer)
function Search:begin(board, fromX, fromY, toX, toY)
    check(C.knight_search_begin(handle(self, Search), handle(board, Board), ends(fromX, fromY, toX, toY)))
end

-- Works for about `budget` cells, then returns nil and "pending", or what `route` would.
---@type fun(self, board: knight.Board, budget: integer): knight.Cell[]?, knight.Reason?
function Search:step(board, budget)
    integer(budget, "budget")
    return collect(function()
        return C.knight_search_step(handle(self, Search), handle(board, Board), budget, foundCells, capacity)
    end)
end

local knight = {}

-- A board with every cell open.
---@type fun(width: integer, height: integer): knight.Board
function knight.newBoard(width, height)
    local made = ffi.new("KnightBoard *[1]")
    check(C.knight_board_new(integer(height, "height"), integer(width, "width"), nil, made))
    return setmetatable({ handle = ffi.gc(made[0], Board.free) }, Board)
end

-- A search that moves a knight, with no limit and no capture. It works with any board.
---@return knight.Search
function knight.newSearch()
    local made = ffi.new("KnightSearch *[1]")
    check(C.knight_search_new(nil, made))
    return setmetatable({ handle = ffi.gc(made[0], Search.free) }, Search)
end

---@param rows any[][]|string[]
---@return ffi.cdata* grid, integer height, integer width
local function packRows(rows)
    local width, height = lengthOf(list(rows, "rows")[1], "a row"), #rows
    return packTiles(rows, width, height), height, width
end

-- A knight's fewest moves over rows of tiles, with no set-up.
---@type fun(rows: table, fromX: integer, fromY: integer, toX: integer, toY: integer): integer?, knight.Reason?
function knight.shortestPath(rows, fromX, fromY, toX, toY)
    local grid, height, width = packRows(rows)
    return check(C.knight_shortest_path(grid, height, width, ends(fromX, fromY, toX, toY)))
end

-- The same, as the landing cells.
---@type fun(rows: table, fromX: integer, fromY: integer, toX: integer, toY: integer): knight.Cell[]?, knight.Reason?
function knight.shortestRoute(rows, fromX, fromY, toX, toY)
    local grid, height, width = packRows(rows)
    local fromRow, fromCol, toRow, toCol = ends(fromX, fromY, toX, toY)
    return collect(function()
        return C.knight_shortest_route(grid, height, width, fromRow, fromCol, toRow, toCol, foundCells, capacity)
    end)
end

-- A knight's moves across an offset on an endless open board.
---@type fun(x: integer, y: integer): integer
function knight.openDistance(x, y)
    return C.knight_open_distance(integer(y, "y"), integer(x, "x"))
end

---@return integer major, integer minor, integer patch
function knight.getVersion()
    local packed = C.knight_version()
    return bit.rshift(packed, 16), bit.band(bit.rshift(packed, 8), 255), bit.band(packed, 255)
end

-- The instruction set in use, such as "avx2".
---@return string
function knight.getKernelName()
    return ffi.string(C.knight_kernel_name())
end

return knight
