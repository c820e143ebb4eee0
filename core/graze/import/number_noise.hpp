#pragma once

#include <string>

namespace graze {

/// Blanks what holds digits but no coordinates: comments, times and dates, "#2", "[0]", a
/// debugger's
/// "<symbol+16>" and "[100 x 200]", and a name in quotes. `text` is in lower case, and keeps
/// every offset.
void blank_noise(std::string& text);

}  // namespace graze
