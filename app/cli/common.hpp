#pragma once

#include <functional>
#include <set>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/import/input.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::cli {

/// The PAIR of a command line, such as box-circle.
PairTypes pair_argument(const std::string& text, const Question& question);

/// Reads a file and prints its warnings.
Input read_with_warnings(const std::string& path, const Output& output, const Layers& layers,
                         std::span<const Reading> readings = {});

struct FoundCase : Case {
    /// Their indices in a scene, where names may repeat.
    std::optional<std::pair<std::size_t, std::size_t>> shapes;
};

/// Each line of a case file, or each pair of a scene; with `within`, those that come at most that
/// far apart at some time in the step. A pair that `question` accepts only the other way round, as
/// when its ray is the second shape, is turned round.
void for_each_case(const Input& input, const std::string& path, std::optional<double> within,
                   const Question* question, const std::function<void(const FoundCase&)>& visit);

/// Judges users' code and ours alike. It passes on each remark about a script once, as a warning.
class Judge {
public:
    explicit Judge(const Output& output) : output_(output) {}
    /// Throws InputError if a script fails.
    Judgement operator()(const Variant& variant, const Case& example);

private:
    const Output& output_;
    std::set<std::string> remarked_;
};

/// Adds `function` and `reading` to a verdict on a user's code.
JsonText with_reading(JsonText object, const Variant& variant);

/// Prints rows under the first, in aligned columns.
void print_table(const std::vector<std::vector<std::string>>& rows, std::ostream& out);

/// Says that a file holds no pair for this algorithm, and what it takes.
std::string no_fit_message(const std::string& path, const Algorithm& algorithm);

/// `graze hunt --level`.
void hunt_in_level(const Variant& mover, const HuntCommandOptions& options, const Output& output);

/// `graze render` on input that is already read.
void render(const RenderOptions& options, Input input);

}  // namespace graze::cli
