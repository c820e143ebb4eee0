#include "graze/import/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// Texts in the order in which they came, each once.
class NameList {
public:
    void add(const std::string& name) {
        if (!name.empty() && known_.insert(name).second) names_.push_back(name);
    }
    bool has(const std::string& name) const { return known_.contains(name); }
    const std::vector<std::string>& names() const { return names_; }

    std::string quoted() const {
        constexpr std::size_t most = 40;
        std::vector<std::string> parts;
        for (const std::string& name : std::span(names_).first(min(most, names_.size())))
            parts.push_back(json_quoted(name));
        if (names_.size() > most)
            parts.push_back("and " + count_text(names_.size() - most) + " more");
        return joined_text(parts, ", ");
    }

private:
    std::set<std::string> known_;
    std::vector<std::string> names_;
};

/// What became of the layers.
struct LayerReport {
    NameList solid;
    NameList passable;
    NameList left_out;
    NameList notes;

    void add_to(Input& input, const std::string& file) const {
        if (passable.names().empty() && left_out.names().empty() && notes.names().empty()) return;
        NameList wholly;
        NameList partly;
        for (const std::string& name : passable.names())
            (solid.has(name) ? partly : wholly).add(name);
        std::string text =
            file + (solid.names().empty() ? ": no layer is solid."
                                          : ": solid layers: " + solid.quoted() + '.');
        if (!partly.names().empty())
            text += " With some passable objects, such as points: " + partly.quoted() + '.';
        if (!wholly.names().empty()) text += " Passable: " + wholly.quoted() + '.';
        if (!left_out.names().empty()) text += " Left out: " + left_out.quoted() + '.';
        for (const std::string& note :
             std::span(notes.names()).first(min<std::size_t>(notes.names().size(), 10)))
            text += ' ' + note;
        input.warnings.push_back(printable(
            text + " You can change this in the Play tab, or in a command with --layer NAME."));
    }
};

void check_layer_names(const std::vector<std::string>& wanted, const NameList& known,
                       const std::string& file) {
    for (const std::string& name : wanted) {
        if (known.has(name)) continue;
        throw InputError(
            printable(fmt::format("{}: there is no layer {}; {}", file, json_quoted(name),
                                  known.names().empty() ? "this file has no layers"
                                                        : "the layers are " + known.quoted())));
    }
}

/// Beside tiles, objects whose layer says nothing are more often triggers than walls.
bool could_be_walls(const LayerRun& run, bool level_has_tiles) {
    return !level_has_tiles || run.is_tiles || run.solidity > Solidity::unknown;
}

/// What a run needs to be solid, when the user has named no layer.
Solidity strongest_of(std::span<const LayerRun> runs, bool level_has_tiles) {
    Solidity strongest = Solidity::backdrop;
    for (const LayerRun& run : runs) {
        if (run.bodies > 0 && could_be_walls(run, level_has_tiles) &&
            run.solidity != Solidity::always)
            strongest = std::max(strongest, run.solidity);
    }
    return strongest;
}

}  // namespace

std::vector<std::string> layers_of(const Scene& scene) {
    NameList layers;
    for (const Body& body : scene.bodies) layers.add(body.layer);
    return layers.names();
}

std::string letters_of(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    return letters;
}

bool says_one_way(std::string_view name) {
    return holds_any(letters_of(name), {"oneway", "jumpthr", "semisolid"});
}

Solidity solidity_by_name(std::string_view name) {
    const std::string letters = letters_of(name);
    if (says_one_way(name)) return Solidity::always;
    if (holds_any(letters, {"nocolli", "noncolli", "nonsolid", "notsolid"})) return Solidity::never;
    if (holds_any(letters, {"collision", "collid", "solid"})) return Solidity::certain;
    if (letters.starts_with("bg") || letters.ends_with("bg") ||
        holds_any(letters, {"back", "decor", "parallax", "sky", "cloud", "fog", "shadow", "light"}))
        return Solidity::backdrop;
    if (letters.starts_with("fg") ||
        holds_any(letters, {"foreground", "front", "overlay", "above"}))
        return Solidity::overlay;
    if (holds_any(letters, {"wall", "ground", "platform", "terrain", "floor", "obstacle", "block"}))
        return Solidity::likely;
    return Solidity::unknown;
}

bool is_layer_wanted(const std::string& layer, const ImportOptions& options) {
    return options.layers.empty() || std::ranges::count(options.layers, layer) > 0;
}

void choose_layers(Input& input, std::span<const LayerRun> runs, const ImportOptions& options,
                   const std::string& file) {
    NameList known;
    for (const LayerRun& run : runs) known.add(run.name);
    check_layer_names(options.layers, known, file);

    const bool has_tiles = std::ranges::any_of(
        runs, [](const LayerRun& run) { return run.is_tiles && run.bodies > 0; });
    const Solidity needed = strongest_of(runs, has_tiles);
    std::vector<Body>& bodies = input.scene.bodies;
    LayerReport report;
    std::size_t first = 0;
    for (const LayerRun& run : runs) {
        const bool is_solid =
            !options.layers.empty() || (could_be_walls(run, has_tiles) && run.solidity >= needed);
        const bool stays = is_layer_wanted(run.name, options) &&
                           (is_solid || !run.is_tiles || options.keeps_scenery);
        for (Body& body : std::span(bodies).subspan(first, run.bodies)) {
            body.is_passable = !is_solid;
            if (!stays) body.layer.clear();
        }
        first += run.bodies;
        if (!is_layer_wanted(run.name, options) || (!stays && run.bodies > 0))
            report.left_out.add(run.name);
        if (!stays || run.bodies == 0) continue;
        (is_solid ? report.solid : report.passable).add(run.name);
        if (is_solid) report.notes.add(run.note);
    }
    std::erase_if(bodies, [](const Body& body) { return body.layer.empty(); });
    report.add_to(input, file);
}

void keep_layers(Input& input, const std::vector<std::string>& names, const std::string& file) {
    if (names.empty()) return;
    NameList known;
    for (const Body& body : input.scene.bodies) known.add(body.layer);
    check_layer_names(names, known, file);

    LayerReport report;
    for (const std::string& name : known.names())
        (std::ranges::count(names, name) > 0 ? report.solid : report.left_out).add(name);
    std::erase_if(input.scene.bodies,
                  [&](const Body& body) { return report.left_out.has(body.layer); });
    for (Body& body : input.scene.bodies) {
        if (!body.layer.empty()) body.is_passable = false;
    }
    report.add_to(input, file);
}

}  // namespace graze
