#include "graze/import/level_parts.hpp"

#include <algorithm>

#include "graze/import/other_formats.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {

bool is_part_of_a_level(const std::string& path) {
    const std::string ending = lower_case(path_text(path_from(path).extension()));
    if (is_among(ending, " .tsj .tx .tj .ldtkl .png .jpg .jpeg ")) return true;
    if (ending != ".json" && ending != ".tsx") return false;
    try {
        Source source = read_source(path);
        // TypeScript has that ending too.
        if (ending == ".tsx") return trimmed(source.text).starts_with('<');
        if (holds_any(source.text, {"\"layers\"", "\"shapes\""})) return false;
        return is_tileset_or_template(parse_json_document(source, level_json_options()));
    } catch (const InputError&) {
        return false;  // Opening it will say what is wrong.
    }
}

std::optional<std::filesystem::path> find_level_part(const std::filesystem::path& folder,
                                                     std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    const std::filesystem::path relative = path_from(valid_utf8(reference));
    for (const std::filesystem::path& path : {folder / relative, folder / relative.filename()}) {
        std::error_code absent;
        if (std::filesystem::is_regular_file(path, absent)) return path;
    }
    return std::nullopt;
}

}  // namespace graze
