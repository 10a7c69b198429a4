#ifndef _WIN32
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <csignal>

#include "app/ui/driver.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"
#include "ui/file_commands.hpp"

namespace vecgon::app {

using testing::HasSubstr;

#ifndef _WIN32
namespace {

/// While it lives, writing more than a few bytes to a file fails, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{100, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        (void)std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit limit_{};
    void (*handler_)(int);
};

}  // namespace
#endif

class Files : public Driven {
protected:
    std::string file(const std::string& name, std::string_view text) {
        EXPECT_TRUE(write_file(folder.path_of(name), text));
        return folder.path_of(name);
    }
    void edit() {
        ui().selection() = {{scene().items[0]->id}, {}};
        key(Key::right);
        ui().workspace.recovery.finish();
    }

    static constexpr std::string_view triangle = "POLYGON ((0 0, 40 0, 0 30, 0 0))";
};

TEST_F(Files, ABrokenOrNewerFileLeavesTheOpenSceneAsItWas) {
    edit();
    const Scene before = scene();
    for (const char* text : {R"({"version": 1, "items": [)", R"({"version": 99, "items": []})"}) {
        drop(file("bad.vecgon", text));
        EXPECT_EQ(dialog_title(), "Could not read bad.vecgon");
        click("OK");
        EXPECT_EQ(scene(), before);
        EXPECT_TRUE(ui().workspace.modified());
    }
}

TEST_F(Files, SwitchingOrQuittingAsksFirst) {
    ctrl('N');
    type_into("Title", "Mine");
    open("seek");
    click("Cancel");
    ctrl('Q');
    EXPECT_EQ(dialog_title(), "Save the changes to Mine?");
    key(Key::escape);
    EXPECT_FALSE(ui().quit);
    open("seek");
    click("Save");
    type(folder.path_of("kept"));
    EXPECT_EQ(scene().title, "Seek");
    EXPECT_THAT(read_file(folder.path_of("kept.vecgon")).value_or(""), HasSubstr("\"Mine\""));
}

#ifdef _WIN32
TEST_F(Files, AReadOnlyFileIsLeftWholeAndItSaysSo) {
    const std::string old = write_scene(scene());
    drop(file("a.vecgon", old));
    edit();
    std::filesystem::permissions(folder.native("a.vecgon"), std::filesystem::perms{0444});
    ctrl('S');
    std::filesystem::permissions(folder.native("a.vecgon"), std::filesystem::perms::owner_all);
    EXPECT_EQ(dialog_title(), "Not saved");
    EXPECT_TRUE(ui().workspace.modified());
    EXPECT_EQ(read_file(folder.path_of("a.vecgon")), old);
}
#else
TEST_F(Files, AFullDiskLeavesTheOldFileWholeAndSaysSo) {
    const std::string old = write_scene(scene());
    drop(file("a.vecgon", old));
    {
        const FullDisk full;
        edit();
        ctrl('S');
    }
    EXPECT_EQ(dialog_title(), "Not saved");
    EXPECT_NE(ui().workspace.recovery.trouble(), "");
    EXPECT_TRUE(ui().workspace.modified());
    EXPECT_EQ(read_file(folder.path_of("a.vecgon")), old);
}

TEST_F(Files, AReadOnlyFolderLeavesTheOldFileWholeAndSaysSo) {
    const std::string old = write_scene(scene());
    drop(file("a.vecgon", old));
    edit();
    std::filesystem::permissions(folder.path, std::filesystem::perms{0555});
    // Root may write anywhere, so it acts as another user.
    constexpr uid_t nobody = 65534;
    setfsuid(nobody);
    ctrl('S');
    setfsuid(geteuid());
    std::filesystem::permissions(folder.path, std::filesystem::perms::owner_all);
    EXPECT_EQ(dialog_title(), "Not saved");
    EXPECT_TRUE(ui().workspace.modified());
    EXPECT_EQ(read_file(folder.path_of("a.vecgon")), old);
}
#endif

TEST_F(Files, ARecoveryFolderThatCannotBeWrittenIsReported) {
    file("recovery", "a file where the folder should be");
    edit();
    EXPECT_THAT(ui().workspace.recovery.trouble(), HasSubstr("cannot write"));
}

TEST_F(Files, UnsavedWorkIsOfferedBackUntilItIsSaved) {
    drop(file("a.vecgon", write_scene(scene())));
    edit();
    const std::string unsaved = write_scene(scene());
    start();
    click("Ask next time");
    start();
    click("Restore");
    EXPECT_EQ(write_scene(scene()), unsaved);
    EXPECT_EQ(sandbox->title(), "a.vecgon (unsaved) - vecgon");
    ctrl('S');
    start();
    EXPECT_EQ(dialog_title(), "");
    EXPECT_EQ(read_file(folder.path_of("a.vecgon")), unsaved);
}

TEST_F(Files, RestoredWorkThatHadNoFileIsNamedByItsTitle) {
    edit();
    start();
    click("Restore");
    EXPECT_EQ(sandbox->title(), "Polygons (unsaved) - vecgon");
}

TEST_F(Files, TwoWindowsKeepTheirOwnRecoveryFiles) {
    auto other = std::make_unique<Recovery>(folder.path_of("recovery"), *host.jobs);
    other->keep(builtin_scene("seek").value(), {});
    other->finish();
    start();
    EXPECT_EQ(dialog_title(), "");
    edit();
    ctrl('Z');
    other.reset();
    start();
    click("Restore");
    EXPECT_EQ(scene().title, "Seek");
}

TEST_F(Files, SaveNeverOverwritesAnImportedFile) {
    const auto path = file("level.wkt", triangle);
    drop(path);
    edit();
    ctrl('S');
    type(path);
    click("Replace");
    EXPECT_EQ(dialog_title(), "Not saved");
    EXPECT_EQ(read_file(path), triangle);
}

TEST_F(Files, ExportNeverOverwritesAnImportedFileEvenAfterASave) {
    const auto path = file("level.wkt", triangle);
    drop(path);
    ctrl('S');
    key(Key::enter);
    export_as(ui(), "wkt");
    type(path);
    click("Replace");
    EXPECT_EQ(dialog_title(), "Not exported");
    EXPECT_EQ(read_file(path), triangle);
}

TEST_F(Files, ReopeningTheOpenFileAndSavingKeepsTheEdit) {
    const auto path = file("a.vecgon", write_scene(scene()));
    drop(path);
    edit();
    const std::string edited = write_scene(scene());
    drop(path);
    click("Save");
    EXPECT_EQ(write_scene(scene()), edited);
}

TEST_F(Files, RestoredWorkAsksBeforeItReplacesANewerFile) {
    const auto path = file("a.vecgon", write_scene(scene()));
    drop(path);
    edit();
    start();
    std::filesystem::last_write_time(
        path, std::filesystem::last_write_time(path) + std::chrono::hours(1));
    click("Restore");
    ctrl('S');
    EXPECT_EQ(dialog_title(), "Replace a.vecgon?");
}

TEST_F(Files, AFileThatChangesOnDiskIsOfferedForReloading) {
    drop(file("level.wkt", triangle));
    EXPECT_FALSE(sandbox->poll());
    file("level.wkt", "POLYGON ((0 0, 400 0, 0 30, 0 0))");
    EXPECT_TRUE(sandbox->poll());
    wait();
    click("Reload");
    EXPECT_EQ(scene().items.at(0)->polygon().bounds().max.x, 400);
    EXPECT_FALSE(shows("Reload"));
}

TEST_F(Files, APasteIsPreviewedAndIsOneUndoStep) {
    clipboard = "a = [(0, 0), (4, 0), (0, 3)]\nb = [(9, 9), (8, 0), (7, 3)]";
    ctrl('V');
    EXPECT_THAT(dialog_title(), HasSubstr("2 items"));
    EXPECT_EQ(scene().items.size(), 3U);
    click("Paste");
    ASSERT_EQ(scene().items.size(), 5U);
    EXPECT_EQ(scene().items[4]->polygon().vertex(1), (Vec2{8, 0}));
    ctrl('Z');
    EXPECT_FALSE(ui().workspace.modified());
}

TEST_F(Files, ALevelsItemsAreFilteredAndItsOverlapsListed) {
    Scene level;
    for (int i = 0; i < 500; ++i)
        add_item(level, "tile " + std::to_string(i),
                 fixtures::box(static_cast<float>(i) * 10, 0, 10, 10));
    add_item(level, "Spike", fixtures::box(72, 2, 4, 20));
    drop(file("level.vecgon", write_scene(level)));
    EXPECT_FALSE(shows("Spike"));
    type_into("Filter", "spi");
    EXPECT_TRUE(shows("Spike"));
    click("tile 7 overlaps Spike");
    EXPECT_EQ(ui().selection().items, (std::vector<ItemId>{8, 501}));
}

TEST_F(Files, TheCanvasExportsAsSvg) {
    click("File");
    click("menu Export");
    click("menu Canvas as SVG…");
    type(folder.path_of("picture"));
    EXPECT_THAT(read_file(folder.path_of("picture.svg")).value_or(""), HasSubstr(">A overlaps B"));
}

}  // namespace vecgon::app
