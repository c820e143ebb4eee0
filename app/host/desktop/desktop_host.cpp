#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <array>

#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "host/host.hpp"

namespace graze {
namespace {

/// The installed font that best fits a fontconfig pattern. Its path is empty if there is none.
Host::SpareFont best_font(const char* pattern_text) {
    FcPattern* const pattern = FcNameParse(reinterpret_cast<const FcChar8*>(pattern_text));
    FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern* const match = FcFontMatch(nullptr, pattern, &result);
    FcChar8* file = nullptr;
    std::string path;
    if (match != nullptr && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch)
        path = reinterpret_cast<const char*>(file);
    int index = 0;
    if (match != nullptr) FcPatternGetInteger(match, FC_INDEX, 0, &index);
    if (match != nullptr) FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    // ImGui reads only these formats.
    const bool is_readable =
        path.ends_with(".ttf") || path.ends_with(".otf") || path.ends_with(".ttc");
    return {is_readable ? path : "", index & 0xFFFF};
}

/// Beside the program, in the checkout's build-web, or where it is installed. Empty if in none.
std::filesystem::path find_page() {
    std::error_code error;
    const std::filesystem::path folder =
        std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    for (const char* place :
         {"graze.html", "../build-web/graze.html", "../share/graze/graze.html"}) {
        if (std::filesystem::is_regular_file(folder / place, error))
            return (folder / place).lexically_normal();
    }
    return {};
}

class DesktopHost final : public Host {
public:
    Scheduler& scheduler() override { return *threads_; }

    std::optional<std::string> clipboard() override {
        const char* text = glfwGetClipboardString(nullptr);
        return text != nullptr ? text : "";
    }

    void set_clipboard(const std::string& text) override {
        glfwSetClipboardString(nullptr, text.c_str());
    }

    std::string font_file(Typeface typeface) override {
        constexpr std::array patterns{"Inter,DejaVu Sans,sans-serif:weight=80",
                                      "Inter,DejaVu Sans,sans-serif:weight=180",
                                      "DejaVu Sans Mono,monospace"};
        return best_font(patterns.at(static_cast<std::size_t>(typeface))).path;
    }

    std::optional<SpareFont> font_with(char32_t letter) override {
        const SpareFont font = best_font(
            fmt::format("sans-serif:variable=false:charset={:x}", static_cast<unsigned>(letter))
                .c_str());
        return font.path.empty() ? std::nullopt : std::optional(font);
    }

    std::string page_address() override {
        if (const char* published = std::getenv("GRAZE_PAGE_URL")) return published;
        const std::filesystem::path page = find_page();
        return page.empty() ? "graze.html" : "file://" + percent_encoded(path_text(page));
    }

    std::string page_text() override {
        const std::filesystem::path page = find_page();
        if (page.empty()) {
            throw InputError(
                "graze.html was not found. Build it with `./run web`, or put a copy beside the "
                "program.");
        }
        return read_source(path_text(page)).text;
    }

private:
    std::unique_ptr<Scheduler> threads_ = platform::make_scheduler();
};

}  // namespace

std::unique_ptr<Host> make_host() {
    return std::make_unique<DesktopHost>();
}

}  // namespace graze
