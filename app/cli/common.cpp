#include "cli/common.hpp"

#include <fmt/format.h>

#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/broadphase/broadphase.hpp"
#include "graze/code/languages/other_languages.hpp"
#include "graze/code/run/load.hpp"
#include "graze/code/run/program.hpp"
#include "graze/io/input_error.hpp"
#include "graze/play/level/stage.hpp"
#include "graze/referee/impact.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

constexpr std::size_t most_pairs = 1'000'000;

bool comes_within(const Pair& pair, double limit) {
    if (within_distance(pair.a, pair.b, limit)) return true;
    return pair.motion &&
           (first_impact(pair.a, pair.b, *pair.motion) ||
            (limit > 0 && questions::sweep().deciding_contact(pair).distance <= limit));
}

/// The shapes, with a box round all of its path in place of each one that moves.
std::vector<Shape> shapes_with_paths(const Scene& scene) {
    std::vector<Shape> shapes = scene.shapes();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (!scene.bodies[i].motion) continue;
        const BoxD path = bounds_of(Pair{shapes[i], shapes[i], scene.bodies[i].motion});
        shapes[i] = grown_by(path, 1e-12 * magnitude_of(Shape{path}));
    }
    return shapes;
}

bool must_turn_round(const Question* question, const Pair& pair) {
    return question != nullptr && !question->accepts(pair) && question->accepts(swapped(pair));
}

/// Of two shapes in a scene, the ball is the one that moves, or else the round one.
bool is_more_of_a_ball(const Body& body, const Body& other) {
    const auto rank = [](const Body& each) {
        return std::pair(each.motion.has_value(), type_of(each.shape) == ShapeType::circle);
    };
    return rank(body) > rank(other) &&
           questions::bounce().accepts(type_of(body.shape), type_of(other.shape));
}

}  // namespace

code::Setting Choice::setting() const {
    return {.question = question,
            .corrections = {.function = function},
            .access = {confinement},
            .adapter = adapter.empty() ? Source{} : read_source(adapter)};
}

Variant Choice::variant(const std::string& id) const {
    const bool is_code = code::language_of_file(id) || !code::other_language_of_file(id).empty();
    const auto algorithm = is_code ? code::load(read_source(id), setting()) : algorithm_named(id);
    const code::CodeReading* read = code::code_reading_of(*algorithm);
    if (read != nullptr && messages != nullptr) {
        *messages << fmt::format("graze: {} is read as {}, {}. {}\n", printable(id),
                                 code::pair_id(read->pins.types.value()),
                                 algorithm->asks().words.id, read->text());
    }
    if (question != nullptr && question != &algorithm->asks()) {
        throw InputError(fmt::format("{} answers the {} question, and not {}", printable(id),
                                     algorithm->asks().words.id, question->words.id));
    }
    return Variant(algorithm, precision, substeps);
}

std::vector<Variant> Choice::variants() const {
    std::vector<Variant> chosen;
    for (const std::string& id : ids) {
        const auto same = [&id](const Variant& other) { return other->id == id; };
        if (std::ranges::none_of(chosen, same)) chosen.push_back(variant(id));
    }
    if (!ids.empty()) return chosen;
    for (const auto& algorithm : catalogue()) {
        if (question == nullptr || question == &algorithm->asks())
            chosen.emplace_back(algorithm, precision, substeps);
    }
    return chosen;
}

PairTypes pair_argument(const std::string& text, const Question& question) {
    const std::optional<PairTypes> types = pair_named(text);
    if (!types || lower_case(text) != fmt::format("{}-{}", name_of(types->a), name_of(types->b))) {
        throw InputError(
            json_quoted(text) +
            " is not a pair; join two of point, segment, box, circle, capsule, "
            "polygon, obb, compound, outline and tiles, as in box-circle (a ray is a segment)");
    }
    if (!question.accepts(types->a, types->b)) {
        throw InputError(fmt::format("the {} question needs {}, and the pair is {}",
                                     question.words.id, question.words.needs, text));
    }
    return *types;
}

Input read_with_warnings(const std::string& path, const Output& output, const Layers& layers,
                         std::span<const Reading> readings) {
    Input input = parse_whole(read_source(path), {readings, layers});
    for (const std::string& warning : input.warnings) output.warn(printable(warning));
    return input;
}

void for_each_case(const Input& input, const std::string& path, std::optional<double> within,
                   const Question* question, const std::function<void(const FoundCase&)>& visit) {
    if (input.format == Format::cases) {
        for (const Case& example : input.cases) {
            if (within && !comes_within(example.pair, *within)) continue;
            visit({{example.id, must_turn_round(question, example.pair) ? swapped(example.pair)
                                                                        : example.pair}});
        }
        return;
    }
    const Scene& scene = input.scene;
    const std::size_t count = scene.bodies.size();
    const auto visit_pair = [&](std::size_t a, std::size_t b) {
        // One-way is a rule about the body that arrives, so that must be a.
        const bool meets_a_platform =
            scene.bodies[a].one_way && scene.bodies[b].motion && !scene.bodies[a].motion;
        const bool b_is_the_ball = question != nullptr && question->is_a_bounce() &&
                                   is_more_of_a_ball(scene.bodies[b], scene.bodies[a]);
        if (meets_a_platform || b_is_the_ball || must_turn_round(question, scene.pair(a, b)))
            std::swap(a, b);
        visit({{scene.label(a) + '/' + scene.label(b), scene.pair(a, b)}, std::pair(a, b)});
    };
    if (within) {
        broadphase::Found found = broadphase::find_pairs(
            shapes_with_paths(scene), {.within = *within, .most_pairs = most_pairs});
        if (found.count > most_pairs) {
            throw InputError(
                fmt::format("{}: more than 1,000,000 pairs are at most {} apart; use a smaller "
                            "--near, or count them with `graze pairs`",
                            printable(path), *within));
        }
        std::sort(found.pairs.begin(), found.pairs.end());
        for (const auto [a, b] : found.pairs) {
            const bool still = !scene.bodies[a].motion && !scene.bodies[b].motion;
            if (still || comes_within(scene.pair(a, b), *within)) visit_pair(a, b);
        }
        return;
    }
    if (count > 1 && count * (count - 1) / 2 > most_pairs) {
        throw InputError(fmt::format(
            "{}: {} shapes make {} pairs, more than 1,000,000; use --near D to keep the pairs "
            "at most D apart",
            printable(path), count_text(count), count_text(count * (count - 1) / 2)));
    }
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b) visit_pair(a, b);
    }
}

Judgement Judge::operator()(const Variant& variant, const Case& example) {
    const Reply reply = variant.answer_all({&example.pair, 1}).front();
    if (reply.blame == Reply::Blame::graze) throw code::NotJudged(reply.error);
    if (!reply.answer)
        throw InputError(fmt::format("{} (on {})", reply.error, json_of(example).text()));
    if (!reply.remark.empty() && remarked_.insert(reply.remark).second) output_.warn(reply.remark);
    return judge(variant, example.pair, *reply.answer);
}

JsonText with_reading(JsonText object, const Variant& variant) {
    const code::CodeReading* read = code::code_reading_of(*variant.algorithm);
    if (read == nullptr) return object;
    return object.add("function", read->pins.function).add("reading", read->text());
}

void print_table(const std::vector<std::vector<std::string>>& rows, std::ostream& out) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = max(widths[i], character_count(row[i]));
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i] + std::string(widths[i] - character_count(row[i]) + 2, ' ');
        }
        out << printable(line.substr(0, line.find_last_not_of(' ') + 1)) << '\n';
    }
}

std::string no_fit_message(const std::string& path, const Algorithm& algorithm) {
    return printable(fmt::format("{}: no pair fits {}, which takes {}", path, algorithm.id,
                                 takes_text(algorithm)));
}

}  // namespace graze::cli
