#include "platform/windows/names.hpp"

#include "app/platform/in_folder.hpp"
#include "platform/desktop/desktop.hpp"
#include "platform/windows/wildcards.hpp"

namespace vecgon::app {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using Names = InFolder;

TEST(WindowsPath, ARootIsAbsoluteAndIsItsOwnParent) {
    for (const FilePath root : {R"(C:\)", "c:/", R"(\\server\share\)", "//server/share/",
                                R"(\\?\C:\)", R"(\\?\UNC\server\share\)"}) {
        SCOPED_TRACE(root.text());
        EXPECT_TRUE(root.is_absolute());
        EXPECT_EQ(root.parent(), root);
        EXPECT_EQ(root.filename(), "");
        EXPECT_EQ((root / "a").text(), root.text() + "a");
        EXPECT_EQ((root / "a").parent(), root);
        EXPECT_EQ((root / "a/b").without_root().text(), "a/b");
    }
    for (const FilePath path : {"C:a", R"(\a)", "/a", "a", ""}) EXPECT_FALSE(path.is_absolute());
}

TEST(WindowsPath, EitherSlashSeparates) {
    const FilePath path = R"(C:\my.maps/level\one.tmx)";
    EXPECT_EQ(path.filename(), "one.tmx");
    EXPECT_EQ(path.stem(), "one");
    EXPECT_EQ(path.parent().extension(), "");
    EXPECT_EQ(path.parent().parent().text(), R"(C:\my.maps)");
    EXPECT_EQ(FilePath("C:one.tmx").filename(), "one.tmx");
}

TEST(WindowsPath, ADriveOrARootInANameReplacesTheFolders) {
    const auto join = [](const FilePath& folder, const char* name) {
        return (folder / name).text();
    };
    EXPECT_EQ(join(R"(C:\maps)", "a"), R"(C:\maps\a)");
    EXPECT_EQ(join("game/maps", "a"), "game/maps/a");
    EXPECT_EQ(join("C:", "a"), "C:a");
    EXPECT_EQ(join(R"(C:\maps)", "D:/a"), "D:/a");
    EXPECT_EQ(join(R"(C:\maps)", R"(\a)"), R"(C:\a)");
    EXPECT_EQ(join(R"(C:\maps)", R"(\\server\share\a)"), R"(\\server\share\a)");
    EXPECT_EQ(join(R"(\\server\share)", "a"), R"(\\server\share\a)");
    EXPECT_EQ(absolute_path("//server/share/a/../b").text(), R"(\\server\share\b)");
}

TEST_F(Names, OneThatIsNotUnicodeIsAnErrorAndNeverAnotherFile) {
    folder.write("caf\uFFFD", "another");
    for (const std::string& name : {std::string("caf\xE9"), windows::narrow(L"caf\xD800")}) {
        const FilePath path = FilePath(folder.path_of("")) / name;
        EXPECT_EQ(path.with_extension(".a").stem(), name);
        EXPECT_THAT(cause_of(read_file(path)), HasSubstr("not valid Unicode"));
        EXPECT_THAT(cause_of(write_file(path, "")), HasSubstr("not valid Unicode"));
        EXPECT_THAT(cause_of(list_folder(path)), HasSubstr("not valid Unicode"));
        EXPECT_THAT(cause_of(lock_file(path)), HasSubstr("not valid Unicode"));
        EXPECT_THAT(cause_of(make_private_folder(path)), HasSubstr("not valid Unicode"));
        EXPECT_FALSE(file_info(path));
        EXPECT_EQ(real_path(path).filename(), name);
        remove_file(path);
    }
    EXPECT_EQ(read_file(folder.path_of("caf\uFFFD")), "another");
}

TEST_F(Names, OneThatWindowsForbidsIsAnError) {
    const std::string path = folder.write("a", "old");
    EXPECT_THAT(cause_of(write_file(path + '\0' + "b", "")), HasSubstr("no such name"));
    EXPECT_THAT(cause_of(write_file(path + "<b", "")), HasSubstr("no such name"));
    EXPECT_EQ(read_file(path), "old");
    EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Names, ALongOneWorks) {
    const FilePath outer = folder.path_of(std::string(200, 'a'));
    const FilePath inner = outer / std::string(200, 'b'), path = inner / "c";
    EXPECT_THAT(windows::narrow(windows::native_name(path).value()),
                testing::StartsWith(R"(\\?\)"));
    ASSERT_TRUE(make_private_folder(inner) && write_file(path, "old") && write_file(path, "new"));
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(list_folder(inner), std::vector{path});
    EXPECT_EQ(absolute_path(path), path);
    remove_file(path);
    for (const FilePath& made : {inner, outer})
        EXPECT_TRUE(RemoveDirectoryW(windows::native_name(made)->c_str()));
}

TEST_F(Names, WildcardsGiveWhatAShellWould) {
    for (const char* name : {"b.tmx", "A.TMX", "c.tmx_old", ".d.tmx", "🧱.tmx", "Стена.wkt",
                             "in/e.tmx", "on/f.tmx", "up/f.wkt"})
        folder.write(name, "");
    const auto expanded = [&](const char* pattern) {
        const std::string front = folder.path_of("");
        std::vector<std::string> found = windows::expand_wildcards(front + pattern);
        for (std::string& name : found) name.erase(0, front.size());
        return found;
    };
    EXPECT_THAT(expanded("*.tmx"), ElementsAre("A.TMX", "b.tmx", "🧱.tmx"));
    EXPECT_THAT(expanded("?.t*x"), ElementsAre("A.TMX", "b.tmx", "🧱.tmx"));
    EXPECT_THAT(expanded(".*"), ElementsAre(".d.tmx"));
    EXPECT_THAT(expanded("сТ*"), ElementsAre("Стена.wkt"));
    EXPECT_THAT(expanded(R"(*\*.tmx)"), ElementsAre(R"(in\e.tmx)", R"(on\f.tmx)"));
    EXPECT_THAT(expanded("?n/f.tmx"), ElementsAre(R"(on\f.tmx)"));
    EXPECT_THAT(expanded("*.csv"), ElementsAre("*.csv"));
    EXPECT_THAT(windows::expand_wildcards(R"(\\?\C:\a)"), ElementsAre(R"(\\?\C:\a)"));
}

TEST(SystemPaths, AreInTheProfile) {
    const auto variable = [](const wchar_t* name) { return windows::narrow(_wgetenv(name)); };
    SetEnvironmentVariableW(L"VECGON_FONT", L"C:\\字.ttf");
    const SystemPaths paths = system_paths();
    SetEnvironmentVariableW(L"VECGON_FONT", nullptr);
    EXPECT_EQ(paths.home.text(), variable(L"USERPROFILE"));
    EXPECT_EQ(paths.settings.text(), variable(L"APPDATA") + R"(\vecgon)");
    EXPECT_EQ(paths.unsaved_work.text(), variable(L"LOCALAPPDATA") + R"(\vecgon\recovery)");
    EXPECT_EQ(paths.font.text(), R"(C:\字.ttf)");
    EXPECT_THAT(paths.drives, Contains(variable(L"SystemDrive") + '\\'));
    EXPECT_TRUE(system_paths().font.empty());
}

TEST(Fonts, TheScriptsOwnComesFirstInBothFolders) {
    const std::vector<FontFile> korean = fonts_that_may_have(U'한');
    EXPECT_THAT(korean.at(0).path.text(), EndsWith(R"(\Fonts\malgun.ttf)"));
    EXPECT_THAT(korean.at(1).path.text(), EndsWith(R"(\Local\Microsoft\Windows\Fonts\malgun.ttf)"));
    EXPECT_EQ(fonts_that_may_have(U'か').at(0).path.filename(), "YuGothM.ttc");
    EXPECT_EQ(fonts_that_may_have(U'ש').at(0).path.filename(), "segoeui.ttf");
}

}  // namespace vecgon::app
