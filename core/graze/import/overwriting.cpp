#include "graze/import/overwriting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "graze/import/input.hpp"
#include "graze/io/seal.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// In the order of Written.
constexpr std::array<std::string_view, 13> names_of_outputs{
    "a scene",      "a list of examples", "a gradebook", "a report", "a handout",
    "a saved page", "a picture",          "a gallery",   "a lesson", "a program",
    "a view",       "a set of reports",   "the page"};

constexpr std::size_t png_header_size = 33;
/// A whole chunk, with its length and its checksum.
constexpr std::string_view png_signature = "\0\0\0\x0EtEXtSoftware\0Graze\x22\xAA\x53\x70"sv;

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_our_picture(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG") && bytes.size() > png_header_size)
        return bytes.substr(png_header_size).starts_with(png_signature);
    return bytes.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink=)") &&
           holds(bytes.substr(0, 400), R"("round" font-family="DejaVu Sans Mono, monospace")");
}

bool is_our_scene(std::string_view bytes) {
    const bool is_laid_out_so =
        bytes.starts_with(R"({"graze":)") && holds(bytes, R"(,"y_axis":")") &&
        (holds(bytes, "\"shapes\":[\n  {\"") || bytes.ends_with("\"shapes\":[]}\n")) &&
        bytes.ends_with("]}\n");
    return is_laid_out_so && !lost_by_saving(decode("", std::string(bytes)));
}

/// Its id is a submission's name and a fault.
bool is_our_example(std::string_view line) {
    const std::size_t shapes = line.find(R"(","a":{"type":")");
    return line.starts_with(R"({"id":")") && shapes != std::string_view::npos &&
           holds(line.substr(0, shapes), ": ");
}

/// A teacher may since have changed a mark, or given one. Release 0.1.0 wrote no seals.
bool is_our_gradebook(std::string_view bytes) {
    const std::vector<std::string_view> lines = split_lines(bytes);
    const std::string_view head = lines.front();
    if (!holds(head, "name,cases,wrong,percent,passed,")) return false;
    return head.ends_with(",late") ||
           (head.ends_with(",seal") && std::all_of(lines.begin() + 1, lines.end(), is_sealed));
}

bool is_our_html(std::string_view bytes) {
    return bytes.starts_with("<!DOCTYPE html>\n<html lang=\"en\">\n<meta ") &&
           holds(bytes, "\naside{border-left:4px solid #0069a8;") &&
           (bytes.ends_with("</html>\n") ||
            is_sealed(bytes.substr(0, bytes.size() - "-->\n"sv.size())));
}

bool is_from_graze(std::string_view bytes, Written kind) {
    const std::string_view start = bytes.substr(0, 4096);
    switch (kind) {
        case Written::scene: return is_our_scene(bytes);
        case Written::cases: return std::ranges::all_of(split_lines(bytes), is_our_example);
        case Written::gradebook: return is_our_gradebook(bytes);
        case Written::page: return is_our_html(bytes) && !holds(bytes, "</h1>\n<section><h2>1. ");
        case Written::handout: return is_our_html(bytes) && holds(bytes, "</h1>\n<section><h2>1. ");
        case Written::saved_page: return holds(start, R"(<meta name="graze-view" content="1.)");
        case Written::plain_page: return holds(start, R"(<meta name="graze-view" content="">)");
        case Written::picture: return is_our_picture(bytes);
        case Written::gallery: return start.starts_with("# The algorithms\n\n`graze gallery ");
        case Written::view: return start.starts_with(R"({"graze_view":)");
        case Written::archive:
            // Its first file is not compressed, and is dated 1 January 1980.
            return start.starts_with("PK\3\4") && start.find("\0\0\0\0\x21\0"sv, 8) == 8 &&
                   holds(bytes, "whole class.html");
        case Written::lesson:
        case Written::program: break;
    }
    return false;
}

bool holds_a_scene(const std::string& path) {
    try {
        return parse_whole(read_source(path)).format == Format::scene;
    } catch (const InputError&) {
        return false;
    }
}

/// Devices such as /dev/stdout can take any number of outputs.
bool same_file(const std::string& first, const std::string& second) {
    std::error_code ignored;
    const auto full = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path_from(path), ignored), ignored);
    };
    if (!fs::exists(path_from(first), ignored)) return full(first) == full(second);
    return fs::is_regular_file(path_from(first), ignored) &&
           fs::equivalent(path_from(first), path_from(second), ignored);
}

}  // namespace

std::optional<std::string> reason_to_keep(const PlannedOutput& output) {
    const fs::path path = path_from(output.path);
    std::error_code absent;
    if (!fs::is_regular_file(path, absent) || fs::is_empty(path, absent)) return std::nullopt;
    try {
        // To read_bytes, "-" alone is standard input.
        if (is_from_graze(read_bytes(lasting_path(output.path)), output.kind)) return std::nullopt;
    } catch (const InputError&) {
        return printable(output.path) + " exists already, and Graze cannot tell what it holds";
    }
    if (output.kind == Written::lesson || output.kind == Written::program)
        return printable(output.path) + " exists already";
    return fmt::format("{} exists already, and is not {} as Graze wrote it", printable(output.path),
                       names_of_outputs.at(static_cast<std::size_t>(output.kind)));
}

void refuse_to_destroy(const std::vector<PlannedOutput>& outputs,
                       const std::vector<std::string>& inputs, bool force) {
    std::vector<std::string> earlier;
    for (const PlannedOutput& output : outputs) {
        if (output.path.empty()) continue;
        const auto refuse = [&](std::string_view what) {
            throw InputError(fmt::format(
                "{}: this file is {}, and writing {} there would destroy it; choose another name",
                printable(output.path), what,
                names_of_outputs.at(static_cast<std::size_t>(output.kind))));
        };
        const auto is_output = [&](const std::string& other) {
            return same_file(output.path, other);
        };
        if (std::ranges::any_of(inputs, is_output) &&
            !(output.kind == Written::scene && holds_a_scene(output.path)))
            refuse("the input");
        if (std::ranges::any_of(earlier, is_output)) refuse("another of the outputs");
        if (const auto reason = force ? std::nullopt : reason_to_keep(output))
            throw InputError(*reason + "; choose another name, or give --force to replace it");
        earlier.push_back(output.path);
    }
}

std::string signed_png(std::string png) {
    png.insert(png_header_size, png_signature);
    return png;
}

}  // namespace graze
