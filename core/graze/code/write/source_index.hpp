#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"
#include "graze/text/embedded.hpp"

namespace graze::writing {

/// A function or a struct in Graze's own source.
struct Definition {
    const code::Tokens* tokens = nullptr;
    std::string_view text;  ///< Of its file.
    std::string space;      ///< Its namespace within graze. Empty for none.
    std::string name;
    std::size_t start = 0;    ///< Just after `template <class T>`.
    std::size_t opening = 0;  ///< Of its parameters, or its fields.
    bool is_struct = false;
};

/// Looks in `space`, and then outside any. Null if there is none.
const Definition* find_definition(std::string_view space, std::string_view name, bool is_struct);
/// A struct of this name in any namespace.
const Definition* find_struct(std::string_view name);

/// The comment that stands on the lines above this token, a line at a time and without its marks.
std::vector<std::string> comments_above(const Definition& file, std::size_t place);

}  // namespace graze::writing

namespace graze {

/// The headers that algorithms take their vectors and shapes from, after portable_basics.inc.
EmbeddedFiles basic_sources();

}  // namespace graze
