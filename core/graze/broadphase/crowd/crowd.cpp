#include "graze/broadphase/crowd/crowd.hpp"

#include "graze/draw/swarm.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/platform/platform.hpp"
#include "graze/questions/sampling/random.hpp"

namespace graze {
namespace {

using draw::Role;

constexpr double typical_size = 10;

double size_for(Random& random, const CrowdRecipe& recipe, std::size_t index, double side) {
    if (recipe.sizes == SizeMix::few_huge && index < 5 && index < recipe.count / 5) return side / 3;
    if (recipe.sizes != SizeMix::mixed) return typical_size * random.between(0.6, 1.4);
    // Mostly small, with a long tail up to fifty times the smallest.
    return 0.36 * typical_size / std::sqrt(random.between(0.0004, 1));
}

Shape crowd_shape(Random& random, Vec at, double size, bool boxes_only) {
    const int kind = boxes_only ? 0 : random.integer(0, 2);
    if (kind == 1) return CircleD{at, size / 2};
    const Vec half = kind == 0 ? Vec{random.between(0.3, 0.7), random.between(0.3, 0.7)} * size
                               : random.direction() * (0.75 * size);
    if (kind == 0) return BoxD{at - half, at + half};
    return SegmentD{at - half, at + half};
}

void shift_in_place(Shape& shape, Vec offset) {
    if (auto* box = std::get_if<BoxD>(&shape)) {
        *box = {box->min + offset, box->max + offset};
    } else if (auto* circle = std::get_if<CircleD>(&shape)) {
        circle->center = circle->center + offset;
    } else if (auto* segment = std::get_if<SegmentD>(&shape)) {
        *segment = {segment->from + offset, segment->to + offset};
    } else {
        shape = translated(shape, offset);
    }
}

/// Splits `count` items into a run for each core.
void in_runs(
    std::size_t count, std::size_t runs,
    const std::function<void(std::size_t run, std::size_t first, std::size_t last)>& work) {
    platform::parallel_for(
        runs, 0, [&](std::size_t run) { work(run, count * run / runs, count * (run + 1) / runs); });
}

std::size_t runs_for(std::size_t count) {
    return count < 10'000 ? 1 : platform::core_count();
}

std::optional<std::uint32_t> smallest_under(const std::vector<Shape>& shapes, const BoxD& pointer) {
    std::optional<std::uint32_t> best;
    double smallest = HUGE_VAL;
    for (std::uint32_t i = 0; i < shapes.size(); ++i) {
        const BoxD bounds = bounds_of(shapes[i]);
        if (!boxes_meet(bounds, pointer) || length_squared(size_of(bounds)) >= smallest) continue;
        smallest = length_squared(size_of(bounds));
        best = i;
    }
    return best;
}

void draw_watched(CrowdFrame& frame, const std::vector<Shape>& shapes, std::uint32_t watched,
                  std::vector<Role>& roles) {
    frame.candidates_of_watched = 0;
    for (const std::uint32_t other : frame.found.tested_with_watched) {
        roles[other] = Role::phantom;
        if (!boxes_meet(bounds_of(shapes[other]), bounds_of(shapes[watched])) ||
            ++*frame.candidates_of_watched > 300)
            continue;
        frame.drawing.push_back({draw::outline_of(bounds_of(shapes[other])), {Role::current, 1.5}});
    }
    frame.drawing.push_back(
        {draw::outline_of(bounds_of(shapes[watched])), {Role::exact, 1, 0, true}});
    frame.drawing.push_back({draw::outline_of(shapes[watched]), {Role::exact, 2.5, 0.3}});
}

}  // namespace

Crowd::Crowd(const CrowdRecipe& recipe) {
    Random random(recipe.count);
    const auto count = static_cast<double>(recipe.count);
    const double side = typical_size * std::sqrt(count / recipe.density);
    const double line = typical_size * count / recipe.density / 2;
    field_ = {{0, 0}, {side * 1.2, side / 1.2}};
    if (recipe.layout == Layout::column) field_ = {{0, 0}, {0, line}};
    if (recipe.layout == Layout::row) field_ = {{0, 0}, {line, 0}};
    const auto anywhere = [&] {
        return Vec{random.between(0, field_.max.x), random.between(0, field_.max.y)};
    };
    std::array<Vec, 12> clusters;
    for (Vec& centre : clusters) centre = anywhere() * 0.8 + field_.max * 0.1;

    shapes_.reserve(recipe.count);
    for (std::size_t i = 0; i < recipe.count; ++i) {
        Vec at = anywhere();
        if (recipe.layout == Layout::clusters) {
            at = random.pick(clusters);
            for (int term = 0; term < 3; ++term) at = at + random.point(side / 25);
        }
        if (recipe.layout == Layout::outlier && i == 0) at = {1e11, 1e11};
        const double size = size_for(random, recipe, i, side);
        shapes_.push_back(crowd_shape(random, at, size, recipe.boxes_only));
    }
    start_wandering(Vec{field_.max.x > 0 ? 3.0 : 0, field_.max.y > 0 ? 3.0 : 0} * typical_size);
    // A line is shown from near enough to see its shapes.
    if (field_.max.x == 0 || field_.max.y == 0) field_.max = min_each(field_.max, {1500, 1500});
    field_ = grown_by(field_, 3 * typical_size);
}

Crowd::Crowd(std::vector<Shape> shapes) : shapes_(std::move(shapes)) {
    if (!shapes_.empty()) field_ = bounds_of(shapes_.front());
    for (const Shape& shape : shapes_) field_ = joined(field_, bounds_of(shape));
    start_wandering(size_of(field_) / (4 + 2 * std::sqrt(static_cast<double>(shapes_.size()))));
}

void Crowd::start_wandering(Vec reach) {
    Random random(1);
    wanders_.reserve(shapes_.size());
    while (wanders_.size() < shapes_.size()) {
        const Vec direction = random.direction();
        wanders_.push_back({cast<float>(Vec{direction.x * reach.x, direction.y * reach.y}),
                            static_cast<float>(random.between(0.05, 0.25))});
    }
}

void Crowd::move_to(double seconds) {
    in_runs(
        shapes_.size(), runs_for(shapes_.size()),
        [&](std::size_t /*run*/, std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i) {
                Wander& wander = wanders_[i];
                // A triangle wave from -1 to 1 that starts at 0.
                const double turns = seconds * static_cast<double>(wander.rate) + 0.25;
                const auto offset = static_cast<float>(
                    abs(4 * (turns - static_cast<double>(static_cast<std::int64_t>(turns))) - 2) -
                    1);
                const double change = static_cast<double>(offset) -
                                      static_cast<double>(std::exchange(wander.offset, offset));
                shift_in_place(shapes_[i], cast<double>(wander.reach) * change);
            }
        });
}

CrowdFrame play_frame(Crowd& crowd, double seconds, broadphase::Search search,
                      std::optional<BoxD> pointer) {
    crowd.move_to(seconds);
    const std::vector<Shape>& shapes = crowd.shapes();
    if (pointer) search.watched = smallest_under(shapes, *pointer);
    search.most_pairs = 50'000'000;
    CrowdFrame frame{.field = crowd.field(), .shapes = shapes.size()};
    std::tie(frame.search_ms, frame.found) = time_search(shapes, search, 0);

    std::vector<Role> roles(shapes.size(), Role::shape);
    for (const broadphase::IndexPair pair : std::exchange(frame.found.pairs, {}))
        roles[pair.a] = roles[pair.b] = Role::meeting;
    if (search.watched) draw_watched(frame, shapes, *search.watched, roles);

    const Vec origin = center_of(crowd.field());
    draw::Drawing swarms(runs_for(shapes.size()) + 1);
    in_runs(shapes.size(), swarms.size() - 1,
            [&](std::size_t run, std::size_t first, std::size_t last) {
                auto instances = std::make_shared<std::vector<draw::Instance>>();
                instances->reserve(last - first);
                for (std::size_t i = first; i < last; ++i)
                    add_instances(*instances, shapes[i], origin, roles[i]);
                swarms[run] = {draw::Swarm{std::move(instances), origin}, {}};
            });
    auto outlines = std::make_shared<std::vector<draw::Instance>>();
    for (const BoxD& box : frame.found.structure) {
        outlines->push_back({cast<float>(box.min - origin), cast<float>(box.max - origin), 0,
                             draw::Instance::Form::frame, Role::construction});
    }
    swarms.back() = {draw::Swarm{std::move(outlines), origin}, {}};
    frame.drawing.insert(frame.drawing.begin(), swarms.begin(), swarms.end());
    return frame;
}

std::pair<double, broadphase::Found> time_search(std::span<const Shape> shapes,
                                                 const broadphase::Search& search,
                                                 double budget_ms) {
    std::vector<double> times;
    broadphase::Found found;
    for (double spent = 0;
         times.empty() || (spent < budget_ms && times.size() < 15 && found.complete);
         spent += times.back()) {
        // On a coarse clock a quick search is repeated, or it would seem to take no time.
        const double least = min(8 * platform::clock_tick(), 2e7);
        found = {};
        const double start = platform::nanoseconds();
        int runs = 0;
        for (; runs == 0 || (found.complete && platform::nanoseconds() - start < least); ++runs)
            found = find_pairs(shapes, search);
        times.push_back((platform::nanoseconds() - start) / 1e6 / runs);
    }
    std::sort(times.begin(), times.end());
    return {times[times.size() / 2], std::move(found)};
}

}  // namespace graze
