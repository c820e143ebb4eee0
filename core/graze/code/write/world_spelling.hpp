#pragma once

#include <string_view>

#include "graze/code/read/language.hpp"

namespace graze::writing {

/// What a mover's world needs beyond AdapterForm. Each is a pattern, as in spelling.hpp.
struct WorldSpelling {
    std::string_view function;  ///< Parameters, value.
    std::string_view any_parameters;
    std::string_view list;         ///< Items.
    std::string_view table;        ///< Entries.
    std::string_view entry;        ///< Key, value.
    std::string_view any_solid;    ///< The list, its `item`, a condition.
    std::string_view each_solid;   ///< The list, its `item`, statements.
    std::string_view cell;         ///< A coordinate, the size of a tile.
    std::string_view filled_list;  ///< Name, count, value.
    std::string_view filled_grid;  ///< Name, count, value.
    std::string_view choice;       ///< Condition, yes, no.
    std::string_view both;         ///< Between two conditions.
    std::string_view either;
    std::string_view equals;
    std::string_view results;  ///< Numbers.
    std::string_view fetch_a_part =
        {};  ///< A method that gives the field of a name, or of a class's.
    // Only where types are declared.
    std::string_view parameters;   ///< The adapter's names for the body, the motion and the solids.
    std::string_view solid_count;  ///< The list.
    std::string_view new_list;     ///< Its items' type.
    std::string_view hold_keys = "graze_keys_x = {}; graze_keys_y = {}";  ///< Along x and y.
    std::string_view replace = "{} = {}";  ///< A variable, its new value.

    std::string_view yes = "true";
    std::string_view no = "false";
};

/// Null for a command.
const WorldSpelling* world_spelling(code::Language language);

}  // namespace graze::writing
