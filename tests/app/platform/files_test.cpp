// What holds on every system.
#include "app/platform/in_folder.hpp"

namespace vecgon::app {

using testing::UnorderedElementsAre;
using Disk = InFolder;

TEST_F(Disk, ASaveRemovesAbandonedTemporaryFilesButNotOneInUse) {
    const FileLock in_use = lock_file(folder.write(".vecgon-0.tmp", "live")).value();
    folder.write(".vecgon-1.tmp", "dead");
    folder.write(".vecgon-5.tmp", "dead");
    ASSERT_TRUE(write_file(folder.path_of("a"), "new"));
    EXPECT_THAT(names(), UnorderedElementsAre("a", ".vecgon-0.tmp"));
    EXPECT_EQ(read_file(folder.path_of(".vecgon-0.tmp")), "live");
}

TEST_F(Disk, EveryByteComesBackAsItWasWritten) {
    std::string bytes = "\r\n\n\x1A";
    for (int i = 0; i < 3'000'000; ++i) bytes += static_cast<char>(i % 251);
    for (const std::string& text : {bytes, std::string()}) {
        ASSERT_TRUE(write_file(folder.path_of("a"), text));
        EXPECT_EQ(std::filesystem::file_size(folder.native("a")), text.size());
        EXPECT_TRUE(read_file(folder.path_of("a")) == text);
    }
}

TEST_F(Disk, CommonErrorsAreInTheSameWords) {
    EXPECT_EQ(cause_of(read_file(folder.path_of("a"))),
              "cannot open it: No such file or directory");
    EXPECT_EQ(cause_of(read_file(folder.path_of(""))), "this is a folder");
    EXPECT_EQ(cause_of(write_file(folder.path_of("no/a"), "")),
              "cannot write it: No such file or directory");
    EXPECT_EQ(cause_of(write_file(folder.path_of(""), "")), "cannot write it: Is a directory");
    EXPECT_EQ(cause_of(list_folder(folder.path_of("no"))), "No such file or directory");
    EXPECT_THAT(names(), testing::IsEmpty());
}

TEST_F(Disk, AFileIsKnownUnderAnotherName) {
    const FilePath files[] = {folder.write("in/a", "same")};
    std::filesystem::create_hard_link(folder.native("in/a"), folder.native("link"));
    EXPECT_TRUE(is_one_of(folder.path_of("in/../in/a"), files));
    EXPECT_TRUE(is_one_of(folder.path_of("link"), files));
    EXPECT_FALSE(is_one_of(folder.write("b", "same"), files));
    EXPECT_FALSE(is_one_of(folder.path_of("missing"), files));
    EXPECT_EQ(real_path(folder.path_of("in/../in/no/b")),
              real_path(files[0]).parent() / "no" / "b");
}

TEST_F(Disk, ALockIsRefusedWhileItIsHeld) {
    FileLock lock = lock_file(folder.path_of("lock")).value();
    EXPECT_FALSE(lock_file(folder.path_of("lock")));
    lock.reset();
    EXPECT_TRUE(lock_file(folder.path_of("lock")));
}

TEST_F(Disk, ALockedFileCanBeReadAndRemoved) {
    const std::string path = folder.write("lock", "text");
    FileLock lock = lock_file(path).value();
    EXPECT_EQ(read_file(path), "text");
    remove_file(path);
    lock.reset();
    EXPECT_THAT(names(), testing::IsEmpty());
}

TEST_F(Disk, NamesInAnyScriptAreWrittenListedAndRead) {
    for (const char* name : {"Стена", "壁", "🧱 é"}) {
        const FilePath inner = FilePath(folder.path_of("")) / name;
        const FilePath path = (inner / name).with_extension(".wkt");
        ASSERT_TRUE(make_private_folder(inner) && write_file(path, "text"));
        EXPECT_EQ(list_folder(inner), std::vector{path});
        EXPECT_EQ(path.stem(), name);
        EXPECT_EQ(read_file(path), "text");
    }
    EXPECT_THAT(names(), UnorderedElementsAre("Стена", "壁", "🧱 é"));
}

}  // namespace vecgon::app
