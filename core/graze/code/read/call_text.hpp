#pragma once

#include <span>
#include <string>

#include "graze/code/read/plan.hpp"
#include "graze/questions/reply.hpp"

/// One call of a user's function, for a person to read.
namespace graze::code {

/// Such as "hits(ball = {r: 2, x: 4, y: 1}, wall = [0, 0, 8, 3])". `row` starts after its length.
std::string call_text(const Function& function, const Plan& plan, std::span<const double> row);
std::string returned_text(std::span<const Returned> values);

}  // namespace graze::code
