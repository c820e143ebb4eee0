#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace graze {

/// A public struct that has grown since it was released lists its first members here, so that
/// `auto [a, b] = value` in an older program still compiles.
template <class Struct>
inline constexpr std::tuple<> released_members{};

template <class Struct>
concept HasGrown = !std::is_same_v<decltype(released_members<Struct>), const std::tuple<>>;

template <std::size_t index, class Struct>
requires HasGrown<std::remove_cvref_t<Struct>>
constexpr auto&& get(Struct&& value) {
    return std::forward<Struct>(value).*
           std::get<index>(released_members<std::remove_cvref_t<Struct>>);
}

}  // namespace graze

// NOLINTBEGIN(cert-dcl58-cpp): these two templates are there to be specialised.
template <graze::HasGrown Struct>
struct std::tuple_size<Struct> : std::tuple_size<decltype(graze::released_members<Struct>)> {};

template <std::size_t index, graze::HasGrown Struct>
struct std::tuple_element<index, Struct> {
    using type = std::remove_reference_t<decltype(graze::get<index>(std::declval<Struct&>()))>;
};
// NOLINTEND(cert-dcl58-cpp)
