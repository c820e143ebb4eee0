#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/read/world_callees.hpp"
#include "graze/code/read/world_things.hpp"

namespace graze::code::world {

/// Follows paths such as `self.level.tiles` through a function, its variables and its helpers.
class Tracer : ThingMaker {
public:
    Tracer(Trace& trace, const Outline& outline, const Constants& constants, bool follows_lookups)
        : ThingMaker(trace, outline, constants),
          callees_(outline, constants),
          follows_lookups_(follows_lookups) {}

    void start(const Function& function);

private:
    /// A path, and the place after it.
    struct Reached {
        Thing* thing = nullptr;
        std::size_t end = 0;
    };

    struct Scope {
        std::map<std::string, Thing*, std::less<>> names;
        Thing* self = nullptr;
        Thing* returned = nullptr;
        std::string owner = {};  ///< The class whose code this is.
    };

    // Statements, in world_trace.cpp.
    Thing* follow(const Function& function, Thing* self, const std::vector<Thing*>& given);
    /// Returns what the stretch stands for, if it is one path.
    Thing* walk(Stretch stretch, Scope& scope);
    Reached statement_or_step(std::size_t at, Scope& scope);
    /// As in `Rect* wall`, where `at` is the name.
    bool is_declared_at(std::size_t at) const;
    /// Past what leaves a thing the same: a cast, its address, or a spread in a new list.
    std::size_t past_a_prefix(std::size_t at) const;
    Reached step(std::size_t at, Scope& scope);
    bool is_a_member_sign(std::size_t at) const;
    bool starts_a_path(std::size_t at) const;
    Reached expression(std::size_t at, Scope& scope);
    /// As in `[...walls, ...doors]`, which is taken for the likeliest of them.
    Reached joined_lists(std::size_t opening, Scope& scope);
    /// As in `{tile, x: left}`, whose members are things that are known already.
    Reached literal_object(std::size_t opening, Scope& scope);
    bool ends_a_value(std::size_t at) const;
    Reached returning(std::size_t at, Scope& scope);
    /// Its loops come last, and name what comes first.
    Reached comprehension(std::size_t at, Scope& scope);
    std::vector<std::string> names_in(Stretch stretch) const;
    void bind_parts(Stretch pattern, Thing* whole, Scope& scope);
    std::size_t first_index() const;
    Thing* numbered(Thing* whole, std::size_t index);
    /// As in `const {x, y} = this` or `dx, dy = motion`. Zero if there is none here.
    std::size_t unpack(std::size_t at, Scope& scope);
    /// As in `for (wall = walls; wall; wall = wall->next)`.
    std::size_t bind_a_link(std::size_t at, Scope& scope);
    /// As in `for (Wall wall : walls)`.
    std::size_t bind_a_typed_loop(std::size_t at, Scope& scope);
    std::size_t bind_a_loop(std::size_t at, Scope& scope);
    std::size_t assign(std::size_t at, Scope& scope);

    // Paths and calls, in world_paths.cpp.
    /// Where types are declared, a bare name may be a field's, a static member's or a class's.
    Reached typed_name(std::size_t at, Scope& scope);
    Reached path(std::size_t at, Scope& scope);
    Reached access(Reached from, std::size_t start, Scope& scope);
    /// It may be a property.
    Thing* field(Thing* on, std::size_t name);
    Thing* keyed(Thing* thing, Stretch key);
    bool is_a_key_code(const Thing& thing, Stretch key) const;
    Thing* index(Thing* thing, Stretch inside, Scope& scope);
    std::vector<Thing*> arguments(std::size_t opening, Scope& scope);
    /// In the order of its parameters, though some may be given by name.
    std::vector<Thing*> arguments_for(const Function& function, std::size_t opening, Scope& scope);
    /// As in `walls.some((wall) => …)`. Null if it is no method of a list.
    Thing* list_method(Thing* list, std::size_t name, Scope& scope);
    /// As in `entity.getComponent("Position")`. Null if it is no such call.
    Thing* component(Thing* entity, std::size_t name);
    Reached call(Thing* on, std::size_t name_at, std::size_t start, Scope& scope);
    bool stands_alone(Stretch call) const;
    Thing* unfollowed(Thing* on, std::size_t name, std::size_t argument_count);
    Thing* follow_a_call(const Function& function, Thing* on, std::vector<Thing*> given);

    Callees callees_;
    bool follows_lookups_;
    std::vector<std::size_t> active_;  ///< Where the bodies start that are being followed.
    std::map<std::pair<const Thing*, std::string_view>, Thing*> aliases_;
    std::size_t silenced_ = 0;  ///< Where the last such call starts.
    int depth_ = 0;
};

}  // namespace graze::code::world
