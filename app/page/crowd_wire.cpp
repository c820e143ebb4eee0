#include "page/crowd_wire.hpp"

#include <cstring>
#include <memory>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "graze/geometry/fields.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/scene/shape_json.hpp"

namespace graze::page {
namespace {

struct WireWriter {
    template <class... Values>
    void put(const Values&... values) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    }

    template <class Item>
    void put_list(std::span<const Item> items) {
        put(items.size());
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    }

    std::string bytes;
};

struct WireReader {
    template <class... Values>
    void get(Values&... values) {
        (copy_to(&values, sizeof values), ...);
    }

    template <class Value>
    Value next() {
        Value value{};
        get(value);
        return value;
    }

    template <class Item>
    std::vector<Item> list() {
        std::vector<Item> items(next<std::size_t>());
        copy_to(items.data(), items.size() * sizeof(Item));
        return items;
    }

    void copy_to(void* target, std::size_t size) {
        if (size > 0) std::memcpy(target, bytes.data(), size);
        bytes.remove_prefix(size);
    }

    std::string_view bytes;
};

void put_shapes(WireWriter& out, const std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) {
        out.put(type_of(shape));
        if (is_solid(shape)) {
            out.put_list<char>(json_of(shape).text());
            continue;
        }
        Shape any = shape;
        for (const Field& field : fields_of(any)) {
            std::visit(Overloaded{[&](std::vector<Vec>* points) { out.put_list<Vec>(*points); },
                                  [&](auto* value) { out.put(*value); }},
                       field.value);
        }
    }
}

std::vector<Shape> shapes_from(WireReader in) {
    std::vector<Shape> shapes;
    while (!in.bytes.empty()) {
        const auto type = in.next<ShapeType>();
        if (is_solid(type)) {
            const std::vector<char> text = in.list<char>();
            Source source{"a solid", {text.begin(), text.end()}};
            shapes.push_back(shape_from(parse_json_document(source)));
            continue;
        }
        Shape any = blank_shape(type);
        for (const Field& field : fields_of(any)) {
            std::visit(Overloaded{[&](std::vector<Vec>* points) { *points = in.list<Vec>(); },
                                  [&](auto* value) { in.get(*value); }},
                       field.value);
        }
        shapes.push_back(std::move(any));
    }
    return shapes;
}

/// A scene and its bytes. The same one comes with every frame, and is converted only once.
struct LastScene {
    std::shared_ptr<const std::vector<Shape>> shapes;
    std::string bytes;
};

}  // namespace

std::string to_wire(const CrowdOrder& order) {
    static LastScene last;
    if (last.shapes != order.source.scene) {
        WireWriter scene;
        if (order.source.scene) put_shapes(scene, *order.source.scene);
        last = {order.source.scene, std::move(scene.bytes)};
    }
    WireWriter out;
    out.put(order.source.recipe, order.source.cell_scale, order.method, order.structure,
            order.pointer, order.seconds, last.shapes != nullptr);
    return out.bytes + last.bytes;
}

CrowdOrder order_from_wire(std::string_view bytes) {
    static LastScene last;
    WireReader in{bytes};
    CrowdOrder order;
    in.get(order.source.recipe, order.source.cell_scale, order.method, order.structure,
           order.pointer, order.seconds);
    if (!in.next<bool>()) return order;
    if (!last.shapes || last.bytes != in.bytes)
        last = {std::make_shared<const std::vector<Shape>>(shapes_from(in)), std::string(in.bytes)};
    order.source.scene = last.shapes;
    return order;
}

std::string to_wire(const CrowdFrame& frame) {
    WireWriter out;
    const broadphase::Found& found = frame.found;
    out.put(found.tests, found.candidates, found.count, found.complete, frame.search_ms,
            frame.field, frame.shapes, frame.candidates_of_watched);
    for (const draw::Mark& mark : frame.drawing) {
        const auto* swarm = std::get_if<draw::Swarm>(&mark.primitive);
        out.put(mark.style, swarm != nullptr);
        if (swarm != nullptr) {
            out.put(swarm->origin);
            out.put_list<draw::Instance>(*swarm->instances);
        } else {
            const Convex<double>& outline = std::get<draw::Outline>(mark.primitive).shape;
            out.put(outline.radius);
            out.put_list<Vec>(outline.points());
        }
    }
    return out.bytes;
}

CrowdFrame frame_from_wire(std::string_view bytes) {
    WireReader in{bytes};
    CrowdFrame frame;
    broadphase::Found& found = frame.found;
    in.get(found.tests, found.candidates, found.count, found.complete, frame.search_ms, frame.field,
           frame.shapes, frame.candidates_of_watched);
    while (!in.bytes.empty()) {
        const auto style = in.next<draw::Style>();
        if (in.next<bool>()) {
            const auto origin = in.next<Vec>();
            frame.drawing.push_back({draw::Swarm{std::make_shared<std::vector<draw::Instance>>(
                                                     in.list<draw::Instance>()),
                                                 origin},
                                     style});
            continue;
        }
        draw::Outline outline;
        in.get(outline.shape.radius);
        for (const Vec point : in.list<Vec>()) outline.shape.add(point);
        frame.drawing.push_back({outline, style});
    }
    return frame;
}

std::string to_wire(const Race& race) {
    WireWriter out;
    out.put(race.tests, race.milliseconds);
    for (const std::vector<Vec>& times : race.times) out.put_list<Vec>(times);
    return out.bytes;
}

Race race_from_wire(std::string_view bytes) {
    WireReader in{bytes};
    Race race;
    in.get(race.tests, race.milliseconds);
    for (std::vector<Vec>& times : race.times) times = in.list<Vec>();
    return race;
}

}  // namespace graze::page
