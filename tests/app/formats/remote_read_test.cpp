#include "formats/remote_read.hpp"

#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "app/support/folder.hpp"
#include "core/support/printing.hpp"
#include "formats/file_choice.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

struct Relayed {
    explicit Relayed(const ReadRequest& request) {
        RemoteRead read;
        serve_read_request(encode_read_request(request), [&](std::string_view message) {
            EXPECT_FALSE(outcome) << "a message came after the last";
            largest = std::max(largest, message.size());
            const float before = read.progress();
            outcome = read.take(message);
            EXPECT_GE(read.progress(), before);
        });
    }

    std::optional<Result<Document>> outcome;
    std::size_t largest = 0;
};

std::string many_triangles() {
    std::string text = "POLYGON EMPTY\n";
    for (int i = 0; i < 3000; ++i)
        text += "POLYGON ((0 0, " + std::to_string(i + 1) + " 0, 0 1, 0 0))\n";
    return text;
}

}  // namespace

TEST(RemoteRead, GivesWhatADirectReadDoesInSmallMessages) {
    std::vector<std::string> texts{many_triangles(), R"({"version": 1, "items": []})"};
    for (const EmbeddedFile& file : builtin_scene_files()) texts.emplace_back(file.text);
    for (const std::string& text : texts) {
        const Document direct = read_document(text, "a\n\"b").value();
        const Relayed relayed({"a\n\"b", text});
        const Document& remote = relayed.outcome.value().value();
        EXPECT_EQ(write_scene(remote.scene), write_scene(direct.scene));
        EXPECT_EQ(remote.scene.last_id, direct.scene.last_id);
        EXPECT_EQ(std::tie(remote.format, remote.imported, remote.warnings),
                  std::tie(direct.format, direct.imported, direct.warnings));
        EXPECT_LT(relayed.largest, 70'000U);
    }
}

TEST(RemoteRead, GivesAnErrorWithItsPlace) {
    const ReadRequest request{"cut.wkt", "\nPOLYGON ((0 0, 1"};
    EXPECT_THAT(Relayed(request).outcome.value().error().text(), testing::StartsWith("cut.wkt:2:"));
}

TEST(SceneWriter, WritesInStepsWhatIsWrittenAtOnce) {
    const Scene scene = read_document(many_triangles(), "a.wkt").value().scene;
    SceneWriter writer(scene);
    int steps = 1;
    while (!writer.step().value()) ++steps;
    EXPECT_GT(steps, 3);
    EXPECT_EQ(writer.text(), write_scene(scene));
}

TEST(LooseFiles, StandInForIncludesThatAreNotWhereTheyAreSaidToBe) {
    const ScratchFolder folder;
    const FilePath level = folder.write("level.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://props/rock.tscn" id="1"]
[node name="Level" type="Node2D"]
[node name="Rock" parent="." instance=ExtResource("1")]
position = Vector2(100, 0))");
    const FilePath rock = folder.write("rock.tscn", R"([gd_scene format=3]
[node name="Rock" type="CollisionPolygon2D"]
polygon = PackedVector2Array(0, 0, 8, 0, 0, 8))");
    EXPECT_FALSE(open_document(level));
    const Document read = Relayed({level, std::nullopt, {level, rock}}).outcome.value().value();
    EXPECT_EQ(read.scene.items.at(0)->polygon().vertex(1), (Vec2{108, 0}));
    EXPECT_EQ(read.sources, (std::vector{level, rock}));
}

TEST(FilesToOffer, AreTheOneLevelOrElseAllThatMayHoldShapes) {
    using Paths = std::vector<FilePath>;
    EXPECT_EQ(files_to_offer(Paths{"a.png", "a.tsx", "z.TMX", "notes.txt"}), Paths{"z.TMX"});
    EXPECT_EQ(files_to_offer(Paths{"a.tsj", "map.json"}), Paths{"map.json"});
    EXPECT_EQ(files_to_offer(Paths{"dump"}), Paths{"dump"});
    EXPECT_EQ(files_to_offer(Paths{"a.png", "a.csv", "b.tscn", "a.tsx"}),
              (Paths{"b.tscn", "a.csv", "a.tsx"}));
}

}  // namespace vecgon::app
