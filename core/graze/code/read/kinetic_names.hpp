#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/measure.hpp"
#include "graze/code/read/needs.hpp"

/// What a bounce reads beside its shapes: velocities, masses and the like. These are **kinetic**.
namespace graze::code {

struct Kinetic {
    Part part = Part::velocity;
    std::optional<std::size_t> axis;  ///< If its name has one.
    bool is_a_vector = false;
    std::string stem;     ///< The "speed" of `ballSpeedX`.
    std::string tag;      ///< Its "ball".
    bool is_new = false;  ///< As `newVel` is, which is a place for the answer.
};

/// By the name alone, which cannot tell a `speed` that is one number from one that is two.
std::optional<Kinetic> kinetic_named(std::string_view name);

/// Settles what names leave open, by the other names that one function uses.
class KineticNames {
public:
    KineticNames(const Outline& outline, const Needs& needs);

    /// `is_a_vector` is given where a declared type, or the name's use, shows it.
    std::optional<Kinetic> of(const std::string& name, std::optional<bool> is_a_vector) const;
    /// The same for one of an object's own, which a normal or a paddle's speed is not.
    std::optional<Kinetic> of_member(const std::string& name,
                                     std::optional<bool> is_a_vector = {}) const;

private:
    bool is_a_vector_somewhere(std::string_view name) const;
    bool is_scaled_by_a_speed(std::string_view name) const;
    std::optional<Kinetic> with_no_axis(Kinetic kinetic, const std::string& name,
                                        std::optional<bool> is_a_vector) const;

    const Outline& outline_;
    bool has_components_ = false;  ///< Some name holds a velocity's x and y.
    bool has_a_direction_ = false;
};

bool is_named_as_a_bounce(std::string_view name);
/// Whether the name at this token is assigned to, or has a member that is.
bool is_written_at(const Tokens& tokens, std::size_t at);
/// Whether it gives a new value to a variable from outside itself.
bool sets_an_outer_name(const Outline& outline, const Function& function, std::string_view name);
/// Itself, or through a helper.
bool writes_a_velocity(const Outline& outline, const Function& function, int depth = 0);

/// Whether what it returns is worked out from something that is named as a velocity.
bool gives_a_velocity(const Outline& outline, const Function& function);

/// The heads of its statements that only make a sound, keep the score or break a brick.
std::vector<std::string> side_effects_of(const Outline& outline, const Function& function);

/// Whether its game asks which way the ball is going before it calls it.
bool is_called_only_on_approach(const Outline& outline, const Function& function);

}  // namespace graze::code
