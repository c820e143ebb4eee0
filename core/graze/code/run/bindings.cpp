#include "graze/code/run/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "graze/code/read/call_code.hpp"
#include "graze/code/write/spelling.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::string driver_text(std::string_view name) {
    for (const EmbeddedFile& file : driver_sources()) {
        if (file.path.substr(file.path.rfind('/') + 1) == name) return std::string(file.text);
    }
    throw std::out_of_range("no driver is called " + std::string(name));
}

Bindings::Bindings(const Program& program, const Function& function, const Plan& plan,
                   std::string_view holder)
    : returns(function.result.base != "void") {
    const CallWriter writer(program.language, function, plan);
    for (const Argument* value : values_of(plan)) {
        names.push_back(fmt::format("{}graze{}", holder, names.size()));
        types.push_back(writer.type_for(*value));
        codes.push_back(writer.code_for(*value));
        if (value->form == Argument::Form::result) outputs.push_back(names.back());
        if (value->is_live) live.push_back(names.back());
    }
    call = writer.call(names);
    settings = writer.settings(names);
    // A bounce may leave a new value in a global, and not only change the one that it was given.
    for (const auto& [target, value] : settings) {
        if (plan.bounces) std::ranges::replace(live, value, target);
    }
}

std::string Bindings::each(std::string_view pattern) const {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        text +=
            writing::filled(pattern, types[i], names[i].substr(names[i].rfind("graze")), codes[i]);
    }
    return text;
}

std::string Bindings::one_result() const {
    return live.empty() ? call : fmt::format("[{}, {}]", call, joined_text(live, ", "));
}

std::vector<std::string> Bindings::results() const {
    std::vector<std::string> all = outputs;
    if (returns) all.insert(all.begin(), "grazeResult");
    all.insert(all.end(), live.begin(), live.end());
    return all;
}

std::string bindings_key(const Program& program, const Function& function, const Plan& plan) {
    const Bindings bindings(program, function, plan);
    return bindings.each("{0} {2};") + bindings.call;
}

}  // namespace graze::code
