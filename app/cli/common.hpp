#pragma once

#include <functional>

#include "cli/commands.hpp"
#include "graze/import/input.hpp"
#include "graze/referee/referee.hpp"
#include "graze/sampling/generate.hpp"

namespace graze::cli {

/// The PAIR of a command line, such as box-circle.
PairKinds pair_argument(const std::string& text);

/// Reads a file and prints its warnings.
Input read_with_warnings(const std::string& path, const Output& output,
                         std::span<const Reading> readings = {});

struct FoundCase : Case {
    /// Their indices in a scene, where names may repeat.
    std::optional<std::pair<std::size_t, std::size_t>> shapes;
};

/// Each line of a case file, or each pair of a scene; with `near`, those at most that far apart.
void for_each_case(const Input& input, const std::string& path, std::optional<double> near,
                   const std::function<void(const FoundCase&)>& visit);

/// The `exact` object of a case.
JsonText exact_json(const Pair& pair);

/// Prints rows under the first, in aligned columns.
void print_table(const std::vector<std::vector<std::string>>& rows, std::ostream& out);

/// Says that a file holds no pair for this algorithm, and what it takes.
std::string no_fit_message(const std::string& path, const Algorithm& algorithm);

/// `graze render` on input that is already read.
void render(const RenderOptions& options, Input input);

}  // namespace graze::cli
