#pragma once

#include <string>
#include <vector>

#include "graze/code/read/world_names.hpp"
#include "graze/code/read/world_trace.hpp"

namespace graze::code::world {

/// A trace, with what each of its things is for. It points into the outline and its constants.
class Study {
public:
    Study(const Outline& its_outline, const Constants& its_constants,
          const std::vector<const Function*>& functions, bool follows_lookups);

    const Outline& outline;
    const Constants& constants;
    Trace trace;
    /// What is moved. Null if that is a few loose variables, such as `player_x`.
    const Thing* body = nullptr;
    bool sets_a_place = false;  ///< Otherwise it cuts the velocity down, or returns its answer.

    Role role_of(const Thing& thing) const;
    /// The body, the wall or whatever else this is a measure of. Null for a loose variable.
    const Thing* shape_of(const Thing& thing) const;
    bool is_the_bodys(const Thing& thing) const;
    /// Those of the body's things that have this kind of role, from the outermost.
    std::vector<const Thing*> bodys(Role::Kind kind) const;
    /// All that the adapter can reach, which leaves out the code's own variables.
    const std::vector<const Thing*>& things() const { return things_; }
    bool has(Role::Kind kind) const;
    /// Whether it has a box's place, as a wall does.
    bool is_placed(const Thing& thing) const;
    /// Those of its receiver and its parameters that have a place.
    std::vector<const Thing*> shapes_given() const;
    /// What its class or its file first sets it to, as code. Empty if that is no plain value.
    std::string literal_of(const Thing& thing) const;
    bool uses_pygame() const;
    bool is_typed() const { return constants.types().are_declared(); }

private:
    Role own_role(const Thing& thing) const;
    Role role_in_a_vector(const Thing& thing) const;
    bool is_a_key(const Thing& thing) const;
    void find_the_body();

    std::vector<const Thing*> things_;
};

bool is_a_picture(const Thing& thing);
/// Such as "self.level.tiles", for a sentence.
std::string name_of(const Thing& thing, Language language);

}  // namespace graze::code::world
