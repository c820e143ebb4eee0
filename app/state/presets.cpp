#include "state/presets.hpp"

#include "graze/io/json_reader.hpp"

namespace graze {

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> list;
        for (const EmbeddedFile& file : content_files()) {
            if (!file.path.starts_with("presets/")) continue;
            Source source{std::string(file.path), std::string(file.text)};
            const JsonNode root = parse_json_document(source);
            list.push_back(
                {scene_from(root), root.at("algorithm").string(), root.at("selected").string()});
            list.back().scene.own_keys.clear();
        }
        return list;
    }();
    return all;
}

std::vector<const Preset*> presets_for(const Question& question) {
    std::vector<const Preset*> found;
    for (const Preset& preset : presets()) {
        if (&algorithm_named(preset.algorithm)->asks() == &question) found.push_back(&preset);
    }
    return found;
}

void open_preset(Workbench& bench, const Preset& preset) {
    bench.open(Document(preset.scene));
    bench.choose(preset.algorithm);
    for (std::size_t i = 0; i < preset.scene.bodies.size(); ++i) {
        if (preset.scene.bodies[i].name == preset.selected) bench.selected = i;
    }
}

}  // namespace graze
