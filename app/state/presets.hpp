#pragma once

#include "graze/text/embedded.hpp"
#include "state/workbench.hpp"

namespace graze {

/// The files of app/content.
EmbeddedFiles content_files();

struct Preset {
    Scene scene;
    std::string algorithm;  ///< The one that the scene is about.
    std::string selected;   ///< The name of the shape to move.
};

/// The first-start scene, then the tutorials' own, and the bounces.
const std::vector<Preset>& presets();
std::vector<const Preset*> presets_for(const Question& question);
void open_preset(Workbench& bench, const Preset& preset);

}  // namespace graze
