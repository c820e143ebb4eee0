#include "graze/code/run/launch.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "graze/code/languages/remote.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// Adds the file's name to a message that is about the machine.
[[noreturn]] void give_up_on(const Entry& entry, std::string_view cause) {
    throw NotJudged(printable(fmt::format("{}: {}", entry.program->source.name, cause)));
}

}  // namespace

Launched launch(const Entry& entry, bool stepped, const Cancelled& cancelled) {
    const RemoteLanguage& language = remote_support_for(entry.program->language);
    if (!platform::can_start_programs()) {
        if (auto worker = language.start_in_a_page(entry, stepped))
            return {nullptr, std::move(worker)};
    }
    Toolchain tools;
    std::shared_ptr<const WorkFolder> folder;
    try {
        tools = installed_toolchain(entry.program->language);
        folder = std::make_shared<const WorkFolder>(entry, tools);
    } catch (const NotJudged& error) {
        give_up_on(entry, error.what());
    }
    Build build{entry, tools, *folder, cancelled, stepped};
    const Words command = language.build(build);
    return {.folder = folder,
            .channel = platform::channel_to_program(command, folder->sandbox()),
            .remark = build.remark,
            .is_confined = folder->sandbox().has_value()};
}

void check_runtime(const Entry& entry, const Launched& launched) {
    const RemoteLanguage& language = remote_support_for(entry.program->language);
    Words command = language.tool_facts.self_test;
    if (!launched.folder || command.empty()) return;
    const Toolchain tools = installed_toolchain(entry.program->language);
    command.insert(command.begin(), tools.runtime);
    const ToolRun run = launched.folder->run(command, {});
    const std::string_view said = trimmed(run.output).substr(0, 300);
    if (!run.succeeded) {
        give_up_on(entry,
                   fmt::format("{} does not start: {}. Repair it{}.", tools.runtime, said,
                               launched.is_confined
                                   ? ", or use --trust if it needs more than confined code can read"
                                   : ""));
    }
    if (const std::string cause = language.why_unfit(said); !cause.empty())
        give_up_on(entry, cause);
}

}  // namespace graze::code
