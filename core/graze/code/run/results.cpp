#include "graze/code/run/results.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/changes.hpp"
#include "graze/code/run/conventions.hpp"
#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/result_names.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Given = Returned::Type;

bool returns_the_number(const Entry& entry, std::string_view number) {
    const Tokens& tokens = entry.program->outline.tokens;
    for (std::size_t at = entry.function.body.begin; at < entry.function.body.end; ++at) {
        if (tokens[at] == "return" && tokens.joined({at + 1, at + 1 + number.size()}) == number)
            return true;
    }
    return false;
}

/// As the code that calls it would take it: a side's name, a list of points, the other shape.
bool means_yes(const Returned& value, const FunctionRunner& runner) {
    if (value.type == Given::text) {
        return !value.text.empty() &&
               !is_among(plain_name(value.text), " none no nocollision miss null parallel ");
    }
    if (value.type == Given::number && value.number <= 0) {
        const Entry& entry = runner.entry();
        const bool minus_one_is_no =
            returns_the_number(entry, "-1") && !returns_the_number(entry, "0");
        return value.number == 0 ? minus_one_is_no : value.number == -1 && !minus_one_is_no;
    }
    if (value.type != Given::table) return value.type == Given::other || value.number > 0;
    Returned named = one_table_of({value}, {}, questions::overlap());
    if (const Returned* flag = item_called(named, "hit")) return flag->number != 0;
    if (!value.items.empty() && value.items[0].type == Given::boolean && value.items[0].key.empty())
        return value.items[0].number != 0;
    // A struct of zeros is a no, but lines may cross at zero.
    const bool has_a_line = std::ranges::count(runner.plan().types, ShapeType::segment) > 0;
    return std::ranges::any_of(value.items, [&](const Returned& item) {
        if (item.type == Given::number) return has_a_line || item.number != 0;
        return means_yes(item, runner);
    });
}

bool is_a_side(const Returned& value) {
    return value.type == Given::text && is_among(lower_case(value.text), " left right top bottom ");
}

bool is_a_direction(Vec vector) {
    return !(abs(length(vector) - 1) > 1e-3) || vector == Vec{};
}

/// Puts a function's results into Graze's form, under the conventions of its reading.
class AnswerReader {
public:
    AnswerReader(const FunctionRunner& runner, const Pair& pair, CallResults results)
        : runner_(runner),
          question_(*runner.way().question),
          pair_(pair),
          results_(std::move(results)),
          mover_((runner.plan().mover == 0) != has(Doubt::mover) ? 0 : 1) {}

    Reply reply() {
        std::vector<Returned>& returned = results_.returned;
        if (has(Doubt::contact) && relation_of(pair_.a, pair_.b) != Relation::overlapping)
            return {Answer{}};
        if (has(Doubt::body)) return push_that_it_made();
        settle_the_first_value();
        if (has(Doubt::answer)) {
            return yes_or_no_in(returned.empty() ? results_.outputs : returned);
        }
        if (question_.is_yes_or_no() && returned.size() == 1 && is_a_side(returned[0]))
            returned.insert(returned.begin(), {Given::boolean, 1});
        // Outputs mean nothing after a no.
        const bool says_no = !returned.empty() && returned[0].type <= Given::boolean &&
                             returned[0].number == 0 && question_.can_miss();
        if (says_no || (!returned.empty() && returned[0].type == Given::table &&
                        std::ranges::any_of(values_of(runner_.plan()), &Argument::is_an_output)))
            results_.outputs.clear();
        const bool is_bare = results_.outputs.empty() && returned.size() <= 1 &&
                             (returned.empty() || returned[0].type != Given::table);
        if (is_bare &&
            (!has(Doubt::depth) || returned.empty() || returned[0].type != Given::number))
            return finished(returned, false);
        // In `t, nil, normal` the point is left out.
        if (question_.is_a_cast() && returned.size() == 3 && returned[1].type == Given::nothing &&
            returned[2].type == Given::table)
            returned[2].key = "normal";
        table_ = one_table_of(std::move(returned), std::move(results_.outputs), question_);
        // A status such as "parallel", with no point, is a miss.
        if (question_.is_a_cast() &&
            std::ranges::count(table_.items, Given::text, &Returned::type) ==
                std::ssize(table_.items) &&
            !runner_.way().miss.empty())
            table_.items.clear();
        if (table_.items.empty() && question_.can_miss() && !runner_.plan().takes_scene_shapes)
            return finished({}, false);
        restate();
        if (is_off_its_path_)
            return {.error = "its point is not on its path", .blame = Reply::Blame::form};
        const bool is_named = item_called(table_, question_.main_field().key) != nullptr ||
                              item_called(table_, "depth") != nullptr;
        // A flag that Graze does not know may be what says no.
        const bool has_a_strange_flag = item_called(table_, "hit") == nullptr &&
                                        question_.can_miss() &&
                                        std::ranges::any_of(table_.items, [](const Returned& item) {
                                            return item.type == Given::boolean && !item.key.empty();
                                        });
        return finished({&table_, 1}, is_named && !has_a_strange_flag);
    }

private:
    Reply push_that_it_made() {
        for (const std::size_t shape : {0U, 1U}) {
            Vec& move = results_.moves.at(shape);
            if (move != Vec{} && is_named_as_fixed(runner_.plan(), shape)) move = {};
        }
        const Vec push = results_.moves.at(mover_) - results_.moves.at(1 - mover_);
        return {Answer{.hit = push != Vec{},
                       .push = push != Vec{} ? std::optional(push) : std::nullopt}};
    }

    Reply yes_or_no_in(const std::vector<Returned>& said) const {
        // Where it has a value of its own for no, any other number is a yes.
        const bool is_another_number =
            !runner_.way().miss.empty() && !said.empty() && said[0].type == Given::number;
        return {Answer{.hit = is_another_number ||
                              (!said.empty() && means_yes(said.front(), runner_))}};
    }

    bool has(Doubt doubt) const { return runner_.way().answers.has(doubt); }

    /// C says yes and no with an int, and a procedure says nothing.
    void settle_the_first_value() {
        std::vector<Returned>& returned = results_.returned;
        const Function& function = runner_.entry().function;
        if (returned.empty()) return;
        const bool is_a_truth = function.result.is_whole_number() ||
                                function.result.base == "char" ||
                                lower_case(function.result.base).ends_with("bool");
        if (is_a_truth && returned[0].type == Given::number && !has(Doubt::answer) &&
            !has(Doubt::depth) && (question_.is_yes_or_no() || !results_.outputs.empty()))
            returned[0].type = Given::boolean;
        if (returned[0].type == Given::text && question_.is_yes_or_no() &&
            !means_yes(returned[0], runner_) && !answers_as_told(runner_.plan(), {}))
            returned[0] = {Given::boolean};
        if (returned[0].type == Given::nothing && !results_.outputs.empty() &&
            !returns_something(*runner_.entry().program, function))
            returned.clear();
    }

    Reply finished(std::span<const Returned> values, bool is_named) const {
        double whole_way = runner_.whole_way(pair_);
        if (has(Doubt::time)) whole_way = length(way_travelled());
        Reply reply = reply_from(question_, values, whole_way);
        // With values to spare, Graze may have taken the wrong one for the answer.
        if (!reply.answer || (!reply.remark.empty() && !question_.is_yes_or_no() && !is_named))
            reply.blame = Reply::Blame::form;
        if (!reply.answer) return reply;
        Answer& answer = *reply.answer;
        if (has(Doubt::distance) && answer.distance) answer.distance = std::sqrt(*answer.distance);
        if (has(Doubt::share) && answer.push) answer.push = *answer.push * 2;
        if (has(Doubt::share)) answer.depth.reset();
        if (has(Doubt::normal) && answer.normal && !answer.push)
            answer.normal = -*answer.normal + Vec{};
        if (answer.side) answer.side = side_meant(*answer.side);
        if (has(Doubt::point) && !has_only_its_point_)
            answer.point_a = answer.point_b = std::nullopt;
        return reply;
    }

    /// It may name the other box's face, or have its top at the greatest y.
    Side side_meant(Side side) const {
        if (side == Side::left || side == Side::right)
            return (side == Side::left) != has(Doubt::normal) ? Side::left : Side::right;
        return (side == Side::top) == (has(Doubt::normal) == has(Doubt::y)) ? Side::top
                                                                            : Side::bottom;
    }

    void restate() {
        if (has(Doubt::point)) {
            std::erase_if(table_.items,
                          [](const Returned& item) { return item.type == Given::text; });
        }
        if (question_.is_a_cast()) return restate_a_cast();
        if (!question_.can_miss()) return restate_nearest_points();
        name_a_normal_and_a_depth();
        question_.is_yes_or_no() ? restate_an_overlap() : restate_a_push();
        push_along_the_normal();
    }

    std::vector<Returned*> unnamed(Given type) {
        std::vector<Returned*> found;
        for (Returned& item : table_.items) {
            if (item.key.empty() && item.type == type) found.push_back(&item);
        }
        return found;
    }

    /// Takes out its x and y, its first vector with no name, or its first two numbers.
    std::optional<Vec> take_a_vector() {
        const Returned* x = item_called(table_, "x");
        const Returned* y = item_called(table_, "y");
        const std::vector<Returned*> tables = unnamed(Given::table);
        const std::vector<Returned*> numbers = unnamed(Given::number);
        if (x == nullptr && !tables.empty() && is_a_vector(*tables[0])) {
            const Vec vector = vector_of(*tables[0]);
            table_.items.erase(table_.items.begin() + (tables[0] - table_.items.data()));
            return vector;
        }
        if (x == nullptr && numbers.size() >= 2) std::tie(x, y) = std::pair(numbers[0], numbers[1]);
        if (x == nullptr || y == nullptr || x->type != Given::number) return std::nullopt;
        const Vec vector{x->number, y->number};
        for (const Returned* axis : {std::max(x, y), std::min(x, y)})
            table_.items.erase(table_.items.begin() + (axis - table_.items.data()));
        return vector;
    }

    void add(std::string_view key, Vec vector) {
        table_.items.push_back(vector_called(key, vector));
    }
    void add(std::string_view key, double number) {
        table_.items.push_back({Given::number, number, "", std::string(key)});
    }

    /// In `normal, depth`, `nx, ny, depth` and `{x, y, overlap}`.
    void name_a_normal_and_a_depth() {
        if (item_called(table_, "normal") == nullptr && !has(Doubt::result)) {
            const Returned before = table_;
            const std::optional<Vec> vector = take_a_vector();
            const bool has_a_depth =
                item_called(table_, "depth") != nullptr || unnamed(Given::number).size() == 1;
            if (!vector || !is_a_direction(*vector) || !has_a_depth) return void(table_ = before);
            add("normal", *vector);
        }
        if (item_called(table_, "depth") != nullptr || item_called(table_, "push") != nullptr ||
            item_called(table_, "normal") == nullptr)
            return;
        const auto is_spare = [](const Returned& item) {
            return item.type == Given::number && !is_among(item.key, " x y t distance ");
        };
        if (std::ranges::count_if(table_.items, is_spare) == 1)
            std::ranges::find_if(table_.items, is_spare)->key = "depth";
    }

    /// The depth may carry the sign.
    void push_along_the_normal() {
        Returned* normal = item_called(table_, "normal");
        Returned* depth = item_called(table_, "depth");
        if (normal == nullptr || !is_a_vector(*normal)) return;
        const bool has_a_depth = depth != nullptr && depth->type == Given::number;
        const bool has_a_push = item_called(table_, "push") != nullptr;
        if (!has_a_depth && !has_a_push) return;
        const bool is_negative = has_a_depth && depth->number < 0;
        const Vec outward = vector_of(*normal) * (has(Doubt::normal) != is_negative ? -1 : 1);
        *normal = vector_called("normal", outward);
        if (is_negative) depth->number = -depth->number;
        // Beside a normal and a depth, x and y are the point of contact.
        if (has_a_push) return;
        const Vec push = outward * depth->number;
        remove_items(table_, " x y ");
        if (says_yes() || !question_.is_yes_or_no()) add("push", push);
    }

    bool says_yes() {
        const Returned* flag = item_called(table_, "hit");
        const std::vector<Returned*> truths = unnamed(Given::boolean);
        if (flag == nullptr && !truths.empty()) flag = truths.front();
        return flag != nullptr && flag->number != 0;
    }

    void restate_an_overlap() {
        const auto is_a_flag = [](const Returned& item) {
            return item.type == Given::boolean && (item.key.empty() || item.key == "hit");
        };
        const auto flags = std::ranges::count_if(table_.items, is_a_flag);
        if (flags == 0 && std::ranges::any_of(table_.items, is_a_side))
            return table_.items.push_back({Given::boolean, 1, "", "hit"});
        if (flags > 1 || std::ssize(table_.items) != flags + 1) return;
        const Returned value = *std::ranges::find_if_not(table_.items, is_a_flag);
        const std::array<ShapeType, 2> types = runner_.plan().types;
        const auto say = [&](bool hit) {
            hit = flags == 0 ? hit : says_yes();
            table_.items = {{Given::boolean, hit ? 1.0 : 0.0, "", "hit"}};
            return hit;
        };
        if (has(Doubt::depth) && value.type == Given::number) {
            if (say(value.number > 0)) add("depth", value.number);
        } else if (!is_a_vector(value)) {
            return;
        } else if (has(Doubt::depth)) {
            // How far two boxes overlap along each axis.
            const double depth = min(vector_of(value).x, vector_of(value).y);
            if (say(depth > 0)) add("depth", depth);
        } else if (std::ranges::count(types, ShapeType::segment) > 0 &&
                   std::ranges::count(types, ShapeType::point) == 0 && value.key != "normal" &&
                   value.key != "push" && say(true)) {
            // A test of lines often says yes with the point where they cross.
            add("point_a", vector_of(value));
            add("point_b", vector_of(value));
        }
    }

    void restate_a_push() {
        const bool has_a_depth =
            item_called(table_, "normal") != nullptr && item_called(table_, "depth") != nullptr;
        std::optional<Vec> push;
        if (const Returned* named = item_called(table_, "push");
            named != nullptr && is_a_vector(*named)) {
            push = vector_of(*named);
        } else if (!has_a_depth && (has(Doubt::result) || has(Doubt::depth))) {
            push = take_a_vector();
        }
        const auto is_a_position = [](const Returned& item) {
            return is_a_vector(item) && item.key.find("pos") != std::string::npos;
        };
        const auto position = std::ranges::find_if(table_.items, is_a_position);
        if (!push && has(Doubt::result) && position != table_.items.end()) {
            push = vector_of(*position);
            table_.items.erase(position);
        }
        if (!push) return;
        if (has(Doubt::result)) {
            const Vec before = position_given(runner_, pair_, mover_);
            push = length(*push - before) <= 2e-7 * length(before) ? Vec{} : *push - before;
        }
        if (has(Doubt::depth)) (abs(push->x) < abs(push->y) ? push->y : push->x) = 0;
        remove_items(table_, " push ");
        add("push", *push);
    }

    /// As the function was told of it.
    Vec way_travelled() const {
        if (const auto* ray = std::get_if<SegmentD>(&pair_.a);
            ray != nullptr && !question_.needs_motion())
            return ray->to - ray->from;
        return pair_.motion.value_or(Vec{}) * (runner_.speaks_of_b() ? -1 : 1);
    }

    /// Of a list of all the places where a ray crosses an outline, only the nearest is its hit.
    void keep_the_nearest_crossing() {
        const auto* ray = question_.needs_motion() ? nullptr : std::get_if<SegmentD>(&pair_.a);
        if (ray == nullptr || table_.items.size() < 2) return;
        const auto is_a_crossing = [&](const Returned& item) {
            if (!item.key.empty() || !is_a_vector(item)) return false;
            const Vec point = vector_of(item);
            // A normal may happen to lie on the ray too.
            return abs(cross(point - ray->from, unit(way_travelled()))) < 0.01 &&
                   (!is_a_direction(point) ||
                    abs(contact_of(PointD{point}, pair_.b).signed_distance()) < 0.01);
        };
        if (!std::ranges::all_of(table_.items, is_a_crossing)) return;
        table_.items = {std::ranges::min(table_.items, {}, [ray](const Returned& item) {
            return length(vector_of(item) - ray->from);
        })};
    }

    void restate_a_cast() {
        keep_the_nearest_crossing();
        const Returned* overlaps = item_called(table_, "overlaps");
        if (overlaps != nullptr && overlaps->number != 0)
            return void(table_.items = {{Given::number}});
        remove_items(table_, " overlaps ");
        const std::vector<Returned*> numbers = unnamed(Given::number);
        Returned* t = item_called(table_, "t");
        const bool has_only_a_point =
            numbers.size() == 2 && unnamed(Given::table).empty() && !has(Doubt::point);
        if (t == nullptr && !numbers.empty() && !has_only_a_point) t = numbers.front();
        // It may say yes to a hit behind the start.
        if (t != nullptr && t->number < 0 && says_yes()) t->number = 0;
        if (t != nullptr && has(Doubt::point) && t->key.empty()) {
            t->key = "t";
            std::erase_if(table_.items, [](const Returned& item) {
                return item.key.empty() && item.type != Given::boolean;
            });
            return;
        }
        if (t != nullptr) return name_a_lone_normal(*t);
        const Returned* named = item_called(table_, "point");
        const std::optional<Vec> point =
            named != nullptr && is_a_vector(*named) ? vector_of(*named) : take_a_vector();
        if (!point || has(Doubt::time)) return;
        // A sweep's point, with no time, is where the shape stops.
        const auto* ray = question_.needs_motion() ? nullptr : std::get_if<SegmentD>(&pair_.a);
        const Vec gone =
            *point - (ray != nullptr ? ray->from : position_given(runner_, pair_, mover_));
        const Vec way = way_travelled();
        double share = way == Vec{} ? 0 : length(gone) / length(way);
        if (share < 1 + 1e-6 && share > 1) share = 1;
        if (ray == nullptr && way != Vec{}) {
            const double slack = 0.01 + runner_.capabilities().grid;
            is_off_its_path_ = abs(cross(gone, unit(way))) > slack;
            if (dot(gone, unit(way)) < -slack) share = -share;
        }
        has_only_its_point_ = true;
        remove_items(table_, " point ");
        add("t", share * runner_.whole_way(pair_));
        if (ray != nullptr) add("point", *point);
    }

    /// In `t, nx, ny` the vector is no point.
    void name_a_lone_normal(Returned& t) {
        if (runner_.plan().takes_scene_shapes || item_called(table_, "normal") != nullptr) return;
        const Returned before = table_;
        t.key = "t";
        const std::optional<Vec> vector = take_a_vector();
        if (vector && is_a_direction(*vector) && !take_a_vector()) return add("normal", *vector);
        table_ = before;
    }

    /// Takes out every point that it gave, whatever it is called.
    std::vector<Vec> take_the_points() {
        for (Returned& item : table_.items) {
            if (is_a_vector(item) && !is_among(item.key, " normal push d delta dir direction "))
                item.key.clear();
        }
        std::vector<Vec> points;
        while (const std::optional<Vec> point = take_a_vector()) points.push_back(*point);
        return points;
    }

    /// The nearest points give the distance. Where one shape is a point, the other's is enough.
    void restate_nearest_points() {
        const Returned* named = item_called(table_, "distance");
        const bool has_a_distance = named != nullptr || unnamed(Given::number).size() % 2 == 1;
        if (runner_.plan().takes_scene_shapes ||
            (has_a_distance && item_called(table_, "point_a") != nullptr))
            return;
        const bool is_swapped = runner_.speaks_of_b();
        const auto* first = std::get_if<PointD>(is_swapped ? &pair_.b : &pair_.a);
        const auto* second = std::get_if<PointD>(is_swapped ? &pair_.a : &pair_.b);
        const Returned before = table_;
        // In `distance, x, y` the odd number comes first, and in `x, y, distance` last.
        if (const std::vector<Returned*> numbers = unnamed(Given::number);
            numbers.size() == 3 && (first != nullptr || second != nullptr)) {
            const Vec at = (first != nullptr ? first : second)->at;
            const auto error_with = [&](std::size_t distance, std::size_t x) {
                const Vec nearest{numbers[x]->number, numbers[x + 1]->number};
                return abs(length(nearest - at) - abs(numbers[distance]->number));
            };
            if (error_with(0, 1) < min(error_with(2, 0), 1e-3)) numbers[0]->key = "distance";
        }
        std::vector<Vec> points = take_the_points();
        if (points.size() == 1 && first != nullptr) points.insert(points.begin(), first->at);
        if (points.size() == 1 && second != nullptr) points.push_back(second->at);
        if (points.size() != 2) return void(table_ = before);
        named = item_called(table_, "distance");
        // From inside a shape, the nearest point of its border is the deepest.
        const bool is_inside = relation_of(pair_.a, pair_.b) == Relation::overlapping &&
                               (has_inside(type_of(pair_.a)) || has_inside(type_of(pair_.b)));
        const double distance = named != nullptr ? named->number
                                : is_inside      ? 0
                                                 : length(points[1] - points[0]);
        const bool is_to_be_squared = named == nullptr && has(Doubt::distance);
        table_.items.clear();
        add("distance", is_to_be_squared ? distance * distance : distance);
        add("point_a", points[0]);
        add("point_b", points[1]);
    }

    const FunctionRunner& runner_;
    const Question& question_;
    const Pair& pair_;
    CallResults results_;
    std::size_t mover_;  ///< Of its two shapes, the one that its answer is about.
    Returned table_;
    bool has_only_its_point_ = false;  ///< Its time is worked out from that.
    bool is_off_its_path_ = false;
};

}  // namespace

Reply answer_from(std::vector<Returned> values, const FunctionRunner& runner,
                  const Pair& received) {
    // A map asks a million times, and most functions just say yes or no.
    if (values.size() == 1 && values[0].type == Given::boolean && runner.says_yes_or_no())
        return {Answer{.hit = values[0].number != 0}};
    return AnswerReader(runner, received, results_in(std::move(values), runner, received)).reply();
}

}  // namespace graze::code
