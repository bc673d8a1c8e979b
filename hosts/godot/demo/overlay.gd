extends Node2D
## Draws a reach and a path over a map.

const LIGHT := Color("3fae8c")
const PATH := Color("c8502f")

@export var map: TileMapLayer

var reach: Dictionary[Vector2i, int] = {}
var path: Array[Vector2i] = []


func show_cells(new_reach: Dictionary[Vector2i, int], new_path: Array[Vector2i]) -> void:
	reach = new_reach
	path = new_path
	queue_redraw()


func _draw() -> void:
	var size := Vector2(map.tile_set.tile_size)
	for cell in reach:
		var square := Rect2(map.map_to_local(cell) - size / 2, size).grow(-3)
		draw_rect(square, Color(LIGHT, 0.8 / pow(reach[cell], 1.5)))
	for move in range(1, path.size()):
		draw_line(map.map_to_local(path[move - 1]), map.map_to_local(path[move]), PATH, 3, true)
	for move in range(1, path.size()):
		var centre := map.map_to_local(path[move])
		draw_circle(centre, 13, PATH, true, -1, true)
		var corner := centre + Vector2(-13, 6)
		draw_string(ThemeDB.fallback_font, corner, str(move), HORIZONTAL_ALIGNMENT_CENTER, 26, 16)
