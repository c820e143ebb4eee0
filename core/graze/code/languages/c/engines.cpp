#include "graze/code/languages/c/engines.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/c/declarations.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

constexpr std::string_view surroundings_mark = "\n// Graze's surroundings: ";
constexpr std::string_view guesses_mark = "// Graze made these from the fields that are used.\n";

struct CEngine {
    std::string_view title;
    std::string_view stand_ins;  ///< Their files.
    std::string_view real = "";  ///< A header to try first, if those do not say which.
};

bool uses_any(const Outline& outline, std::string_view spaced_names) {
    return std::ranges::any_of(split_at(spaced_names, " "), [&outline](const std::string& name) {
        return outline.mentions(name) && !outline.defines(name) &&
               outline.record_named(name) == nullptr && !outline.aliases.contains(name);
    });
}

bool has_tokens(const Tokens& tokens, std::string_view first, std::string_view second) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == first && tokens.is_any(at + 1, second)) return true;
    }
    return false;
}

/// SFML 3 gave its Rect a position and a size, in place of left, top, width and height.
bool is_for_sfml_3(const Outline& outline) {
    if (uses_any(outline, "findIntersection getIf")) return true;
    if (uses_any(outline, "intersects") || has_tokens(outline.tokens, "sf", " Event "))
        return false;
    return !has_tokens(outline.tokens, ".", " left top width height ") &&
           has_tokens(outline.tokens, ".", " position size ");
}

std::vector<CEngine> engines_in(const Program& program) {
    const Outline& outline = program.outline;
    const std::string all = lower_case(program.text_with_neighbours);
    // A game may add to an engine's namespace, but only the engine has this type.
    const auto uses_namespace = [&](const std::string& name, std::string_view type) {
        const Record* own = outline.record_named(type);
        return program.language == Language::cpp && outline.mentions(name) &&
               (own == nullptr || !own->path.starts_with(name + "::"));
    };
    std::vector<CEngine> engines;
    if (uses_namespace("sf", "Vector2")) {
        engines.push_back(is_for_sfml_3(outline)
                              ? CEngine{"SFML 3", "sfml_spans.h sfml3_rect.h sfml_stand_in.h"}
                              : CEngine{"SFML 2", "sfml_spans.h sfml2_rect.h sfml_stand_in.h"});
    }
    if (uses_namespace("glm", "vec")) engines.push_back({"glm", "glm_stand_in.h"});
    if (holds_any(all, {"sdl3/"}) ||
        uses_any(outline,
                 "SDL_HasRectIntersection SDL_HasRectIntersectionFloat "
                 "SDL_PointInRectFloat SDL_GetRectIntersectionFloat")) {
        engines.push_back({"SDL 3", "sdl_types.h sdl3_stand_in.h", "SDL3/SDL_rect.h"});
    } else if (holds_any(all, {"sdl.h", "sdl2/"}) ||
               uses_any(outline, "SDL_Rect SDL_FRect SDL_Point SDL_FPoint")) {
        engines.push_back({"SDL 2", "sdl_types.h sdl2_stand_in.h", "SDL2/SDL_rect.h"});
    }
    const bool has_raymath =
        holds_any(all, {"raymath.h"}) ||
        uses_any(outline,
                 "Vector2Distance Vector2Subtract Vector2Add Vector2DotProduct Vector2Length");
    const bool includes_nothing = !holds_any(all, {"#include"}) && engines.empty();
    if (has_raymath || holds_any(all, {"raylib.h"}) ||
        uses_any(outline, "CheckCollisionRecs CheckCollisionCircles CheckCollisionCircleRec") ||
        (includes_nothing && uses_any(outline, "Vector2") && uses_any(outline, "Rectangle"))) {
        engines.push_back(
            {"raylib", has_raymath ? "raylib_stand_in.h raymath_stand_in.h" : "raylib_stand_in.h"});
    }
    if (holds_any(all, {"windows.h", "dxlib.h", "d3d9.h", "d3dx9.h", "d3d11.h", "graphics.h>"}) ||
        uses_any(outline, "RECT POINT BOOL"))
        engines.push_back({uses_any(outline, "RECT POINT") ? "Windows" : "", "windows_stand_in.h"});
    if (program.language == Language::cpp &&
        uses_any(outline, "D3DXVECTOR2 D3DXVECTOR3 XMFLOAT2 XMFLOAT3"))
        engines.push_back({"DirectX", "directx_stand_in.h"});
    for (const auto& [engine, names, file] :
         {std::array<std::string_view, 3>{"SFML", "isKeyPressed", "sfml_input.h"},
          {"SDL", "SDL_GetKeyboardState SDL_GetTicks", "sdl_input.h"},
          {"raylib", "IsKeyDown IsKeyPressed GetFrameTime GetScreenWidth", "raylib_input.h"}}) {
        const auto is_it = [name = engine](const CEngine& one) {
            return one.title.starts_with(name);
        };
        if (std::ranges::any_of(engines, is_it) && uses_any(outline, names))
            engines.push_back({"", file});
    }
    if (uses_any(outline, "GLfloat GLdouble GLint GLuint GLboolean"))
        engines.push_back({"", "opengl_stand_in.h"});
    return engines;
}

/// SFML's shapes are set through their methods, each of which is kept as its field's keyword.
void outline_sfml_shapes(Outline& outline) {
    const auto setter_of = [](const Record& record, const Variable& field) -> std::string {
        if (field.name == "position") return "sf::Transformable::setPosition({})";
        if (field.name == "radius") return "sf::CircleShape::setRadius({})";
        return record.path == "sf::Sprite" ? "sf::Sprite::setTextureRect({{{{0, 0}}, {}}})"
                                           : "sf::RectangleShape::setSize({})";
    };
    for (Record& record : outline.records) {
        if (!is_among(record.path,
                      " sf::Transformable sf::RectangleShape sf::CircleShape sf::Sprite "))
            continue;
        record.constructors.clear();
        for (Variable& field : record.fields) field.type.keyword = setter_of(record, field);
    }
    for (Record& record : outline.records) {
        std::erase_if(record.fields,
                      [](const Variable& field) { return field.name.starts_with("graze"); });
        for (const std::string& name : record.bases) {
            const Record* base = outline.record_named(name);
            if (base == nullptr || !base->path.starts_with("sf::")) continue;
            for (Variable& field : record.fields) {
                const auto same = std::ranges::find(base->fields, field.name, &Variable::name);
                if (same != base->fields.end() && same->type.spelled == field.type.spelled)
                    field.type.keyword = same->type.keyword;
            }
        }
    }
}

/// The outline reads no directives, so a type that is a macro is declared for it too.
std::string number_macros(const Program& program) {
    std::map<std::string, std::string> types;
    for (const std::string_view line : split_lines(program.text_with_neighbours)) {
        if (!line.starts_with("#define")) continue;
        const Words words = split_at(line.substr(0, line.find('/')), " \t\r");
        if (words.size() == 3 && is_among(words[2], " int float double ") &&
            words[1].find('(') == std::string::npos &&
            !is_among(words[1], " bool int float double BOOL ") && types[words[1]] != "float")
            types[words[1]] = words[2];
    }
    std::string text;
    for (const auto& [name, type] : types) text += fmt::format("typedef {} {};\n", type, name);
    return text;
}

/// Whether the code has a `bool` of its own, as old C has.
bool declares_bool(const Tokens& tokens) {
    return has_tokens(tokens, "bool", " ; ");
}

}  // namespace

bool is_an_engines_header(const Include& include, const std::filesystem::path& from) {
    const std::string name = lower_case(include.name);
    const std::string file = name.substr(name.rfind('/') + 1);
    // An engine's own sources are a project like any other.
    const std::string includer = lower_case(path_text(from));
    if (holds_any(includer, {"/sfml/graphics/", "/sfml/system/", "/glm/"})) return false;
    return holds_any(name, {"sfml/", "glm/", "sdl2/", "sdl3/"}) ||
           is_among(file,
                    " raylib.h raymath.h glm.hpp sdl.h sdl_rect.h sdl_image.h sdl_ttf.h "
                    "sdl_mixer.h sdl_main.h ");
}

void add_surroundings(Program& program) {
    Words titles;
    std::string text;
    for (const CEngine& engine : engines_in(program)) {
        if (!engine.title.empty()) titles.emplace_back(engine.title);
        if (!engine.real.empty())
            text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", engine.real);
        for (const std::string& file : split_at(engine.stand_ins, " ")) text += driver_text(file);
    }
    text += number_macros(program);
    const auto append = [&program](const std::string& more) {
        program.text_with_neighbours += more;
        program.outline =
            outline_of(program.text_with_neighbours, program.language, program.text.size());
    };
    const std::string mark = fmt::format("{}{}\n", surroundings_mark, joined_text(titles, " and "));
    if (!text.empty()) append(mark + text);
    if (const std::string guessed = guessed_types(program); !guessed.empty())
        append(fmt::format("{}{}{}", text.empty() ? mark : "", guesses_mark, guessed));
    outline_sfml_shapes(program.outline);
    program.uses_stand_ins = !titles.empty();
}

std::string_view surroundings_of(const Program& program) {
    const std::string_view all = program.text_with_neighbours;
    const std::size_t at = all.rfind(surroundings_mark);
    return at == std::string_view::npos || at < program.text.size() ? "" : all.substr(at);
}

std::string_view guessed_types_of(const Program& program) {
    const std::string_view text = surroundings_of(program);
    return text.substr(min(text.find(guesses_mark), text.size()));
}

std::string engines_of(const Program& program) {
    const std::string_view text = surroundings_of(program);
    if (text.empty()) return "";
    return std::string(
        text.substr(surroundings_mark.size(), text.find('\n', 1) - surroundings_mark.size()));
}

std::string engines_used_by(const Entry& entry) {
    const Program& program = *entry.program;
    const std::string_view surroundings = surroundings_of(program);
    const std::size_t users = program.text_with_neighbours.size() - surroundings.size();
    auto names = names_reached_by(entry, users);
    const Tokens own(std::string_view(program.text_with_neighbours).substr(0, users),
                     program.language);
    for (const CDeclaration& one : CDeclarations(own).all) {
        if (!one.parent && one.is_a_definition) names.erase(std::string(one.name()));
    }
    const Tokens tokens(surroundings.substr(0, surroundings.find(guesses_mark)), program.language);
    bool uses_a_plain_name = false;
    for (const CDeclaration& one : CDeclarations(tokens).all) {
        for (const std::string& name : one.names) {
            const bool is_of_geometry =
                one.kind == CDeclaration::Kind::function || one.kind == CDeclaration::Kind::record;
            uses_a_plain_name =
                uses_a_plain_name ||
                (is_of_geometry && !one.parent && !one.is_in_a_namespace && names.contains(name));
        }
    }
    Words titles;
    std::string_view rest = surroundings.substr(min(surroundings_mark.size(), surroundings.size()));
    for (rest = rest.substr(0, rest.find('\n')); !rest.empty();) {
        const std::string_view title = rest.substr(0, rest.find(" and "));
        rest.remove_prefix(min(title.size() + 5, rest.size()));
        if (title.starts_with("SFML") ? names.contains("sf")
            : title == "glm"          ? names.contains("glm")
                                      : uses_a_plain_name)
            titles.emplace_back(title);
    }
    return joined_text(titles, " and ");
}

void check_sfml_origins(const Entry& entry) {
    const Program& program = *entry.program;
    const Tokens& tokens = program.outline.tokens;
    const std::size_t users = program.text_with_neighbours.size() - surroundings_of(program).size();
    if (!engines_of(program).starts_with("SFML") ||
        program.text_with_neighbours.find("setOrigin") >= users ||
        entry.plans.front().is_an_adapters)
        return;
    std::set<std::string_view> placed;
    std::set<std::string_view> bounded;
    for (const Function* function : entry.needs.functions) {
        for (std::size_t at = function->body.begin;
             at < function->body.end && tokens.at(at).offset < users; ++at) {
            const std::string_view owner = tokens.is_any(at - 1, " . -> ") ? tokens[at - 2] : "";
            if (tokens[at] == "getPosition") placed.insert(owner);
            if (tokens[at] == "getGlobalBounds") bounded.insert(owner);
        }
    }
    if (std::ranges::none_of(placed,
                             [&](std::string_view owner) { return bounded.contains(owner); }))
        return;
    throw NotJudged(program.at_line(entry.function.line,
                                    "it reads both the position and the bounds of a shape, whose "
                                    "origin the game may have moved. "
                                    "Call setOrigin in an adapter, as the game does."));
}

std::string usual_includes(const Program& program) {
    struct Header {
        std::string_view name;
        std::string_view names;
    };
    static constexpr std::array<Header, 7> of_c{
        {{"math.h",
          "sqrt sqrtf fabs fabsf pow powf hypot hypotf fmin fminf fmax fmaxf sin sinf cos cosf "
          "atan2 atan2f floor floorf ceil ceilf round roundf copysign copysignf isnan abs M_PI "
          "INFINITY HUGE_VAL"},
         {"float.h", "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_EPSILON"},
         {"limits.h", "INT_MAX INT_MIN"},
         {"stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
         {"stdio.h",
          "printf puts putchar fprintf snprintf sprintf fflush fopen FILE stdout stderr"},
         {"stdlib.h", "abs labs NULL size_t malloc calloc realloc free rand qsort abort exit"},
         {"string.h", "memset memcpy strcmp"}}};
    static constexpr std::array<Header, 12> of_cpp{
        {{"algorithm", " min max clamp swap sort minmax any_of "},
         {"array", " array "},
         {"functional", " function "},
         {"iostream", " cout cerr "},
         {"limits", " numeric_limits "},
         {"list", " list "},
         {"map", " map "},
         {"memory", " shared_ptr unique_ptr weak_ptr "},
         {"optional", " optional "},
         {"string", " string "},
         {"tuple", " tuple pair "},
         {"vector", " vector "}}};
    const Outline& outline = program.outline;
    const Tokens& tokens = outline.tokens;
    const bool is_c = program.language == Language::c;
    std::string text = is_c && !declares_bool(tokens) ? "#include <stdbool.h>\n" : "";
    for (const Header& header : of_c) {
        const auto is_its_own = [&](const std::string& name) {
            return std::ranges::any_of(outline.functions, [&](const Function& function) {
                return function.name == name && function.path == name;
            });
        };
        const Words names = split_at(header.names, " ");
        if (std::ranges::any_of(names, [&](const auto& name) { return outline.mentions(name); }) &&
            std::ranges::none_of(names, is_its_own))
            text += fmt::format("#include <{}>\n", header.name);
    }
    if (is_c) return text;
    const bool is_in_std = has_tokens(tokens, "namespace", " std ");
    std::set<std::string_view> used;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool is_bare = tokens.at(at).is_word() && is_in_std &&
                             (tokens.is_any(at + 1, " ( < ") || tokens[at] == "string");
        if (is_bare || tokens[at - 2] == "std") used.insert(tokens[at]);
    }
    for (const Header& header : of_cpp) {
        if (std::ranges::any_of(used, [&](auto name) { return is_among(name, header.names); }))
            text += fmt::format("#include <{}>\n", header.name);
    }
    // The standard has these, and GCC 12 lacks them.
    for (const std::string_view name : used) {
        if (is_among(name, " sqrtf fabsf powf sinf cosf tanf atan2f floorf ceilf fmodf acosf "))
            text += fmt::format("#include <math.h>\nnamespace std {{ using ::{}; }}\n", name);
    }
    return text;
}

std::string implementation_macros(const Program& program) {
    std::set<std::string> names;
    if (!holds_any(program.text_with_neighbours, {"_IMPL"})) return "";
    for (const Token& token : split_into_tokens(program.text_with_neighbours, program.language)) {
        if (!is_among(directive_name(token), " if ifdef ")) continue;
        for (const std::string& word : split_at(token.text, " \t\r\n()|&#")) {
            if ((word.ends_with("_IMPLEMENTATION") || word.ends_with("_IMPL")) && word[0] != '!')
                names.insert(word);
        }
    }
    std::string text;
    for (const std::string& name : names) text += fmt::format("#define {}\n", name);
    return text;
}

}  // namespace graze::code
