#include "cli/common.hpp"
#include "graze/figures/scene_figure.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "picture/export.hpp"

namespace graze::cli {
namespace {

/// The map follows a, so the smaller shape goes first unless the user or a motion says otherwise.
void put_mover_first(const Scene& scene, FigureOptions& figure) {
    if (!(*figure.variant)->asks().is_symmetric()) return;
    const auto extent = [&](std::size_t i) {
        return length(size_of(bounds_of(scene.bodies[i].shape)));
    };
    if (scene.bodies[figure.a].motion) return;
    if (scene.bodies[figure.b].motion || extent(figure.b) < extent(figure.a))
        std::swap(figure.a, figure.b);
}

bool suits(const Pair& pair, const FigureOptions& figure) {
    const auto fits = [&](const std::optional<Variant>& variant) {
        return !variant || (*variant)->fits(pair);
    };
    return fits(figure.variant) && fits(figure.rival) &&
           (figure.question == nullptr || figure.question->accepts(pair));
}

/// Picks the first pair of `scene` that is wanted, and that the algorithms fit.
bool choose_pair(const Scene& scene, const std::string& wanted, FigureOptions& figure) {
    const std::size_t count = scene.bodies.size();
    for (figure.a = 0; figure.a < count; ++figure.a) {
        if (!wanted.empty() && !wanted.starts_with(scene.label(figure.a) + '/')) continue;
        for (figure.b = 0; figure.b < count; ++figure.b) {
            if (!wanted.empty() && wanted != scene.label(figure.a) + '/' + scene.label(figure.b))
                continue;
            if (figure.a == figure.b || !suits(scene.pair(figure.a, figure.b), figure)) continue;
            if (wanted.empty() && figure.map) put_mover_first(scene, figure);
            return true;
        }
    }
    return false;
}

FigureOptions figure_for(const RenderOptions& options) {
    FigureOptions figure{{1.0 * options.width, 1.0 * options.height},
                         options.dark ? draw::Theme::dark : draw::Theme::light};
    figure.question = options.choice.question;
    figure.every_pixel = options.every_pixel;
    figure.map = !options.map.empty();
    figure.construction = !options.construction.empty();
    if (figure.map && figure.construction && options.map != options.construction) {
        throw InputError(
            "--map and --algorithm must name the same algorithm; use --against to compare two");
    }
    if (figure.map || figure.construction) {
        figure.variant = options.choice.variant(figure.map ? options.map : options.construction);
    }
    if (!options.against.empty()) figure.rival = options.choice.variant(options.against);

    if (figure.rival && &(*figure.rival)->asks() != &figure.variant.value()->asks()) {
        throw InputError(
            fmt::format("{} and {} answer different questions, so their answers cannot be compared",
                        printable(options.map), printable(options.against)));
    }
    return figure;
}

}  // namespace

void run_render(const RenderOptions& options, const Output& output) {
    refuse_to_destroy({{options.picture, Written::picture}}, {options.file}, output.force);
    render(options, read_with_warnings(options.file, output, options.layers));
}

void render(const RenderOptions& options, Input input) {
    FigureOptions figure = figure_for(options);
    bool found = false;
    for (const Case& example : input.cases) {
        if (!options.pair.empty() && example.id != options.pair) continue;
        input.scene = scene_of(example.pair, example.id);
        if (options.choice.question == nullptr && !figure.variant)
            figure.question = questions::named(example.question);
        found = choose_pair(input.scene, "", figure);
        if (found) break;
    }
    if (input.cases.empty()) found = choose_pair(input.scene, options.pair, figure);
    if (!found && !options.pair.empty()) {
        throw InputError(printable(options.file + ": it has no pair " + json_quoted(options.pair) +
                                   (figure.variant ? " that the algorithm fits" : "")));
    }
    if (!found && figure.variant)
        throw InputError(no_fit_message(options.file, *figure.variant->algorithm));
    if (!found && figure.question != nullptr) {
        throw InputError(fmt::format(
            "{}: no pair has {}, which the {} question needs", printable(options.file),
            figure.question->words.needs.empty() ? "two shapes" : figure.question->words.needs,
            figure.question->words.id));
    }
    // In a whole level, the first two shapes are nobody's choice.
    if (!figure.variant && figure.question == nullptr && options.pair.empty() &&
        input.scene.bodies.size() > 3) {
        figure.a = figure.b = input.scene.bodies.size();
    }
    save_picture(scene_figure(input.scene, figure), options.picture);
}

}  // namespace graze::cli
