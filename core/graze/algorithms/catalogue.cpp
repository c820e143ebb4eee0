#include "graze/algorithms/catalogue.hpp"

#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {

/// The build writes this from list.cmake.
std::vector<Algorithm> listed_algorithms();

const AlgorithmList& catalogue() {
    static const AlgorithmList all = [] {
        AlgorithmList list;
        for (Algorithm& algorithm : listed_algorithms()) {
            algorithm.file = algorithm.id + ".hpp";
            std::replace(algorithm.file.begin(), algorithm.file.end(), '-', '_');
            list.push_back(std::make_shared<const Algorithm>(std::move(algorithm)));
        }
        return list;
    }();
    return all;
}

std::shared_ptr<const Algorithm> find_algorithm(std::string_view id, const AlgorithmList& among) {
    for (const auto& algorithm : among) {
        if (algorithm->id == id) return algorithm;
    }
    return nullptr;
}

std::shared_ptr<const Algorithm> algorithm_named(std::string_view id) {
    if (auto algorithm = find_algorithm(id)) return algorithm;
    const std::string wanted = lower_case(id.substr(id.find('/') + 1));
    std::vector<std::string> near;
    for (const auto& algorithm : catalogue()) {
        if (near.size() < 4 && algorithm->id.find(wanted.substr(0, 5)) != std::string::npos) {
            near.push_back(algorithm->id);
        }
    }
    throw InputError("no algorithm is called " + json_quoted(id) +
                     (near.empty() ? "" : " (similar: " + joined_text(near, ", ") + ")") +
                     "; `graze list` shows them all");
}

}  // namespace graze
