#include "graze/code/run/results.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Held = Returned::Type;

/// The usual name for a value, which depends on what it holds.
std::string usual_name(const Returned& value, const Question& question) {
    std::string name = plain_name(value.key);
    for (const std::string_view affix : {"out", "hit", "contact", "collision", "surface"}) {
        if (name.size() > affix.size() && name.starts_with(affix) && value.type != Held::boolean)
            name.erase(0, affix.size());
    }
    const bool is_cast = question.is_a_cast();
    if (value.type == Held::boolean) {
        const bool means_hit = is_among(name, " hit ishit didhit found ok ") ||
                               name.find("colli") != std::string::npos ||
                               name.find("intersect") != std::string::npos ||
                               name.find("overlap") != std::string::npos;
        return means_hit ? "hit" : lower_case(value.key);
    }
    if (is_among(name, " dist distance ")) return is_cast ? "t" : "distance";
    if (is_among(name, " t time toi fraction tmin tnear thit tenter entrytime ")) return "t";
    if (value.type == Held::number &&
        is_among(name, " depth penetration penetrationdepth overlap "))
        return "depth";
    if (is_among(name, " n normal ")) return "normal";
    if (is_among(name, " point pos position contact p ") && is_cast) return "point";
    if (is_among(name, " pointa closesta pa ")) return "point_a";
    if (is_among(name, " pointb closestb pb ")) return "point_b";
    const bool is_push =
        question.asks_for(answer_field::push) &&
        is_among(name, " d out push mtv move delta separation correction resolution result ");
    return is_push ? "push" : name.size() == 1 ? name : lower_case(value.key);
}

/// `nx` and `ny` become one vector called `n`.
void join_twins(std::vector<Returned>& items, bool also_plain) {
    for (std::size_t y = 0; y < items.size(); ++y) {
        std::string stem = plain_name(items[y].key);
        if (!stem.ends_with('y') || (stem == "y" && !also_plain)) continue;
        stem.pop_back();
        const auto x = std::ranges::find_if(
            items, [&stem](const Returned& item) { return plain_name(item.key) == stem + 'x'; });
        if (x == items.end() || x->type != Held::number) continue;
        *x = {.type = Held::table,
              .key = stem.empty() ? "point" : stem,
              .items = {{Held::number, x->number}, {items[y].type, items[y].number}}};
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(y--));
    }
}

bool is_a_vector(const Returned& table) {
    return (table.items.size() == 2 || table.items.size() == 3) &&
           std::ranges::all_of(table.items, [](const Returned& item) {
               return item.type == Held::number &&
                      is_among(plain_name(item.key) + '.', " . x. y. z. ");
           });
}

void lower_keys(Returned& table) {
    std::erase_if(table.items, [](const Returned& item) {
        return lower_case(item.key) == "z" && item.number == 0;
    });
    for (Returned& item : table.items) {
        if (plain_name(item.key).size() == 1) item.key = plain_name(item.key);
        lower_keys(item);
    }
}

/// One table, of what was returned and then of the parameters by their names.
Returned with_outputs(std::vector<Returned> values, const std::vector<std::string>& names,
                      const Question& question) {
    Returned all{Held::table};
    const std::size_t first = values.size() - min(names.size(), values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        Returned& value = values[i];
        if (value.type == Held::table && !is_a_vector(value)) {
            all.items.insert(all.items.end(), value.items.begin(), value.items.end());
            continue;
        }
        if (i >= first && !(names.size() == 1 && question.asks_for(answer_field::push)))
            value.key = names[i - first];
        all.items.push_back(std::move(value));
    }
    // Parameters mean nothing after a false.
    if (all.items.empty() || all.items[0].type != Held::boolean || all.items[0].number != 0 ||
        !question.can_miss())
        return all;
    return all.items[0];
}

/// A function that gives only the point nearest to another has given the distance too.
void complete_closest_point(std::vector<Returned>& values, const Pair& pair) {
    const auto* point = std::get_if<PointD>(&pair.a);
    const bool point_is_a = point != nullptr;
    if (!point_is_a) point = std::get_if<PointD>(&pair.b);
    if (point == nullptr || values.size() != 1 || !is_a_vector(values[0])) return;
    Returned nearest = std::move(values[0]);
    const Vec gap = Vec{nearest.items[0].number, nearest.items[1].number} - point->at;
    const Returned own{.type = Held::table,
                       .items = {{Held::number, point->at.x}, {Held::number, point->at.y}}};
    values = {{Held::number, length(gap)}, point_is_a ? own : nearest, point_is_a ? nearest : own};
}

/// Puts what a function returned, and what it left in its parameters, into the forms and under the
/// names that reply_from() knows.
void tidy_results(std::vector<Returned>& values, const Function& function, const Plan& plan,
                  const Question& question) {
    if (values.empty() || (values.size() == 1 && values[0].type == Held::boolean)) return;
    std::vector<std::string> outputs;
    for (const Argument& argument : plan.arguments) {
        if (argument.form == Argument::Form::result) outputs.push_back(argument.name);
    }
    // C says yes and no with an int.
    if ((function.result.is_whole_number() || function.result.base == "char") &&
        (question.is_yes_or_no() || !outputs.empty()))
        values[0].type = Held::boolean;
    if (!outputs.empty()) values = {with_outputs(std::move(values), outputs, question)};
    // A test of lines often says yes with the point where they cross.
    if (question.is_yes_or_no() && plan.types[0] == ShapeType::segment &&
        plan.types[1] != ShapeType::point && values.size() == 1 && is_a_vector(values[0])) {
        values[0] = {.type = Held::table,
                     .items = {{Held::boolean, 1, "", "hit"}, values[0], values[0]}};
        values[0].items[1].key = "point_a";
        values[0].items[2].key = "point_b";
    }
    for (Returned& value : values) {
        lower_keys(value);
        if (is_a_vector(value)) continue;
        join_twins(value.items, question.is_a_cast());
        for (Returned& item : value.items) {
            const std::string name = usual_name(item, question);
            // Where there is a `t` already, a distance is something else.
            if (!item.key.empty()) {
                item.key = name == "t" && std::ranges::count(value.items, "t", &Returned::key) > 0
                               ? lower_case(item.key)
                               : name;
            }
        }
        // Beside a normal and a depth, x and y are more often the point of contact than the push.
        const auto has = [&value](const char* key) {
            return std::ranges::count(value.items, key, &Returned::key) > 0;
        };
        if (question.asks_for(answer_field::push) && has("normal") && has("depth")) {
            std::erase_if(value.items,
                          [](const Returned& item) { return is_among(item.key, " x y "); });
        }
    }
}

}  // namespace

Reply answer_from(std::vector<Returned> values, const FunctionRunner& runner,
                  const Pair& received) {
    const Question& question = *runner.way().question;
    const Question& answered = runner.says_yes_or_no() ? questions::overlap() : question;
    tidy_results(values, runner.entry().function, runner.plan(), answered);
    if (!question.can_miss() && !runner.plan().takes_scene_shapes)
        complete_closest_point(values, received);
    Reply reply = reply_from(answered, values, runner.whole_way(received));
    // With values to spare, Graze may have taken the wrong one for the answer.
    if (!reply.answer || (!reply.remark.empty() && !answered.is_yes_or_no()))
        reply.blame = Reply::Blame::form;
    return reply;
}

}  // namespace graze::code
