#pragma once

#include "graze/io/json_reader.hpp"

namespace graze {

/// Turns a view of format 1, whose tabs included Motion, Level and Games, into one of format 2.
/// Throws InputError.
void upgrade_view_of_seven_tabs(JsonNode& view, bool is_to_be_embedded);

}  // namespace graze
