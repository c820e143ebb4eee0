#include "gui/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "graze/text/escape.hpp"
#include "gui/compat.hpp"

namespace graze::gui {

namespace {

// Latin, Greek and Cyrillic for names; punctuation and signs for everything else.
// They are pairs of first and last, which every font has from the start.
constexpr std::array<unsigned short, 24> usual_ranges{
    0x20,   0x17F,  0x391,  0x3C9,  0x400,  0x45F,  0x2010, 0x2026, 0x2212, 0x2212, 0x2190, 0x2193,
    0x221A, 0x221A, 0x2248, 0x2265, 0x25A0, 0x25C0, 0x25CB, 0x25CF, 0x2713, 0x2713, 0x2717, 0x2717};

/// All that have been wanted, beyond the usual.
std::set<char32_t>& wanted_letters() {
    static std::set<char32_t> letters;
    return letters;
}

bool is_usual(char32_t letter) {
    for (std::size_t i = 0; i + 1 < usual_ranges.size(); i += 2) {
        if (letter >= usual_ranges.at(i) && letter <= usual_ranges.at(i + 1)) return true;
    }
    return letter < 0x20;
}

}  // namespace

void want_letters(std::string_view text) {
    if (std::ranges::all_of(text,
                            [](char byte) { return static_cast<unsigned char>(byte) < 0xC6; }))
        return;
    // ImGui's letters have 16 bits, and its texture has only so much room.
    constexpr std::size_t most_letters = 3000;
    for (const char32_t letter : code_points(text)) {
        if (!is_usual(letter) && letter < 0xFFF0 && wanted_letters().size() < most_letters)
            wanted_letters().insert(letter);
    }
}

void Fonts::provide(double scale, bool for_reading) {
    if (scale == scale_ && (has_reading_faces_ || !for_reading) && !lack_a_letter()) return;
    scale_ = scale;
    has_reading_faces_ = for_reading;
    using enum Host::Typeface;
    constexpr std::array<std::pair<Host::Typeface, double>, 8> faces{{{sans, 17},
                                                                      {sans, 15.5},
                                                                      {bold, 17},
                                                                      {bold, 24},
                                                                      {mono, 14},
                                                                      {sans, 20},
                                                                      {bold, 20},
                                                                      {mono, 16}}};
    ImGui::GetIO().Fonts->Clear();
    sort_the_letters();
    // Each face takes a while to draw, and most visits need only the first five.
    const std::size_t count = for_reading ? faces.size() : 5;
    for (std::size_t i = 0; i < faces.size(); ++i)
        fonts_.at(i) = i < count ? load(faces.at(i).first, faces.at(i).second) : fonts_.front();
    if (!extra_letters_.empty() && spare_ranges_.empty()) draw_missing_letters(count);
    compat::fonts_changed();
}

bool Fonts::lack_a_letter() const {
    return wanted_letters().size() != extra_letters_.size();
}

void Fonts::sort_the_letters() {
    own_ranges_.assign(usual_ranges.begin(), usual_ranges.end());
    spare_ranges_.clear();
    for (const char32_t letter : wanted_letters()) {
        if (!extra_letters_.contains(letter)) extra_letters_[letter] = host_->font_with(letter);
        own_ranges_.insert(own_ranges_.end(), 2, static_cast<ImWchar>(letter));
        if (const std::optional<Host::SpareFont>& font = extra_letters_[letter]) {
            spare_ranges_[*font].insert(spare_ranges_[*font].end(), 2,
                                        static_cast<ImWchar>(letter));
        }
    }
    own_ranges_.push_back(0);
    for (auto& [font, ranges] : spare_ranges_) ranges.push_back(0);
}

ImFont* Fonts::load(Host::Typeface typeface, double size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const std::string file = host_->font_file(typeface);
    const bool is_mono = typeface == Host::Typeface::mono;
    // DejaVu Sans is wider than Inter, for which the panels are measured.
    const double fit = file.find("DejaVuSans") != std::string::npos && !is_mono ? 0.9 : 1;
    ImFontConfig config;
    config.PixelSnapH = is_mono;
    config.OversampleH = is_mono ? 1 : 2;
    config.SizePixels = static_cast<float>(std::round(size * scale_ * fit));
    ImFont* const font = file.empty() ? atlas.AddFontDefault(&config)
                                      : atlas.AddFontFromFileTTF(file.c_str(), config.SizePixels,
                                                                 &config, own_ranges_.data());
    // A merged font supplies only what is still missing.
    config.MergeMode = true;
    if (const std::string signs = host_->font_file(Host::Typeface::mono);
        !signs.empty() && !is_mono)
        atlas.AddFontFromFileTTF(signs.c_str(), config.SizePixels, &config, own_ranges_.data());
    config.OversampleH = 1;
    for (const auto& [spare, ranges] : spare_ranges_) {
        config.FontNo = spare.index;
        atlas.AddFontFromFileTTF(spare.path.c_str(), config.SizePixels, &config, ranges.data());
    }
    return font;
}

void Fonts::draw_missing_letters(std::size_t faces) {
    std::vector<char32_t> letters(wanted_letters().begin(), wanted_letters().end());
    compat::add_drawn_letters(
        std::span(fonts_).first(faces), letters,
        [this](char32_t letter, int height) { return host_->picture_of(letter, height); });
}

}  // namespace graze::gui
