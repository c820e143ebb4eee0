#include <algorithm>
#include <array>

#include "graze/code/languages/javascript/javascript.hpp"

namespace graze::code::js {
namespace {

struct StandIn {
    std::string_view package;
    std::string global;
    std::string_view file;
    std::string_view maker;  ///< The function in that file.
    std::string_view sentence;

    bool is_used_in(const Outline& outline) const {
        return outline.mentions(global) || outline.mentions(std::string(package));
    }
};

const StandIn& phaser() {
    static const StandIn stand_in{"phaser", "Phaser", "phaser_stand_in.js", "grazePhaser",
                                  "The verdict assumes Phaser 3's geometry."};
    return stand_in;
}

const StandIn& gl_matrix() {
    static const StandIn stand_in{"gl-matrix", "glMatrix", "gl_matrix_stand_in.js", "grazeGlMatrix",
                                  "The verdict assumes glMatrix 3's vectors, in doubles."};
    return stand_in;
}

bool is_a_p5_sketch(const Outline& outline) {
    return outline.mentions("p5") || outline.mentions("createVector") ||
           outline.mentions("createCanvas");
}

/// `sqrt` and `dist(x1, y1, x2, y2)` are the same everywhere, but `dist(a, b)` is not p5's.
bool may_mean_others(const Outline& outline, const Needs& needs,
                     const std::vector<std::string>& borrowed) {
    const Tokens& tokens = outline.tokens;
    for (const Function* user : needs.functions) {
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            if (tokens[at + 1] != "(" || std::ranges::count(borrowed, tokens[at]) == 0) continue;
            if (tokens.is_any(at, " mag map norm lerp ") ||
                (tokens[at] == "dist" && tokens.split_at_commas(tokens.inside(at + 1)).size() != 4))
                return true;
        }
    }
    return false;
}

/// The functions and constants of p5.js that a function uses, and its project does not define.
std::vector<std::string> borrowed_from_p5(const Outline& outline, const Needs& needs) {
    std::vector<std::string> names;
    const Tokens& tokens = outline.tokens;
    const auto is_declared = [&](const std::string& name) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const bool is_taken_apart =
                tokens.is_any(at - 1, " { , ") && tokens.is_any(at + 1, " , } ");
            if (tokens[at] == name && tokens[at - 1] != "." &&
                (tokens.is_any(at + 1, " = from ") || tokens[at - 1] == "as" || is_taken_apart))
                return true;
        }
        return outline.defines(name) || needs.locals.contains(name);
    };
    for (const std::string& word : needs.words) {
        const bool is_theirs =
            is_among(word,
                     " createVector p5 dist mag min max constrain sq sqrt pow abs floor ceil round "
                     "int float map lerp norm sin cos tan asin acos atan atan2 radians degrees PI "
                     "TWO_PI HALF_PI ");
        const auto is_called_in = [&](const Function* user) {
            for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
                if (tokens[at] == word && tokens[at + 1] == "(" && tokens[at - 1] != ".")
                    return true;
            }
            return false;
        };
        const bool is_used = word == "p5" || word.ends_with("PI") ||
                             (is_theirs && std::ranges::any_of(needs.functions, is_called_in));
        if (is_theirs && is_used && !is_declared(word)) names.push_back(word);
    }
    return names;
}

}  // namespace

bool uses_p5_vectors(const Outline& outline) {
    return outline.mentions("createVector") ||
           (outline.mentions("p5") && outline.mentions("Vector")) ||
           outline.calls_a_method_of_others(" dist mag magSq setMag mult heading ") ||
           (is_a_p5_sketch(outline) && outline.calls_a_method_of_others(" add sub dot copy "));
}

std::optional<ReadingGap> p5_gap(const Outline& outline, const Needs& needs) {
    if (is_a_p5_sketch(outline)) return std::nullopt;
    // p5's change the vector that they are called on, and most other libraries' do not.
    const bool may_change_one = std::ranges::any_of(
        std::array{"add", "sub", "mult", "div", "normalize"},
        [&needs](const char* method) { return needs.members.contains(method); });
    const bool has_their_vectors = uses_p5_vectors(outline);
    const std::vector<std::string> borrowed = borrowed_from_p5(outline, needs);
    if (!has_their_vectors && !may_mean_others(outline, needs, borrowed)) return std::nullopt;
    using When = ReadingGap::When;
    return ReadingGap{
        has_their_vectors && may_change_one ? When::always : When::plainly_wrong,
        fmt::format("Graze did not find {} in this file or beside it, so it used p5.js's. If yours "
                    "differs, open the file from your game's folder.",
                    has_their_vectors ? "its vectors" : '`' + joined_text(borrowed, "`, `") + '`')};
}

std::string libraries_assumed(const Outline& outline, const Needs& needs) {
    const auto uses_any = [&needs](std::initializer_list<const char*> names) {
        return std::ranges::any_of(names, [&needs](const char* name) { return needs.uses(name); });
    };
    const auto is_phasers = [](const Record& record) { return record.path.starts_with("Phaser."); };
    if (uses_any({"Phaser"}) || std::ranges::any_of(outline.records, is_phasers))
        return std::string(phaser().sentence);
    if (uses_any({"vec2"}) && gl_matrix().is_used_in(outline))
        return std::string(gl_matrix().sentence);
    const std::vector<std::string> borrowed = borrowed_from_p5(outline, needs);
    if (borrowed.empty())
        return uses_p5_vectors(outline) ? "The verdict assumes p5.js's vectors." : "";
    return fmt::format("Plain JavaScript has no {}, so the verdict assumes p5.js.",
                       joined_text(borrowed, " or "));
}

void outline_stand_ins(Program& program) {
    Outline& outline = program.outline;
    const auto has_own = [&outline](std::string_view word) {
        for (std::size_t at = 0; at < outline.own_tokens; ++at) {
            if (outline.tokens[at] == word) return true;
        }
        return false;
    };
    const bool has_shapes = phaser().is_used_in(outline) && has_own("Geom");
    const bool has_vectors = phaser().is_used_in(outline) && has_own("Vector2");
    const bool has_lists = gl_matrix().is_used_in(outline) && has_own("vec2");
    if (!has_shapes && !has_vectors && !has_lists) return;
    const std::size_t known = outline.records.size();
    program.text_with_neighbours +=
        "\n;" + driver_text(has_lists ? gl_matrix().file : phaser().file);
    outline = outline_of(program.text_with_neighbours, program.language, program.text.size());
    for (std::size_t at = known; at < outline.records.size(); ++at) {
        Record& record = outline.records[at];
        record.path = (record.name == "Vector2" ? "Phaser.Math." : "Phaser.Geom.") + record.name;
    }
    std::erase_if(outline.records, [has_shapes](const Record& record) {
        return !has_shapes && record.path.starts_with("Phaser.Geom.");
    });
}

std::string surroundings_of(const Outline& outline) {
    std::string text =
        driver_text("values.js") + driver_text("p5_stand_in.js") + driver_text("project.js");
    std::string stand_ins;
    for (const StandIn* stand_in : {&phaser(), &gl_matrix()}) {
        if (!stand_in->is_used_in(outline)) continue;
        text += driver_text(stand_in->file);
        stand_ins +=
            fmt::format("'{}': ['{}', {}], ", stand_in->package, stand_in->global, stand_in->maker);
    }
    return fmt::format(
        "{}const grazeSurround = (source) => grazeSurroundings(source, {}, {{{}}}, "
        "typeof require === 'function' ? require : undefined);\n",
        text, uses_p5_vectors(outline), stand_ins);
}

}  // namespace graze::code::js
