#include "session/older_views.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "graze/text/format.hpp"

namespace graze {
namespace {

void drop_member(JsonNode& object, std::string_view key) {
    std::erase_if(object.children, [key](const JsonNode& child) { return child.key == key; });
}

void set_member(JsonNode& object, const std::string& key, const std::string& word) {
    drop_member(object, key);
    object.children.push_back({.source = object.source,
                               .offset = object.offset,
                               .type = JsonNode::Type::string,
                               .text = word,
                               .key = key});
}

}  // namespace

void upgrade_view_of_seven_tabs(JsonNode& view, bool is_to_be_embedded) {
    const std::string tab = view.string_or("tab");
    if (tab == "motion") set_member(view, "tab", "workbench");
    // Only Motion cut a move into frames, and embedded it was shown as the Workbench.
    if (tab == "motion" && !is_to_be_embedded) {
        set_member(view, "question", "sweep");
        set_member(view, "map", "off");
    } else {
        drop_member(view, "frames");
    }
    if (tab == "level" || tab == "games") {
        set_member(view, "tab", "play");
        set_member(view, "play", tab == "level" ? "level" : "game");
    }
    for (JsonNode& member : view.children) {
        const JsonNode* number = member.key == "lesson" ? member.find("number") : nullptr;
        if (number != nullptr) set_member(member, "name", brief_text(number->number()));
    }
}

}  // namespace graze
