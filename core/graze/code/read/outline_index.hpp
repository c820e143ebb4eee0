#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// What would otherwise take a search of a whole project for each function.
struct OutlineIndex {
    /// A name that is declared outside the functions that use it.
    struct Global {
        std::size_t place = 0;  ///< Among the tokens.
        bool starts_empty = false;
        /// The body of the function that declares it for those that are nested there, if one does.
        Stretch scope = {};
        std::vector<std::size_t> setters;  ///< Where the bodies start that set it or a member.
    };
    using Names = std::set<std::string, std::less<>>;

    std::size_t declarations = 0;  ///< How many the outline had.
    std::map<std::string, std::vector<std::size_t>, std::less<>> functions;
    std::map<std::string, Names, std::less<>> methods;  ///< Of each class, with those it inherits.
    std::map<std::string, Names, std::less<>> fields;
    std::set<std::string_view> own_words;  ///< Of the file, and not its neighbours.
    std::map<std::string_view, Global> globals;

    /// Their places among the outline's functions.
    std::span<const std::size_t> functions_named(std::string_view name) const;
    bool has_method(std::string_view owner, std::string_view method) const;
};

const OutlineIndex& index_of(const Outline& outline);

/// Whether a class is the other, or inherits from it.
bool is_a_kind_of(const Outline& outline, std::string_view name, std::string_view base,
                  int depth = 0);

/// Whether the token follows a dot or an arrow.
bool is_a_member(const Tokens& tokens, std::size_t at);
/// The place after `name`, `name, other` or `name}`, where an `=` would make them targets.
std::size_t past_targets(const Tokens& tokens, std::size_t at);

}  // namespace graze::code
