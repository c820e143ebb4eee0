#pragma once

#include <optional>

#include "graze/code/read/lexer.hpp"

/// Where TypeScript's types end. Each function gives the place after what starts at `at`, if such
/// a thing does.
namespace graze::code::js {

std::optional<std::size_t> end_of_type(const Tokens& tokens, std::size_t at, int depth = 0);
/// `<A, B[]>`, which `a < b` must not be taken for.
std::optional<std::size_t> end_of_type_arguments(const Tokens& tokens, std::size_t at,
                                                 int depth = 0);
/// `<T extends A = B>`. It is `at` if there are none.
std::size_t end_of_type_parameters(const Tokens& tokens, std::size_t at);
/// An element of JSX.
std::optional<std::size_t> end_of_markup(const Tokens& tokens, Stretch within);

}  // namespace graze::code::js
