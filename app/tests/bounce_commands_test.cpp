#include <string>

#include "graze/platform/channel.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace {

class BounceCommands : public testing::Test {
protected:
    std::string scene_with(const std::string& shapes) const {
        return folder.write("scene.json", R"({"graze":1,"shapes":[)" + shapes + "]}");
    }

    TemporaryFolder folder;
    const std::string ball = R"({"type":"circle","center":[-8,10],"radius":6,"motion":[4,-1]})";
    const std::string brick = R"({"type":"box","min":[0,0],"max":[60,20]})";
};

TEST_F(BounceCommands, ABallMeetsTheEndOfABrickWhicheverComesFirstInTheFile) {
    for (const std::string& shapes : {ball + ',' + brick, brick + ',' + ball}) {
        const Ran check({"check", scene_with(shapes), "--question", "bounce"});
        for (const char* part : {"t = 0.5, where b's normal is (-1, 0)", "bounce, to (-4, -1)",
                                 "ends the step at (-8, 9)", "1 frame later", "(no-bounce)"})
            EXPECT_TRUE(mentions(check.out, part));
    }
    EXPECT_TRUE(mentions(Ran({"check", scene_with(ball + ',' + brick), "--json"}).out,
                         R"("bounce":{"velocity":[-4,-1],"move":[0,-1],"impact":{"t":0.5,)"));
}

TEST_F(BounceCommands, PartingBallsKeepTheirVelocitiesAndSwappedOnesStick) {
    const std::string scene =
        scene_with(R"({"type":"circle","center":[0,0],"radius":10,"motion":[-1,0]},
                      {"type":"circle","center":[14,0],"radius":10,"motion":[1,0]})");
    for (const char* part : {"the velocities stay", "only touch after 3 steps", "16, 14, 16, 14"})
        EXPECT_TRUE(mentions(Ran({"check", scene}).out, part));
    const Ran swapped({"check", scene, "--algorithm", "bounce/swap", "--json", "--fail-on-wrong"});
    EXPECT_EQ(swapped.status, 1);
    EXPECT_TRUE(mentions(swapped.out, R"("velocity":[1,0],"velocity_b":[-1,0],)"
                                      R"("wrong":["false-bounce"],"notes":[],"restitution":1,)"));
}

TEST_F(BounceCommands, AHuntsCaseFailsItsCheckAndANoteDoesNot) {
    for (const char* id : {"bounce/flip-y", "bounce/least-overlap", "bounce/swap"}) {
        const std::string found = folder.write("found.jsonl", Ran({"hunt", id, "--json"}).out);
        EXPECT_EQ(Ran({"check", found, "--algorithm", id, "--fail-on-wrong"}).status, 1) << id;
    }
    const std::string cases =
        folder.write("cases.jsonl", Ran({"cases", "circle-box", "--question", "bounce"}).out);
    const Ran steered({"check", cases, "--algorithm", "bounce/steering", "--fail-on-wrong"});
    EXPECT_EQ(steered.status, 0);
    EXPECT_TRUE(mentions(steered.out, "right (off-normal)"));
}

TEST_F(BounceCommands, OnlyABouncesCasesHoldTheRefereesBounce) {
    const Ran bounces({"cases", "circle-circle", "--question", "bounce", "--count", "30"});
    for (const char* part : {"approaching-", "parting-", "clear-", "motion_b", R"("bounce":{)"})
        EXPECT_TRUE(mentions(bounces.out, part));
    EXPECT_FALSE(mentions(Ran({"cases", "circle-box", "--question", "sweep"}).out, "bounce"));
}

TEST_F(BounceCommands, AProgramIsMarkedUnderItsOwnHabits) {
    if (!platform::has_program("python3")) GTEST_SKIP() << "python3 is absent";
    const std::string program = folder.write("soft.py", R"(import json, sys
for line in sys.stdin:
    case = json.loads(line)
    a, b = complex(*case["a"]["center"]), complex(*case["b"]["center"])
    va, vb = complex(*case["motion"]), complex(*case.get("motion_b", [0, 0]))
    n = (b - a) / abs(b - a)
    hit = abs(b - a) < case["a"]["radius"] + case["b"]["radius"]
    kick = n * 1.5 * max(((va - vb) / n).real, 0) / 3 * hit
    va, vb = va - 2 * kick, vb + kick
    print(va.real, va.imag, vb.real, vb.imag, flush=True)
)");
    const Ran grade({"grade", "circle-circle", "--question", "bounce", "--json", "--command",
                     "python3 '" + program + "'"});
    EXPECT_EQ(grade.status, 0) << grade.out;
    EXPECT_TRUE(mentions(grade.out, R"("restitution":0.5,"mass_ratio":2,"wall":false)"));
}

TEST_F(BounceCommands, AYesOrNoTestMissesTheBulletThatTheRefereeCatches) {
    const Ran check({"check", scene_with(R"({"type":"box","min":[0,5],"max":[2,6],"motion":[9,0]},
                                            {"type":"box","min":[4,0],"max":[8,12]})"),
                     "--algorithm", "swept/end-only"});
    EXPECT_TRUE(mentions(check.out, "first contact at t = 0.222222"));
    EXPECT_TRUE(mentions(check.out, "MISSED"));
}

}  // namespace
}  // namespace graze
