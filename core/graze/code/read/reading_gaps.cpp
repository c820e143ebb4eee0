#include "graze/code/read/reading_gaps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using When = ReadingGap::When;

/// The first of a name's words that is in the list. Empty if none is.
std::string word_among(std::string_view name, std::string_view spaced_list) {
    for (std::string& word : words_in(name)) {
        if (is_among(word, spaced_list)) return word;
    }
    return "";
}

class ReadingGapFinder {
public:
    ReadingGapFinder(const Outline& outline, const Needs& needs, const Plan& plan, const Pins& pins,
                     const Question& question)
        : outline_(outline),
          needs_(needs),
          function_(*needs.functions.front()),
          plan_(plan),
          pins_(pins),
          question_(question) {}

    std::vector<ReadingGap> find(bool states_its_question) {
        if (plan_.piece_row) look_at_the_list();
        for (const Argument* value : values_of(plan_)) look_at(*value);
        try_the_unfilled_together();
        look_at_outer_names();
        look_at_a_blank_receiver();
        if (!states_its_question) look_at_its_own_name();
        look_for_a_shape_left_out();
        look_for_missing_sizes();
        look_at_its_motion();
        look_for_a_shared_size();
        look_for_a_square();
        look_for_several_contacts();
        if (plan_.cost > 3 && !plan_.bounces && !plan_.is_by_order && !pins_.types &&
            !plan_.takes_scene_shapes)
            note_a_guess_by_place("what it takes");
        if (auto gap = support_for(outline_.language).engine_gap(outline_, needs_))
            found_.push_back(std::move(*gap));
        if (plan_.is_by_order) note_a_guess_by_place("its parameters");
        std::ranges::stable_sort(found_, {}, &ReadingGap::when);
        return std::move(found_);
    }

private:
    void note(When when, std::string cause, std::vector<std::size_t> places = {}) {
        found_.push_back({when, std::move(cause), std::move(places)});
    }

    void note_a_guess_by_place(const std::string& what) {
        note(When::plainly_wrong,
             fmt::format("Graze had to guess the meaning of {} by place, and with every guess `{}` "
                         "is wrong on the plainest pairs.",
                         what, function_.name));
    }

    void look_at_the_list() {
        const auto list = std::ranges::find_if(plan_.arguments, [](const Argument& argument) {
            return argument.measure.part == Part::pieces;
        });
        const Variable& usage =
            function_.parameters.at(static_cast<std::size_t>(list - plan_.arguments.begin()));
        if (!usage.is_a_grid && !usage.is_looked_up) return;
        note(When::always,
             fmt::format("`{0}` reads `{1}[…]{2}`, and Graze gave it a list of boxes.",
                         function_.name, usage.name, usage.is_a_grid ? "[…]" : ""));
    }

    static std::vector<std::size_t> places_in(const Argument& argument) {
        std::vector<std::size_t> places;
        for_each_part(argument, [&places](const Argument& part) {
            if ((part.form == Argument::Form::number || part.form == Argument::Form::truth) &&
                part.measure.part != Part::points)
                places.push_back(part.place);
        });
        return places;
    }

    /// Of the shape that a value belongs to.
    ShapeType type_of(const Argument& argument) const {
        return argument.parts.empty() ? plan_.types.at(argument.measure.shape)
                                      : type_of(argument.parts.front());
    }

    /// Whether the function's name says what type that is.
    bool is_announced(const Argument& argument) const {
        return std::ranges::any_of(words_in(function_.name), [&](const std::string& word) {
            return type_called(word) == type_of(argument);
        });
    }

    void look_at(const Argument& argument, bool is_in_a_piece = false) {
        const std::string& name = argument.assumption.name;
        const Assumption::Kind kind =
            pins_.names.empty() || argument.assumption.kind == Assumption::Kind::unfilled
                ? argument.assumption.kind
                : Assumption::Kind::none;
        const std::string unfilled =
            fmt::format("`{}` uses `{}`, which Graze has no value for, and left at zero.",
                        function_.name, name.empty() ? argument.name : name);
        const bool is_blank = argument.form == Argument::Form::blank && !argument.name.empty();
        // A piece's numbers are in a row of its own, so only the text can say if they are used.
        if ((is_blank || (is_in_a_piece && kind == Assumption::Kind::unfilled)) &&
            needs_.uses(argument.name)) {
            note(When::always, unfilled);
        } else if (argument.form == Argument::Form::nothing && kind == Assumption::Kind::unfilled) {
            note(When::plainly_wrong, fmt::format("`{}` takes `{}`, which Graze has no value for.",
                                                  function_.name, name));
        } else if (kind == Assumption::Kind::unfilled && !is_in_a_piece) {
            note(When::value_matters, unfilled, places_in(argument));
        } else if (kind == Assumption::Kind::changed || kind == Assumption::Kind::unknown_word) {
            note(kind == Assumption::Kind::changed ? When::always : When::other_value_right,
                 fmt::format("Graze passed over the “{}” in `{}`, which may change its meaning.",
                             argument.assumption.word, name),
                 is_in_a_piece ? std::vector<std::size_t>() : places_in(argument));
        } else if (kind == Assumption::Kind::by_place ||
                   (kind == Assumption::Kind::an_end && !pins_.types)) {
            const bool is_of_a_box =
                type_of(argument) == ShapeType::box && kind == Assumption::Kind::by_place;
            if (is_of_a_box || !is_announced(argument)) note_a_guess_by_place('`' + name + '`');
        } else if (argument.form == Argument::Form::tuple && !pins_.settled.has(Doubt::list) &&
                   !is_in_a_piece && argument.parts.size() > 2 &&
                   argument.parts.front().name.empty()) {
            note_a_guess_by_place("the numbers in a list");
        }
        for (const Argument& part : argument.parts)
            look_at(part, is_in_a_piece || argument.measure.part == Part::pieces);
    }

    /// In `(mask & layer) != 0` neither matters alone.
    void try_the_unfilled_together() {
        ReadingGap all{When::value_matters, "Graze has no values for some fields that `" +
                                                function_.name + "` uses, and left them at zero."};
        std::size_t count = 0;
        for (const ReadingGap& gap : found_) {
            if (gap.when != When::value_matters) continue;
            all.places.insert(all.places.end(), gap.places.begin(), gap.places.end());
            ++count;
        }
        if (count > 1) found_.push_back(std::move(all));
    }

    /// In a compiled method, a bare name may be a field of one of the shapes.
    bool may_be_a_shapes_field(const Needs::Outer& outer) const {
        const bool is_of_the_blank_receiver = plan_.receiver &&
                                              plan_.receiver->form == Argument::Form::blank &&
                                              outer.user->owner == function_.owner;
        return facts_of(outline_.language).is_compiled && outer.user->receiver &&
               !is_of_the_blank_receiver && !is_named_as_a_constant(outer.name);
    }

    void look_at_outer_names() {
        for (const Needs::Outer& outer : needs_.outer) {
            const bool names_a_size =
                !word_among(outer.name,
                            " r rad radius diameter size w h width height length thickness reach "
                            "range ")
                     .empty();
            const bool is_a_store =
                !word_among(outer.name, " pool cache temp tmp scratch vectors arrays ").empty();
            const bool is_measured = plan_.bounces && pins_.staging.is_set();
            if (is_a_store || (!outer.is_state && (!names_a_size || is_measured)) ||
                may_be_a_shapes_field(outer) ||
                std::ranges::any_of(plan_.outer, [&outer](const Argument& set) {
                    return !set.name.starts_with("this.") &&
                           std::ranges::count(split_at(set.name, "."), outer.name) > 0;
                }))
                continue;
            note(When::always,
                 fmt::format("`{}` reads `{}` from outside itself, and Graze cannot set that to "
                             "suit its shapes.",
                             function_.name, outer.name));
        }
    }

    void look_at_a_blank_receiver() {
        if (!function_.receiver || !plan_.receiver || plan_.receiver->form != Argument::Form::blank)
            return;
        for (const Variable& field : function_.receiver->parts) {
            if (field.is_called || field.is_changed || !means_something(core_name(field.name)) ||
                std::ranges::count(plan_.outer, "this." + field.name, &Argument::name) > 0)
                continue;
            note(When::always,
                 fmt::format("`{}` reads its own object's `{}`, which Graze did not set.",
                             function_.name, field.name));
        }
    }

    void look_for_another_question() {
        const Question* named = question_in_name(function_.name);
        if (pins_.question != nullptr || named == nullptr || named->is_yes_or_no() ||
            named->asks_for(question_.main_field()) || named->is_about_movers())
            return;
        note(
            When::always,
            fmt::format(
                "`{}` sounds like the {} question, but its answers fit only {}. For {}, return {}.",
                function_.name, named->words.id, question_.words.id, named->words.id,
                named->words.returns));
    }

    void look_at_its_own_name() {
        const auto look_for = [this](When when, std::string_view words, std::string_view asks) {
            const std::string word = word_among(function_.name, words);
            if (word.empty()) return;
            note(when,
                 fmt::format("The “{}” in `{}` suggests that it {}, which Graze does not ask.",
                             word, function_.name, asks));
        };
        if (question_.is_about_movers()) return;
        const bool takes_a_point = std::ranges::count(plan_.types, ShapeType::point) > 0;
        look_for(
            When::always,
            " x y left right top bottom above below horizontal vertical horizontally vertically ",
            "looks at one side or one axis");
        if (question_.is_a_bounce()) return;
        if (!question_.is_yes_or_no()) {
            look_for_another_question();
            const bool is_a_measure = !word_among(function_.name, " dist distance length ").empty();
            look_for(
                When::always,
                is_a_measure ? " sq sqr squared square manhattan chebyshev " : " sq sqr squared ",
                "gives something other than the plain distance");
            return look_for(When::always, " bounce reflect deflect rebound velocity ",
                            "gives a new velocity");
        }
        look_for(When::plainly_wrong,
                 " no not non out outside separated separate apart disjoint miss misses clear free "
                 "can safe valid avoid ",
                 "says whether the shapes are apart");
        look_for(When::only_missing, " border boundary perimeter outline circumference rim ",
                 "tests only a shape's edge");
        look_for(When::always, " near nearby close sight visible grounded lands landing ",
                 "tests more than an overlap");
        if (question_in_name(function_.name) == nullptr)
            look_for(When::always, " ground ", "tests more than an overlap");
        if (!takes_a_point) {
            if (std::ranges::count(plan_.types, ShapeType::segment) == 0) {
                look_for(When::only_missing, " intersections crossings points ",
                         "finds only where two outlines cross");
            }
            look_for(When::only_missing, " center centers centre centres ",
                     "tests only a shape's centre");
            look_for(When::only_missing, " contains contain contained inside within encloses fits ",
                     "says whether one shape is wholly inside the other");
        }
        const std::vector<std::string> words = words_in(function_.name);
        const bool says_what_it_does =
            question_in_name(function_.name) != nullptr ||
            std::ranges::any_of(words,
                                [](const auto& word) { return type_called(word).has_value(); }) ||
            !word_among(function_.name, " check test meet meets detect f ").empty();
        if (says_what_it_does || pins_.question != nullptr || pins_.types) return;
        note(When::plainly_wrong,
             fmt::format("Nothing says that `{}` is a test of overlap, and it is wrong as one on "
                         "the plainest pairs.",
                         function_.name));
    }

    void look_for_a_shape_left_out() {
        const std::string noun =
            word_among(function_.name, " circle circles circ polygon polygons poly capsule ");
        if (noun.empty() || pins_.types || std::ranges::count(plan_.types, type_called(noun)) > 0)
            return;
        note(When::always,
             fmt::format(
                 "`{}` speaks of a {}, and Graze could read it only as taking a {} and a {}.",
                 function_.name, noun_for(type_called(noun).value()), noun_for(plan_.types[0]),
                 noun_for(plan_.types[1])));
    }

    void look_for_missing_sizes() {
        if (pins_.types || !question_.can_miss() || plan_.bounces) return;
        const auto has_no_size = [this](std::size_t shape) {
            if (plan_.takes_scene_shapes)
                return plan_.types.at(shape) == ShapeType::point && !needs_.constant.empty();
            if (plan_.types.at(shape) == ShapeType::polygon) return false;
            return std::ranges::none_of(plan_.labels, [shape](const Plan::Label& label) {
                return label.shape == shape &&
                       (label.measures.empty() ||
                        std::ranges::any_of(label.measures, is_a_size, &Measure::part));
            });
        };
        const bool both_lack_one = has_no_size(0) && has_no_size(1);
        const bool has_a_fixed_one = !needs_.constant.empty() || !needs_.outer.empty();
        if (!both_lack_one && !((has_no_size(0) || has_no_size(1)) && has_a_fixed_one)) return;
        note(When::always,
             fmt::format(
                 "`{}` takes no size for {}{}, and Graze tries shapes of every size.",
                 function_.name, both_lack_one ? "either shape" : "one of its shapes",
                 needs_.constant.empty() ? "" : ", and has " + needs_.constant + " built in"));
    }

    /// Between two edges there are two contacts, and the first need not be the deeper.
    void look_for_several_contacts() {
        const auto has_edges = [](ShapeType type) {
            return type == ShapeType::obb || type == ShapeType::polygon;
        };
        const auto is_a_list_of_them = [](const std::string& name) {
            return !word_among(name, " contacts ").empty() ||
                   is_among(plain_name(name), " contactpoints mcontactpoints pointcount ");
        };
        if (!question_.asks_for(answer_field::push) ||
            std::ranges::none_of(plan_.types, has_edges) || !needs_.uses("separation") ||
            (std::ranges::none_of(needs_.words, is_a_list_of_them) &&
             std::ranges::none_of(needs_.members, is_a_list_of_them)))
            return;
        note(When::always, fmt::format("`{}` gives a depth for each of its contacts, and Graze "
                                       "reads only the first.",
                                       function_.name));
    }

    /// One `size` may be a circle's or a square's, and only a circle needs a distance.
    void look_for_a_square() {
        // A bounce's sizes are checked by running it.
        if (plan_.bounces) return;
        const auto is_one_size = [this](const Plan::Label& label) {
            return plan_.types.at(label.shape) == ShapeType::circle && label.measures.size() == 1 &&
                   (label.measures[0].part == Part::extent ||
                    label.measures[0].part == Part::diameter) &&
                   !word_among(after_last_dot(label.name), " size w h width height ").empty();
        };
        // Between centres, a size may be half a side.
        if (std::ranges::count(plan_.row, Part::side, &Measure::part) > 0 &&
            (needs_.uses("abs") || needs_.uses("Abs") || needs_.uses("fabs"))) {
            note(When::always,
                 fmt::format("In `{}`, a square's size may be half of it, and not its side.",
                             function_.name));
        }
        if (pins_.types || std::ranges::none_of(plan_.labels, is_one_size) ||
            measures_a_distance(outline_, needs_))
            return;
        note(When::always,
             fmt::format("`{}` seems to take a square, and Graze tries boxes of every shape.",
                         function_.name));
    }

    /// A SIZE that says not whose it is may be both shapes', or the screen's.
    void look_for_a_shared_size() {
        for (const Argument& outer : plan_.outer) {
            if (outer.form != Argument::Form::number || !is_a_size(outer.measure.part) ||
                outer.name.starts_with("this.") || !means_something(plain_name(outer.name)))
                continue;
            if (plan_.bounces && outer.measure.part == Part::radius) continue;
            note(When::always, fmt::format("`{}` reads `{}`, and nothing says whose that is.",
                                           function_.name, outer.name));
        }
    }

    void look_at_its_motion() {
        if (!plan_.has_motion || question_.needs_motion()) return;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < plan_.row.size(); ++place) {
            if (is_a_motion(plan_.row[place].part)) places.push_back(place);
        }
        note(When::value_matters,
             fmt::format("What `{}` says depends on a velocity, and nothing moves in this "
                         "question. If it is a sweep, add `{}`.",
                         function_.name,
                         pin_line(outline_.language,
                                  question_.is_yes_or_no() ? "sweep answer=yes-no" : "sweep")),
             places);
    }

    const Outline& outline_;
    const Needs& needs_;
    const Function& function_;
    const Plan& plan_;
    const Pins& pins_;
    const Question& question_;
    std::vector<ReadingGap> found_;
};

}  // namespace

std::string other_shape_in(const Function& function) {
    std::vector<std::string> names{function.name, function.owner};
    for (const Variable& parameter : function.parameters)
        names.insert(names.end(), {parameter.name, parameter.type.base});
    for (const std::string& name : names) {
        const std::string shape =
            word_among(name,
                       " ellipse ellipses oval triangle triangles tri arc sector cone wedge pie "
                       "annulus halfplane bezier curve hexagon hex diamond cylinder mask ");
        if (shape.empty()) continue;
        return fmt::format("`{}` speaks of a shape that Graze does not have: {}.", name, shape);
    }
    return "";
}

std::vector<ReadingGap> reading_gaps_of(const Outline& outline, const Needs& needs,
                                        const Plan& plan, const Pins& pins,
                                        const Question& question, bool states_its_question) {
    return ReadingGapFinder(outline, needs, plan, pins, question).find(states_its_question);
}

}  // namespace graze::code
