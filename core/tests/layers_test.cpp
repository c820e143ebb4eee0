#include "tests/support.hpp"

namespace graze {
namespace {

TEST(Layers, AFolderIncludesOnlyFoldersBeforeIt) {
    const std::vector<std::string> layers{"graze/support",
                                          "graze/platform",
                                          "graze/geometry",
                                          "graze/text",
                                          "graze/referee",
                                          "graze/draw",
                                          "graze/io",
                                          "graze/scene",
                                          "graze/trace",
                                          "graze/questions",
                                          "graze/algorithms",
                                          "graze/broadphase",
                                          "graze/import",
                                          "graze/analysis",
                                          "graze/code",
                                          "graze/figures",
                                          "graze/play",
                                          "graze/classroom",
                                          "host",
                                          "state",
                                          "picture",
                                          "session",
                                          "view",
                                          "gui",
                                          "cli",
                                          "page"};
    int includes = 0;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        const bool in_core = layer->starts_with("graze/");
        const std::string folder =
            GRAZE_SOURCE_DIR + std::string(in_core ? "/core/" : "/app/") + *layer;
        std::error_code absent;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent)) {
            if (!entry.is_regular_file()) continue;
            const Source source = read_source(path_text(entry.path()));
            for (const std::string_view line : split_lines(source.text)) {
                // Code that Graze writes has includes too.
                if (!line.starts_with("#include") || line.ends_with('}')) continue;
                ++includes;
                const std::string_view header = line.substr(10);
                const bool is_window = header.starts_with("imgui") || header.starts_with("GL") ||
                                       header.starts_with("glad");
                const auto allowed = [&](const std::string& other) {
                    return header.starts_with(other + '/');
                };
                EXPECT_TRUE(line[9] == '<' ? !is_window || *layer == "gui" || *layer == "host" ||
                                                 *layer == "page"
                                           : std::any_of(layers.begin(), layer + 1, allowed))
                    << source.name << ": " << line;
            }
        }
    }
    EXPECT_GT(includes, 200);
}

}  // namespace
}  // namespace graze
