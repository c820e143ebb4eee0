#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "graze/code/read/adapter.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/escape.hpp"
#include "session/code/adapting.hpp"
#include "session/code/coding.hpp"
#include "session/code/projects.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

Choice file_choice(const Scripts& scripts) {
    Choice choice;
    for (const Script& entry : scripts.all()) {
        choice.add((entry.has_changes() ? "*" : "") + entry.name(), command(show_code, entry.id),
                   &entry == scripts.current());
    }
    constexpr std::size_t most_listed = 30;
    for (const std::string& path : scripts.current()->project) {
        if (scripts.find(path) != nullptr || choice.options.size() >= most_listed) continue;
        const std::filesystem::path file = path_from(path);
        const std::filesystem::path way =
            file.lexically_relative(path_from(scripts.current()->id).parent_path());
        choice.add(printable(path_text(way.empty() ? file : way)), command(switch_to_file, path));
    }
    return choice;
}

Choice language_choice(const Session& session) {
    const code::Language current = session.scripts.current()->language;
    Choice choice;
    for (const code::Language language : code::all_languages) {
        const code::LanguageFacts& facts = facts_of(language);
        if (!session.host.is_a_page() || facts.runs_in_a_page || language == current)
            choice.add(facts.title, command(choose_language, language), language == current);
    }
    return choice;
}

Phrase idle_status(const Session& session, const Script& entry) {
    if (entry.is_loading()) {
        return {facts_of(entry.language).is_compiled ? "Compiling…" : "Running…",
                draw::Role::faint};
    }
    const ProjectFiles& neighbours = entry.latest.around.files;
    const bool follows_its_file = entry.watch && !session.host.is_a_page();
    return {fmt::format("It runs as you type{}, {}.{}", follows_its_file ? " or save its file" : "",
                        code::is_sandboxed(entry.language) ? "in a sandbox"
                                                           : "with your rights and no sandbox",
                        neighbours.empty() ? "" : " It imports " + neighbours.in_words() + '.'),
            draw::Role::faint};
}

/// The first sentence of "file:line: cause. Next step."
std::string bare_cause(std::string message, const std::string& file) {
    if (message.starts_with(file + ':')) {
        const std::size_t end = message.find(": ", file.size());
        if (end != std::string::npos) message.erase(0, end + 2);
    }
    message.erase(min(message.find(". "), message.size()));
    return message.ends_with('.') ? message : message + '.';
}

void add_adapter(CodePane& pane, const Script& script) {
    const bool is_own = !script.adapter.empty();
    pane.adapter_switch =
        toggle(is_own ? "Your adapter" : "Adapter", command(show_adapter, !script.shows_adapter),
               script.shows_adapter,
               "The few lines through which Graze calls your code. Edit them to call it your way.");
    if (!script.shows_adapter) return;
    if (script.shown_adapter().empty()) {
        const std::string& failure = script.written.failure;
        pane.status = {failure.empty() ? "Writing the adapter…" : "It has no adapter. " + failure,
                       draw::Role::faint};
        return;
    }
    pane.adapter = {script.shown_adapter(), script.written.revision, 0, edit_adapter};
    pane.actions = {
        {"Copy", copy_adapter}, {"Save…", command(save_adapter, Command())}, pane.actions.back()};
    if (is_own) {
        pane.actions.insert(pane.actions.begin(), {"Use Graze's reading", drop_adapter,
                                                   "Goes back to the adapter that Graze writes."});
    } else if (!script.written.dropped.empty()) {
        pane.actions.insert(pane.actions.begin(), {"Bring yours back", bring_back_adapter});
    }
    if (script.is_loading()) return;
    pane.status.text = is_own ? "Graze calls your code through this. It runs as you type."
                              : "This is how Graze calls your code. Edit it if your game differs; "
                                "your file stays as it is.";
}

void ask_for_consent(CodePane& pane, const Session& session, const Script& script) {
    const bool is_typed_here =
        script.origin == CodeFile::Origin::pane && !facts_of(script.language).has_functions;
    pane.status = {is_typed_here ? "It would run with your rights, and no sandbox."
                                 : "This code came from elsewhere, and has not been run. It "
                                   "would run with your rights, and no sandbox. Read it first.",
                   draw::Role::current};
    if (session.host.is_a_page()) {
        pane.status.text = code::missing_toolchain(script.language);
    } else {
        pane.run = {"Run it", [](Session& later) { later.scripts.run(); }};
    }
}

/// In whichever editor has that line.
void mark_line(CodePane& pane, const Script& script, int line) {
    const int in_adapter = script.line_in_adapter(line);
    if (in_adapter == 0) pane.error_line = line;
    if (pane.adapter) pane.adapter->error_line = in_adapter;
}

std::optional<Button> way_to_read_afresh(const Script& script) {
    if (script.setting.corrections == code::Pins() || !script.adapter.empty()) return std::nullopt;
    return Button{"Read it afresh", command(correct_reading, script.id, code::Pins())};
}

void show_objection(CodePane& pane, const Session& session, const Script& script) {
    const Algorithm& algorithm = *script.latest.algorithm;
    const code::Objection& objection = *code::objection_of(algorithm);
    const std::string cause = script.latest.trouble();
    pane.status = {(script.refusal.empty() ? "Not judged. " : "") + cause, draw::Role::current};
    mark_line(pane, script, objection.line);
    if (const std::string_view place = "adapter:"; pane.adapter && cause.starts_with(place)) {
        std::from_chars(cause.data() + place.size(), cause.data() + cause.size(),
                        pane.adapter->error_line);
    }
    if (script.lacks_a_file() && cause.find("rop ") == std::string::npos)
        pane.status.text += " You can drop that file here.";
    if (pane.adapter && script.adapter.empty() && !script.lacks_a_file()) {
        const bool has_gaps = pane.adapter->text.find(code::gap_mark) != std::string_view::npos;
        pane.status.text = fmt::format(
            "Not judged: {} {}", bare_cause(cause, script.name()),
            has_gaps ? "Fill in the marked gaps." : "Edit this to call it as your game does.");
    }
    // The Workbench asks this beside the table.
    if (!session.subject && !objection.call.empty()) {
        pane.run = judge_as_called(session, algorithm);
        pane.status.text += ' ' + objection.call;
        if (pane.run) pane.status.text += " Is that how your game calls it and reads its answer?";
    } else if (objection.call.empty()) {
        pane.run = way_to_read_afresh(script);
    }
}

void show_failure(CodePane& pane, const Script& script, const Row* row) {
    const std::string error =
        script.latest.in_brief(row != nullptr ? row->failure : script.latest.error);
    if (error.empty()) return;
    pane.status = row != nullptr && !row->is_judged
                      ? Phrase{"Not judged. " + error, draw::Role::current}
                      : Phrase{error, draw::Role::missed};
    const int line = row != nullptr ? row->failure_line : script.latest.line;
    mark_line(pane, script, line);
    const bool is_in_the_adapter = script.line_in_adapter(line) > 0;
    if (line > 0 && pane.adapter_switch && is_in_the_adapter != pane.adapter.has_value()) {
        pane.run = {"Show the line", command(show_adapter, is_in_the_adapter)};
    } else if (!script.latest.algorithm) {
        pane.run = way_to_read_afresh(script);
    }
}

}  // namespace

std::optional<CodePane> code_pane(const Session& session) {
    const Script* script = session.scripts.current();
    if (script == nullptr || !session.scripts.pane_is_open) return std::nullopt;
    CodePane pane{.files = file_choice(session.scripts),
                  .language = language_choice(session),
                  .highlighting = script->language,
                  .text = script->text,
                  .revision = script->revision,
                  .status = idle_status(session, *script),
                  .edit = edit_code,
                  .function_line = script->latest.function_line};
    pane.actions = {
        {"New", start_code, "Starts another function, for the pair and the question in view."},
        {"Save", command(save_code, Command())},
        {"Remove", close_code, "Takes this code out of the table. Its file is left alone."},
        {"Hide", toggle_code_pane}};
    if (script->can_have_an_adapter() || !script->adapter.empty()) add_adapter(pane, *script);
    if (script->waits_for_consent) {
        ask_for_consent(pane, session, *script);
        return pane;
    }
    const auto& algorithm = script->latest.algorithm;
    const Row* row =
        algorithm ? visible_row(session, session.bench.lineup.variant(algorithm)) : nullptr;
    if (algorithm) {
        pane.console =
            code::code_reading_of(*algorithm)->printed + (row != nullptr ? row->printed : "");
    }
    if (algorithm && !script->is_judged()) {
        show_objection(pane, session, *script);
    } else {
        show_failure(pane, *script, row);
    }
    return pane;
}

}  // namespace graze::view
