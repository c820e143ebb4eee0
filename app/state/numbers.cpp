#include "state/numbers.hpp"

#include <utility>
#include <variant>

#include "graze/geometry/any_shape.hpp"

namespace graze {
namespace {

double& part_of(Vec& v, std::size_t index) {
    return index == 0 ? v.x : v.y;
}

Shape box_with(BoxD box, NumberId id, double value) {
    if (id.key == "angle")
        return value == 0 ? Shape(box) : as_shape(ObbD{center_of(box), size_of(box) / 2, value});
    double& low = part_of(box.min, id.index);
    double& high = part_of(box.max, id.index);
    const double size = high - low;
    if (id.key == "size") {
        high = low + value;
    } else if (id.key == "min") {
        high = value > high ? value + size : high;
        low = value;
    } else {
        low = value < low ? value - size : low;
        high = value;
    }
    return as_shape(box);
}

}  // namespace

std::vector<NumberRow> numbers_of(const Body& body) {
    std::vector<NumberRow> rows;
    AnyShape form = widened(body.shape);
    for (const Field& field : fields_of(form)) {
        const std::string label(field.key);
        std::visit(Overloaded{[&](const double* number) {
                                  rows.push_back({label, {field.key}, {*number}});
                              },
                              [&](const Vec* v) {
                                  rows.push_back({label, {field.key}, {v->x, v->y}});
                              },
                              [&](const std::vector<Vec>* points) {
                                  for (std::size_t i = 0; i < points->size(); ++i) {
                                      rows.push_back({std::to_string(i),
                                                      {field.key, 2 * i},
                                                      {(*points)[i].x, (*points)[i].y},
                                                      true});
                                  }
                              }},
                   field.value);
    }
    if (const auto* box = std::get_if<BoxD>(&body.shape)) {
        rows.push_back({"size", {"size"}, {size_of(*box).x, size_of(*box).y}});
        rows.push_back({"angle", {"angle"}, {0}});
    }
    if (body.motion) rows.push_back({"motion", {"motion"}, {body.motion->x, body.motion->y}});
    return rows;
}

Body with_number(Body body, NumberId id, double value) {
    if (id.key == "motion") {
        if (body.motion) part_of(*body.motion, id.index) = value;
    } else if (const auto* box = std::get_if<BoxD>(&body.shape)) {
        body.shape = box_with(*box, id, value);
    } else {
        AnyShape form = widened(body.shape);
        for (const Field& field : fields_of(form)) {
            std::size_t index = 0;
            if (field.key == id.key) {
                for_each_number(
                    field, [&](double& number) { number = index++ == id.index ? value : number; });
            }
        }
        body.shape = as_shape(std::move(form));
    }
    return body;
}

}  // namespace graze
