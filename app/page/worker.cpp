#include <emscripten/bind.h>

#include <sstream>
#include <string>

#include "cli/commands.hpp"
#include "graze/io/source.hpp"
#include "page/crowd_wire.hpp"
#include "page/page.hpp"

namespace graze::page {
namespace {

std::string checked(const std::string& text) {
    write_atomically("/standard-input", text);
    std::ostringstream results;
    std::ostringstream warnings;
    cli::run_check({.file = "-"}, {results, warnings, true});
    return results.str();
}

std::string last_reply(const std::string& lane, const std::string& request, const val& publish) {
    if (lane == "check") return checked(request);
    if (lane == "crowd") {
        static CrowdStage stage;
        return to_wire(stage.play(order_from_wire(request)));
    }
    Job<Race> racing = run_race(order_from_wire(request).source, {});
    while (racing.resume()) publish(bytes_view(to_wire(racing.take().value())), false);
    return to_wire(racing.finish());
}

/// What a worker does with a request. Returns why it failed, or nothing.
std::string serve(const std::string& lane, const std::string& request, const val& publish) {
    try {
        publish(bytes_view(last_reply(lane, request, publish)), true);
        return "";
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::function("serve", &serve);
}

}  // namespace graze::page
