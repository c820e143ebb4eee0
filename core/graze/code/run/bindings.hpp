#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/run/engine.hpp"
#include "graze/text/embedded.hpp"

namespace graze {

/// The files in each language's folder of drivers, such as "python/drivers/driver.py".
EmbeddedFiles driver_sources();

}  // namespace graze

/// Bindings are the code that joins a user's function to its language's driver, from a row of
/// numbers. The user's lines keep their numbers.
namespace graze::code {

/// One of driver_sources(), by its name alone.
std::string driver_text(std::string_view name);

/// The arguments of one plan, each in a variable of its own.
struct Bindings {
    Bindings(const Program& program, const Function& function, const Plan& plan,
             std::string_view holder = "");
    /// A compiled program has one plan, the first.
    explicit Bindings(const Entry& entry, std::string_view holder = "")
        : Bindings(*entry.program, entry.function, entry.plans.front(), holder) {}

    /// A statement for each, made from its type, its name and its value.
    std::string each(std::string_view pattern) const;
    /// For a language that gives back one value. That is a list, if the call may change anything.
    std::string one_result() const;
    /// What it returned, what it put in its parameters, and then what it may have changed.
    std::vector<std::string> results() const;

    std::vector<std::string> names;
    std::vector<std::string> types;
    std::vector<std::string> codes;
    std::vector<std::string> outputs;
    std::vector<std::string> live;
    /// What to assign to before the call, and the value. As Plan::outer.
    std::vector<std::pair<std::string, std::string>> settings;
    std::string call;
    bool returns = true;
};

/// Plans with the same text can share their bindings.
std::string bindings_key(const Program& program, const Function& function, const Plan& plan);

}  // namespace graze::code
