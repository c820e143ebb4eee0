#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "graze/code/read/world_types.hpp"

namespace graze::code::world {

/// What a mover's field, parameter or global is for.
struct Role {
    enum class Kind : std::uint8_t {
        none,
        place,
        goal,    ///< Where it means to get to.
        offset,  ///< Of a hit box, from the place.
        size,
        box,  ///< It holds a place and a size.
        velocity,
        speed,  ///< A factor of a direction.
        time,
        force,  ///< Gravity, or an acceleration.
        friction,
        limit,
        tile,
        count,  ///< Of columns or rows.
        key,
        heading,  ///< A word such as "left".
        axis      ///< A word such as "x".
    };
    static constexpr int both = -1;

    Kind kind = Kind::none;
    int axis = both;
    /// Of the size: how far along it a place is, or how much of it a size is. A key's is its sign.
    double share = 0;
    bool is_old = false;  ///< From before the move.

    bool is(Kind other) const { return kind == other; }
};

Role role_of_name(std::string_view name);
/// Of such as `K_LEFT`, "ArrowUp", "a" or 37.
Role role_of_key(std::string_view code);
/// 0 or 1 for such as `moveX` or "vertical", and otherwise Role::both.
int axis_in(std::string_view name);
/// Whether any word of the name is in the list, which has a space on both sides of each.
bool has_a_word(std::string_view name, std::string_view spaced_list);
/// Higher for a name that is more surely of what stops a body. Negative if it is surely not.
int solidity_of(std::string_view name);
/// The `Wall` of `Tile.Wall` or of `"Wall"`.
std::string last_name_in(std::string_view literal);
/// Whether a cell that holds this literal is likely to be empty.
bool names_open_air(std::string_view literal);
bool names_a_lookup(std::string_view name);

/// The values that a file's text gives to its constants and fields. It points into the outline.
class Constants {
public:
    explicit Constants(const Outline& outline);

    /// What is first assigned to the name, looking in the class or table `owner` first.
    std::optional<double> number(std::string_view name, std::string_view owner = {}) const;
    /// The same, as code. It may be a string or a truth value too. Empty if it is none of these.
    std::string literal(std::string_view name, std::string_view owner = {}) const;
    /// The value of a number or of a path such as `settings.TILE` that starts here.
    std::optional<double> number_at(std::size_t at) const;
    /// Where the first value that is assigned to the name starts.
    std::optional<std::size_t> value_of(std::string_view name, std::string_view owner = {}) const;
    /// The `Map` of `name = new tiles.Map()`. Empty if its first value is made by no call.
    std::string_view maker_of(std::string_view name) const;
    /// Whether it has a value once the file has loaded, before any function is called.
    bool is_set_at_the_top(std::string_view name) const;
    const Types& types() const { return types_; }

private:
    void read_macros();
    std::optional<double> factor(std::size_t& at, int depth) const;
    std::optional<double> product(std::size_t at, int depth) const;

    const Outline& outline_;
    const Tokens& tokens_;
    Types types_;
    std::map<std::string, double, std::less<>> macros_;
    std::multimap<std::string_view, std::size_t> values_;
    std::map<std::string_view, std::size_t> classes_;
};

}  // namespace graze::code::world
