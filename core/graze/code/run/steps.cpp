#include "graze/code/run/steps.hpp"

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"
#include "graze/trace/recorder.hpp"

namespace graze::code {
namespace {

/// For `nearY` it is `nearX`. Empty for a name such as `dy`, which is no place.
std::string x_twin_of(std::string name) {
    const std::size_t at = name.starts_with('y') ? 0 : name.size() - 1;
    if (name.size() < 2 || (name[at] != 'y' && name[at] != 'Y')) return "";
    const std::string stem = plain_name(std::string(name).erase(at, 1));
    if (is_among(stem,
                 " d v n f dist distance delta diff offset dir direction normal overlap local vel "
                 "axis half gap push "))
        return "";
    --name[at];
    return name;
}

}  // namespace

Trace trace_of(const Steps& steps, const std::string& file, const std::optional<Answer>& answer) {
    Recorder recorder;
    for (const Steps::Line& line : steps.lines) {
        recorder.begin(file, line.number);
        for (const auto& [name, value] : line.changed) {
            recorder.name_next(name);
            std::visit([&recorder](const auto& held) { recorder.add(held); }, value);
        }
    }
    if (answer) recorder.add_answer(file, steps.last_line, *answer);
    Trace trace = recorder.take();

    // Much code keeps a point in two numbers.
    std::map<std::string, double> numbers;
    for (std::size_t i = 0; i < steps.lines.size(); ++i) {
        const Steps::Locals& changed = steps.lines[i].changed;
        for (const auto& [name, value] : changed) {
            if (const auto* number = std::get_if<double>(&value)) numbers[name] = *number;
        }
        for (const auto& [y_name, y] : numbers) {
            const auto x = numbers.find(x_twin_of(y_name));
            if (x != numbers.end() && (changed.contains(y_name) || changed.contains(x->first))) {
                trace[i].figures.push_back(
                    {{draw::Dot{{x->second, y}, 3}}, x->first + ", " + y_name});
            }
        }
    }
    return trace;
}

}  // namespace graze::code
