#include "session/case_link.hpp"

#include <fmt/format.h>

#include "graze/io/input_error.hpp"
#include "session/view_file.hpp"
#include "state/link.hpp"

namespace graze {

std::string view_of_case(const classroom::Grade& grade, const Pair& pair) {
    const std::optional<code::Language> language = code::language_of_file(grade.name);
    const bool has_code = language && !grade.source.empty() && grade.source.size() < 100'000;
    std::optional<CodeFile> submission;
    if (has_code) {
        submission = {.id = fmt::format("submission{}", facts_of(*language).extension),
                      .language = *language,
                      .text = grade.source,
                      .setting = {.corrections = code::parse_pins(grade.pins)}};
    }
    return view_of_pair(scene_of(pair, "A case that it gets wrong"), *grade.question, submission);
}

classroom::CaseLinker PageForLinks::linker() const {
    return [start = address](const classroom::Grade& grade, const Pair& pair) {
        return start + fragment_for(view_of_case(grade, pair), false);
    };
}

std::vector<NamedFile> PageForLinks::reports(std::span<const classroom::Grade> grades,
                                             const std::string& title) const {
    std::vector<NamedFile> files = student_reports(grades, title, linker());
    if (!copy.empty()) files.push_back({"graze.html", copy});
    return files;
}

PageForLinks page_for_links(Host& host) {
    if (const std::string address = host.page_address(); address.starts_with("http"))
        return {address};
    try {
        return {"graze.html", host.page_text()};
    } catch (const InputError&) {
        return {"graze.html"};  // Each link can still be pasted into Graze.
    }
}

}  // namespace graze
