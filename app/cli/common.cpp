#include "cli/common.hpp"

#include <fmt/format.h>

#include "graze/algorithms/catalogue.hpp"
#include "graze/broadphase/broadphase.hpp"
#include "graze/referee/impact.hpp"
#include "graze/io/input_error.hpp"
#include "graze/script/script.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

constexpr std::size_t most_pairs = 1'000'000;

}  // namespace

Variant Choice::variant(const std::string& id) const {
    const bool is_script = lower_case(id).ends_with(".lua");
    return Variant(is_script ? script::load(read_source(id)) : algorithm_named(id), precision,
                   substeps);
}

std::vector<Variant> Choice::variants() const {
    std::vector<Variant> chosen;
    for (const std::string& id : ids) {
        const auto same = [&id](const Variant& other) { return other->id == id; };
        if (std::none_of(chosen.begin(), chosen.end(), same)) chosen.push_back(variant(id));
    }
    if (!ids.empty()) return chosen;
    for (const auto& algorithm : catalogue()) chosen.emplace_back(algorithm, precision, substeps);
    return chosen;
}

PairKinds pair_argument(const std::string& text) {
    const std::optional<PairKinds> kinds = pair_named(text);
    if (kinds && lower_case(text) == fmt::format("{}-{}", name_of(kinds->a), name_of(kinds->b)))
        return *kinds;
    throw InputError(json_quoted(text) +
                     " is not a pair; join two of point, segment, box, circle, capsule and "
                     "polygon, as in box-circle");
}

Input read_with_warnings(const std::string& path, const Output& output,
                         std::span<const Reading> readings) {
    Input input = read_input(path, readings);
    for (const std::string& warning : input.warnings) {
        output.messages << "graze: warning: " << printable(warning) << '\n';
    }
    return input;
}

void for_each_case(const Input& input, const std::string& path, std::optional<double> near,
                   const std::function<void(const FoundCase&)>& visit) {
    if (input.format == Format::cases) {
        for (const Case& example : input.cases) {
            if (!near || within_distance(example.pair.a, example.pair.b, *near)) visit({example});
        }
        return;
    }
    const Scene& scene = input.scene;
    const std::size_t count = scene.bodies.size();
    const auto visit_pair = [&](std::size_t a, std::size_t b) {
        visit({{scene.label(a) + '/' + scene.label(b), scene.pair(a, b)}, std::pair(a, b)});
    };
    if (near) {
        broadphase::Found found =
            broadphase::find_pairs(scene.shapes(), {.within = *near, .most_pairs = most_pairs});
        if (found.count > most_pairs) {
            throw InputError(
                fmt::format("{}: more than 1,000,000 pairs are at most {} apart; use a smaller "
                            "--near, or count them with `graze pairs`",
                            printable(path), *near));
        }
        std::sort(found.pairs.begin(), found.pairs.end());
        for (const auto [a, b] : found.pairs) visit_pair(a, b);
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

JsonText exact_json(const Pair& pair) {
    const Contact contact = contact_of(pair.a, pair.b);
    JsonText exact = JsonText::object();
    exact.add("relation", name_of(contact.relation)).add("distance", contact.distance);
    exact.add("depth", contact.depth).add("point_a", contact.point_a);
    exact.add("point_b", contact.point_b).add("normal", contact.normal);
    if (pair.motion) {
        const std::optional<Impact> impact = first_impact(pair.a, pair.b, *pair.motion);
        exact.add("toi", impact ? JsonText(impact->time) : std::nullopt);
    }
    return exact;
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
    std::string wanted =
        algorithm.applies != nullptr ? "a shape with edges and no capsule" : "two shapes";
    if (algorithm.first) {
        wanted = fmt::format("a {} and a {}", name_of(*algorithm.first),
                             name_of(algorithm.second.value()));
    }
    return printable(fmt::format("{}: no pair fits {}, which takes {}{}", path, algorithm.id,
                                 wanted, algorithm.swept ? " with a \"motion\"" : ""));
}

}  // namespace graze::cli
