#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/world_names.hpp"
#include "graze/code/read/world_trace.hpp"

namespace graze::code::world {

/// Finds the user's function that a call means.
class Callees {
public:
    Callees(const Outline& outline, const Constants& constants)
        : outline_(outline), tokens_(outline.tokens), constants_(constants) {}

    /// `on` is null for a call with no dot. `active` are the starts of bodies that it cannot mean.
    const Function* find(const Thing* on, std::string_view name,
                         std::span<const std::size_t> active) const;
    /// The same where types are declared. `name` is the place of its name.
    const Function* find_typed(const Thing* on, const Thing* self, std::size_t name,
                               std::span<const std::size_t> active) const;
    /// As `this.map = new TileMap()` says. Empty if nothing does.
    std::string class_made_for(const Thing& thing) const;
    /// The getter and setter of a property of its class.
    std::vector<Function> accessors(const Thing& on, std::string_view name) const;
    std::vector<std::string> locals_of(const Function& function) const;
    /// Whether it only draws, reads the keys or steers, and so cannot bear on a collision. With
    /// `is_eager`, so is any that names no place and no velocity.
    bool is_beside_the_point(const Function& function, bool is_eager) const;

private:
    bool reaches(const Function& function, bool (*is_it)(const Tokens&, std::size_t),
                 int depth = 0) const;
    bool is_kin(const std::string& owner, const std::string& base, int depth = 0) const;
    int fitness(const Thing* on, const Function& function) const;
    int typed_fitness(const Thing* on, const Thing* self, std::size_t name,
                      const Function& function) const;

    const Outline& outline_;
    const Tokens& tokens_;
    const Constants& constants_;
};

/// Whether the token names a place, such as `pos` or the `x` of `rect.x`, but not that of `vel.x`.
bool names_a_place(const Tokens& tokens, std::size_t at);
/// Whether the function's own text assigns to one.
bool sets_a_place(const Tokens& tokens, const Function& function);

}  // namespace graze::code::world
