#include "graze/import/tile_numbers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "graze/io/compression.hpp"
#include "graze/text/base64.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

constexpr std::size_t bytes_per_tile = 4;

std::string uncompressed_tiles(const TileText& data, std::string_view compression,
                               std::size_t count) {
    std::string_view rest = data.text;
    std::string packed = take_base64(rest);
    if (!rest.empty()) data.fail("the tiles are not valid base64");
    if (compression.empty()) return packed;
    if (!is_among(compression, " zlib gzip zstd ")) {
        data.fail("unknown compression " + json_quoted(compression.substr(0, 40)) +
                  "; use zlib, gzip or zstd");
    }
    const auto expand = compression == "zstd" ? expand_zstd : expand_zlib;
    Expanded expanded = expand(packed, count * bytes_per_tile);
    if (expanded.outcome == Expanded::Outcome::too_long) {
        data.fail(fmt::format(
            "the compressed data expands beyond the {} tiles that the width and height allow",
            count_text(count)));
    }
    if (expanded.outcome != Expanded::Outcome::whole)
        data.fail(fmt::format("the tiles' {} data is damaged or cut short", compression));
    return std::move(expanded.bytes);
}

}  // namespace

void TileText::expect_count(std::size_t found, std::size_t count) const {
    if (found == count) return;
    fail(fmt::format("the width and height call for {} tiles, and the data has {}",
                     count_text(count), found > count ? "more" : count_text(found)));
}

std::optional<std::uint32_t> tile_number(std::string_view digits) {
    // Some exporters write a flipped tile's number as a negative one of 32 bits.
    std::int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result read = std::from_chars(digits.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end ||
        value < std::numeric_limits<std::int32_t>::min() ||
        value > std::numeric_limits<std::uint32_t>::max() || value == -1)
        return std::nullopt;
    return static_cast<std::uint32_t>(value);
}

TileNumbers numbers_in_csv(const TileText& data, std::size_t count) {
    const std::string_view text = data.text;
    const auto parts_numbers = [](char c) {
        return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
    };
    TileNumbers numbers;
    for (std::size_t at = 0; at < text.size() && numbers.size() <= count; ++at) {
        if (parts_numbers(text[at])) continue;
        const std::size_t start = at;
        while (at < text.size() && !parts_numbers(text[at])) ++at;
        const std::string_view digits = text.substr(start, at - start);
        const std::optional<std::uint32_t> number = tile_number(digits);
        if (!number) {
            data.fail(fmt::format("tile {} is {}, which is no tile's number",
                                  count_text(numbers.size() + 1),
                                  json_quoted(digits.substr(0, 40))));
        }
        numbers.push_back(*number);
    }
    data.expect_count(numbers.size(), count);
    return numbers;
}

TileNumbers numbers_in_list(const JsonNode& list, std::size_t count) {
    if (list.type != JsonNode::Type::array) list.fail("expected a list in [ ]");
    const std::string_view rest = std::string_view(list.source->text).substr(list.offset + 1);
    return numbers_in_csv({*list.source, list.offset, rest.substr(0, rest.find(']'))}, count);
}

TileNumbers numbers_in_base64(const TileText& data, std::string_view compression,
                              std::size_t count) {
    const std::string bytes = uncompressed_tiles(data, compression, count);
    if (bytes.size() % bytes_per_tile != 0) data.fail("the data ends in the middle of a tile");
    data.expect_count(bytes.size() / bytes_per_tile, count);
    TileNumbers numbers(count);
    // The least byte comes first.
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::uint32_t byte = static_cast<unsigned char>(bytes[i]);
        numbers[i / bytes_per_tile] |= byte << (8 * (i % bytes_per_tile));
    }
    return numbers;
}

}  // namespace graze
