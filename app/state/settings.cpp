#include "state/settings.hpp"

#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {
namespace {

constexpr std::size_t most_recent = 8;

}  // namespace

void Settings::remember(const std::string& path) {
    std::error_code ignored;
    const std::string full =
        path_text(std::filesystem::absolute(path_from(path), ignored).lexically_normal());
    std::erase(recent, full);
    recent.insert(recent.begin(), full);
    recent.resize(min(recent.size(), most_recent));
}

Settings load_settings(const std::filesystem::path& folder) {
    if (folder.empty()) return {};
    try {
        Source source = read_source(path_text(folder / "settings.json"));
        const JsonNode root = parse_json_document(source);
        Settings settings;
        if (root.string_or("theme") == "light") settings.theme = draw::Theme::light;
        if (const JsonNode* chosen = root.find("theme_chosen"))
            settings.theme_chosen = chosen->boolean();
        const auto read = [&root](const char* key, double& value, double low, double high) {
            value = std::clamp(root.number_or(key, value), low, high);
        };
        read("zoom", settings.zoom, 0.75, 2);
        read("left_width", settings.left_width, 100, 1000);
        read("right_width", settings.right_width, 100, 2000);
        read("code_height", settings.code_height, 100, 2000);
        settings.code_language = root.string_or("code_language", settings.code_language);
        read("table_share", settings.table_share, 0.15, 0.85);
        for (const JsonNode& path : root.at("recent").array()) {
            if (settings.recent.size() < most_recent) settings.recent.push_back(path.string());
        }
        return settings;
    } catch (const InputError&) {
        std::error_code absent;
        std::filesystem::rename(folder / "settings.json", folder / "settings.damaged.json", absent);
        return {};
    }
}

bool save_settings(const Settings& settings, const std::filesystem::path& folder) {
    if (folder.empty()) return false;
    JsonText json = JsonText::object();
    json.add("theme", settings.theme == draw::Theme::light ? "light" : "dark")
        .add("theme_chosen", settings.theme_chosen)
        .add("zoom", settings.zoom);
    json.add("left_width", settings.left_width).add("right_width", settings.right_width);
    json.add("code_height", settings.code_height).add("code_language", settings.code_language);
    json.add("table_share", settings.table_share)
        .add("recent", JsonText::array_of(settings.recent));
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    try {
        write_atomically(path_text(folder / "settings.json"), json.text() + '\n');
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace graze
