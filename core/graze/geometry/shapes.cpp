#include "graze/geometry/shapes.hpp"

namespace graze {

std::string_view name_of(Kind kind) {
    constexpr std::array names{"point", "segment", "box", "circle", "capsule", "polygon"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> kind_named(std::string_view name) {
    for (const Kind kind : all_kinds) {
        if (name_of(kind) == name) return kind;
    }
    return std::nullopt;
}

std::string_view name_of(Side side) {
    constexpr std::array names{"top", "bottom", "right", "left"};
    return names.at(static_cast<std::size_t>(side));
}

Side side_facing(Vec outwards) {
    if (abs(outwards.y) >= abs(outwards.x)) return outwards.y < 0 ? Side::top : Side::bottom;
    return outwards.x > 0 ? Side::right : Side::left;
}

}  // namespace graze
