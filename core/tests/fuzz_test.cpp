#include "graze/classroom/lesson.hpp"
#include "graze/questions/sampling/random.hpp"
#include "graze/text/escape.hpp"
#include "tests/level_samples.hpp"
#include "tests/mutation.hpp"
#include "tests/samples.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

TEST(Fuzz, DamagedInputGivesASavableSceneOrAnErrorWithItsPlace) {
    const int rounds = fuzz_rounds(4000);
    Random random(99);
    const std::string markdown = read_source(GRAZE_SOURCE_DIR "/docs/examples/lesson.md").text;
    for (const char* sample :
         {samples::wkt, samples::tiled_xml, samples::tiled_json, samples::scene, samples::solids,
          samples::cases, samples::numbers, samples::lesson, samples::tile_map_xml,
          samples::tile_map_json, samples::ldtk, samples::godot, markdown.c_str()}) {
        int accepted = 0;
        for (int round = 0; round < rounds; ++round) {
            const std::string text = mutated(sample, random);
            std::optional<Scene> scene;
            const std::string message = error_from([&] {
                if (sample == samples::lesson || sample == markdown.c_str()) {
                    mistakes_in(classroom::parse_lesson(decode("in", text)));
                } else {
                    scene = parse_whole(
                                decode("in", text),
                                {.readings = std::array{Reading::corners}, .keeps_scenery = true})
                                .scene;
                }
                ++accepted;
            });
            ASSERT_TRUE(message == "no error" || (message.starts_with("in:") && is_utf8(message)))
                << message << '\n'
                << text;
            if (!scene) continue;
            // Whatever is accepted must also be safe to judge.
            const Shape probe = CircleD{{2, 2}, 1};
            for (const Shape& shape : scene->shapes())
                ASSERT_EQ(relation_of(probe, shape), relation_of(shape, probe)) << text;
            ASSERT_TRUE(parse_whole({"saved", scene_text(*scene)}).scene.shapes() ==
                        scene->shapes())
                << text;
        }
        EXPECT_GT(accepted, rounds / 100) << sample;
    }
}

}  // namespace
}  // namespace graze
