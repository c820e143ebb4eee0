#include "cli/common.hpp"
#include "graze/algorithms/catalogue.hpp"

namespace graze::cli {
namespace {

JsonText entry_json(const Algorithm& algorithm) {
    const auto kind = [](std::optional<Kind> taken) { return taken ? name_of(*taken) : "any"; };
    JsonText faults = JsonText::array();
    for (const Fault& fault : algorithm.faults) {
        faults.push(json_of(Case{algorithm.id, fault.example}).add("fault", fault.text));
    }
    return JsonText::object()
        .add("id", algorithm.id)
        .add("pair", JsonText::array().push(kind(algorithm.first)).push(kind(algorithm.second)))
        .add("status", name_of(algorithm.status))
        .add("touching", algorithm.touching)
        .add("precision", name_of(algorithm.precision))
        .add("published", algorithm.published)
        .add("origin", algorithm.origin)
        .add("summary", algorithm.summary)
        .add("repair", algorithm.repair.empty() ? std::nullopt : JsonText(algorithm.repair))
        .add("name", algorithm.name)
        .add("swept", algorithm.swept)
        .add("faults", faults);
}

}  // namespace

void run_list(const Output& output) {
    std::vector<std::vector<std::string>> rows{{"id", "status", "touching", "precision", "origin"}};
    for (const auto& algorithm : catalogue()) {
        if (output.json) output.results << entry_json(*algorithm).text() << '\n';
        rows.push_back({algorithm->id, std::string(name_of(algorithm->status)),
                        algorithm->touching ? "hit" : "no",
                        std::string(name_of(algorithm->precision)), algorithm->origin});
    }
    if (!output.json) print_table(rows, output.results);
}

}  // namespace graze::cli
