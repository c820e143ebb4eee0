#include "graze/code/read/slots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "graze/code/read/members.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Form = Meaning::Form;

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

    void add(const Coverage& other) {
        for (std::size_t part = 0; part < part_count; ++part) axes_[part] |= other.axes_[part];
    }

    bool has_a_side_to_spare() const {
        return of(Part::side) != 0 && (of(Part::size) | of(Part::half) | of(Part::extent)) != 0;
    }

    bool describes(ShapeType type) const {
        const unsigned placed = of(Part::position) | of(Part::center);
        const unsigned sized =
            of(Part::size) | of(Part::half) | of(Part::extent) | (of(Part::side) != 0 ? 3U : 0U);
        const unsigned low = of(Part::min) | of(Part::low_edge);
        const unsigned high = of(Part::max) | of(Part::high_edge);
        const bool has_ends = of(Part::from) == 3 && (of(Part::to) == 3 || of(Part::along) == 3);
        const bool is_round = (of(Part::radius) | of(Part::diameter) | of(Part::extent) |
                               of(Part::radius_squared)) != 0;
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

struct Sense {
    Meaning meaning;
    std::string tag;
    double cost = 0;
    bool is_a_second_corner = false;
    Coverage members = {};           ///< Of a whole shape, those that are read.
    bool must_be_completed = false;  ///< It costs more unless those describe it, with what follows.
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

/// For a list of numbers or of points, such as `rect[2]`. Empty if it is used as neither.
std::optional<double> cost_as_a_sequence(const Variable& usage, ShapeType type) {
    if (usage.is_listed)
        return type == ShapeType::polygon ? 0 : type == ShapeType::segment ? 1.5 : 4;
    if (usage.numbered_points == 1 && usage.numbered == 2) return type == ShapeType::circle ? 0 : 4;
    if (usage.numbered_points > 0) {
        return type == ShapeType::segment   ? 0
               : type == ShapeType::box     ? 0.5
               : type == ShapeType::polygon ? 1
                                            : 4;
    }
    constexpr std::array<std::size_t, convex_types.size()> counts{2, 4, 4, 3, 5, 0, 5};
    const std::size_t count = max(usage.numbered, usage.items.size());
    if (count == 0) return std::nullopt;
    return count == counts.at(static_cast<std::size_t>(type)) ? 0 : 3;
}

/// What it costs that a member is read, if the shape is of this type.
double cost_of_a_read(const MemberRead& read, ShapeType type, bool has_a_radius) {
    const std::string& name = read.name;
    if (!read.meaning) {
        if (means_something(name) && !read.member->takes_arguments && name != "speed") return 3;
        // It may be a size, under a name that Graze does not know.
        return type == ShapeType::point && read.member->is_calculated_with ? 0.3 : 0;
    }
    if (read.meaning->form == Form::whole_shape)
        return cost_as_a_sequence(*read.member, type).value_or(0);
    if (type == ShapeType::point && name.starts_with("scale")) return 1.5;
    // Sprites have a width and edges whatever their shape.
    if (type == ShapeType::circle && read.meaning->part < Part::zero && !meaning_of(name, type))
        return has_a_radius ? 0.1 : read.meaning->axis == 0 && name[0] != 'h' ? 1.6 : 3.5;
    return 0;
}

Sense sense_as_a_whole(const Variable& usage, ShapeType type) {
    Sense sense{{Form::whole_shape}};
    const std::vector<MemberRead> reads = members_read(usage, type);
    bool says_much = false;
    bool is_a_sequence = false;
    std::set<std::string> holders;
    for (const MemberRead& read : reads) {
        if (!read.meaning) continue;
        const bool is_whole = read.meaning->form == Form::whole_shape;
        if (!is_whole) sense.members.add(*read.meaning);
        says_much = says_much || (!is_whole && read.meaning->part < Part::zero);
        is_a_sequence = is_a_sequence || (is_whole && cost_as_a_sequence(*read.member, type));
    }
    for (const MemberRead& read : reads)
        sense.cost += cost_of_a_read(read, type, sense.members.of(Part::radius) != 0);
    // With no `l` beside it, `r` is a radius.
    if (type == ShapeType::box && usage.members.contains("r") && sense.members.of(Part::half) == 0)
        sense.cost += usage.members.contains("l") ? 0.1 : 2.5;
    for (const Variable& member : usage.parts) {
        if (!member.takes_arguments) holders.insert(core_name(member.name));
    }
    sense.cost += cost_of_nouns(holders, type) / 2;
    const std::vector<std::string> words = words_in(usage.name);
    const std::optional<Meaning> in_a_polygon =
        words.empty() ? std::nullopt : meaning_of(words.front(), ShapeType::polygon);
    Variable as_named = {.numbered = usage.numbered, .is_listed = usage.is_listed};
    as_named.numbered_points = usage.numbered_points;
    as_named.is_listed |= in_a_polygon && in_a_polygon->form == Form::list && !says_much;
    const std::optional<double> as_a_sequence = cost_as_a_sequence(as_named, type);
    sense.cost += as_a_sequence.value_or(says_much || is_a_sequence ? 0 : 1);
    sense.must_be_completed = says_much && !as_a_sequence && !is_a_sequence;
    return sense;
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
            const bool is_a_measure = plain.size() > 2 && means_something(plain) &&
                                      !type_called(plain) &&
                                      !is_among(plain, " vector vec target source vertex ");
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
        if (back == "a" || back == "b" || plain == "pd" ||
            (plain.size() == 2 && is_among(back, " c r p ")))
            splits.push_back({{.tag = back, .cost = 0.5}, front});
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

/// What a letter may stand for, each with its cost. As points, `l` and `r` are the top left and the
/// bottom right. But `r` is more often a radius.
std::vector<std::pair<std::string, double>> short_names_of_a_box(const Slot& slot,
                                                                 const std::string& rest,
                                                                 ShapeType type) {
    std::vector<std::pair<std::string, double>> names;
    if (type != ShapeType::box) return names;
    if (rest == "l") names.emplace_back("tl", 0);
    if (rest == "r") names.emplace_back("br", 0.2);
    if (slot.is_field && is_among(rest, " r radius radii ")) names.emplace_back("half", 0.3);
    return names;
}

bool may_mean(const Slot& slot, const std::string& tag, const Meaning& meaning) {
    return suits(slot, meaning) &&
           (meaning.part != Part::origin || tag.empty() || slot.is_stretched);
}

bool is_known_only_by_place(const std::string& rest, const std::string& tag, Part part) {
    if (rest.empty()) return !type_called(tag);
    return is_among(rest, " a b c d e o q s ") && part != Part::high_edge;
}

/// A name for a segment's step, where the shape is no line and so may move by it.
std::optional<Meaning> as_a_step(const Slot& slot, const std::string& rest, ShapeType type) {
    if (!slot.is_stretched || is_line(type)) return std::nullopt;
    std::optional<Meaning> of_a_line = meaning_of(rest, ShapeType::segment);
    return of_a_line && of_a_line->part == Part::along ? of_a_line : std::nullopt;
}

/// A plain position can be either end of a line, or either corner of a box.
void add_senses(std::vector<Sense>& senses, const Slot& slot, Sense sense, const std::string& rest,
                ShapeType type) {
    const auto offer = [&](std::optional<Meaning> meaning, std::optional<Part> part, double extra) {
        if (!meaning || !may_mean(slot, sense.tag, *meaning)) return;
        if (part) {
            meaning->part = meaning->part_y = *part;
            meaning->assumption.kind = Assumption::Kind::an_end;
        }
        if (is_known_only_by_place(rest, sense.tag, meaning->part))
            meaning->assumption.kind = Assumption::Kind::by_place;
        if (is_a_motion(meaning->part) && !slot.is_field) extra += 0.3;
        senses.push_back({*meaning, sense.tag, sense.cost + extra, part == Part::max});
    };
    const std::optional<Meaning> own = meaning_of(rest, type);
    const std::optional<Meaning> plain = meaning_of(rest, ShapeType::point);
    offer(own, {}, 0);
    if (rest == "width" && !slot.may_be_number) offer(meaning_of("size", type), {}, 0);
    // A round sprite's size is as wide as it is high.
    if (type == ShapeType::circle && own && own->part == Part::extent)
        offer(Meaning{Form::vector, Part::extent, 0, Part::extent}, {}, 0.3);
    for (const auto& [name, extra] : short_names_of_a_box(slot, rest, type))
        offer(meaning_of(name, type), {}, extra);
    if (plain && plain->part == Part::motion && is_line(type)) {
        offer(plain, Part::along, 0.8);
        offer(plain, {}, 0.2);
    }
    offer(as_a_step(slot, rest, type), Part::motion, 0.5);
    if (!plain || plain->part != Part::position) return;
    if (slot.is_stretched && !slot.is_field) offer(plain, Part::motion, 1);
    if (type == ShapeType::circle && !slot.is_field && sense.tag == "2")
        offer(plain, Part::goal, 0.6);
    if (is_line(type)) {
        offer(plain, Part::from, 0.1);
        offer(plain, Part::to, 0.1);
    }
    if (type == ShapeType::box) offer(plain, Part::max, 0.5);
}

/// A field may have no bearing on the shape.
void add_senses_of_a_field(std::vector<Sense>& senses, const Slot& slot, ShapeType type) {
    const Form form = slot.may_be_vector ? Form::vector : Form::number;
    const std::string name = core_name(slot.name);
    if (const std::optional<Part> value = neutral_value(slot.name)) {
        // An `offsetX` is nobody's position.
        const bool has_axes =
            !slot.may_be_number || has_word_among(slot.name, " offset off anchor pivot scale ");
        senses = {{{has_axes ? form : Form::number, *value, 0, *value}}};
        if (name.starts_with("scale"))
            add_senses(senses, slot, {.cost = 0.6}, "size" + name.substr(5), type);
        return;
    }
    if (const std::optional<Part> value = usual_filter(slot.name); value && slot.may_be_number) {
        senses = {{{Form::number, *value}}};
        return;
    }
    if (type == ShapeType::circle && is_among(name, " w h width height ") && slot.may_be_number) {
        senses.push_back({{.part = Part::diameter},
                          "",
                          slot.use != Slot::Use::read ? 0.1
                          : name[0] == 'w'            ? 1.6
                                                      : 3.5});
    }
    const bool is_read = slot.use == Slot::Use::read;
    for (Sense& sense : senses) sense.cost += is_read ? 0 : sense.tag.empty() ? 0.2 : 1;
    // One that is given its true value does no harm, even if the shape is whole without it.
    const bool has_a_true_value =
        slot.use == Slot::Use::perhaps && meaning_of(name, type) && type != ShapeType::point;
    senses.push_back({{.form = form, .assumption = {Assumption::Kind::unfilled}},
                      "",
                      has_a_true_value        ? 0.25
                      : !is_read              ? 0
                      : means_something(name) ? 2
                                              : 0.2});
}

/// A `size` that is one number is a square's.
void add_senses_of_a_side(std::vector<Sense>& senses, const Slot& slot) {
    for (const auto& [sense, rest] : splits_of(slot.name, ShapeType::box)) {
        if (slot.may_be_number && (names_one_size(rest) || rest == "side"))
            senses.push_back({{.part = Part::side}, sense.tag, sense.cost + 0.1});
    }
}

std::vector<Sense> senses_of(const Slot& slot, ShapeType type) {
    if (slot.is_kinetic) return {{{slot.may_be_number ? Form::number : Form::vector}}};
    std::vector<Sense> senses;
    for (const auto& [sense, rest] : splits_of(slot.name, type))
        add_senses(senses, slot, sense, rest, type);
    if (const std::string core = core_name(slot.name);
        slot.is_field && core != plain_name(slot.name))
        add_senses(senses, slot, {.cost = 0.1}, core, type);
    if (type == ShapeType::box && slot.use == Slot::Use::read) add_senses_of_a_side(senses, slot);
    if (slot.may_be_list && slot.usage == nullptr && type == ShapeType::polygon &&
        (slot.is_field || !slot.may_be_number))
        senses.push_back({{Form::list, Part::points}});
    if (slot.usage != nullptr) senses.push_back(sense_as_a_whole(*slot.usage, type));
    const std::string plain = plain_name(slot.name);
    if (slot.may_be_number && names_a_frame_time(slot.name))
        senses.push_back({{Form::number, Part::one}});
    if (slot.may_be_number && is_among(plain, " eps epsilon tolerance margin padding z "))
        senses.push_back({});
    // Two points within a distance of each other are a point in a circle.
    if (type == ShapeType::circle && slot.may_be_number && !slot.is_field &&
        is_among(plain, " range threshold dist distance mindist mindistance maxdist maxdistance "))
        senses.push_back({{.part = Part::radius}, "", 0.9});
    if (slot.is_field) add_senses_of_a_field(senses, slot, type);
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
        const bool says_whose = is_the_owners || is_a_place(meaning.part) || names_an_owner(word);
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
        extend({}, nullptr);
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
    /// `whole` is the sense of a slot that is a whole shape, if one came before.
    bool can_add(const Sense& sense, const Coverage& known, const Sense* whole) const {
        const Meaning& meaning = sense.meaning;
        const Slot& slot = *slots_[so_far_.meanings.size()];
        const unsigned axes = Coverage::axes_of(meaning);
        if (meaning.form == Form::whole_shape) {
            return whole == nullptr &&
                   std::ranges::all_of(so_far_.meanings, is_a_motion, &Meaning::part);
        }
        if (meaning.part == Part::zero || (meaning.part >= Part::one && slot.is_field)) return true;
        if (is_a_motion(meaning.part) || meaning.part == Part::one)
            return (known.of(meaning.part) & axes) == 0;
        if (whole != nullptr) {
            if (is_line(type_)) return meaning.part == Part::length || meaning.part == Part::reach;
            return whole->must_be_completed && !known.describes(type_) && is_a_size(meaning.part) &&
                   !is_a_place(meaning.part) && (known.of(meaning.part) & axes) == 0;
        }
        if (sense.is_a_second_corner &&
            ((known.of(Part::position) & axes) == 0 || known.of(Part::size) != 0))
            return false;
        if (meaning.part == Part::to && (known.of(Part::from) & axes) == 0) return false;
        // An object may keep one measure in several fields.
        if (slot.is_field && slot.depth > 0 && sense.tag.empty() && !is_line(type_) &&
            meaning.assumption.kind == Assumption::Kind::none)
            return true;
        // Two parameters cannot both say where a line goes, or where a shape is.
        const bool heads = meaning.part == Part::to || meaning.part == Part::along;
        const bool places = meaning.part == Part::position || meaning.part == Part::center;
        const unsigned rivals = heads    ? known.of(Part::to) | known.of(Part::along)
                                : places ? known.of(Part::position) | known.of(Part::center)
                                         : 0;
        return ((known.of(meaning.part) | (slot.is_field ? 0 : rivals)) & axes) == 0;
    }

    void extend(const Coverage& known, const Sense* whole) {
        const std::size_t next = so_far_.meanings.size();
        if (--steps_left_ < 0 || so_far_.cost > least_ + 3) return;
        if (next == slots_.size()) {
            const bool describes_it = known.describes(type_);
            if ((whole == nullptr && !describes_it) || known.has_a_side_to_spare()) return;
            least_ = min(least_, so_far_.cost);
            // One slip may leave a measure unread, but not a line's end or a polygon's corners.
            const bool has_no_end =
                type_ == ShapeType::polygon ||
                (is_line(type_) && (known.of(Part::to) | known.of(Part::along)) == 0);
            return finish(known, describes_it || !whole->must_be_completed ? 0
                                 : has_no_end                              ? 4
                                                                           : 1.5);
        }
        for (const Sense& sense : senses_[next]) {
            if (!can_add(sense, known, whole)) continue;
            const bool is_whole = sense.meaning.form == Form::whole_shape;
            Coverage more = known;
            is_whole ? more.add(sense.members) : more.add(sense.meaning);
            const double before = std::exchange(so_far_.cost, so_far_.cost + sense.cost);
            so_far_.meanings.push_back(sense.meaning);
            so_far_.tags.push_back(sense.tag);
            extend(more, is_whole ? &sense : whole);
            so_far_.meanings.pop_back();
            so_far_.tags.pop_back();
            so_far_.cost = before;
        }
    }

    /// A place that lies deeper than the shape's position may be measured from that.
    void note_inner_places(Match& match) const {
        const auto rank = [this](std::size_t i) {
            return 2 * slots_[i]->depth + (means_something(plain_name(slots_[i]->name)) ? 0 : 1);
        };
        for (std::size_t outer = 0; outer < slots_.size(); ++outer) {
            if (match.meanings[outer].part != Part::position || !slots_[outer]->is_field ||
                slots_[outer]->use == Slot::Use::idle)
                continue;
            for (std::size_t i = 0; i < slots_.size(); ++i) {
                match.meanings[i].is_inner |=
                    is_a_place(match.meanings[i].part) && rank(i) > rank(outer);
            }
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

    void finish(const Coverage& known, double extra_cost) {
        Match match = so_far_;
        match.cost += extra_cost;
        note_inner_places(match);
        const bool by_corners =
            (known.of(Part::max) | known.of(Part::high_edge)) == 3 && known.of(Part::size) == 0;
        std::set<std::string> tags;
        std::set<std::string> words;
        for (std::size_t i = 0; i < slots_.size(); ++i) {
            Meaning& meaning = match.meanings[i];
            if (meaning.part == Part::position && by_corners)
                meaning.part = meaning.part_y = Part::min;
            if (meaning.part == Part::motion ||
                (meaning.part >= Part::zero && meaning.form != Form::whole_shape &&
                 slots_[i]->use != Slot::Use::read))
                continue;
            if (!match.tags[i].empty()) tags.insert(match.tags[i]);
            words.insert(slots_[i]->hints.begin(), slots_[i]->hints.end());
            for (std::string& word : words_in(slots_[i]->name)) words.insert(std::move(word));
        }
        words.insert(tags.begin(), tags.end());
        // Ends are 1 and 2, or a and b, but hardly 2 and p.
        const auto is_a_number = [](const std::string& tag) { return tag.back() <= '9'; };
        if (is_line(type_) && tags.size() == 2 && std::ranges::count_if(tags, is_a_number) == 1 &&
            tags.begin()->size() == 1 && tags.rbegin()->size() == 1)
            match.cost += 0.4;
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
    double least_ = HUGE_VAL;
    int steps_left_ = 2000;
};

}  // namespace

std::vector<Match> matches_for(std::span<const Slot* const> slots, ShapeType type) {
    constexpr std::ptrdiff_t most_in_a_shape = 12;
    const auto is_a_parameter = [](const Slot* slot) { return !slot->is_field; };
    if (std::ranges::count_if(slots, is_a_parameter) > most_in_a_shape) return {};
    return Matcher(slots, type).best();
}

bool is_used_as_a_vector(const Variable& usage) {
    const auto suits_a_vector = [&usage](const Variable& member) {
        const std::string name = plain_name(member.name);
        if (member.takes_arguments || is_among(name, " x y z length len ")) return true;
        const auto means_more = [&](ShapeType type) {
            return meaning_in(usage, member, type).has_value();
        };
        return std::ranges::none_of(convex_types, means_more) && !usual_flag(member.name);
    };
    return !usage.is_listed && usage.numbered <= 2 && usage.numbered_points == 0 &&
           std::ranges::all_of(usage.parts, suits_a_vector) &&
           std::ranges::none_of(usage.members, [&usage](const std::string& member) {
               return usage.part(member) == nullptr && !is_among(member, " x y ");
           });
}

}  // namespace graze::code
