-- Tests the binding inside LÖVE, then plays the demo through LÖVE's event queue and reads the screen.

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message), 2), "\n")
    os.exit(1)
end

require("binding")
require("demo")

local expect = require("expect")
local view = require("view")

local draw, shown = view.draw, nil
function view.draw(game)
    shown = game
    draw(game)
end

local function send(...)
    love.event.push(...)
    coroutine.yield()
end

local function click(x, y)
    local left, top = view.centre({ x = x, y = y })
    send("mousepressed", left, top, 1)
end

local function colourAt(x, y)
    local screen
    love.graphics.captureScreenshot(function(image) screen = image end)
    repeat
        coroutine.yield()
    until screen
    local left, top = view.centre({ x = x, y = y })
    local red, green, blue = screen:getPixel(left + 8, top + 12)
    return green > red + 0.1 and "lit" or blue > 0.9 and "knight" or "other"
end

love.update = coroutine.wrap(function()
    expect.equal("knight lit other", colourAt(2, 2), colourAt(3, 4), colourAt(2, 3))
    click(2, 3)
    click(-5, 40)
    expect.equal("0", shown.turns)
    click(3, 4)
    expect.equal("lit knight", colourAt(2, 2), colourAt(3, 4))

    send("keypressed", "r")
    while not shown.outcome and shown.turns < 50 do
        click(shown.hint[1].x, shown.hint[1].y)
    end
    expect.equal("caught", shown.outcome)

    send("keypressed", "r")
    local win = "4,3 2,4 4,3 6,4 5,6 6,4 8,3 10,2 8,1 7,3 5,4 4,6 3,8 5,7 7,6 9,7 11,8 13,7"
    for x, y in win:gmatch("(%d+),(%d+)") do
        click(tonumber(x), tonumber(y))
    end
    expect.equal("won 0", shown.outcome, #shown.coins)
    print("LÖVE: the demo was played to a loss and to a win")
    love.event.quit()
    while true do
        coroutine.yield()
    end
end)
