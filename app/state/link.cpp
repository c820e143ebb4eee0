#include "state/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "graze/io/compression.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/base64.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

constexpr std::string_view link_version = "1";
constexpr std::size_t largest_view = 32'000'000;
constexpr std::string_view page_marker = R"(<meta name="graze-view" content=")";
constexpr std::array<std::string_view, 3> link_keys{"view=", "scene=", "lesson="};

[[noreturn]] void refuse_link(std::string_view cause) {
    throw InputError(
        fmt::format("The link {}. Ask for it again, or for the view as a file.", cause));
}

std::string packed(std::string_view text) {
    if (text.size() > largest_view) {
        throw InputError(
            "This view is over 32 MB, which is too large to share. Save the scene instead.");
    }
    return fmt::format("{}.{}", link_version, base64(compress_zlib(text), Base64::url));
}

std::string view_from(std::string_view digits) {
    std::string_view rest = digits;
    const std::string bytes = take_base64(rest, Base64::url);
    if (!rest.empty()) {
        refuse_link(fmt::format("is damaged: character {} of its view does not belong there",
                                digits.size() - rest.size() + 1));
    }
    using enum Expanded::Outcome;
    Expanded view = expand_zlib(bytes, largest_view);
    if (view.outcome == too_long) refuse_link("is too large: it holds more than 32 MB");
    if (view.outcome == cut_short)
        refuse_link("is cut short, as mail and chat programs sometimes do to long links");
    if (view.outcome == damaged) refuse_link("is damaged: its contents do not add up");
    return std::move(view.bytes);
}

std::string unpacked(std::string_view payload) {
    const std::size_t dot = payload.find('.');
    if (dot == std::string_view::npos) refuse_link("is cut short or damaged: it has no version");
    if (payload.substr(0, dot) != link_version) {
        throw InputError(fmt::format(
            "The link is in format {}, and this Graze reads format {}. Open it with a newer Graze.",
            json_quoted(payload.substr(0, std::min<std::size_t>(dot, 12))), link_version));
    }
    payload.remove_prefix(dot + 1);
    // A sentence's full stop or bracket is often copied along with a link.
    return view_from(payload.substr(0, payload.find_last_not_of(".,;)>") + 1));
}

std::string percent_decoded(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned byte = static_cast<unsigned char>(text[i]);
        if (byte == '%') {
            const std::string_view digits = text.substr(i + 1, 2);
            if (digits.size() < 2) refuse_link("is cut short, in the middle of a % code");
            if (std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr !=
                digits.data() + 2)
                refuse_link(fmt::format("is damaged: the % at character {} has no code", i + 1));
            i += 2;
        }
        result += static_cast<char>(byte);
    }
    return result;
}

/// Where the payload is, in a copy of the page.
std::pair<std::size_t, std::size_t> payload_in(std::string_view page) {
    const std::size_t marker = page.substr(0, 4096).find(page_marker);
    const std::size_t start = marker + page_marker.size();
    if (marker == std::string_view::npos || page.find('"', start) == std::string_view::npos)
        throw InputError("This is not a whole copy of graze.html.");
    return {start, page.find('"', start) - start};
}

}  // namespace

bool is_link(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.substr(0, 4096).find('#');
    if (mark == std::string_view::npos ||
        text.substr(0, mark).find_first_of("\n{<\"") != std::string_view::npos)
        return false;
    text.remove_prefix(mark + 1);
    return text.starts_with("embed&") ||
           std::ranges::any_of(link_keys, [&](auto key) { return text.starts_with(key); });
}

Link parse_link(std::string_view text) {
    text = trimmed(text);
    if (text.size() > longest_link)
        refuse_link("is too long: it has more than 2,000,000 characters");
    text.remove_prefix(text.find('#') + 1);
    Link link{.embedded = text.starts_with("embed&")};
    if (link.embedded) text.remove_prefix(6);
    for (std::size_t kind = 0; kind < link_keys.size(); ++kind) {
        if (!text.starts_with(link_keys.at(kind))) continue;
        link.kind = static_cast<Link::Kind>(kind);
        const std::string value = percent_decoded(text.substr(link_keys.at(kind).size()));
        link.text = link.kind == Link::Kind::view ? unpacked(value) : value;
        return link;
    }
    refuse_link("has no view=, scene= or lesson= after its #");
}

std::string fragment_for(std::string_view view, bool embedded) {
    return (embedded ? "#embed&view=" : "#view=") + packed(view);
}

std::string page_with_view(std::string page, std::string_view view) {
    const auto [start, size] = payload_in(page);
    return page.replace(start, size, packed(view));
}

bool is_saved_page(std::string_view text) {
    return text.substr(0, 4096).find(page_marker) != std::string_view::npos;
}

std::string view_in_page(std::string_view page) {
    const auto [start, size] = payload_in(page);
    if (size == 0) throw InputError("This copy of graze.html holds no view. Open it in a browser.");
    return unpacked(page.substr(start, size));
}

}  // namespace graze
