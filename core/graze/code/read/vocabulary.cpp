#include "graze/code/read/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "graze/code/read/lexer.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Form = Meaning::Form;

class Dictionary {
public:
    explicit Dictionary(ShapeType type) {
        if (type == ShapeType::segment || type == ShapeType::capsule) add_line_words();
        if (type == ShapeType::point) vectors(Part::position, "center centre c at point pt o test");
        if (type == ShapeType::circle) add_circle_words();
        if (type == ShapeType::box || type == ShapeType::obb) add_box_words(type);
        if (type == ShapeType::circle || type == ShapeType::capsule) add_radius_words();
        if (type == ShapeType::polygon) {
            numbers(Part::count, 0,
                    "n count num size len length numpoints numvertices vertexcount pointcount "
                    "nvert nverts npoints npol");
            vectors(Part::center, "center centre centroid");
            add({Form::list, Part::points}, "vertex positions");
            add({Form::coordinates, Part::points, 0}, "xs vertx vertsx xpoints pointsx polyx xp");
            add({Form::coordinates, Part::points, 1}, "ys verty vertsy ypoints pointsy polyy yp");
        }
        if (has_inside(type) && type != ShapeType::circle && type != ShapeType::capsule) {
            add({Form::list, Part::points},
                "points vertices verts corners pts vertexes vertexs vertics verticies");
        }
        vectors(type == ShapeType::polygon ? Part::origin : Part::position,
                "- pos position p loc location origin cor coord coords coordinates translation "
                "posicion posicao posizione positie");
        vectors(Part::motion,
                "v vel velocity motion move movement displacement speed d delta step spd "
                "vitesse velocidad velocidade");
        if (type != ShapeType::polygon)
            vectors(Part::goal, "goal next nextpos nextposition newpos newposition destination");
        add({Form::whole_shape},
            "rect hitbox bounds shape body collider circle box aabb rectangle bbox boundary");
    }

    std::optional<Meaning> find(std::string_view name) const {
        const auto found = words_.find(name);
        return found != words_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    static std::vector<std::string> split(std::string_view list) {
        std::vector<std::string> names = split_at(list, " ");
        std::ranges::replace(names, "-", "");
        return names;
    }

    /// A name keeps the first meaning that it is given. "-" is the empty name.
    void add(Meaning meaning, std::string_view names) {
        for (std::string& name : split(names)) words_.emplace(std::move(name), meaning);
    }
    void numbers(Part part, std::size_t axis, std::string_view names) {
        add({Form::number, part, axis}, names);
    }
    void corner(Part x, Part y, std::string_view names) { add({Form::vector, x, 0, y}, names); }

    /// Also `centerx` and `xcenter`.
    void vectors(Part part, std::string_view names) {
        corner(part, part, names);
        for (const std::string& name : split(names)) {
            numbers(part, 0, fmt::format("{0}x x{0}", name));
            numbers(part, 1, fmt::format("{0}y y{0}", name));
        }
    }

    void add_line_words() {
        vectors(Part::from,
                "from start a begin origin o source src s - pos position p first pointa startpoint "
                "startpos startposition pa base inicio debut");
        vectors(Part::to,
                "to end b q target e dest second pointb endpoint endpos endposition pb stop finish "
                "tip fin");
        vectors(Part::along, "d dir direction delta vector vec");
        numbers(Part::length, 0, "length len maxdistance maxdist maxlength range distance");
        numbers(Part::reach, 0, "maxt tmax maxfraction");
    }

    void add_radius_words() {
        numbers(Part::radius, 0, "r rad radius radio raio rayon raggio straal promien");
        numbers(Part::radius_squared, 0,
                "rsq rsqr rsquared radsq radiussq radiussqr radiussquared squaredradius sqradius "
                "sqrradius");
    }

    void add_circle_words() {
        numbers(Part::diameter, 0, "d diam dia diameter diametro diametre");
        numbers(Part::extent, 0, "size sz taille tamano");
        vectors(Part::center, "center centre c mid middle o point centro cen ctr");
    }

    void add_box_words(ShapeType type) {
        numbers(Part::size, 0,
                "w width wid xw ancho larg largura largeur larghezza breite breedte");
        numbers(Part::size, 1,
                "h height hgt hei yh yw alt alto altura hauteur altezza hoehe hohe hoogte");
        numbers(Part::half, 0, "hw halfw halfwidth whalf widthhalf semiwidth hwidth");
        numbers(Part::half, 1, "hh halfh halfheight hhalf heighthalf semiheight hheight");
        vectors(Part::center, "center centre c mid middle centro cen ctr");
        vectors(Part::size, "size dim dims dimensions dimension sz len length taille tamano");
        vectors(Part::half,
                "half halfsize halfextent halfextents h halfdim halfdimension halfdimensions");
        vectors(Part::extent, "extent extents ext");
        if (type == ShapeType::obb) {
            numbers(Part::angle, 0, "angle rotation rot theta orientation turn ang a r");
            numbers(Part::degrees, 0,
                    "deg degrees angledeg angledegrees rotationdeg rotationdegrees");
            numbers(Part::radians, 0,
                    "rad radians anglerad angleradians rotationrad rotationradians");
            return;
        }
        numbers(Part::low_edge, 0, "left l gauche izquierda");
        numbers(Part::low_edge, 1, "top t up haut arriba");
        numbers(Part::high_edge, 0, "right r droite derecha");
        numbers(Part::high_edge, 1, "bottom b bot down bas abajo");
        vectors(Part::min, "min mins lo low lower lowerbound minimum corner");
        vectors(Part::max, "max maxs hi high upper upperbound maximum end");
        corner(Part::low_edge, Part::low_edge, "topleft lefttop tl upperleft");
        corner(Part::high_edge, Part::low_edge, "topright righttop tr");
        corner(Part::low_edge, Part::high_edge, "bottomleft leftbottom bl");
        corner(Part::high_edge, Part::high_edge, "bottomright rightbottom br lowerright");
        corner(Part::center, Part::low_edge, "midtop");
        corner(Part::center, Part::high_edge, "midbottom");
        corner(Part::low_edge, Part::center, "midleft");
        corner(Part::high_edge, Part::center, "midright");
    }

    std::map<std::string, Meaning, std::less<>> words_;
};

bool is_a_digit(char c) {
    return c >= '0' && c <= '9';
}

}  // namespace

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name.starts_with("m_") ? name.substr(2) : name);
    std::erase(plain, '_');
    return plain;
}

std::vector<std::string> words_in(std::string_view name) {
    const auto is_capital = [name](std::size_t i) {
        return i < name.size() && name[i] >= 'A' && name[i] <= 'Z';
    };
    std::vector<std::string> words{""};
    for (std::size_t i = name.starts_with("m_") ? 2 : 0; i < name.size(); ++i) {
        const bool ends_capitals = i + 1 < name.size() && name[i + 1] >= 'a';
        const bool starts = i > 0 && ((is_capital(i) && (!is_capital(i - 1) || ends_capitals)) ||
                                      is_a_digit(name[i]) != is_a_digit(name[i - 1]));
        if ((starts || name[i] == '_') && !words.back().empty()) words.emplace_back();
        if (name[i] != '_') words.back() += lower_case(name.substr(i, 1));
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

std::string after_last_dot(std::string_view path) {
    return std::string(path.substr(path.rfind('.') + 1));
}

bool has_word_among(std::string_view name, std::string_view spaced_words) {
    std::string joined(name);
    std::ranges::replace(joined, '.', '_');
    return std::ranges::any_of(words_in(joined), [spaced_words](const std::string& word) {
        return is_among(word, spaced_words);
    });
}

std::optional<Meaning> meaning_of(std::string_view name, ShapeType type) {
    static const std::vector<Dictionary> dictionaries(convex_types.begin(), convex_types.end());
    return dictionaries[static_cast<std::size_t>(type)].find(name);
}

std::optional<Meaning> meaning_of_member(std::string_view name, ShapeType type, char second) {
    const std::size_t digit = name.find_first_of("012");
    if (name.empty()) return std::nullopt;
    if (digit == std::string_view::npos) return meaning_of(name, type);
    const bool is_line = type == ShapeType::segment || type == ShapeType::capsule;
    std::string stem = std::string(name).erase(digit, 1);
    if (is_among(stem, " v vertex corner ")) stem = "p";
    std::optional<Meaning> meaning = meaning_of(stem, ShapeType::point);
    if (!meaning || meaning->part != Part::position || stem.empty() ||
        (!is_line && type != ShapeType::box))
        return std::nullopt;
    const bool is_second = name[digit] >= second;
    meaning->part =
        is_line ? (is_second ? Part::to : Part::from) : (is_second ? Part::max : Part::min);
    meaning->part_y = meaning->part;
    return meaning;
}

bool means_something(std::string_view name) {
    return std::ranges::any_of(convex_types, [name](ShapeType type) {
        return meaning_of_member(name, type, '2').has_value();
    });
}

namespace {

std::string without_idle_words(std::string_view name) {
    std::string plain = plain_name(name);
    if (means_something(plain)) return plain;
    const std::vector<std::string> words = words_in(name);
    for (const std::string_view idle :
         {" get m f ",
          " get m f world global abs absolute current cur updated transformed collision "
          "collider col coll hit bounding bound display real 2 d the my "}) {
        std::string core;
        for (const std::string& word : words) core += is_among(word, idle) ? "" : word;
        if (!core.empty() && means_something(core)) return core;
        for (const std::string_view holder : {"hitbox", "bbox", "box", "rect", "bounds"}) {
            if (core.starts_with(holder) && means_something(core.substr(holder.size())))
                return core.substr(holder.size());
        }
    }
    return plain;
}

std::string after_its_first_word(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    const std::string plain = plain_name(name);
    if (words.size() < 2) return plain.size() == 2 ? plain.substr(1) : "";
    return plain.substr(words.front().size());
}

}  // namespace

std::string core_name(std::string_view name) {
    // Planning asks about the same few names many thousands of times.
    constexpr std::size_t most_kept = 20'000;
    thread_local std::map<std::string, std::string, std::less<>> known;
    if (const auto found = known.find(name); found != known.end()) return found->second;
    if (known.size() == most_kept) known.clear();
    return known.emplace(name, without_idle_words(name)).first->second;
}

std::string name_within(const std::set<std::string>& members, const std::string& name) {
    std::string core = core_name(name);
    // Beside x and y, these are a sprite's pivot.
    if (is_among(core, " ox oy xorigin yorigin ") && members.contains("x")) return "";
    if (is_among(core, " sx sy ") && members.contains("x")) return "scale" + core.substr(1);
    if (means_something(core)) return core;
    std::string rest = after_its_first_word(name);
    const bool is_a_place_name =
        is_among(rest, " x y posx posy pos position center left right top bottom ");
    if (core.starts_with("scale") ||
        (!is_a_place_name && !is_among(rest, " w h r width height size radius diameter ")) ||
        (neutral_value(name) && !members.contains("offsetWidth")))
        return core;
    const auto says_it_too = [&](const std::string& other) {
        std::optional<Meaning> meaning = meaning_of(core_name(other), ShapeType::circle);
        if (!meaning) meaning = meaning_of(core_name(other), ShapeType::box);
        if (!meaning) return other != name && after_its_first_word(other) == rest;
        return meaning->form == Form::whole_shape ||
               (!is_a_motion(meaning->part) && is_a_place(meaning->part) == is_a_place_name);
    };
    return std::ranges::any_of(members, says_it_too) ? core : rest;
}

bool names_an_owner(std::string_view word) {
    return type_called(word) ||
           is_among(word,
                    " a b c my own other player enemy bullet target hit collision collider moving "
                    "static first second obj object sprite ship hero ");
}

std::optional<Part> neutral_value(std::string_view name) {
    std::optional<Part> value = names_a_frame_time(name) ? std::optional(Part::one) : std::nullopt;
    for (const std::string& word : words_in(name)) {
        if (is_among(word, " offset off anchor pivot padding margin inset friction z "))
            return Part::zero;
        if (is_among(word, " scale zoom mass invmass restitution elasticity bounciness "))
            value = Part::one;
    }
    return value;
}

std::optional<Part> usual_filter(std::string_view name) {
    for (const std::string& word : words_in(name)) {
        if (is_among(word, " id uid uuid name kind object team faction hp health life lives "))
            return Part::serial;
        if (is_among(word, " mask layer layers category bits bitset ")) return Part::one;
    }
    return std::nullopt;
}

std::optional<bool> usual_flag(std::string_view name) {
    std::optional<bool> value;
    for (const std::string& word : words_in(name)) {
        if (is_among(word, " not no non ignore ")) return std::nullopt;
        if (is_among(word,
                     " active alive enabled enable solid visible collidable exists dynamic movable "
                     "actif activo ativo vivo "))
            value = true;
        if (is_among(word,
                     " dead destroyed disabled hidden removed deleted trigger sensor static "
                     "immovable fixed kinematic invincible invulnerable debug "))
            value = false;
    }
    return value;
}

bool names_an_output(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    const auto says_so = [](const std::string& word) {
        return word.starts_with("intersec") ||
               is_among(word,
                        " out output into result results res response manifold mtv contact "
                        "contacts info closest nearest normal ");
    };
    return std::ranges::any_of(words, says_so) ||
           (!words.empty() && is_among(words.back(), " hit collision ")) ||
           is_among(plain_name(name), " hitpoint hitpos collisionpoint ");
}

bool is_named_as_a_constant(std::string_view name) {
    return name.size() > 2 &&
           std::ranges::none_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool names_a_frame_time(std::string_view name) {
    std::string core;
    for (const std::string& word : words_in(name))
        core += is_among(word, " f fixed in s sec secs seconds ") ? "" : word;
    return is_among(core,
                    " dt dtime deltat deltatime timedelta elapsed elapsedtime timeelapsed "
                    "timestep steptime frametime framedelta tpf ");
}

bool names_a_turn(std::string_view name) {
    return has_word_among(name, " angle rotation rot orientation theta xf transform ");
}

bool names_the_world(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    return !words.empty() &&
           is_among(words.front(),
                    " screen window win canvas ctx context scene level map stage camera viewport "
                    "game world app ");
}

std::optional<ShapeType> type_called(std::string_view word) {
    constexpr std::array<std::string_view, convex_types.size()> nouns{
        " point points pt mouse cursor punto ponto punkt ",
        " segment segments seg segs line lines ray raycast edge laser beam linea linha ligne linie "
        "segmento ",
        " box boxes rect rects rectf rectangle rectangles aabb aabbs brick paddle tile bounds "
        "block platform rectangulo retangulo rechteck ",
        " circle circles circ ball balls disc disk sphere cercle circulo circulos kreis cirkel "
        "balle bola pelota ",
        " capsule capsules ",
        " polygon polygons poly polys convex vertices verts ",
        " obb obbs rotated oriented turned "};
    for (const ShapeType type : convex_types) {
        if (is_among(word, nouns.at(static_cast<std::size_t>(type)))) return type;
    }
    return std::nullopt;
}

const Question* question_in_name(std::string_view name) {
    constexpr std::array<std::string_view, 9> stems_of_overlap{
        "colli", "colis", "colid", "kolli", "koli", "inters", "overlap", "botsing", "choque"};
    const Question* best = nullptr;
    for (const std::string& word : words_in(name)) {
        const auto starts_it = [&word](std::string_view stem) { return word.starts_with(stem); };
        if (best == nullptr && !word.starts_with("collider") &&
            std::ranges::any_of(stems_of_overlap, starts_it))
            best = &questions::overlap();
        for (const Question* question : questions::all()) {
            if (is_among(word, question->words.cues) &&
                (best == nullptr || question->words.cue_strength > best->words.cue_strength))
                best = question;
        }
    }
    return best;
}

}  // namespace graze::code
