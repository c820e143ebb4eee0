#include "graze/code/run/code_reading.hpp"

#include <fmt/format.h>

#include "graze/code/run/program.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::string CodeReading::text() const {
    if (!facts_of(language).has_functions)
        return "It is sent case lines, and prints an answer for each.";
    if (sentences.empty()) return "";
    std::vector<std::string> parts{
        fmt::format("{}: {}", pins.function, joined_text(sentences, " "))};
    std::vector<std::string> guesses;
    for (const Doubt doubt : all_doubts) {
        // The usual answers to these go without saying.
        const bool is_usual =
            !pins.answers.has(doubt) && (doubt == Doubt::circle || doubt == Doubt::y ||
                                         doubt == Doubt::body || doubt == Doubt::numbers);
        if (guessed.has(doubt) && !is_usual) {
            guesses.push_back(
                lower_case(facts_of(doubt).phrases.at(pins.answers.has(doubt) ? 1 : 0)));
        }
    }
    if (!guesses.empty()) {
        parts.push_back(
            "Guessed, since the names do not say and it fits best: " + joined_text(guesses, "; ") +
            ". If your game differs, change that: the verdict rests on it.");
    }
    std::vector<std::string> others = functions;
    std::erase(others, pins.function);
    if (!others.empty()) parts.push_back("The file also has " + joined_text(others, ", ") + '.');
    return printable(joined_text(parts, " "));
}

Answer UserRunner::run(const Pair& pair, Tuning tuning) const {
    const Reply reply = answer_all({&pair, 1}, tuning, {}).front();
    if (reply.blame == Reply::Blame::graze) throw NotJudged(reply.error);
    if (!reply.answer) throw InputError(reply.error);
    return *reply.answer;
}

Answer UserRunner::trace(const Pair& pair, Tuning tuning, Trace& steps) const {
    steps.clear();
    return run(pair, tuning);
}

std::unique_ptr<Workload> UserRunner::prepare(std::span<const Pair> /*pairs*/,
                                              Tuning /*tuning*/) const {
    throw InputError("a command cannot be timed from outside: starting it would take all the time");
}

Listing UserRunner::listing(std::string_view file) const {
    Listing lines{std::string(file), {}, true};
    for (const std::string_view line : split_lines(source_text_)) {
        std::string code;
        for (const char c : line.substr(0, 1000)) code.append(c == '\t' ? 4 : 1, c);
        lines.lines.push_back({static_cast<int>(lines.lines.size()) + 1, printable(code)});
    }
    return lines;
}

const CodeReading* code_reading_of(const Algorithm& algorithm) {
    const auto* runner = dynamic_cast<const UserRunner*>(algorithm.runner.get());
    return runner != nullptr ? &runner->reading : nullptr;
}

const Objection* objection_of(const Algorithm& algorithm) {
    const CodeReading* read = code_reading_of(algorithm);
    return read != nullptr && read->objection ? &*read->objection : nullptr;
}

bool is_judged(const Algorithm& algorithm) {
    return objection_of(algorithm) == nullptr;
}

}  // namespace graze::code
