#pragma once

#include <deque>
#include <map>
#include <string>

#include "graze/code/write/source_index.hpp"
#include "graze/code/write/syntax_tree.hpp"

namespace graze::writing {

/// The functions and structs that have been read so far. Everything here throws InputError for C++
/// that is not plain enough to be translated.
class Translation {
public:
    /// Without operators, arithmetic on vectors becomes calls.
    explicit Translation(bool with_operators) : has_operators(with_operators) {}

    const bool has_operators;

    /// Reads each the first time that it is asked for.
    const Routine& routine(const Definition& definition);
    const Structure& structure(const std::string& name);
    /// Reads a type, and moves past it. Empty, without moving, if none starts there.
    std::string type_at(const code::Tokens& tokens, std::size_t& place);

    /// With only what the last routine needs.
    Module finish() const;

private:
    std::map<const Definition*, const Routine*> known_;
    std::deque<Routine> routines_;
    std::deque<Structure> structures_;
};

/// cpp_routine_reader.cpp reads the body.
Routine read_routine(Translation& translation, const Definition& definition);

}  // namespace graze::writing
