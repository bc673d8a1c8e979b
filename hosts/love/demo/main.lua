local Game = require("game")
local view = require("view")

local game = Game.new()

function love.draw()
    view.draw(game)
end

---@param x number
---@param y number
function love.mousepressed(x, y)
    game:play(view.cellAt(x, y))
end

---@param key string
function love.keypressed(key)
    if key == "r" then
        game = Game.new()
    elseif key == "escape" then
        love.event.quit()
    end
end
