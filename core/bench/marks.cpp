#include "bench/bench.hpp"
#include "graze/algorithms/any/gjk.hpp"
#include "graze/algorithms/box_circle/clamp.hpp"
#include "graze/algorithms/box_circle/four_edges.hpp"
#include "graze/algorithms/box_circle/nearest_vertices.hpp"
#include "graze/algorithms/segment_box/slabs.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::benchmarks {
namespace {

/// A type of this file's own, so that the linker cannot merge the two builds of an algorithm.
struct LocalSilent : Silent {};

template <class Call>
[[gnu::flatten]] void run_all(const std::vector<Call>& calls) {
    LocalSilent tracer;
    for (const Call& call : calls) detail::keep(call(tracer));
}

template <template <class> class A, template <class> class B, class Function>
TimedLoop loop_of(const char* id, Function /*function*/) {
    using Call = detail::Call<A, B, Function, float>;
    std::vector<Call> calls;
    for (const Pair& pair : mixed_pairs({detail::type_taken<A>.value_or(ShapeType::box),
                                         detail::type_taken<B>.value_or(ShapeType::circle)})) {
        calls.emplace_back(pair, Tuning{});
    }
    return {id, [calls] { run_all(calls); }};
}

}  // namespace

#ifdef GRAZE_WITHOUT_MARKS
std::vector<TimedLoop> unmarked_loops() {
#else
std::vector<TimedLoop> marked_loops() {
#endif
    return {loop_of<Box, Circle>("box-circle/clamp", CALL(box_circle::clamp)),
            loop_of<Box, Circle>("box-circle/nearest-vertices", CALL(box_circle::nearest_vertices)),
            loop_of<Box, Circle>("box-circle/four-edges", CALL(box_circle::four_edges)),
            loop_of<Segment, Box>("segment-box/slabs", CALL(segment_box::slabs)),
            loop_of<Convex, Convex>("any/gjk", CALL(any::gjk))};
}

}  // namespace graze::benchmarks
