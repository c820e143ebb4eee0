#include "graze/import/input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/import/layers.hpp"
#include "graze/import/level_parts.hpp"
#include "graze/import/numbers.hpp"
#include "graze/import/other_formats.hpp"
#include "graze/import/readers.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

std::size_t skip_space(const Source& source, std::size_t position) {
    return min(source.text.find_first_not_of(" \t\r\n", position), source.text.size());
}

void check_scene_version(const JsonNode& root) {
    const JsonNode& node = root.at("graze");
    const double version = node.number();
    if (version > newest_scene_format) {
        node.fail(
            fmt::format("format version {} is newer than this Graze, which reads up to version {}",
                        version, newest_scene_format));
    }
    if (version != scene_format_version && version != newest_scene_format)
        node.fail("the format version must be 1 or 2");
}

/// `position` is just past `first`.
Input cases_from(const Source& source, const JsonNode& first, std::size_t position) {
    const std::string& text = source.text;
    // With one case to a line, a line that is cut short must not swallow the next.
    const bool by_line = text.find('\n', first.offset) >= position;
    Input input{Format::cases};
    input.cases.push_back(case_from(first, "0"));
    while ((position = skip_space(source, position)) < text.size()) {
        const std::size_t end = by_line ? min(text.find('\n', position), text.size()) : text.size();
        do {
            const JsonNode node = parse_json(source, position, end);
            input.cases.push_back(case_from(node, std::to_string(input.cases.size())));
        } while (skip_space(source, position) < end);
    }
    input.scene = scene_of(input.cases.front().pair, input.cases.front().id);
    return input;
}

/// In a case file the first value ends with its line, even if it lacks its closing brace.
std::size_t first_value_limit(const Source& source) {
    const std::string& text = source.text;
    const std::size_t start = skip_space(source, 0);
    const std::size_t line_end = min(text.find('\n', start), text.size());
    const std::string_view line = std::string_view(text).substr(start, line_end - start);
    const bool next_line_opens = text.compare(line_end, 2, "\n{") == 0;
    const bool is_case = line.starts_with('{') && !holds_any(line, {"\"shapes\""}) &&
                         holds_any(line, {"\"a\""}) && !trimmed(line).ends_with(':');
    return is_case && next_line_opens ? line_end : text.size();
}

Input parse_json_input(Source& source, const ImportOptions& wanted) {
    // What the file is shows only once it has been read, and it may be a level.
    JsonOptions options = level_json_options();
    prepare_json(source, options);
    std::vector<Body> bodies;
    // A newer format may well hold unknown shapes, so its version is the better complaint.
    std::optional<std::string> first_problem;
    options.streamed_key = "shapes";
    options.element = [&](const JsonNode& node) {
        try {
            if (!first_problem) bodies.push_back(body_from(node));
        } catch (const InputError& error) {
            first_problem = fmt::format("{} (in shapes[{}])", error.what(), bodies.size());
        }
    };
    std::size_t position = 0;
    const JsonNode root = parse_json(source, position, first_value_limit(source), options);
    const bool is_object = root.type == JsonNode::Type::object;
    const auto has = [&](std::string_view key) { return is_object && root.find(key) != nullptr; };
    if (!has("shapes") && (has("a") || has("b") || (has("id") && !has("type"))))
        return cases_from(source, root, position);
    if (skip_space(source, position) < source.text.size())
        source.fail(skip_space(source, position), "malformed JSON: text after the end");

    if (is_object && !has("graze")) refuse_other_json(root);
    if (has("layers")) return tiled_from_json(root, wanted);
    if (is_object && looks_like_ldtk(root)) return ldtk_from_json(root, wanted);
    if (has("graze_lesson"))
        root.fail("this is a lesson; open it in the window, or use `graze handout`");

    Input input;
    if (has("graze") || has("shapes")) {
        check_scene_version(root);
        if (first_problem) throw InputError(*first_problem);
        input.scene = scene_from(root);
        input.scene.bodies = std::move(bodies);
    } else if (has("type")) {
        input.scene.bodies.push_back(body_from(root));
    } else if (!is_object && !root.children.empty() && root.children.front().find("a") != nullptr) {
        input.format = Format::cases;
        for (const JsonNode& node : root.children)
            input.cases.push_back(case_from(node, std::to_string(input.cases.size())));
        input.scene = scene_of(input.cases.front().pair, input.cases.front().id);
    } else if (!is_object && !root.children.empty()) {
        for (const JsonNode& node : root.children) input.scene.bodies.push_back(body_from(node));
    } else {
        root.fail(R"(this is neither a scene ("graze" and "shapes") nor a case ("a" and "b"))");
    }
    return input;
}

Input parse_any_format(Source& source, const ImportOptions& options) {
    if (skip_space(source, 0) == source.text.size()) source.fail(0, "the file is empty");
    refuse_other_text(source);
    source.expect_utf8();
    if (looks_like_godot(source.text)) return parse_godot(source, options);
    // Web pages and spreadsheets put no-break spaces between numbers. In JSON and XML one may be
    // part of a name.
    if (std::string_view("{[<").find(source.text[skip_space(source, 0)]) ==
            std::string_view::npos &&
        source.text.find('"') == std::string::npos) {
        for (std::size_t at = 0; (at = source.text.find("\u00A0", at)) != std::string::npos;)
            source.text.replace(at, 2, "  ");
    }
    if (looks_like_wkt(source.text)) return parse_wkt(source);
    if (looks_like_xml(source.text)) return parse_tiled_xml(source, options);
    if (looks_like_numbers(source.text)) return parse_numbers(source, options.readings);
    return parse_json_input(source, options);
}

}  // namespace

Input parse_whole(Source source, const ImportOptions& options) {
    const std::uint64_t fingerprint = source.fingerprint();
    Input input = parse_any_format(source, options);
    // A level's reader has settled its layers.
    if (input.format != Format::tiled && input.format != Format::ldtk &&
        input.format != Format::godot)
        keep_layers(input, options.layers, source.name);
    input.fingerprint = fingerprint;
    return input;
}

Input read_input(const std::string& path, std::span<const Reading> readings) {
    return parse_whole(read_source(path), {readings});
}

}  // namespace graze
