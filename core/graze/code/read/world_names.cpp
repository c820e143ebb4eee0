#include "graze/code/read/world_names.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

using RoleKind = Role::Kind;

struct Named {
    std::string_view names;
    Role role;
};

/// Each of these may also have an x or a y on either side.
constexpr std::array stems{
    Named{" pos position loc location coord coords coordinates ", {RoleKind::place}},
    Named{" center centre mid ", {RoleKind::place, Role::both, 0.5}},
    Named{" v vel velo velocity d dir direction delta change move movement motion momentum "
          "displacement amount moveamount movedir movedirection vec movevector add ",
          {RoleKind::velocity}},
    Named{" speed spd movespeed walkspeed runspeed ", {RoleKind::speed}},
    Named{" new next goal dest newpos nextpos newposition nextposition desired future ",
          {RoleKind::goal}},
    Named{" size dimension dimensions dims dim ", {RoleKind::size, Role::both, 1}},
    Named{" half halfsize halfextents radius r ", {RoleKind::size, Role::both, 0.5}},
    Named{" gravity grav g acc accel acceleration dd a weight ", {RoleKind::force}},
    Named{" friction drag damping fric deceleration decel airresistance ", {RoleKind::friction}}};

constexpr std::array whole_names{
    Named{" x px worldx ", {RoleKind::place, 0}},
    Named{" y py worldy ", {RoleKind::place, 1}},
    Named{" left minx xmin ", {RoleKind::place, 0}},
    Named{" top miny ymin ", {RoleKind::place, 1}},
    Named{" right maxx ", {RoleKind::place, 0, 1}},
    Named{" bottom maxy ", {RoleKind::place, 1, 1}},
    Named{" cx ", {RoleKind::place, 0, 0.5}},
    Named{" cy ", {RoleKind::place, 1, 0.5}},
    Named{" w width wid len ", {RoleKind::size, 0, 1}},
    Named{" h height hei ", {RoleKind::size, 1, 1}},
    Named{" hw halfw halfwidth semiwidth widthhalf ", {RoleKind::size, 0, 0.5}},
    Named{" hh halfh halfheight semiheight heighthalf ", {RoleKind::size, 1, 0.5}},
    Named{" hsp hspd hspeed hvel horizontalspeed horizontalvelocity stepx ",
          {RoleKind::velocity, 0}},
    Named{" vsp vspd vspeed vvel verticalspeed verticalvelocity fallspeed airspeed stepy ",
          {RoleKind::velocity, 1}},
    Named{" rect frect hitbox hitrect bounds box bbox aabb collider rectangle boundingbox "
          "collisionbox collisionrect hitboxrect solidarea hurtbox body ",
          {RoleKind::box}},
    Named{" dt deltatime elapsed elapsedtime timestep fixedstep fixeddt frametime timedelta "
          "seconds secs deltat tick deltaseconds elapsedseconds ",
          {RoleKind::time}},
    Named{" tile tilesize tilessize tilew tileh tilewidth tileheight tsize ts cell cellsize "
          "cellwidth "
          "cellheight blocksize gridsize ",
          {RoleKind::tile}},
    Named{" cols columns rows numcols numrows ncols nrows tw th mapcols maprows colcount rowcount ",
          {RoleKind::count}}};

Role with_an_axis(std::string_view plain) {
    for (const Named& stem : stems) {
        if (is_among(plain, stem.names)) return stem.role;
        for (const int axis : {0, 1}) {
            const char letter = axis == 0 ? 'x' : 'y';
            const bool is_it = (plain.ends_with(letter) &&
                                is_among(plain.substr(0, plain.size() - 1), stem.names)) ||
                               (plain.starts_with(letter) && is_among(plain.substr(1), stem.names));
            if (!is_it) continue;
            return {stem.role.is(RoleKind::speed) ? RoleKind::velocity : stem.role.kind, axis,
                    stem.role.share};
        }
    }
    return {};
}

/// It may end with a letter for its type, as 0.5f does.
std::optional<double> number_in(std::string_view text) {
    const bool is_typed = text.ends_with('f') || text.ends_with('F') || text.ends_with('d');
    return parse_number(
        text.substr(0, text.size() - (is_typed && !text.starts_with("0x") ? 1 : 0)));
}

}  // namespace

bool has_a_word(std::string_view name, std::string_view spaced_list) {
    return std::ranges::any_of(words_in(name), [spaced_list](const std::string& word) {
        return is_among(word, spaced_list);
    });
}

Role role_of_name(std::string_view name) {
    std::string plain;
    bool is_old = false;
    const std::vector<std::string> words = words_in(name);
    for (const std::string& word : words) {
        // As in `mPosX` or `fPlayerX`.
        if (&word == words.data() && words.size() > 1 && is_among(word, " m f n p ")) continue;
        const bool says_old = is_among(word, " old prev previous last ");
        is_old = is_old || says_old;
        if (!says_old &&
            !is_among(word, " player hero char character my get current cur component "))
            plain += word;
    }
    for (const std::string_view old : {"old", "prev", "last"}) {
        if (!plain.starts_with(old)) continue;
        plain.erase(0, old.size());
        is_old = true;
    }
    // Alone, it is a list's.
    if (plain == "length" && words.size() > 1) plain = "len";
    if (plain.empty()) return {is_old ? RoleKind::box : RoleKind::none, Role::both, 0, is_old};
    const auto whole = std::ranges::find_if(
        whole_names, [&plain](const Named& named) { return is_among(plain, named.names); });
    Role role = whole != whole_names.end() ? whole->role : with_an_axis(plain);
    role.is_old = is_old;
    if (!role.is(RoleKind::none)) return role;
    if (plain.starts_with("max") || plain.starts_with("terminal")) return {RoleKind::limit};
    if (has_a_word(name, " gravity acceleration accel ")) return {RoleKind::force};
    return {has_a_word(name, " friction drag damping ") ? RoleKind::friction : RoleKind::none};
}

Role role_of_key(std::string_view code) {
    constexpr std::array keys{Named{" left arrowleft a 37 65 ", {RoleKind::key, 0, -1}},
                              Named{" right arrowright d 39 68 ", {RoleKind::key, 0, 1}},
                              Named{" up arrowup w 38 87 ", {RoleKind::key, 1, -1}},
                              Named{" down arrowdown s 40 83 ", {RoleKind::key, 1, 1}}};
    const std::string name = last_name_in(code);
    // In `leftDown`, the first word is the key.
    for (const Named& key : keys) {
        if (has_a_word(name, key.names)) return key.role;
    }
    return {};
}

int axis_in(std::string_view name) {
    std::string bare(name);
    std::erase_if(bare, [](char c) { return c == '"' || c == '\''; });
    const std::string lower = lower_case(bare);
    const bool has_x = has_a_word(bare, " x h ") || lower.find("horiz") != std::string::npos;
    const bool has_y = has_a_word(bare, " y v ") || lower.find("vert") != std::string::npos;
    return has_x == has_y ? Role::both : has_x ? 0 : 1;
}

int solidity_of(std::string_view name) {
    if (has_a_word(name,
                   " enemies enemy coins coin bullets items pickups ladders lifts water lava "
                   "spikes particles keys projectiles monsters doors gems powerups frames images "
                   "animations hazards traps exits semi oneway vertices verts vertexes corners "
                   "normals axes "))
        return -1;
    if (has_a_word(name,
                   " wall walls solid solids obstacle obstacles collision collisions collider "
                   "colliders collidable collidables barrier barriers boundaries obstructions "))
        return 3;
    if (has_a_word(name,
                   " tile tiles tilemap block blocks map grid cells terrain maze level ground "))
        return 2;
    return has_a_word(name, " platform platforms rects boxes world layer layers board ") ? 1 : 0;
}

std::string last_name_in(std::string_view literal) {
    std::string name(literal.substr(literal.find_last_of(".:") + 1));
    std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
    return name;
}

bool names_open_air(std::string_view literal) {
    if (const std::optional<double> number = parse_number(literal)) return *number <= 0;
    const bool is_a_blank =
        literal.size() == 3 && std::string_view(" .0_").find(literal[1]) != std::string_view::npos;
    return is_a_blank || has_a_word(last_name_in(literal), " empty air floor none passable ");
}

bool names_a_lookup(std::string_view name) {
    return solidity_of(name) > 0 ||
           has_a_word(name, " blocked blocking walkable passable cell free mget collide collides ");
}

Constants::Constants(const Outline& outline)
    : outline_(outline), tokens_(outline.tokens), types_(outline) {
    if (types_.are_declared() && tokens_.size() > 0) read_macros();
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
        if (!tokens_.at(at).is_word()) continue;
        if (tokens_.is_any(at - 1, " class function ") || tokens_[at + 2] == "{")
            classes_.emplace(tokens_[at], at);
        const bool is_a_key = tokens_[at + 1] == ":" && tokens_.is_any(at - 1, " { , ");
        if (tokens_[at + 1] == "=" || is_a_key) values_.emplace(tokens_[at], at + 2);
        // With a declared type, as in `TILE: int = 16`.
        if (tokens_[at + 1] == ":" && tokens_[at + 3] == "=") values_.emplace(tokens_[at], at + 4);
        // As in `WIDTH, HEIGHT = 960, 480`.
        if (tokens_.starts_a_line(at) && tokens_[at + 1] == "," && tokens_[at + 3] == "=" &&
            tokens_[at + 5] == ",") {
            values_.emplace(tokens_[at], at + 4);
            values_.emplace(tokens_[at + 2], at + 6);
        }
    }
}

void Constants::read_macros() {
    const Token& last = tokens_.at(tokens_.size() - 1);
    const std::string_view text(last.text.data() - last.offset, last.offset);
    for (std::size_t at = text.find("#define"); at < text.size();
         at = text.find("#define", at + 1)) {
        const std::vector<std::string> words =
            split_at(text.substr(at, text.find_first_of("\n/", at) - at), " \t\r()");
        if (words.size() != 3) continue;
        if (const std::optional<double> value = number_in(words[2]))
            macros_.emplace(words[1], *value);
    }
}

bool Constants::is_set_at_the_top(std::string_view name) const {
    const auto [first, last] = values_.equal_range(name);
    return std::any_of(first, last, [this](const auto& value) {
        // A function that declares it is only a wrapping round the file.
        if (tokens_.is_any(value.second - 3, " const let var local , ")) return true;
        return std::ranges::none_of(outline_.functions, [&value](const Function& function) {
            return function.body.begin <= value.second && value.second < function.body.end;
        });
    });
}

std::optional<std::size_t> Constants::value_of(std::string_view name,
                                               std::string_view owner) const {
    const auto [first, last] = values_.equal_range(name);
    if (first == last) return std::nullopt;
    const auto start = classes_.find(owner);
    for (auto value = first; value != last && start != classes_.end(); ++value) {
        if (value->second > start->second) return value->second;
    }
    return first->second;
}

std::string_view Constants::maker_of(std::string_view name) const {
    std::size_t at = value_of(name).value_or(tokens_.size());
    at += tokens_[at] == "new" ? 1U : 0U;
    while (tokens_[at + 1] == "." && outline_.record_named(tokens_[at]) == nullptr) at += 2;
    return tokens_.is_any(at + 1, " ( . : { < ") ? tokens_[at] : std::string_view();
}

std::optional<double> Constants::factor(std::size_t& at, int depth) const {
    const bool is_negative = tokens_[at] == "-";
    at += is_negative ? 1U : 0U;
    if (tokens_[at] == "(" && tokens_.is_any(at + 1, " int float double ")) at += 3;
    while (tokens_.at(at).is_word() && tokens_.is_any(at + 1, " . :: -> ")) at += 2;
    const Token& token = tokens_.at(at);
    std::optional<double> value;
    if (token.text == "(" && depth < 5) value = product(at + 1, depth + 1);
    at = tokens_.after(at);
    if (token.kind == Token::Kind::number) value = number_in(token.text);
    if (const auto macro = macros_.find(token.text); macro != macros_.end()) value = macro->second;
    if (token.is_word() && depth < 5 && !tokens_.is_any(at, " ( [ ")) {
        // `this.size = size` says nothing, but a later line may.
        const auto [first, last] = values_.equal_range(token.text);
        int tries = 3;
        for (auto one = first; one != last && !value && tries-- > 0; ++one)
            value = product(one->second, depth + 1);
    }
    if (!value || !std::isfinite(*value)) return std::nullopt;
    return is_negative ? -*value : *value;
}

std::optional<double> Constants::product(std::size_t at, int depth) const {
    std::optional<double> value = factor(at, depth);
    while (value && tokens_.is_any(at, " * / ")) {
        const bool divides = tokens_[at++] == "/";
        at += tokens_[at] == "/" ? 1U : 0U;
        const std::optional<double> other = factor(at, depth);
        if (!other || (divides && *other == 0)) return std::nullopt;
        value = divides ? *value / *other : *value * *other;
    }
    return tokens_.is_any(at, " + - % < > ? ") ? std::nullopt : value;
}

std::optional<double> Constants::number_at(std::size_t at) const {
    return factor(at, 0);
}

std::optional<double> Constants::number(std::string_view name, std::string_view owner) const {
    const std::optional<std::size_t> at = value_of(name, owner);
    if (const auto macro = macros_.find(name); macro != macros_.end()) return macro->second;
    return at ? product(*at, 0) : std::nullopt;
}

std::string Constants::literal(std::string_view name, std::string_view owner) const {
    const std::optional<std::size_t> at = value_of(name, owner);
    if (!at) return "";
    if (const std::optional<double> value = product(*at, 0)) return exact_text(*value);
    const Token& token = tokens_.at(*at);
    const bool is_a_short_text = token.kind == Token::Kind::text && token.text.size() < 30 &&
                                 token.text.find_first_of("\n`/") == std::string_view::npos &&
                                 token.text.front() == token.text.back();
    const bool is_a_word = is_among(token.text, " true false True False null None nil ");
    return is_a_short_text || is_a_word ? std::string(token.text) : "";
}

}  // namespace graze::code::world
