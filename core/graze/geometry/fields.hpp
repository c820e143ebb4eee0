#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "graze/geometry/shapes.hpp"

/// The one description of each convex shape's numbers.
namespace graze {

/// One named part of a shape, pointing into it.
struct Field {
    enum class Role : std::uint8_t {
        position,  ///< Moves with the shape.
        length,    ///< Grows with the shape, and is never negative.
        angle      ///< In degrees.
    };

    std::string_view key;
    Role role;
    std::variant<double*, Vec*, std::vector<Vec>*> value;
};

class Fields {
public:
    Fields(std::initializer_list<Field> fields) : size_(fields.size()) {
        std::copy(fields.begin(), fields.end(), fields_.begin());
    }
    const Field* begin() const { return fields_.data(); }
    const Field* end() const { return fields_.data() + size_; }

private:
    std::array<Field, 3> fields_{};
    std::size_t size_;
};

/// Files, scripts, the inspector and the shrinker all go by this. A solid has none.
Fields fields_of(Shape& shape);

/// A convex shape whose fields are still to be filled in.
Shape blank_shape(ShapeType type);
/// Puts a box's corners back in order, after its fields have been changed.
void sort_corners(Shape& shape);

/// Calls `visit` with a reference to each of a field's numbers.
template <class Visit>
void for_each_number(const Field& field, Visit&& visit) {
    const auto both = [&visit](Vec& v) {
        visit(v.x);
        visit(v.y);
    };
    std::visit(Overloaded{[&](double* number) { visit(*number); }, [&](Vec* v) { both(*v); },
                          [&](std::vector<Vec>* points) {
                              std::for_each(points->begin(), points->end(), both);
                          }},
               field.value);
}

}  // namespace graze
