#include "graze/figures/scene_figure.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "graze/analysis/wording.hpp"

namespace graze {
namespace {

const Question& question_for(const Pair& pair, const FigureOptions& options) {
    if (options.variant) return (*options.variant)->asks();
    if (options.question != nullptr) return *options.question;
    return pair.motion ? questions::sweep() : questions::overlap();
}

Focus focus_for(const Scene& scene, const FigureOptions& options, Trace& trace) {
    Focus focus{options.a, options.b, scene.pair(options.a, options.b)};
    focus.question = &question_for(focus.pair, options);
    focus.minkowski = options.minkowski;
    if (!options.answers) return focus;
    focus.exact = focus.question->exact_answer(focus.pair);
    focus.answer = options.answer;
    if (!options.variant) return focus;

    const Variant& variant = *options.variant;
    const Judgement judgement = judge(variant, focus.pair);
    focus.answer = {focus.pair, judgement, verdict_text(variant, focus.pair, judgement),
                    variant->skin};
    if (options.map) focus.map = MapSubject{focus.pair, variant, options.rival};
    if (variant->asks().is_a_bounce() && !options.map)
        focus.answer->aftermath = aftermath_of(variant, focus.pair);
    if (options.construction) {
        variant.trace(focus.pair, trace);
        focus.trace = &trace;
    }
    return focus;
}

}  // namespace

draw::Picture scene_figure(const Scene& scene, const FigureOptions& options) {
    Trace trace;
    Composition parts;
    if (max(options.a, options.b) < scene.bodies.size())
        parts.focus = focus_for(scene, options, trace);
    const std::optional<MapSubject> subject = parts.focus ? parts.focus->map : std::nullopt;

    BoxD bounds = parts.focus ? bounds_of(*parts.focus) : scene.bounds();
    if (!subject) bounds = joined(bounds, scene.bounds());
    draw::Camera camera{.y_up = scene.y_up, .size = options.size};
    camera.fit(bounds, subject ? 0.62 : 0.78);
    std::vector<LegendLine> legend;
    if (subject) {
        // Makes room for the legend.
        camera.center = camera.to_world(camera.size / 2 - Vec{0, camera.size.y / 14});
        const bool in_full = options.every_pixel || subject->is_foreign() || !subject->is_costly();
        parts.raster =
            paint(compute_map(*subject, camera, in_full ? Detail::every_pixel : Detail::borders),
                  options.theme);
        legend = legend_of(*subject, survey(*subject).finish());
    }

    draw::Look look{options.theme};
    const draw::Drawing drawing = compose(scene, camera, parts);
    if (!parts.focus || !parts.focus->answer)
        return project_with_legend(drawing, camera, look, legend);

    const ShownAnswer& shown = *parts.focus->answer;
    const std::string caption =
        fmt::format("{}: {}, {}", options.variant ? (*options.variant)->id : "The code",
                    parts.focus->question->brief(shown.judgement.answer), shown.verdict);
    const Vec corner{8, options.size.y - 46};
    const BoxD box{corner, corner + Vec{look.width_of(caption) + 6, look.font_size + 6}};
    look.reserved.push_back(box);
    draw::Picture picture = project_with_legend(drawing, camera, look, legend);
    picture.texts.push_back({caption, box, colour_of(role_for(shown.judgement), look.theme),
                             colour_of(draw::Role::background, look.theme, 0.9)});
    return picture;
}

}  // namespace graze
