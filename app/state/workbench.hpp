#pragma once

#include <set>

#include "graze/algorithms/catalogue.hpp"

#include "graze/draw/camera.hpp"
#include "graze/geometry/tiles.hpp"
#include "state/document.hpp"
#include "state/numbers.hpp"

namespace graze {

/// Which algorithms are run, and how.
struct Lineup {
    AlgorithmList available = catalogue();
    std::set<std::string> unticked;
    std::string chosen;                  ///< An id. If it does not fit the pair, another stands in.
    std::optional<Precision> precision;  ///< Empty for each one's original.
    int substeps = 4;

    bool operator==(const Lineup&) const = default;

    Variant variant(std::shared_ptr<const Algorithm> algorithm) const {
        return Variant(std::move(algorithm), precision, substeps);
    }
    std::vector<Variant> fitting(const Pair& pair, const Question& question) const;
};

enum class MapMode : std::uint8_t { off, verdicts, disagreement };

struct Overlays {
    MapMode map = MapMode::off;
    std::string rival;  ///< An id. Empty compares the chosen algorithm's float with its double.
    bool construction = false;
    bool minkowski = false;
    bool part_of_the_story = false;  ///< A lesson's text speaks of them, and asks nothing.
};

struct Notice {
    std::string text;
    bool is_problem = false;
};

/// What is chosen about a scene. A stored view holds these.
struct BenchChoices {
    static constexpr std::size_t last_step = static_cast<std::size_t>(-1);

    std::optional<std::size_t> selected;
    std::optional<std::size_t> pinned;  ///< The partner, in place of the nearest neighbour.
    const Question* question = &questions::overlap();
    FrameClock clock;  ///< For a sweep. A scene opens as the one step that its file describes.
    Lineup lineup;
    Overlays overlays;
    std::size_t step = last_step;
    bool verdicts_hidden = false;
    bool is_table_folded = false;  ///< The user's code has only one sound algorithm beside it.
};

/// Everything that the user is working on, as a plain value.
struct Workbench : BenchChoices {
    Document document;
    std::uint64_t openings = 0;      ///< Counts up whenever another document takes its place.
    std::vector<Document> parked;    ///< Set aside while an example is shown. The latest is last.
    draw::Camera camera;             ///< Of the tab in view, as the notice is.
    std::uint64_t fit_requests = 1;  ///< Counts up. Each view fits itself once it knows its size.
    bool snap = false;
    std::optional<Tiles::Kind> brush;  ///< While it is set, the pointer paints the selected tiles.
    std::optional<Typing> typing;
    Notice notice;

    const Scene& scene() const { return document.scene(); }
    bool shows_all_of(const BoxD& box) const {
        return contains(camera.visible(), box.min) && contains(camera.visible(), box.max);
    }
    bool is_painting() const {
        return brush && selected && type_of(scene().bodies[*selected].shape) == ShapeType::tiles;
    }
    /// Maps, constructions and closest points give the verdict away too.
    bool figures_hidden() const {
        return verdicts_hidden && !(overlays.part_of_the_story && document.is_scratch());
    }

    /// Replaces the document, whatever it holds, and turns to a question that suits it.
    void open(Document opened);
    /// Shows a scene, and parks the document if there is anything in it to come back to.
    void visit(Scene example, bool parks_in_any_case = false);
    /// Returns to the latest parked document, dropping the current one.
    void go_back();

    void select(std::size_t index);
    /// Pinning the pinned shape releases it.
    void toggle_pin(std::size_t index);
    /// Also turns to the algorithm's question.
    void choose(const std::string& id);
    void tell(std::string text) { notice = {std::move(text)}; }
    void complain(std::string text) { notice = {std::move(text), true}; }
    void refuse_change(const std::string& cause) { complain("Not changed: " + cause + '.'); }
};

}  // namespace graze
