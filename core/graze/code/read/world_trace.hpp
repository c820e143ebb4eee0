#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include "graze/code/read/left_out.hpp"
#include "graze/code/read/world_types.hpp"

/// A mover's **world** is all that it reads beside its parameters: its own fields, a list of walls,
/// a grid of tiles. Graze finds that world in the code, and writes an adapter that builds it.
namespace graze::code::world {

/// A value that the code reaches, such as `self.level.tiles`, and what it does with it.
struct Thing {
    enum class Origin : std::uint8_t { receiver, parameter, global, local, member, item, result };

    Origin origin = Origin::local;
    std::string name;  ///< A numbered member's counts from 0.
    std::string key;   ///< As it is written in brackets, if that is how it is reached.
    Thing* parent = nullptr;
    std::vector<Thing*> members;
    Thing* item = nullptr;    ///< What a loop over it, or an index into it, gives.
    Thing* result = nullptr;  ///< What it returns, where its call is not followed.

    Declared declared = {};
    std::string link = {};  ///< In a linked list, the field that leads to the next item.
    std::string owner;      ///< Its class, if it needs one for its methods.
    std::vector<std::string> literals;  ///< That it is compared with.
    std::vector<Stretch> indexes;       ///< Or the arguments of its calls.
    std::size_t argument_count = 0;
    double added = 0;  ///< A constant, as in `wall.x + 32`.

    bool is_written = false;
    bool is_a_number = false;
    bool is_a_factor = false;
    bool is_an_offset = false;      ///< It is added to a place, as in `x + hitbox.x`.
    bool is_exceeded = false;       ///< It is asked whether it is over a literal.
    bool is_of_many_kinds = false;  ///< It is asked which class it is of.
    bool is_a_list = false;
    bool is_searched = false;  ///< As in `(column, row) in it`.
    bool is_a_rect = false;    ///< It is used as only pygame's Rect can be.
    bool is_a_group = false;   ///< Of pygame's sprites.
    bool has_methods = false;  ///< Of a vector.
    bool is_called = false;    ///< And the call is not followed.
    bool is_called_on_itself = false;
    bool fetches_parts = false;  ///< As `getComponent` does. They are the members beside it.
    bool is_silenced = false;    ///< A function of the user's that has no bearing on the move.
    bool is_here = false;        ///< A global that the mover's own file names.
    bool is_elsewhere = false;   ///< One that a neighbouring file names.

    bool is_a_root() const { return parent == nullptr; }
    bool is_a_leaf() const { return members.empty() && item == nullptr && !is_called; }
    const Thing* member(std::string_view wanted) const;
    bool is_within(const Thing& outer) const;
};

/// All that some functions reach, through their helpers too. Its things point at each other.
struct Trace {
    struct Touch {
        const Thing* thing = nullptr;
        bool is_a_write = false;
    };
    /// One of the file's own, and which of the touches are its.
    struct Statement {
        SimpleStatement text;
        Stretch touches;
        bool is_silenced = false;
    };

    std::vector<Touch> touches;  ///< In the order of the code.
    std::vector<Statement> statements;
    std::deque<Thing> things;
    Thing* receiver = nullptr;
    std::vector<Thing*> parameters;  ///< Those of one name are one.
    std::vector<Thing*> globals;
    std::vector<Stretch> bodies;  ///< Of the functions that were followed.
    std::set<std::string> words;  ///< In those.
    std::size_t length = 0;       ///< In tokens, counting each call.

    Trace() = default;
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    const Thing* parameter(std::string_view name) const;
    bool covers(const Function& function) const;
};

class Constants;

/// Adds a function to a trace. Without `follows_lookups`, a helper that tells where the walls are
/// is taken for a part of the world.
void add_to_trace(Trace& trace, const Outline& outline, const Constants& constants,
                  const Function& function, bool follows_lookups);

}  // namespace graze::code::world
