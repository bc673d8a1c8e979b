extends "suite.gd"
## Plays the demo with events that enter where the operating system's do.

var tree: SceneTree = Engine.get_main_loop()
var scene


func send(event):
	for pressed in [true, false]:
		event = event.duplicate()
		event.pressed = pressed
		Input.parse_input_event(event)
		await tree.process_frame


func click(cell, button = MOUSE_BUTTON_LEFT):
	var map = scene.get_node("Map")
	var to_window = tree.root.get_final_transform() * map.get_global_transform_with_canvas()
	var event = InputEventMouseButton.new()
	event.position = to_window * map.map_to_local(cell)
	event.button_index = button
	await send(event)


func knight_cell():
	return scene.get_node("Map").local_to_map(scene.get_node("Knight").position)


func test_clicks():
	scene = load("res://main.tscn").instantiate()
	tree.root.add_child(scene)
	await tree.process_frame
	var overlay = scene.get_node("Overlay")
	expect.equal([Vector2i(-4, 0), 1], [knight_cell(), overlay.reach.get(Vector2i(-6, -1))])

	for nowhere in [Vector2i(-5, -1), Vector2i(1, 0), Vector2i(8, 0)]:
		await click(nowhere)
		expect.equal([[], []], [overlay.path, tree.get_processed_tweens()])

	await click(Vector2i(-7, -3))
	expect.equal([Vector2i(-4, 0), Vector2i(-6, -1), Vector2i(-7, -3)], overlay.path)
	await scene.arrived
	expect.equal([Vector2i(-7, -3), 1], [knight_cell(), overlay.reach.get(Vector2i(-8, -1))])

	await click(Vector2i(-8, -1), MOUSE_BUTTON_RIGHT)
	expect.equal(false, overlay.reach.has(Vector2i(-8, -1)))
	expect.equal("Knight: no path", scene.get_node("Status").text)

	var space = InputEventKey.new()
	space.keycode = KEY_SPACE
	await send(space)
	await send(space)
	expect.equal(1, overlay.reach.get(Vector2i(-4, -2)))
	scene.free()
