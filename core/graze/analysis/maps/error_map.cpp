#include "graze/analysis/maps/error_map.hpp"

#include <cmath>
#include <span>

#include "graze/questions/sampling/random.hpp"

namespace graze {
namespace {

struct Pass {
    int spacing;
    bool only_borders;
    Detail serves;
};

constexpr std::array<Pass, 6> passes{{{16, false, Detail::coarse},
                                      {8, false, Detail::borders},
                                      {4, false, Detail::borders},
                                      {2, true, Detail::borders},
                                      {1, true, Detail::borders},
                                      {1, false, Detail::every_pixel}}};

}  // namespace

MapMaker::MapMaker(const MapSubject& subject, const draw::Camera& camera) : judge_(subject) {
    const auto pixels = [](double extent) { return max(1, static_cast<int>(std::ceil(extent))); };
    map_ = {camera, pixels(camera.size.x), pixels(camera.size.y)};
    map_.cells.resize(index(0, map_.rows));
    judged_.resize(map_.cells.size());
}

std::size_t MapMaker::index(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(map_.columns) +
           static_cast<std::size_t>(column);
}

/// Whether the four places round it, from the pass before, differ.
bool MapMaker::lies_on_a_border(int column, int row, int spacing) const {
    const int wider = 2 * spacing;
    const int left = column & -wider;
    const int top = row & -wider;
    if (left + wider >= map_.columns || top + wider >= map_.rows) return true;
    const Cell first = map_.cells[index(left, top)];
    return first != map_.cells[index(left + wider, top)] ||
           first != map_.cells[index(left, top + wider)] ||
           first != map_.cells[index(left + wider, top + wider)];
}

bool MapMaker::work_towards(Detail detail) {
    if (pass_ == passes.size() || passes.at(pass_).serves > detail) return false;
    const Pass pass = passes.at(pass_);
    const std::pair start{column_, row_};
    std::vector<Vec2<int>> pixels;
    std::vector<Vec> places;
    pixels.reserve(judge_.batch_size());
    places.reserve(judge_.batch_size());
    while (row_ < map_.rows && pixels.size() < judge_.batch_size()) {
        if (judged_[index(column_, row_)] == 0 &&
            (!pass.only_borders || lies_on_a_border(column_, row_, pass.spacing))) {
            pixels.push_back({column_, row_});
            places.push_back(map_.place(column_, row_));
        }
        column_ += pass.spacing;
        if (column_ < map_.columns) continue;
        column_ = 0;
        row_ += pass.spacing;
    }

    std::vector<Cell> cells;
    if (!try_now([&] { cells = judge_.cells_at(places); })) {
        std::tie(column_, row_) = start;
        return true;
    }
    // Each cell stands for its whole block until a finer pass knows better.
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto [column, row] = pixels[i];
        judged_[index(column, row)] = 1;
        for (int y = row; y < min(row + pass.spacing, map_.rows); ++y) {
            for (int x = column; x < min(column + pass.spacing, map_.columns); ++x)
                map_.cells[index(x, y)] = cells[i];
        }
    }
    if (row_ >= map_.rows) {
        row_ = 0;
        ++pass_;
    }
    return true;
}

ErrorMap compute_map(const MapSubject& subject, const draw::Camera& camera, Detail detail) {
    MapMaker maker(subject, camera);
    while (maker.work_towards(detail)) continue;
    return maker.take();
}

Job<MapSurvey> survey(MapSubject subject) {
    const BoxD bounds = subject.area_of_interest();
    const Vec size = size_of(bounds) * 2;
    const Vec corner = center_of(bounds) - size / 2;
    const int side = subject.is_costly() ? 160 : 400;
    std::vector<Vec> places;
    for (int row = 0; row < side; ++row) {
        // Jitter keeps the samples from lining up with edges at whole numbers.
        Random random(static_cast<std::uint64_t>(row));
        for (int column = 0; column < side; ++column) {
            const Vec at{(column + random.between(0, 1)) * size.x,
                         (row + random.between(0, 1)) * size.y};
            places.push_back(corner + at / side);
        }
    }

    PlaceJudge judge(subject);
    MapSurvey result;
    for (std::span<const Vec> left = places; !left.empty();) {
        const std::size_t count = min(judge.batch_size(), left.size());
        try_now([&] {
            for (const Cell cell : judge.cells_at(left.first(count)))
                result.areas.at(static_cast<std::size_t>(cell)) += size.x * size.y / (side * side);
            left = left.subspan(count);
        });
        co_yield Pause{};
    }
    co_return result;
}

}  // namespace graze
