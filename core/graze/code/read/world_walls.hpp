#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graze/code/read/world_roles.hpp"

namespace graze::code::world {

/// One way in which a mover may find out what is solid.
struct Walls {
    enum class Form : std::uint8_t {
        list,
        each,     ///< A parameter. The mover is called for each wall.
        rows,     ///< `grid[row][column]`
        columns,  ///< `grid[column][row]`
        flat,     ///< `grid[row * columns + column]`
        cells,    ///< A set of `(column, row)`.
        at_a_point,
        at_a_cell,
        at_a_row_and_column,
        in_a_box  ///< `hitsWall(x, y, width, height)`
    };

    const Thing* thing = nullptr;
    Form form = Form::list;
    double tile = 0;  ///< Zero if walls may be of any size.
    /// What a cell holds or a lookup returns, as code. Empty for an object with fields.
    std::string solid = {};
    std::string empty = {};
    int first_index = 0;
    double stride = 0;  ///< Of a flat grid.
    /// A pattern for a lookup's, which may be handed its map too.
    std::string parameters = "{}";

    bool is_a_grid() const { return form >= Form::rows && form <= Form::flat; }
    bool is_a_lookup() const { return form >= Form::at_a_point; }
};

/// The likeliest first. With `is_named_a_mover`, a parameter of any name may be one wall.
std::vector<Walls> walls_in(const Study& study, bool is_named_a_mover);

}  // namespace graze::code::world
