#include "graze/scene/own_keys.hpp"

#include <algorithm>

#include "graze/io/json_reader.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

bool is_escaped(std::string_view text, std::size_t at) {
    return (at - text.find_last_not_of('\\', at - 1)) % 2 == 0;
}

/// Just past the well-formed JSON value that starts at `at`, inside an object.
std::size_t end_of_value(std::string_view text, std::size_t at) {
    bool is_in_quotes = false;
    for (int depth = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' && !is_escaped(text, at)) is_in_quotes = !is_in_quotes;
        if (is_in_quotes) continue;
        if (depth == 0 && (letter == ',' || letter == '}')) break;
        if (letter == '{' || letter == '[') ++depth;
        if (letter == '}' || letter == ']') --depth;
    }
    return at;
}

bool is_known_in_a_part(const JsonNode& part, const JsonNode& member) {
    const JsonNode* type = part.find("type");
    if (type == nullptr) return member.key == "letter" || member.key == "parts";
    const std::optional<ShapeType> named = type_named(lower_case(trimmed(type->text)));
    return member.key == "one_way" || member.key == "motion" ||
           (named && is_key_of(*named, member.key));
}

/// The parts of a compound, and the kinds of a tile grid, have no place for other keys.
const JsonNode* own_key_in_parts(const JsonNode& shape) {
    for (const JsonNode& list : shape.children) {
        if (list.key != "parts" && list.key != "kinds") continue;
        for (const JsonNode& part : list.children) {
            if (part.type != JsonNode::Type::object) continue;
            for (const JsonNode& member : part.children) {
                if (!is_known_in_a_part(part, member)) return &member;
            }
            if (const JsonNode* deeper = own_key_in_parts(part)) return deeper;
        }
    }
    return nullptr;
}

}  // namespace

bool is_key_of(ShapeType type, std::string_view name) {
    if (name == "type") return true;
    if (type == ShapeType::compound) return name == "parts";
    if (type == ShapeType::tiles)
        return name == "origin" || name == "size" || name == "rows" || name == "kinds";
    if (type == ShapeType::polygon || type == ShapeType::outline)
        return name == "points" || name == "holes";
    Shape form = blank_shape(type);
    for (const Field& field : fields_of(form)) {
        if (field.key == (name == "centre" ? "center" : name)) return true;
    }
    return false;
}

OwnKey own_key_from(const JsonNode& member) {
    const std::string_view text = member.source->text;
    std::size_t start = text.rfind('"', text.rfind('"', member.offset - 1) - 1);
    while (is_escaped(text, start)) start = text.rfind('"', start - 1);
    return {member.key,
            std::string(trimmed(text.substr(start, end_of_value(text, member.offset) - start)))};
}

std::optional<std::string> lost_by_saving(Source scene_file) {
    if (!is_utf8(scene_file.text)) return "text that is not UTF-8";
    const auto comment_marks = [&scene_file] {
        return std::ranges::count_if(scene_file.text,
                                     [](char letter) { return letter == '/' || letter == '#'; });
    };
    const auto marks = comment_marks();
    prepare_json(scene_file);
    if (comment_marks() != marks) return "comments";
    if (lower_case(scene_file.text).find("\"parts\"") == std::string::npos) return std::nullopt;

    std::optional<std::string> lost;
    const auto look_in = [&lost](const JsonNode& shape) {
        if (const JsonNode* member = lost ? nullptr : own_key_in_parts(shape))
            lost = "the key " + json_quoted(member->key.substr(0, 40)) + " in a part of a shape";
    };
    look_in(parse_json_document(scene_file, {.streamed_key = "shapes", .element = look_in}));
    return lost;
}

}  // namespace graze
