#include "graze/code/read/world_walls.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "graze/algorithms/staging.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

using Held = Walls::Form;

class WallFinder {
public:
    explicit WallFinder(const Study& study)
        : study_(study),
          tokens_(study.outline.tokens),
          syntax_(support_for(study.outline.language).spelling.syntax),
          tile_(tile_size()) {}

    std::vector<Walls> all(bool is_named_a_mover) {
        for (const Thing* thing : study_.things()) {
            const bool holds_the_body = study_.body != nullptr && study_.body->is_within(*thing);
            if (solidity_of(label_of(*thing)) >= 0 && !study_.is_the_bodys(*thing) &&
                !holds_the_body && !is_a_part_of_a_pair(*thing))
                add(*thing);
        }
        for (const Thing* parameter : study_.trace.parameters) {
            const bool knows_its_way = !study_.bodys(Role::Kind::velocity).empty();
            if (found_.empty() && parameter != study_.body && study_.is_placed(*parameter) &&
                !study_.is_the_bodys(*parameter) && !is_round(*parameter) &&
                !has_an_unknown_size(*parameter) &&
                (is_named_a_mover || knows_where_it_was() ||
                 (knows_its_way && solidity_of(parameter->name) > 0)))
                found_.push_back({{parameter, Held::each, size_of_a_wall(*parameter)}, 0});
        }
        std::ranges::stable_sort(found_, std::greater(), &Ranked::rank);
        std::vector<Walls> ways;
        ways.reserve(found_.size());
        for (Ranked& one : found_) ways.push_back(std::move(one.walls));
        return ways;
    }

private:
    struct Ranked {
        Walls walls;
        int rank = 0;
    };

    /// The points of one of two shapes that are tested against each other are no walls.
    bool is_a_part_of_a_pair(const Thing& thing) const {
        const std::vector<const Thing*> shapes = study_.shapes_given();
        const auto holds_it = [&thing](const Thing* shape) { return thing.is_within(*shape); };
        return shapes.size() > 1 && solidity_of(label_of(thing)) == 0 &&
               std::ranges::any_of(shapes, holds_it) &&
               (thing.item == nullptr || size_of_a_wall(*thing.item) > 0);
    }

    bool knows_where_it_was() const {
        return std::ranges::any_of(study_.bodys(Role::Kind::place), [this](const Thing* place) {
            return study_.role_of(*place).is_old;
        });
    }

    /// Its size along an axis is missing, and it has a number that could be that.
    bool has_an_unknown_size(const Thing& wall) const {
        std::array<bool, 2> is_sized{};
        bool has_a_stranger = false;
        for (const Thing* thing : study_.things()) {
            if (!thing->is_within(wall)) continue;
            const Role role = study_.role_of(*thing);
            has_a_stranger =
                has_a_stranger ||
                (role.is(Role::Kind::none) && thing->is_a_number && thing->literals.empty() &&
                 !has_a_word(thing->name, " type id solid blocking active "));
            if (role.share == 0 && !thing->is_a_rect) continue;
            is_sized = {is_sized[0] || role.axis != 1, is_sized[1] || role.axis != 0};
        }
        return has_a_stranger && !(is_sized[0] && is_sized[1]);
    }

    /// As C#'s `Dictionary<Vector2, int>` is.
    static bool is_keyed_by_cells(const TypeName& type) {
        return type.base == "Dictionary" && type.arguments.size() == 2 &&
               has_a_word(type.arguments[0].base, " vector vector2 point ") &&
               (type.arguments[1].is_number() || is_a_flag(type.arguments[1]));
    }

    static bool is_round(const Thing& wall) {
        return std::ranges::any_of(wall.members, [](const Thing* part) {
            return is_among(plain_name(part->name), " r radius rad ");
        });
    }

    static const std::string& label_of(const Thing& thing) {
        const bool says_nothing = thing.name.size() < 2 || thing.name == "data";
        return says_nothing && thing.parent != nullptr ? label_of(*thing.parent) : thing.name;
    }

    static bool is_a_tiles_size(double size) {
        return size >= 4 && size <= 256 && size == std::round(size);
    }

    /// The size that a path or a number at this place gives, and how sure its name makes that.
    std::pair<int, double> size_at(std::size_t at) const {
        const std::optional<double> value = study_.constants.number_at(at);
        while (tokens_.at(at).is_word() && tokens_.is_any(at + 1, " . :: -> ")) at += 2;
        const bool is_named = role_of_name(tokens_[at]).is(Role::Kind::tile) ||
                              has_a_word(tokens_[at], " tile cell block grid ");
        if (value && !is_a_tiles_size(*value)) return {0, 0};
        return {is_named ? 2 : value ? 1 : 0, value.value_or(16)};
    }

    /// What it divides by to find a cell, or else multiplies by to place one. Zero if neither.
    double tile_size() const {
        std::pair<int, double> best{0, 0};
        for (const Stretch body : study_.trace.bodies) {
            for (std::size_t at = body.begin; at < body.end; ++at) {
                std::pair<int, double> size{0, 0};
                if (tokens_.is_any(at, " / % * ") && tokens_.at(at - 1).kind != Token::Kind::number)
                    size = size_at(at + 1);
                if (tokens_[at] == ">" && tokens_[at - 1] == ">" &&
                    tokens_.is_any(at + 1, " 3 4 5 6 "))
                    size = {1, 1 << (tokens_[at + 1][0] - '0')};
                // Any number may be a factor, but few are tiles' sizes.
                if (size.first == 1 && tokens_[at] == "*" && std::fmod(size.second, 8) != 0 &&
                    size.second != 20 && size.second != 50)
                    continue;
                size.first += size.first > 0 && tokens_[at] != "*" ? 2 : 0;
                if (size.first > best.first) best = size;
            }
        }
        return best.second;
    }

    /// Zero if it has a size of its own.
    double size_of_a_wall(const Thing& wall) const {
        double added = 0;
        for (const Thing* thing : study_.things()) {
            if (!thing->is_within(wall)) continue;
            const Role role = study_.role_of(*thing);
            if (role.is(Role::Kind::size) || thing->is_a_rect || role.share > 0 ||
                (role.is(Role::Kind::box) && study_.uses_pygame()))
                return 0;
            if (role.is(Role::Kind::place) && is_a_tiles_size(thing->added)) added = thing->added;
        }
        return added > 0 ? added : max(tile_, 1.0);
    }

    std::string other_than(const std::string& literal) const {
        if (const std::optional<double> number = parse_number(literal))
            return *number == 0 ? "1" : "0";
        if (study_.is_typed()) return names_open_air(literal) ? "1" : "0";
        return names_open_air(literal) ? "\"#\"" : "\".\"";
    }

    /// For a cell that is compared with no literal.
    std::vector<std::pair<std::string, std::string>> usual_values(bool is_a_truth) const {
        if (is_a_truth) return {{syntax_.word("true"), syntax_.word("false")}};
        if (study_.is_typed()) return {{"1", "0"}, {"0", "1"}};
        std::vector<std::pair<std::string, std::string>> pairs{
            {"1", "0"}, {"\"#\"", "\".\""}, {"0", "1"}};
        // The word may be passed to a helper, which compares it.
        const auto word = std::ranges::find_if(study_.trace.words, [](const std::string& one) {
            return one.find_first_of("\"'") == 0 && solidity_of(last_name_in(one)) > 2;
        });
        if (word != study_.trace.words.end()) pairs.emplace(pairs.begin(), *word, "\"\"");
        return pairs;
    }

    /// What stands for a solid cell and for an empty one.
    std::vector<std::pair<std::string, std::string>> values_of(const Thing& cell,
                                                               bool is_a_truth) const {
        if (!cell.members.empty() || cell.is_a_rect || !cell.owner.empty()) return {{"", ""}};
        std::vector<std::pair<std::string, std::string>> pairs;
        for (const std::string& literal : cell.literals) {
            const std::optional<double> number = parse_number(literal);
            const std::string other = other_than(literal);
            if (number && cell.is_exceeded) pairs.emplace_back(exact_text(*number + 1), literal);
            pairs.push_back(names_open_air(literal) ? std::pair(other, literal)
                                                    : std::pair(literal, other));
        }
        if (pairs.empty()) return usual_values(is_a_truth || is_a_flag(cell.declared.type));
        // The last that it is compared with may be the one kind that is not solid.
        pairs.insert(pairs.begin() + 1, std::pair(pairs.back().second, pairs.back().first));
        pairs.resize(min<std::size_t>(pairs.size(), 4));
        return pairs;
    }

    bool starts_with_a_column(const Thing& thing, bool usually) const {
        if (thing.indexes.empty()) return usually;
        const Stretch first = thing.indexes[0];
        for (std::size_t at = first.begin; at < tokens_.find(first, " , "); ++at) {
            if (has_a_word(tokens_[at], " y ty gy by cy iy row r top bottom up down "))
                return false;
            if (has_a_word(tokens_[at], " x tx gx bx cx ix col column c left right ")) return true;
        }
        return usually;
    }

    /// Zero if no index is like `row * columns + column`.
    double stride_of(const Thing& grid) const {
        for (const Stretch index : grid.indexes) {
            for (std::size_t at = index.begin; at < index.end; ++at) {
                if (tokens_[at] != "*") continue;
                // One that is not constant is a field, which the adapter sets.
                for (const std::size_t side : {at + 1, at - 1}) {
                    const double stride = study_.constants.number_at(side).value_or(0);
                    if (stride >= 8 && stride <= 1000 && stride == std::round(stride))
                        return stride;
                }
                return Staging::cells;
            }
        }
        return 0;
    }

    int first_index() const {
        if (support_for(study_.outline.language).grammar.first_index == 0) return 0;
        if (study_.trace.words.contains("#")) return 1;
        for (const Stretch body : study_.trace.bodies) {
            for (std::size_t at = body.begin; at < body.end; ++at) {
                if (tokens_[at] == ")" && tokens_[at + 1] == "+" && tokens_[at + 2] == "1")
                    return 1;
            }
        }
        return study_.trace.words.contains("floor") ? 0 : 1;
    }

    void add_each(Walls walls, const std::vector<Held>& forms, const Thing& cell, int rank) {
        if (study_.is_typed() && !cell.declared.is_known()) return;
        const bool says_free = has_a_word(walls.thing->name, " walkable passable free empty can ");
        const bool gives_a_tile = has_a_word(walls.thing->name, " get mget ") || cell.is_a_number;
        walls.first_index = first_index();
        for (const Held form : forms) {
            walls.form = form;
            const bool needs_cells = form != Held::at_a_point && form != Held::in_a_box;
            walls.tile = needs_cells ? max(tile_, 1.0) : tile_;
            int place = rank;
            for (const auto& [solid, empty] :
                 values_of(cell, walls.is_a_lookup() && !gives_a_tile)) {
                walls.solid = says_free ? empty : solid;
                walls.empty = says_free ? solid : empty;
                found_.push_back({walls, place--});
            }
            --rank;
        }
    }

    void add_a_lookup(const Thing& thing, int rank) {
        const Thing& cell = *thing.result;
        if (!names_a_lookup(thing.name) || cell.is_a_list) return;
        Walls walls{&thing};
        const std::size_t count = thing.argument_count;
        if (count == 3 || count == 5) {
            const Stretch given = thing.indexes.front();
            const bool leads = solidity_of(tokens_[tokens_.find(given, " , ") - 1]) > 0;
            if (!leads && solidity_of(tokens_[given.end - 1]) <= 0) return;
            walls.parameters = leads ? "_, {}" : "{}, _";
        }
        if (count / 2 == 2) add_each(walls, {Held::in_a_box}, cell, rank);
        if (count / 2 != 1) return;
        const Held by_cell =
            starts_with_a_column(thing, true) ? Held::at_a_cell : Held::at_a_row_and_column;
        add_each(walls, {Held::at_a_point, by_cell}, cell, rank);
    }

    void add(const Thing& thing) {
        const int rank = 2 * solidity_of(label_of(thing));
        if (thing.result != nullptr) return add_a_lookup(thing, rank);
        if (thing.is_searched && tile_ > 0) found_.push_back({{&thing, Held::cells, tile_}, rank});
        if (is_keyed_by_cells(thing.declared.type) && tile_ > 0) {
            const char* solid = is_a_flag(thing.declared.type.arguments[1]) ? "true" : "1";
            found_.push_back({{&thing, Held::cells, tile_, solid}, rank});
        }
        if (thing.item == nullptr || (study_.is_typed() && !thing.item->declared.is_known()))
            return;
        const Thing& item = *thing.item;
        if (const double stride = stride_of(thing); stride > 0)
            return add_each({.thing = &thing, .stride = stride}, {Held::flat}, item, rank + 1);
        // It may be a list of layers.
        if (item.item != nullptr && (stride_of(item) > 0 || item.item->item != nullptr)) return;
        if (item.item != nullptr && !study_.is_placed(item)) {
            const bool is_turned = starts_with_a_column(thing, false);
            return add_each(
                {&thing},
                {is_turned ? Held::columns : Held::rows, is_turned ? Held::rows : Held::columns},
                *item.item, rank + 1);
        }
        const bool is_a_row = thing.origin == Thing::Origin::item;
        if (study_.is_placed(item) && !is_a_row && !is_round(item) && !has_an_unknown_size(item))
            found_.push_back({{&thing, Held::list, size_of_a_wall(item)}, rank});
    }

    const Study& study_;
    const Tokens& tokens_;
    const writing::Syntax& syntax_;
    double tile_;
    std::vector<Ranked> found_;
};

}  // namespace

std::vector<Walls> walls_in(const Study& study, bool is_named_a_mover) {
    return WallFinder(study).all(is_named_a_mover);
}

}  // namespace graze::code::world
