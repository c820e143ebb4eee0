#include "session/code/used_files.hpp"

#include <iterator>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/run/code_reading.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze {
namespace {

/// What tells one reading, and one behaviour, from another. It may throw NotYet.
std::vector<std::string> behaviour_of(const std::shared_ptr<const Algorithm>& algorithm,
                                      const Cancelled& cancelled) {
    const Question& question = algorithm->asks();
    Random random(1);
    std::vector<Pair> pairs(question.is_about_movers() ? 120 : 360);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        pairs[i] = question.random_case(random, algorithm->types().value(),
                                        all_placements.at(i % all_placements.size()));
    }
    std::vector<std::string> marks{code::code_reading_of(*algorithm)->pins.text()};
    marks.reserve(pairs.size() + 1);
    for (const Reply& reply : Variant(algorithm).answer_all(pairs, cancelled))
        marks.push_back(reply.answer ? question.brief(*reply.answer) : "");
    return marks;
}

/// Whether a copy of the code that has only these files behaves so.
Job<bool> is_enough(PlacedCode placed, ProjectFiles files, std::vector<std::string> wanted) {
    placed.setting.access.own.emplace();
    std::vector<std::string> behaviour;
    try {
        placed = copied_with(std::move(placed), files);
        auto loading = code::load_in_slices(placed.source, placed.setting);
        while (loading.resume()) {
            co_yield Pause{};
        }
        const auto copy = loading.finish();
        while (!try_now([&] { behaviour = behaviour_of(copy, placed.setting.cancelled); })) {
            co_yield Pause{};
        }
    } catch (const InputError&) {
        behaviour.clear();
    }
    co_return behaviour == wanted;
}

/// "", "src", "game/src", and so on.
std::vector<std::string> endings_of(const std::string& place) {
    std::vector<std::string> endings{""};
    for (std::size_t at = place.size(); at-- > 0;) {
        if (at == 0 || place[at - 1] == '/') endings.push_back(place.substr(at));
    }
    return endings;
}

/// Leaves out all the files that it can, trying large groups of them first.
Job<ProjectFiles> fewest_of(PlacedCode placed, ProjectFiles files,
                            std::vector<std::string> wanted) {
    for (std::ptrdiff_t group = std::ssize(files.texts); group > 0; group /= 2) {
        for (std::ptrdiff_t first = 0; first < std::ssize(files.texts);) {
            ProjectFiles fewer = files;
            const auto from = std::next(fewer.texts.begin(), first);
            fewer.texts.erase(from, std::next(from, min(group, std::ssize(files.texts) - first)));
            Job<bool> trial = is_enough(placed, fewer, wanted);
            while (trial.resume()) {
                co_yield Pause{};
            }
            if (trial.finish()) {
                files = std::move(fewer);
            } else {
                first += group;
            }
        }
    }
    co_return files;
}

}  // namespace

Job<UsedFiles> find_used_files(Loading loaded, Cancelled cancelled) {
    PlacedCode& placed = loaded.placed;
    placed.setting.cancelled = cancelled;
    // As a view has it.
    if (placed.setting.adapter.text.empty())
        placed.setting.corrections = code::code_reading_of(*loaded.algorithm)->pins;
    std::vector<std::string> wanted;
    while (!try_now([&] { wanted = behaviour_of(loaded.algorithm, cancelled); })) {
        co_yield Pause{};
    }
    // The names of the user's folders go out only if an import needs them.
    for (const std::string& place : endings_of(loaded.around.files.place)) {
        const ProjectFiles all{place, loaded.around.files.texts};
        Job<bool> trial = is_enough(placed, all, wanted);
        while (trial.resume()) {
            co_yield Pause{};
        }
        if (!trial.finish()) continue;
        Job<ProjectFiles> thinning = fewest_of(placed, all, wanted);
        while (thinning.resume()) {
            co_yield Pause{};
        }
        co_return UsedFiles{thinning.finish()};
    }
    co_return UsedFiles{.are_enough = false};
}

}  // namespace graze
