#pragma once

#include <string_view>
#include <vector>

#include "graze/questions/reply.hpp"

/// The names and the nesting that real code gives to the parts of an answer.
namespace graze::code {

/// Whether it is a list of two numbers, or has only x, y and perhaps z.
bool is_a_vector(const Returned& value);
Returned vector_called(std::string_view key, Vec vector);
Vec vector_of(const Returned& vector);
/// Null if the table has none.
Returned* item_called(Returned& table, std::string_view key);
void remove_items(Returned& table, std::string_view spaced_keys);

/// One table of all that a function returned and put in its outputs, with no other inside it but
/// vectors, and under the names that reply_from() knows.
Returned one_table_of(std::vector<Returned> returned, std::vector<Returned> outputs,
                      const Question& question);

}  // namespace graze::code
