#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Links to a view, and copies of the page that hold one. docs/sharing.md has the format.
namespace graze {

/// Chrome opens no longer address.
inline constexpr std::size_t longest_link = 2'000'000;

/// What follows a link's #.
struct Link {
    enum class Kind : std::uint8_t { view, scene, lesson };

    Kind kind = Kind::view;
    std::string text;  ///< A view's or a scene's JSON, or a lesson's number.
    bool embedded = false;
};

bool is_link(std::string_view text);
/// Throws InputError.
Link parse_link(std::string_view text);
/// From the # on.
std::string fragment_for(std::string_view view, bool embedded);

/// Throws InputError if `page` is not Graze's.
std::string page_with_view(std::string page, std::string_view view);
bool is_saved_page(std::string_view text);
/// Throws InputError if it holds none, or a damaged one.
std::string view_in_page(std::string_view page);

}  // namespace graze
