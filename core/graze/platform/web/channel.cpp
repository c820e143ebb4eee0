#include <emscripten/val.h>

#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/platform/channel.hpp"

namespace graze::platform {
namespace {

using emscripten::val;

/// app/web/src/sandbox.js keeps the worker, its queue and its time limit.
class WorkerChannel final : public Channel {
public:
    explicit WorkerChannel(val sandbox) : sandbox_(std::move(sandbox)) {}
    ~WorkerChannel() override { sandbox_.call<void>("close"); }

    Exchange exchange(std::span<const double> request, const Cancelled& /*cancelled*/) override {
        const std::size_t key = std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(request.data()), request.size_bytes()});
        const val answer = sandbox_.call<val>(
            "ask", key, val(emscripten::typed_memory_view(request.size(), request.data())));
        if (answer.isUndefined()) throw NotYet{};
        Exchange result{.end = answer["timedOut"].as<bool>() ? Exchange::End::timed_out
                               : answer["died"].as<bool>()   ? Exchange::End::died
                                                             : Exchange::End::answered,
                        .reply = emscripten::convertJSArrayToNumberVector<double>(answer["reply"]),
                        .printed = answer["printed"].as<std::string>(),
                        .started = answer["started"].as<bool>(),
                        .greeting = answer["greeting"].as<std::string>(),
                        .death = "stopped"};
        return result;
    }

private:
    val sandbox_;
};

}  // namespace

bool can_start_programs() {
    return false;
}

std::vector<std::filesystem::path> find_program(const std::string& /*name*/) {
    return {};
}

bool can_confine() {
    return false;
}

std::filesystem::path make_scratch_folder(std::error_code& error) {
    static int count = 0;
    std::filesystem::path folder = "/tmp/scratch-" + std::to_string(++count);
    std::filesystem::create_directories(folder, error);
    return folder;
}

std::unique_ptr<Channel> channel_to_program(std::vector<std::string> /*arguments*/,
                                            std::optional<Sandbox> /*sandbox*/) {
    return nullptr;
}

std::unique_ptr<Channel> channel_to_worker(const std::string& javascript) {
    const val page = val::module_property("page");
    if (page.isUndefined()) return nullptr;
    return std::make_unique<WorkerChannel>(page.call<val>("openSandbox", javascript));
}

}  // namespace graze::platform
