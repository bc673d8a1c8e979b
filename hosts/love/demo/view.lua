-- Draws a game, and tells which cell lies under a pixel.

local g = love.graphics

local CELL, LEFT, TOP = 56, 28, 64

---@param hex integer
---@param alpha? number
---@return number[]
local function colour(hex, alpha)
    return { bit.rshift(hex, 16) / 255, bit.band(bit.rshift(hex, 8), 255) / 255, bit.band(hex, 255) / 255, alpha or 1 }
end

local INK, PAPER, GOLD, RED = colour(0x1b2030), colour(0xfdfaf2), colour(0xf2b134), colour(0xd9534a)
local SQUARES, WALL = { [0] = colour(0xece5d3), colour(0xddd3bb) }, colour(0x3d465e)
local SAFE, ATTACKED, HINT = colour(0x3fae8c, 0.6), colour(0xd9534a, 0.45), colour(0x1b2030, 0.55)
local HEAD = { -14, 20, 16, 20, 16, 4, 13, -8, 6, -16, 0, -18, -3, -23, -6, -16, -11, -11, -19, 1, -15, 6, -8, 2, -2, 0,
    -4, 6, -11, 13 }
local HEAD_TRIANGLES = love.math.triangulate(HEAD)
local LARGE, SMALL = g.newFont(20), g.newFont(14)

local view = {}

---@param cell knight.Cell
---@return number x, number y
function view.centre(cell)
    return LEFT + (cell.x - 0.5) * CELL, TOP + (cell.y - 0.5) * CELL
end

---@param x number
---@param y number
---@return integer x, integer y
function view.cellAt(x, y)
    return math.floor((x - LEFT) / CELL) + 1, math.floor((y - TOP) / CELL) + 1
end

---@param cell knight.Cell
---@param fill number[]
---@param inset number
local function square(cell, fill, inset)
    local x, y = view.centre(cell)
    local half = CELL / 2 - inset
    g.setColor(fill)
    g.rectangle("fill", x - half, y - half, 2 * half, 2 * half, 2 * inset)
end

---@param cell knight.Cell
---@param fill number[]
local function piece(cell, fill)
    g.push()
    g.translate(view.centre(cell))
    g.setColor(fill)
    for _, triangle in ipairs(HEAD_TRIANGLES) do
        g.polygon("fill", triangle)
    end
    g.setColor(INK)
    g.polygon("line", HEAD)
    g.circle("fill", -5, -9, 1.8)
    g.pop()
end

---@param game Game
local function drawBoard(game)
    local width, height = game.board:getDimensions()
    for y = 1, height do
        for x = 1, width do
            square({ x = x, y = y }, SQUARES[(x + y) % 2], 0)
            if game.board:isBlocked(x, y) then
                square({ x = x, y = y }, WALL, 2)
            end
        end
    end
    for _, move in ipairs(game.moves) do
        square(move, move.attacked and ATTACKED or SAFE, 3)
    end
end

---@param game Game
local function drawPieces(game)
    g.setLineWidth(2)
    g.setColor(HINT)
    local x, y = view.centre(game.player)
    for _, cell in ipairs(game.hint) do
        g.line(x, y, view.centre(cell))
        x, y = view.centre(cell)
        g.circle("fill", x, y, 4)
    end
    for _, coin in ipairs(game.coins) do
        x, y = view.centre(coin)
        g.setColor(GOLD)
        g.circle("fill", x, y, 12)
        g.setColor(INK)
        g.circle("line", x, y, 12)
    end
    piece(game.player, PAPER)
    for _, horse in ipairs(game.horses) do
        piece(horse, RED)
    end
end

---@param game Game
function view.draw(game)
    g.clear(INK)
    drawBoard(game)
    drawPieces(game)
    local headlines = { won = "You have every coin!", caught = "Caught by a horse!" }
    g.setColor(PAPER)
    g.print(headlines[game.outcome] or ("Coins left: %d"):format(#game.coins), LARGE, LEFT, 22)
    g.printf(("Moves: %d"):format(game.turns), LARGE, LEFT, 22, g.getWidth() - 2 * LEFT, "right")
    g.print("Click a lit cell, or take a horse. Red cells are under attack. The line leads to a coin. R restarts.",
        SMALL, LEFT, g.getHeight() - 33)
end

return view
