#include <fmt/format.h>

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "bench/bench.hpp"
#include "graze/analysis/maps/error_map.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/code/run/launch.hpp"
#include "graze/code/run/load.hpp"

namespace graze::benchmarks {
namespace {

/// The clamp test for a circle and a box, as a user might write it.
std::string clamp_test(code::Language language) {
    using code::Language;
    const std::string library = language == Language::lua ? "math."
                                : language == Language::javascript || language == Language::java ||
                                        language == Language::csharp
                                    ? "Math."
                                : language == Language::c || language == Language::cpp ? "f"
                                                                                       : "";
    const auto gap = [&](char axis, char size) {
        return fmt::format("c{0} - {2}{3}ax(r{0}, {2}{3}in(c{0}, r{0} + r{1}))", axis, size,
                           library, language == Language::csharp ? 'M' : 'm');
    };
    const std::string_view typed =
        "{3} hit(double cx, double cy, double radius, double rx, double ry, double rw, double rh) "
        "{{ double dx = {0}, dy = {1}; return {2}; }}";
    const std::array<std::string_view, 3> untyped{
        "function hit(cx, cy, radius, rx, ry, rw, rh) local dx, dy = {0}, {1} return {2} end",
        "function hit(cx, cy, radius, rx, ry, rw, rh) {{ const dx = {0}, dy = {1}; return {2}; }}",
        "def hit(cx, cy, radius, rx, ry, rw, rh):\n dx, dy = {0}, {1}\n return {2}"};
    return fmt::format(fmt::runtime(facts_of(language).is_compiled
                                        ? typed
                                        : untyped.at(static_cast<std::size_t>(language))),
                       gap('x', 'w'), gap('y', 'h'), "dx * dx + dy * dy <= radius * radius",
                       language == Language::java ? "boolean" : "bool");
}

}  // namespace

void users_code() {
    const Pair pair{CircleD{{70, -22}, 36}, BoxD{{0, 0}, {300, 20}}};
    for (const code::Language language : std::span(code::all_languages).first(7)) {
        if (const std::string missing = code::missing_toolchain(language); !missing.empty()) {
            fmt::print("{}\n", missing);
            continue;
        }
        const Source source{"Code" + std::string(facts_of(language).extension),
                            clamp_test(language)};
        const double verdict = race({[&] { judge(Variant(code::load(source)), pair); }}, 5)[0];
        const MapSubject subject{pair, Variant(code::load(source))};
        draw::Camera camera{.size = {400, 400}};
        camera.fit(subject.area_of_interest());
        const double map = race({[&] { compute_map(subject, camera); }}, 5)[0];
        fmt::print(
            "{:<11} first verdict {:5.0f} ms, 160,000 samples {:5.0f} ms, one call {:6.1f} ns "
            "({})\n",
            facts_of(language).title, verdict, map, bench({&subject.variant, 1}).times[0].median(),
            subject.variant->runner->capabilities().engine);
    }
}

}  // namespace graze::benchmarks
