#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "graze/algorithms/built_in.hpp"
#include "graze/geometry/solid.hpp"
#include "graze/referee/solids/surroundings.hpp"

/// What the algorithms that take a solid need. They work in doubles, as a solid's pieces are made
/// in them.
namespace graze {

/// The pieces whose bounds come within `margin` of an area.
inline std::vector<Convex<double>> pieces_within(const Shape& solid, const BoxD& area,
                                                 double margin = 0) {
    std::vector<Convex<double>> pieces;
    visit_pieces(
        solid, grown_by(area, margin + 1e-10 * magnitude_of(Shape{area})), Among::all,
        [&pieces](const Piece& piece) { pieces.push_back(convex_of<double>(piece.shape)); });
    return pieces;
}

namespace detail {

/// `Arguments` turns a pair into what the function takes, and calls it.
template <class Arguments, class Function>
class AmongSolids final : public Runner {
public:
    Answer run(const Pair& pair, Tuning tuning) const override {
        Silent tracer;
        return answer_of(Prepared(pair, tuning)(tracer));
    }
    Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const override {
        Recorder tracer;
        const Answer answer = answer_of(Prepared(pair, tuning)(tracer));
        steps = tracer.take();
        return answer;
    }
    std::optional<OperationCounts> count(const Pair& /*pair*/, Tuning /*tuning*/) const override {
        return std::nullopt;
    }
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs, Tuning tuning) const override {
        return std::make_unique<Batch<Prepared>>(pairs, tuning);
    }
    Capabilities capabilities() const override {
        Capabilities can = Runner::capabilities();
        can.both_precisions = false;
        return can;
    }

private:
    struct Prepared {
        Prepared(const Pair& pair, Tuning /*tuning*/) : arguments(pair) {}
        auto operator()(auto& tracer) const { return Function{}(arguments, tracer); }
        Arguments arguments;
    };
};

}  // namespace detail

/// For a function of `Arguments`, which is made from a pair. `usual` is the pair that it is hunted
/// and timed on.
template <class Arguments, class Function>
Algorithm built_in_for_solids(Function /*function*/, Description description, PairTypes usual,
                              bool (*takes)(ShapeType, ShapeType)) {
    Algorithm algorithm{std::move(description)};
    algorithm.precision = Precision::float64;
    algorithm.takes = Takes::with_solids(usual.a, usual.b, takes);
    algorithm.touching = algorithm.asks().touch_rule().value_or(algorithm.touching);
    algorithm.runner = std::make_shared<detail::AmongSolids<Arguments, Function>>();
    return algorithm;
}

/// Any convex shape, and any solid.
struct ShapeAndSolid {
    explicit ShapeAndSolid(const Pair& pair)
        : a(convex_of<double>(pair.a)),
          body(pair.a),
          solid(pair.b),
          motion(pair.motion.value_or(Vec{})) {}

    Convex<double> a;
    Shape body;  ///< The same shape.
    Shape solid;
    Vec motion;
};

template <class Function>
Algorithm built_in_by_pieces(Function function, Description description,
                             ShapeType usual = ShapeType::box) {
    return built_in_for_solids<ShapeAndSolid>(
        function, std::move(description), {usual, ShapeType::tiles},
        [](ShapeType a, ShapeType b) { return !is_solid(a) && is_solid(b); });
}

}  // namespace graze
