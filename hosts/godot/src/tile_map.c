// Takes the region and the solid points from a TileMapLayer.
#include "method.h"

#include <stdlib.h>

// Calls a method of an object, if there is one, and tells whether its result counts as true.
static bool ask(const Variant *object, const char *method, const Variant *argument) {
    if (!variant_object(object)) {
        return false;
    }
    Variant answer = variant_call(object, method, argument);
    bool yes = godot.variant_booleanize(&answer);
    godot.variant_destroy(&answer);
    return yes;
}

static bool is_tile_map_layer(const Variant *layer) {
    String name = new_string("TileMapLayer");
    Variant class_name = new_variant(TYPE(STRING), &name);
    bool is_layer = ask(layer, "is_class", &class_name);
    godot.variant_destroy(&class_name);
    destroy(TYPE(STRING), &name);
    return is_layer;
}

static bool has_custom_data(const Variant *layer, const Variant *name) {
    Variant tile_set = variant_call(layer, "get_tile_set", NULL);
    bool has = ask(&tile_set, "has_custom_data_layer_by_name", name);
    godot.variant_destroy(&tile_set);
    return has;
}

static bool is_solid(const Variant *layer, Vector2i point, const Variant *solid_data) {
    Variant coordinates = new_variant(TYPE(VECTOR2I), &point);
    Variant tile = variant_call(layer, "get_cell_tile_data", &coordinates);
    bool solid = ask(&tile, "get_custom_data", solid_data);
    godot.variant_destroy(&tile);
    return solid;
}

// Only the painted cells are visited, so a sparse layer is cheap.
static int32_t load_tiles(const Grid *grid, const Variant *layer, const Variant *solid_data) {
    static const uint8_t only_zero_blocks[256] = {1};
    size_t width = (size_t)grid->region.size.x;
    uint8_t *open = calloc((size_t)grid->region.size.y, width);
    if (!open) {
        return KNIGHT_ERROR_OUT_OF_MEMORY;
    }
    Variant used = variant_call(layer, "get_used_cells", NULL);
    const Array *points = variant_value(&used, TYPE(ARRAY));
    for (int64_t i = points ? array_size(TYPE(ARRAY), points) : 0; i-- > 0;) {
        const Vector2i *point = array_point(points, i);
        if (point && is_inside(grid, cell_of(grid, *point))) {
            KnightCell cell = cell_of(grid, *point);
            open[(size_t)cell.row * width + (size_t)cell.col] = !solid_data || !is_solid(layer, *point, solid_data);
        }
    }
    int32_t status = knight_board_load(grid->board, open, width, only_zero_blocks);
    godot.variant_destroy(&used);
    free(open);
    return status;
}

static int32_t load_layer(Call *call, const Variant *layer, const Variant *solid_data) {
    if (!is_tile_map_layer(layer)) {
        return refuse(call, KNIGHT_ERROR_ARGUMENT, "expected a TileMapLayer that has not been freed");
    }
    if (solid_data && !has_custom_data(layer, solid_data)) {
        return refuse(call, KNIGHT_ERROR_ARGUMENT, "the tile set has no custom data layer of that name");
    }
    Variant used = variant_call(layer, "get_used_rect", NULL);
    const Rect2i *region = variant_value(&used, TYPE(RECT2I));
    Grid loaded = {.region = region ? *region : (Rect2i){{0, 0}, {0, 0}}};
    godot.variant_destroy(&used);

    int32_t status = new_board(call, loaded.region, &loaded.board);
    if (loaded.board) {
        status = load_tiles(&loaded, layer, solid_data);
    }
    if (status == KNIGHT_OK) {
        replace_board(call->grid, loaded.region, loaded.board);
    } else {
        knight_board_free(loaded.board);
    }
    return status;
}

static int32_t fill_from_tile_map_layer(Call *call) {
    Variant solid_data = new_variant(TYPE(STRING), ARGUMENT(String, 1));
    int32_t status = load_layer(call, ARGUMENT(Variant, 0), godot.variant_booleanize(&solid_data) ? &solid_data : NULL);
    godot.variant_destroy(&solid_data);
    return status;
}

// The layer comes as a Variant, since Godot passes a typed argument as a bare pointer even after it was freed.
const Method tile_map_methods[] = {
    METHOD(fill_from_tile_map_layer, GRID, INT, REQUIRED(NIL, layer), OPTIONAL(STRING, solid_data)),
    {0},
};
