function love.conf(t)
    t.window.title = "knight: collect the coins"
    t.window.width, t.window.height = 840, 560
    t.window.msaa = 4
    t.modules.audio, t.modules.joystick = false, false
end
