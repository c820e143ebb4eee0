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

/// The first-start scene, then the tutorials' own.
const std::vector<Preset>& presets();
void open_preset(Workbench& bench, const Preset& preset);

}  // namespace graze
