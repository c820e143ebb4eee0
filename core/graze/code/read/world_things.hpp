#pragma once

#include <string_view>
#include <vector>

#include "graze/code/read/world_names.hpp"
#include "graze/code/read/world_trace.hpp"

namespace graze::code::world {

/// Adds things to a trace, and notes what their types, their uses and engines' calls say of them.
class ThingMaker {
protected:
    using Origin = Thing::Origin;

    ThingMaker(Trace& trace, const Outline& outline, const Constants& constants)
        : trace_(trace),
          outline_(outline),
          tokens_(outline.tokens),
          constants_(constants),
          types_(constants.types()) {}

    Thing* made(Origin origin, std::string_view name = {}, Thing* parent = nullptr);
    Thing* named(std::vector<Thing*>& all, Origin origin, std::string_view name,
                 Thing* parent = nullptr);
    Thing* member(Thing* thing, std::string_view name);
    Thing* item(Thing* thing);
    Thing* global(std::string_view name, std::size_t at);
    Thing* typed(Thing* thing, Declared declared);

    /// Null if it is no call that Graze knows.
    Thing* built_in_call(Thing* on, std::string_view name, const std::vector<Thing*>& given);
    bool is_assigned(std::size_t after) const;
    void note_use(Thing& thing, Stretch path);
    void note_cases(Thing& thing, Stretch cases);
    void note_a_write(Thing& thing);

    Trace& trace_;
    const Outline& outline_;
    const Tokens& tokens_;
    const Constants& constants_;
    const Types& types_;

private:
    Thing* pygame_call(Thing* on, std::string_view name, const std::vector<Thing*>& given);
    void note_literal(Thing& thing, std::size_t at);
};

}  // namespace graze::code::world
