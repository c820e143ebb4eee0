#include "graze/script/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/sampling/generate.hpp"
#include "graze/script/lua_runner.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

constexpr Tuning in_double{Precision::float64};

struct Declaration {
    std::string value;
    std::size_t offset;
};

/// The value of a comment such as `-- pair: box-circle`.
std::optional<Declaration> declared(const Source& source, std::string_view key) {
    for (const std::string_view line : split_lines(source.text)) {
        if (!trimmed(line).starts_with("--")) continue;
        const std::string comment = lower_case(trimmed(trimmed(line).substr(2)));
        if (!comment.starts_with(key) || !trimmed(comment.substr(key.size())).starts_with(':'))
            continue;
        return Declaration{std::string(trimmed(comment.substr(comment.find(':') + 1))),
                           static_cast<std::size_t>(line.data() - source.text.data())};
    }
    return std::nullopt;
}

PairTypes types_for(const Source& source, std::optional<PairTypes> fallback) {
    if (const auto line = declared(source, "pair")) {
        if (const auto types = pair_named(line->value)) return *types;
        source.fail(line->offset, "expected two kinds of shape, as in `-- pair: box-circle`");
    }
    if (const auto types = pair_named(path_text(path_from(source.name).stem()))) return *types;
    if (!fallback)
        source.fail(0, "say which shapes it takes, with a line such as `-- pair: box-circle`");
    return *fallback;
}

/// It stops early for a script that has taken a second.
Job<std::vector<Reply>> probe(std::shared_ptr<const Runner> runner, std::vector<Pair> pairs) {
    std::vector<Reply> replies;
    double spent = 0;
    for (const Pair& pair : pairs) {
        if (spent > 1) break;
        co_yield Pause{};
        const double start = platform::seconds();
        replies.push_back(runner->answer_all({&pair, 1}, in_double, {}).front());
        spent += platform::seconds() - start;
    }
    co_return replies;
}

bool says_yes_or_no(const std::vector<Reply>& replies) {
    const auto says_yes = [](const Reply& reply) { return reply.answer && reply.answer->hit; };
    const auto answers = [](const Reply& reply) { return reply.answer && reply.remark.empty(); };
    return std::any_of(replies.begin(), replies.end(), says_yes) ||
           std::all_of(replies.begin(), replies.end(), answers);
}

/// Empty if only the script's answers can tell.
std::optional<bool> stated_touch_rule(const Source& source, PairTypes types,
                                      std::optional<bool> given) {
    if (const auto line = declared(source, "touching")) {
        if (line->value != "yes" && line->value != "no")
            source.fail(line->offset, "expected `-- touching: yes` or `no`");
        return line->value == "yes";
    }
    return !given && types.lines_only() ? true : given;
}

std::vector<Pair> touching_pairs(PairTypes types) {
    Random random;
    std::vector<Pair> touching;
    while (touching.size() < 40) {
        Pair pair = random_pair(random, {types.a, types.b}, Placement::small_integers);
        if (relation_of(pair.a, pair.b) == Relation::touching) touching.push_back(std::move(pair));
    }
    return touching;
}

/// A flawed script misses some touching pairs, but a strict one reports next to none.
bool counts_touching(const std::vector<Reply>& replies) {
    const auto is_hit = [](const Reply& reply) { return reply.answer && reply.answer->hit; };
    return std::ranges::count_if(replies, is_hit) > std::ssize(replies) / 5;
}

struct ShapeWords {
    std::string fields;
    std::string position;
};

ShapeWords words_for(ShapeType type) {
    AnyShape blank = blank_shape(type);
    std::vector<std::string> keys;
    for (const Field& field : fields_of(blank)) keys.emplace_back(field.key);
    return {joined_text(keys, ", "), keys.front() + (type == ShapeType::polygon ? "[1]" : "")};
}

}  // namespace

const Question* declared_question(const Source& source) {
    const auto line = declared(source, "question");
    if (!line) return nullptr;
    if (const Question* question = questions::named(line->value)) return question;
    // Homework often has a comment such as "Question: does the ball hit?". Only one word that
    // starts as an id does is taken for a slip.
    const auto starts_alike = [&](const std::string& id) {
        return line->value.starts_with(id.substr(0, 3));
    };
    if (line->value.find(' ') != std::string::npos ||
        std::ranges::none_of(questions::ids(), starts_alike))
        return nullptr;
    source.fail(line->offset,
                "expected one of " + joined_text(questions::ids(), ", ") + " after `-- question:`");
}

std::shared_ptr<const Algorithm> load(const Source& source, const Setting& setting) {
    return load_in_slices(source, setting).finish();
}

Job<std::shared_ptr<const Algorithm>> load_in_slices(Source source, Setting setting) {
    // A file that does not load has a more useful complaint than one about its pair.
    std::shared_ptr<const Runner> runner = lua_runner(source, questions::overlap());
    const PairTypes types = types_for(source, setting.types);
    const Question* own = declared_question(source);
    const Question* given = setting.question != nullptr ? setting.question : &questions::overlap();
    if (own == nullptr && setting.question_is_a_guess && !given->is_yes_or_no()) {
        Job<std::vector<Reply>> asking = probe(runner, mixed_pairs({types.a, types.b}, 24));
        while (asking.resume()) {
            co_yield Pause{};
        }
        if (!given->accepts(types.a, types.b) || says_yes_or_no(asking.finish()))
            given = &questions::overlap();
    }
    const Question& question = own != nullptr ? *own : *given;
    if (!question.accepts(types.a, types.b)) {
        source.fail(0, fmt::format("the {} question needs {}, and this script's pair is {}-{}",
                                   question.words.id, question.words.needs, name_of(types.a),
                                   name_of(types.b)));
    }
    if (!question.is_yes_or_no()) runner = lua_runner(source, question);

    std::optional<bool> touching = question.touch_rule();
    if (!touching) touching = stated_touch_rule(source, types, setting.touching);
    if (!touching) {
        Job<std::vector<Reply>> asking = probe(runner, touching_pairs(types));
        while (asking.resume()) {
            co_yield Pause{};
        }
        touching = counts_touching(asking.finish());
    }
    Algorithm algorithm{{.id = source.name,
                         .name = printable(path_text(path_from(source.name).filename())),
                         .status = Status::unproven,
                         .touching = *touching,
                         .precision = Precision::float64,
                         .origin = "Your Lua file, interpreted",
                         .summary = printable(source.name) + " reloads whenever you save it.",
                         .question = &question}};
    algorithm.set_types(types.a, types.b);
    algorithm.swept = question.needs_motion();
    algorithm.file = source.name;
    algorithm.runner = std::move(runner);
    co_return std::make_shared<const Algorithm>(std::move(algorithm));
}

std::string starter_for(PairTypes types, const Question& question) {
    const ShapeWords a = words_for(types.a);
    const ShapeWords b = words_for(types.b);
    std::string text = fmt::format("-- pair: {}-{}\n-- question: {}\n", name_of(types.a),
                                   name_of(types.b), question.words.id);
    if (!question.touch_rule()) text += "-- touching: yes\n";
    text += fmt::format(
        "\n-- {}\n-- a is a {} with {}.\n-- b is a {} with {}.\n-- Every position has x and y.\n-- "
        "Return {}.\n",
        question.words.asks, noun_for(types.a), a.fields, noun_for(types.b), b.fields,
        question.words.returns);
    return text + fmt::format(R"(function collide(a, b{2})
  -- A first guess, which is wrong. The map shows where.
  local dx = b.{1}.x - a.{0}.x
  local dy = b.{1}.y - a.{0}.y
  local distance = math.sqrt(dx * dx + dy * dy)
  {3}
end
)",
                              a.position, b.position, question.needs_motion() ? ", motion" : "",
                              question.first_guess());
}

}  // namespace graze::script
