#include "graze/code/run/result_names.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Held = Returned::Type;

/// Such as "normal", for `m_hitNormal`.
std::string bare_key(const std::string& key) {
    std::vector<std::string> words = words_in(key);
    while (
        words.size() > 1 &&
        is_among(words.front(), " m out hit contact collision surface intersection min smallest "))
        words.erase(words.begin());
    std::string name = joined_text(words, "");
    for (const std::string_view affix : {"hit", "contact"}) {
        if (name.size() > affix.size() + 1 && name.starts_with(affix)) name.erase(0, affix.size());
    }
    return name;
}

std::string name_of_a_flag(const std::string& name, const Question& question) {
    const auto has = [&name](const char* stem) { return name.find(stem) != std::string::npos; };
    // That is of how a sweep begins.
    if (has("overlap") && question.needs_motion()) return "overlaps";
    return is_among(name,
                    " hit ishit didhit hashit found ok result success touching contact valid ") ||
                   has("colli") || has("intersect") || has("overlap")
               ? "hit"
               : "";
}

std::string name_of_a_number(const std::string& name, const Question& question) {
    if (is_among(name, " dist distance ")) return question.is_a_cast() ? "t" : "distance";
    if (is_among(name, " t time toi ti fraction tmin tnear thit thitnear tenter tentry entrytime "))
        return "t";
    return is_among(name,
                    " depth penetration penetrationdepth overlap pen separation overlapamount ")
               ? "depth"
               : "";
}

std::string name_of_a_vector(const std::string& name, const Question& question) {
    if (is_among(name, " n normal norm overlapn axis ")) return "normal";
    if (is_among(name, " pointa closesta pa ")) return "point_a";
    if (is_among(name, " pointb closestb pb ")) return "point_b";
    if (question.is_a_cast()) {
        return is_among(name, " point pos position contact p pt collision intersection hit ")
                   ? "point"
                   : "";
    }
    if (!question.asks_for(answer_field::push))
        return is_among(name, " mtv overlapv ") ? "push" : "";
    if (is_among(name, " dir direction ")) return "normal";
    return is_among(
               name,
               " d out push mtv move delta separation correction resolution result into "
               "overlap overlapv penetration depth displacement translation offset vector sep ")
               ? "push"
               : "";
}

/// Empty if it is no part of an answer that Graze knows.
std::string usual_name(const Returned& value, const Question& question) {
    if (value.type == Held::boolean) return name_of_a_flag(plain_name(value.key), question);
    const std::string name = bare_key(value.key);
    if (value.type == Held::number) return name_of_a_number(name, question);
    if (value.type == Held::text) return name == "side" ? name : "";
    return is_a_vector(value) ? name_of_a_vector(name, question) : "";
}

/// `nx` and `ny` become one vector called `n`.
void join_twins(std::vector<Returned>& items, bool also_plain) {
    for (std::size_t y = 0; y < items.size(); ++y) {
        std::string stem = plain_name(items[y].key);
        if (!stem.ends_with('y') || (stem == "y" && !also_plain)) continue;
        stem.pop_back();
        const auto x = std::ranges::find_if(
            items, [&stem](const Returned& item) { return plain_name(item.key) == stem + 'x'; });
        if (x == items.end() || x->type != Held::number || items[y].type != Held::number) continue;
        *x = vector_called(stem.empty() ? "point" : x->key.substr(0, x->key.size() - 1),
                           {x->number, items[y].number});
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(y--));
    }
}

void lower_axes(Returned& table) {
    std::erase_if(table.items, [](const Returned& item) {
        return plain_name(item.key) == "z" && item.number == 0;
    });
    for (Returned& item : table.items) {
        if (plain_name(item.key).size() == 1) item.key = plain_name(item.key);
        lower_axes(item);
    }
}

/// A count of contacts, or an error, is a yes or no too.
void make_a_flag(Returned& item) {
    const std::string name = plain_name(item.key);
    const bool is_a_count =
        item.type == Held::number && (name.ends_with("count") || name.starts_with("numcontact") ||
                                      is_among(name, " hit collided colliding iscolliding "));
    if (is_a_count) item = {Held::boolean, item.number > 0 ? 1.0 : 0.0, "", "hit"};
    if (item.type == Held::boolean && is_among(name, " error separated miss "))
        item = {Held::boolean, 1 - item.number, "", "hit"};
}

/// Lines that cross may say of each whether that is between its ends, as `onLine1` does.
void join_flags_of_lines(Returned& table) {
    const auto is_of_a_line = [](const Returned& item) {
        const auto starts_it = [&item](const char* stem) { return item.key.starts_with(stem); };
        return item.type == Held::boolean &&
               std::ranges::any_of(std::array{"online", "onseg", "inseg", "seg"}, starts_it);
    };
    if (std::ranges::count_if(table.items, is_of_a_line) != 2) return;
    double both = 1;
    for (const Returned& item : table.items) both *= is_of_a_line(item) ? item.number : 1;
    std::erase_if(table.items, is_of_a_line);
    if (item_called(table, "hit") == nullptr)
        table.items.push_back({Held::boolean, both, "", "hit"});
}

void name_the_items(Returned& table, const Question& question, int depth);

/// Adds the parts of an answer that a table within it has, such as its first contact's depth.
void lift_from(Returned inner, Returned& table, const Question& question, int depth) {
    const std::vector<std::string> words = words_in(inner.key);
    constexpr std::size_t most_in_a_contact = 16;
    if (depth > 3 || inner.items.size() > most_in_a_contact ||
        (!words.empty() && is_among(words.back(), " a b other body shape object item ")))
        return;
    name_the_items(inner, question, depth + 1);
    for (Returned& item : inner.items) {
        if (is_among(item.key, " hit t depth distance normal point push ") &&
            item_called(table, item.key) == nullptr)
            table.items.push_back(std::move(item));
    }
}

void name_the_items(Returned& table, const Question& question, int depth) {
    join_twins(table.items, question.is_a_cast());
    std::vector<Returned> inner;
    std::vector<Returned> all = std::exchange(table.items, {});
    const bool has_a_t = std::ranges::count(all, "t", &Returned::key) > 0;
    for (Returned& item : all) {
        const bool is_a_list_of_points = depth == 0 && !item.items.empty() &&
                                         std::ranges::all_of(item.items, [](const Returned& one) {
                                             return one.key.empty() && is_a_vector(one);
                                         });
        if (item.type == Held::table && !is_a_vector(item) &&
            !(is_a_list_of_points && item.key.empty())) {
            inner.push_back(std::move(item));
            continue;
        }
        make_a_flag(item);
        const std::string name = item.key.empty() ? "" : usual_name(item, question);
        // Where there is a `t` already, a distance is something else.
        const bool is_taken = (name == "t" && has_a_t) || item_called(table, name) != nullptr;
        item.key = name.empty() || is_taken ? lower_case(item.key) : name;
        table.items.push_back(std::move(item));
    }
    for (Returned& one : inner) lift_from(std::move(one), table, question, depth);
}

}  // namespace

bool is_a_vector(const Returned& value) {
    const auto is_an_axis = [&value](const Returned& item) {
        return item.type == Held::number &&
               (item.key.empty() ? value.items.size() == 2 || value.items.back().key == "y"
                                 : is_among(plain_name(item.key), " x y z "));
    };
    return value.items.size() >= 2 && value.items.size() <= 4 &&
           std::ranges::all_of(value.items, is_an_axis);
}

Returned vector_called(std::string_view key, Vec vector) {
    return {.type = Held::table,
            .key = std::string(key),
            .items = {{Held::number, vector.x}, {Held::number, vector.y}}};
}

Vec vector_of(const Returned& vector) {
    Vec made{vector.items[0].number, vector.items[1].number};
    for (const Returned& item : vector.items) {
        if (item.key == "x") made.x = item.number;
        if (item.key == "y") made.y = item.number;
    }
    return made;
}

Returned* item_called(Returned& table, std::string_view key) {
    const auto found = std::ranges::find(table.items, key, &Returned::key);
    return found != table.items.end() && !key.empty() ? &*found : nullptr;
}

void remove_items(Returned& table, std::string_view spaced_keys) {
    std::erase_if(table.items,
                  [spaced_keys](const Returned& item) { return is_among(item.key, spaced_keys); });
}

Returned one_table_of(std::vector<Returned> returned, std::vector<Returned> outputs,
                      const Question& question) {
    Returned all{Held::table};
    if (outputs.size() == 1 && question.asks_for(answer_field::push)) outputs.front().key.clear();
    const std::size_t count = returned.size();
    std::ranges::move(outputs, std::back_inserter(returned));
    for (std::size_t i = 0; i < returned.size(); ++i) {
        Returned& value = returned[i];
        lower_axes(value);
        const bool is_named = !value.items.empty() && !value.items.front().key.empty();
        if (value.type == Held::table && !is_a_vector(value) &&
            (is_named || i == 0 || i >= count)) {
            std::ranges::move(value.items, std::back_inserter(all.items));
        } else {
            all.items.push_back(std::move(value));
        }
    }
    // Beside a list of crossings, a status or a count says nothing more.
    const auto crossings = std::ranges::find_if(all.items, [](const Returned& item) {
        return item.type == Held::table &&
               is_among(plain_name(item.key), " points intersections crossings ") &&
               std::ranges::all_of(item.items, is_a_vector);
    });
    if (question.is_a_cast() && crossings != all.items.end())
        all.items = std::vector(crossings->items);
    name_the_items(all, question, 0);
    join_flags_of_lines(all);
    return all;
}

}  // namespace graze::code
