#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include "app/platform/in_folder.hpp"

namespace vecgon::app {
namespace {

using testing::UnorderedElementsAre;

constexpr uid_t someone = 61001, someone_else = 61002;

/// The status that `waitpid` gives for a child process that runs `work`.
int in_child(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void limit_file_size(rlim_t bytes) {
    const rlimit limit{bytes, bytes}, none{};
    setrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_CORE, &none);
}

}  // namespace

class WriteFile : public InFolder {
protected:
    static std::tuple<uid_t, gid_t, mode_t> ownership_of(const std::string& path) {
        struct stat status{};
        stat(path.c_str(), &status);
        return {status.st_uid, status.st_gid, status.st_mode & 07777U};
    }
};

TEST_F(WriteFile, AppendsToAStandardOutputThatTheShellOpenedToAppend) {
    const std::string log = folder.write("log", "old\n");
    std::filesystem::create_symlink("/dev/stdout", folder.path / "link");
    const auto write_thrice = [&] {
        dup2(open(log.c_str(), O_WRONLY | O_APPEND), 1);
        return write_file("/dev/stdout", "a\n") && write_file("/dev/fd/1", "b\n") &&
               write_file(folder.path_of("link"), "c\n");
    };
    EXPECT_EQ(in_child(write_thrice), 0);
    EXPECT_EQ(read_file(log), "old\na\nb\nc\n");
}

TEST_F(WriteFile, GoesThroughLinksEvenIfTheyDangle) {
    std::filesystem::create_directory(folder.path / "in");
    std::filesystem::create_symlink("in/second", folder.path / "first");
    std::filesystem::create_symlink("../real", folder.path / "in/second");
    for (const char* text : {"made", "replaced"}) {
        ASSERT_TRUE(write_file(folder.path_of("first"), text));
        EXPECT_EQ(read_file(folder.path_of("real")), text);
        EXPECT_TRUE(is_symlink(folder.path / "first") && is_symlink(folder.path / "in/second"));
    }
}

TEST_F(WriteFile, RefusesALoopOfLinksAndLeavesIt) {
    std::filesystem::create_symlink("loop", folder.path / "loop");
    EXPECT_FALSE(write_file(folder.path_of("loop"), "x"));
    EXPECT_TRUE(is_symlink(folder.path / "loop"));
}

TEST_F(WriteFile, KeepsThePermissions) {
    const std::string path = folder.write("a", "old");
    chmod(path.c_str(), 0640);
    const auto before = ownership_of(path);
    ASSERT_TRUE(write_file(path, "new"));
    EXPECT_EQ(ownership_of(path), before);
    EXPECT_THAT(names(), UnorderedElementsAre("a"));
}

TEST_F(WriteFile, KeepsTheOwnerWhoeverWritesAndTheOldTextOnAFullDisk) {
    const std::string path = folder.write("a", "old");
    if (chown(path.c_str(), someone, someone) != 0)
        GTEST_SKIP() << "Only root can give a file away.";
    chmod(path.c_str(), 0666);
    chmod(folder.path.c_str(), 0777);
    const auto before = ownership_of(path);
    ASSERT_TRUE(write_file(path, "by root"));
    EXPECT_EQ(ownership_of(path), before);

    const auto as_another = [&](const std::string& text) {
        return in_child([&] {
            (void)std::signal(SIGXFSZ, SIG_IGN);
            limit_file_size(100);
            return setgid(someone_else) == 0 && setuid(someone_else) == 0 && write_file(path, text);
        });
    };
    for (const char* text : {"longer, by another", "short"}) {
        EXPECT_EQ(as_another(text), 0);
        EXPECT_EQ(read_file(path), text);
    }
    EXPECT_NE(as_another(std::string(200, 'x')), 0);
    EXPECT_EQ(read_file(path), "short");
    EXPECT_EQ(ownership_of(path), before);
    EXPECT_THAT(names(), UnorderedElementsAre("a"));
}

TEST_F(WriteFile, WhenKilledLeavesTheOldFileAndNothingThatOutlastsTheNextSave) {
    const std::string path = folder.write("a", "old");
    const int status = in_child([&] {
        // Left to itself, the signal for a file that is too long kills the process in mid-write.
        limit_file_size(100);
        return write_file(path, std::string(200, 'x')).has_value();
    });
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_EQ(read_file(path), "old");
    ASSERT_TRUE(write_file(folder.path_of("b"), "new"));
    EXPECT_THAT(names(), UnorderedElementsAre("a", "b"));
}

TEST_F(WriteFile, TakesANameThatIsNotUtf8) {
    // Latin-1, which an old disk may hold.
    const char* name = "caf\xE9";
    const FilePath inner = FilePath(folder.path_of("")) / name;
    const FilePath path = (inner / name).with_extension(".wkt");
    ASSERT_TRUE(make_private_folder(inner) && write_file(path, "text"));
    EXPECT_EQ(list_folder(inner), std::vector{path});
    EXPECT_EQ(path.stem(), name);
    EXPECT_EQ(read_file(path), "text");
}

TEST(FilePath, IsSpelledAsTheStandardLibrarySpellsIt) {
    const char* const names[] = {"",      ".",    "..",     "/",    "a",     "/a",
                                 "a/",    "a//b", "a/b/",   ".a",   "a.",    "a.b.c",
                                 "a.b/c", "a/..", "a/.b.c", "C:/a", "a\\b.c"};
    for (const char* name : names) {
        SCOPED_TRACE(name);
        const FilePath ours = name;
        const std::filesystem::path theirs = name;
        EXPECT_EQ(ours.is_absolute(), theirs.is_absolute());
        EXPECT_EQ(ours.filename(), theirs.filename().string());
        EXPECT_EQ(ours.stem(), theirs.stem().string());
        EXPECT_EQ(ours.extension(), theirs.extension().string());
        EXPECT_EQ(ours.parent().text(), theirs.parent_path().string());
        EXPECT_EQ(ours.without_root().text(), theirs.relative_path().string());
        for (const char* extension : {"", "x", ".x"}) {
            EXPECT_EQ(ours.with_extension(extension).text(),
                      std::filesystem::path(name).replace_extension(extension).string());
        }
        for (const char* other : names) EXPECT_EQ((ours / other).text(), (theirs / other).string());
    }
}

}  // namespace vecgon::app
