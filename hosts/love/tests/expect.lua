local expect = { checks = 0 }

-- Compares the values, joined by spaces, with the text.
function expect.equal(text, ...)
    local shown = {}
    for i = 1, select("#", ...) do
        shown[i] = tostring((select(i, ...)))
    end
    expect.checks = expect.checks + 1
    if table.concat(shown, " ") ~= text then
        error(("expected %q, got %q"):format(text, table.concat(shown, " ")), 2)
    end
end

function expect.cells(text, cells)
    local shown = {}
    for i, cell in ipairs(cells) do
        shown[i] = cell.x .. "," .. cell.y .. (cell.moves and "=" .. cell.moves or "")
    end
    expect.equal(text, unpack(shown))
end

-- The error must hold these words, and name the caller's file and not the binding's.
function expect.refused(words, action)
    local _, message = pcall(action)
    expect.checks = expect.checks + 1
    if not tostring(message):match("binding%.lua:%d+: knight: .*" .. words) then
        error(("expected an error about %q, got %s"):format(words, tostring(message)), 2)
    end
end

return expect
