#include "graze/code/read/slots.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Form = Meaning::Form;

struct Sense {
    Meaning meaning;
    std::string tag;
    double cost = 0;
    bool is_a_second_corner = false;
};

bool is_line(ShapeType type) {
    return type == ShapeType::segment || type == ShapeType::capsule;
}

/// Which axes of which parts are known.
class Coverage {
public:
    static unsigned axes_of(const Meaning& meaning) {
        return meaning.form == Form::number || meaning.form == Form::coordinates
                   ? 1U << meaning.axis
                   : 3U;
    }

    unsigned of(Part part) const { return axes_[static_cast<std::size_t>(part)]; }
    void add(const Meaning& meaning) {
        const bool is_vector = meaning.form == Form::vector;
        axes_[static_cast<std::size_t>(meaning.part)] |= is_vector ? 1U : axes_of(meaning);
        if (is_vector) axes_[static_cast<std::size_t>(meaning.part_y)] |= 2U;
    }

    bool describes(ShapeType type) const {
        const unsigned placed = of(Part::position) | of(Part::center);
        const unsigned sized = of(Part::size) | of(Part::half) | of(Part::extent);
        const unsigned low = of(Part::min) | of(Part::low_edge);
        const unsigned high = of(Part::max) | of(Part::high_edge);
        const bool has_ends = of(Part::from) == 3 && (of(Part::to) == 3 || of(Part::along) == 3);
        const bool is_round = (of(Part::radius) | of(Part::diameter) | of(Part::extent)) != 0;
        const bool is_turned = (of(Part::angle) | of(Part::degrees) | of(Part::radians)) != 0;
        switch (type) {
            case ShapeType::point: return placed == 3;
            case ShapeType::segment: return has_ends;
            case ShapeType::capsule: return has_ends && is_round;
            case ShapeType::circle: return placed == 3 && is_round;
            case ShapeType::box:
                return (((placed | low | high) & sized) | ((of(Part::position) | low) & high)) == 3;
            case ShapeType::obb: return placed == 3 && sized == 3 && is_turned;
            default: break;
        }
        return of(Part::points) == 3;
    }

private:
    std::array<unsigned, part_count> axes_{};
};

/// For words such as "ball" in the names round a shape.
double cost_of_nouns(const std::set<std::string>& words, ShapeType type) {
    bool agrees = false;
    bool disagrees = false;
    for (const std::string& word : words) {
        const std::optional<ShapeType> called = type_called(word);
        const bool is_loose = (called == ShapeType::box && type == ShapeType::obb) ||
                              (called == ShapeType::point && type != ShapeType::point);
        agrees = agrees || called == type;
        disagrees = disagrees || (called && called != type && !is_loose);
    }
    return agrees ? -1 : disagrees ? 2.5 : 0;
}

double cost_as_whole(const Variable& usage, ShapeType type) {
    Coverage coverage;
    double cost = 0;
    bool says_much = false;
    for (const std::string& member : usage.members) {
        const std::string name = plain_name(member);
        const std::optional<Meaning> meaning = meaning_of_member(
            name, type, usage.members.contains("x0") || usage.members.contains("p0") ? '1' : '2');
        if (meaning) coverage.add(*meaning);
        says_much = says_much || (meaning && meaning->form != Form::whole_shape);
        if (!meaning && means_something(name)) cost += 3;
        if (name == "r" && type == ShapeType::box && !usage.members.contains("l")) cost += 0.2;
    }
    const std::vector<std::string> words = words_in(usage.name);
    const std::optional<Meaning> in_a_polygon =
        words.empty() ? std::nullopt : meaning_of(words.front(), ShapeType::polygon);
    if (usage.is_listed || (in_a_polygon && in_a_polygon->form == Form::list && !says_much))
        return cost + (type == ShapeType::polygon ? 0 : type == ShapeType::segment ? 1.5 : 4);
    if (usage.numbered > 0) {
        constexpr std::array<std::size_t, convex_types.size()> counts{2, 4, 4, 3, 5, 0, 5};
        return cost + (usage.numbered == counts.at(static_cast<std::size_t>(type)) ? 0 : 3);
    }
    return cost + (!says_much ? 1 : coverage.describes(type) ? 0 : 1.5);
}

/// Ways to split a name into a tag and the rest, each with its cost.
using Splits = std::vector<std::pair<Sense, std::string>>;

Splits splits_between_words(const std::string& name, ShapeType type) {
    const std::string plain = plain_name(name);
    Splits splits{{{}, plain}};
    const std::vector<std::string> words = words_in(name);
    for (std::size_t first = 0; first < words.size() && words.size() < 6; ++first) {
        for (std::size_t last = first; last < words.size(); ++last) {
            std::string tag;
            std::string rest;
            for (std::size_t i = 0; i < words.size(); ++i)
                (first <= i && i <= last ? tag : rest) += words[i];
            // The "min" of `yMin` says what it is, and not whose.
            // Nor is an `angle`, or a list of `points`, the name of somebody's position.
            const bool is_a_list = is_among(words.front(), " points vertices verts corners pts ");
            const bool is_a_measure =
                plain.size() > 2 && means_something(plain) && !type_called(plain);
            if (rest.empty() && (is_a_list || is_a_measure)) continue;
            if (tag.size() > 2 && meaning_of(plain, type) && meaning_of(tag, type) &&
                !type_called(tag))
                continue;
            splits.push_back({{.tag = tag, .cost = rest.empty() ? 0.8 : 0.3}, rest});
        }
    }
    return splits;
}

Splits splits_of(const std::string& name, ShapeType type) {
    const std::string plain = plain_name(name);
    Splits splits = splits_between_words(name, type);
    // Names such as "rx" and "ballx" are one word.
    for (std::size_t at = 1; at < plain.size() && plain.size() < 24; ++at) {
        const std::string front = plain.substr(0, at);
        const std::string back = plain.substr(at);
        if (at == 1 || type_called(front)) splits.push_back({{.tag = front, .cost = 0.3}, back});
        if (back == "a" || back == "b") splits.push_back({{.tag = back, .cost = 0.5}, front});
    }
    // In `ax1`, the letter says whose it is, and the digit which of its ends.
    const std::size_t stem = name.size() - 1;
    if (plain.size() < 3 || name.find_first_of("0123456789") != stem) return splits;
    for (auto [sense, rest] : splits_of(name.substr(0, stem), type)) {
        if (sense.tag.empty() || (rest != "x" && rest != "y")) continue;
        sense.tag += name.back();
        sense.cost += 0.05;
        splits.emplace_back(sense, rest);
    }
    return splits;
}

bool suits(const Slot& slot, const Meaning& meaning) {
    return (meaning.form == Form::number && slot.may_be_number) ||
           (meaning.form == Form::vector && slot.may_be_vector) ||
           (meaning.form == Form::list && slot.may_be_list) ||
           (meaning.form == Form::coordinates && slot.may_be_coordinates);
}

/// A plain position can be either end of a line, or either corner of a box.
void add_senses(std::vector<Sense>& senses, const Slot& slot, Sense sense, const std::string& rest,
                ShapeType type) {
    const auto offer = [&](std::optional<Meaning> meaning, std::optional<Part> part, double extra) {
        if (!meaning || !suits(slot, *meaning) ||
            (meaning->part == Part::zero && !sense.tag.empty()))
            return;
        if (part) meaning->part = meaning->part_y = *part;
        if (part) meaning->assumption.kind = Assumption::Kind::an_end;
        if (rest.empty() ? !type_called(sense.tag)
                         : is_among(rest, " a b c d e o q s ") && meaning->part != Part::high_edge)
            meaning->assumption.kind = Assumption::Kind::by_place;
        if (meaning->part == Part::motion && !slot.is_field) extra += 0.3;
        senses.push_back({*meaning, sense.tag, sense.cost + extra, part == Part::max});
    };
    const std::optional<Meaning> own = meaning_of(rest, type);
    const std::optional<Meaning> plain = meaning_of(rest, ShapeType::point);
    offer(own, {}, 0);
    // As points, `l` and `r` are the top left and the bottom right. But `r` is more often a radius.
    if (type == ShapeType::box && rest == "l") offer(meaning_of("tl", type), {}, 0);
    if (type == ShapeType::box && rest == "r") offer(meaning_of("br", type), {}, 0.2);
    if (plain && plain->part == Part::motion && is_line(type)) {
        offer(plain, Part::along, 0.8);
        offer(plain, {}, 0.2);
    }
    if (!plain || plain->part != Part::position) return;
    if (is_line(type)) {
        offer(plain, Part::from, 0.1);
        offer(plain, Part::to, 0.1);
    }
    if (type == ShapeType::box) offer(plain, Part::max, 0.5);
}

std::vector<Sense> senses_of(const Slot& slot, ShapeType type) {
    std::vector<Sense> senses;
    for (const auto& [sense, rest] : splits_of(slot.name, type))
        add_senses(senses, slot, sense, rest, type);
    if (slot.may_be_list && slot.usage == nullptr && type == ShapeType::polygon)
        senses.push_back({{Form::list, Part::points}});
    if (slot.usage != nullptr)
        senses.push_back({{Form::whole_shape}, "", cost_as_whole(*slot.usage, type)});
    const std::string plain = plain_name(slot.name);
    if (slot.may_be_number && is_among(plain, " dt deltatime "))
        senses.push_back({{Form::number, Part::one}});
    if (slot.may_be_number && is_among(plain, " eps epsilon tolerance margin padding z "))
        senses.push_back({});
    if (slot.is_field) {
        senses.push_back({{.form = slot.may_be_vector ? Form::vector : Form::number,
                           .assumption = {Assumption::Kind::unfilled}},
                          "",
                          means_something(plain) ? 2 : 0.2});
    }
    std::ranges::stable_sort(senses, {}, &Sense::cost);
    return senses;
}

/// What it costs in certainty to have passed over a tag. `is_the_owners` if the shape's own
/// position has it too, as `ballX` has the "ball" of `ballRadius`.
Assumption assumption_in(const Slot& slot, const Meaning& meaning, const std::string& tag,
                         bool is_the_owners) {
    Assumption assumption{meaning.assumption.kind, slot.label};
    if (tag.empty() || assumption.kind == Assumption::Kind::unfilled) return assumption;
    std::vector<std::string> words = words_in(slot.name);
    std::erase_if(words, [&tag](const auto& word) { return tag.find(word) == std::string::npos; });
    if (words.empty()) words = {tag};
    for (const std::string& word : words) {
        const bool changes_any =
            is_among(word,
                     " sq sqr squared square pow half double doubled twice inv "
                     "inverse recip norm normalized scaled rel relative local "
                     "offset grid cell col row index percent neg ");
        const bool is_another_measure =
            is_among(word, " w h width height size len length radius diameter tiles cells ") ||
            (is_among(word, " x y ") && !is_a_place(meaning.part));
        if (changes_any || (is_another_measure && !is_the_owners))
            return {Assumption::Kind::changed, slot.label, word};
        const bool says_whose =
            is_the_owners || is_a_place(meaning.part) || type_called(word) ||
            is_among(word, " a b c my own other player enemy bullet target hit collision ");
        if (!says_whose) assumption = {Assumption::Kind::unknown_word, slot.label, word};
    }
    return assumption;
}

class Matcher {
public:
    Matcher(std::span<const Slot* const> slots, ShapeType type) : slots_(slots), type_(type) {
        for (const Slot* slot : slots) senses_.push_back(senses_of(*slot, type));
    }

    std::vector<Match> best() {
        extend({}, false);
        std::ranges::stable_sort(found_, {}, &Match::cost);
        std::vector<Match> kept;
        for (Match& match : found_) {
            const auto reads_alike = [&match](const Match& other) {
                return std::ranges::equal(match.meanings, other.meanings,
                                          [](const Meaning& p, const Meaning& q) {
                                              return p.part == q.part && p.form == q.form;
                                          });
            };
            if (kept.size() < 3 && std::ranges::none_of(kept, reads_alike))
                kept.push_back(std::move(match));
        }
        return kept;
    }

private:
    bool can_add(const Meaning& meaning, const Coverage& known, bool has_whole) const {
        const unsigned axes = Coverage::axes_of(meaning);
        if (meaning.part == Part::zero && meaning.form != Form::whole_shape) return true;
        if (meaning.part == Part::motion || meaning.part == Part::one)
            return (known.of(meaning.part) & axes) == 0;
        if (meaning.form == Form::whole_shape) {
            return !has_whole && std::ranges::all_of(so_far_.meanings, [](const Meaning& other) {
                return other.part == Part::motion;
            });
        }
        if (has_whole) return is_line(type_) && meaning.part == Part::length;
        // Two parameters cannot both say where a line goes, or where a shape is.
        const bool heads = meaning.part == Part::to || meaning.part == Part::along;
        const bool places = meaning.part == Part::position || meaning.part == Part::center;
        const unsigned rivals = heads    ? known.of(Part::to) | known.of(Part::along)
                                : places ? known.of(Part::position) | known.of(Part::center)
                                         : 0;
        if (meaning.part == Part::to && (known.of(Part::from) & axes) == 0) return false;
        return ((known.of(meaning.part) |
                 (slots_[so_far_.meanings.size()]->is_field ? 0 : rivals)) &
                axes) == 0;
    }

    void extend(const Coverage& known, bool has_whole) {
        const std::size_t next = so_far_.meanings.size();
        if (--steps_left_ < 0) return;
        if (next == slots_.size()) {
            if (has_whole || known.describes(type_)) finish(known);
            return;
        }
        for (const Sense& sense : senses_[next]) {
            const unsigned first_corner =
                known.of(Part::position) & Coverage::axes_of(sense.meaning);
            if (!can_add(sense.meaning, known, has_whole) ||
                (sense.is_a_second_corner && (first_corner == 0 || known.of(Part::size) != 0)))
                continue;
            Coverage more = known;
            more.add(sense.meaning);
            const double before = std::exchange(so_far_.cost, so_far_.cost + sense.cost);
            so_far_.meanings.push_back(sense.meaning);
            so_far_.tags.push_back(sense.tag);
            extend(more, has_whole || sense.meaning.form == Form::whole_shape);
            so_far_.meanings.pop_back();
            so_far_.tags.pop_back();
            so_far_.cost = before;
        }
    }

    /// `is_named` if a word such as "line" among the names says what type of shape it is.
    void note_liberties(Match& match, bool is_named) const {
        const auto first_place = std::ranges::find_if(match.meanings, is_a_place, &Meaning::part);
        const std::string owner =
            first_place == match.meanings.end()
                ? ""
                : match.tags[static_cast<std::size_t>(first_place - match.meanings.begin())];
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            Assumption& assumption = match.meanings[i].assumption;
            assumption =
                assumption_in(*slots_[i], match.meanings[i], match.tags[i], match.tags[i] == owner);
            // A line's p and q are its ends, but a box's may be its centre and its size.
            const bool is_a_letter = type_ != ShapeType::box &&
                                     assumption.kind == Assumption::Kind::by_place &&
                                     slots_[i]->name.size() <= 2;
            if (is_named && (is_a_letter || assumption.kind == Assumption::Kind::an_end))
                assumption = {};
        }
    }

    void finish(const Coverage& known) {
        Match match = so_far_;
        const bool by_corners =
            (known.of(Part::max) | known.of(Part::high_edge)) == 3 && known.of(Part::size) == 0;
        std::set<std::string> tags;
        std::set<std::string> words;
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            Meaning& meaning = match.meanings[i];
            if (meaning.part == Part::position && by_corners)
                meaning.part = meaning.part_y = Part::min;
            if (meaning.part == Part::motion) continue;
            if (!match.tags[i].empty()) tags.insert(match.tags[i]);
            words.insert(slots_[i]->hints.begin(), slots_[i]->hints.end());
            for (std::string& word : words_in(slots_[i]->name)) words.insert(std::move(word));
        }
        words.insert(tags.begin(), tags.end());
        note_liberties(match, cost_of_nouns(words, type_) < 0);
        const std::size_t usual = is_line(type_) || by_corners ? 2 : 1;
        match.cost += 0.7 * static_cast<double>(max(tags.size(), usual) - usual) +
                      cost_of_nouns(words, type_);
        found_.push_back(std::move(match));
    }

    std::span<const Slot* const> slots_;
    ShapeType type_;
    std::vector<std::vector<Sense>> senses_;
    Match so_far_;
    std::vector<Match> found_;
    int steps_left_ = 1500;
};

}  // namespace

std::vector<Match> matches_for(std::span<const Slot* const> slots, ShapeType type) {
    return Matcher(slots, type).best();
}

bool is_used_as_a_vector(const Variable& usage) {
    return !usage.is_listed && usage.numbered <= 2 &&
           std::ranges::all_of(usage.members, [](const std::string& member) {
               const std::string name = plain_name(member);
               return is_among(name, " x y length len ") || !means_something(name);
           });
}

}  // namespace graze::code
