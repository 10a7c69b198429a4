#include <future>

#include "app/platform/in_folder.hpp"
#include "app/platform/windows/child.hpp"
#include "platform/windows/overwrite.hpp"

#include <sddl.h>

namespace vecgon::app {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;
using windows::Handle;
using windows::widen;

class Saving : public InFolder {
protected:
    /// As a virus scanner might hold it.
    [[nodiscard]] Handle held(DWORD share) const {
        return windows::open_handle(wide, GENERIC_READ, OPEN_EXISTING, 0, share).value();
    }

    static std::string security_of(const std::wstring& name) {
        constexpr DWORD parts =
            OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
        std::vector<char> security(1U << 16U);
        DWORD size = 0;
        wchar_t* text = nullptr;
        EXPECT_TRUE(GetFileSecurityW(name.c_str(), parts, security.data(), 1U << 16U, &size));
        EXPECT_TRUE(ConvertSecurityDescriptorToStringSecurityDescriptorW(
            security.data(), SDDL_REVISION_1, parts, &text, nullptr));
        return windows::narrow(windows::Local<wchar_t>(text).get());
    }

    const std::string path = folder.write("a", "old");
    const std::wstring wide = widen(path);
};

TEST_F(Saving, KeepsTheAccessList) {
    const std::string inherited = security_of(wide);
    // The owner alone. Wine would cut a list that is wider than the folder's down to its umask.
    const std::string user = inherited.substr(2, inherited.find("G:") - 2);
    PSECURITY_DESCRIPTOR security = nullptr;
    ASSERT_TRUE(ConvertStringSecurityDescriptorToSecurityDescriptorW(
        widen("D:P(A;;FA;;;" + user + ")").c_str(), SDDL_REVISION_1, &security, nullptr));
    const windows::Local<void> owner(security);
    ASSERT_TRUE(SetFileSecurityW(wide.c_str(), DACL_SECURITY_INFORMATION, security));
    const std::string before = security_of(wide);
    ASSERT_NE(before, inherited);
    ASSERT_TRUE(write_file(path, "new"));
    EXPECT_EQ(security_of(wide), before);
    EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Saving, KeepsTheAttributes) {
    constexpr DWORD marks = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    ASSERT_TRUE(SetFileAttributesW(wide.c_str(), marks));
    if ((GetFileAttributesW(wide.c_str()) & marks) != marks)
        GTEST_SKIP() << "This drive keeps no attributes.";
    ASSERT_TRUE(write_file(path, "new"));
    EXPECT_EQ(GetFileAttributesW(wide.c_str()) & marks, marks);
    EXPECT_EQ(read_file(path), "new");
}

TEST_F(Saving, DoesNotHideAFileThatWasNotHidden) {
    ASSERT_TRUE(write_file(path, "new") && write_file(folder.path_of("b"), "new"));
    for (const char* name : {"a", "b"})
        EXPECT_EQ(GetFileAttributesW(folder.native(name).c_str()) & FILE_ATTRIBUTE_HIDDEN, 0U);
}

TEST_F(Saving, RefusesAReadOnlyFile) {
    ASSERT_TRUE(SetFileAttributesW(wide.c_str(), FILE_ATTRIBUTE_READONLY));
    EXPECT_EQ(cause_of(write_file(path, "new")), "cannot write it: It is read-only");
    SetFileAttributesW(wide.c_str(), FILE_ATTRIBUTE_NORMAL);
    EXPECT_EQ(read_file(path), "old");
    EXPECT_THAT(names(), ElementsAre("a"));
}

TEST_F(Saving, GoesThroughLinksEvenIfTheyDangle) {
    const std::wstring link = folder.native("link");
    CreateSymbolicLinkW(link.c_str(), L"real", SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE);
    if (GetFileAttributesW(link.c_str()) == INVALID_FILE_ATTRIBUTES)
        GTEST_SKIP() << "No symbolic link can be made here.";
    for (const char* text : {"made", "replaced"}) {
        ASSERT_TRUE(write_file(folder.path_of("link"), text));
        EXPECT_EQ(read_file(folder.path_of("real")), text);
        EXPECT_NE(GetFileAttributesW(link.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT, 0U);
    }
}

TEST_F(Saving, WaitsForAProgramThatBrieflyHasTheFileOpen) {
    // The first stops the opening, and the second only the renaming.
    for (const DWORD share : {DWORD{FILE_SHARE_READ}, DWORD{FILE_SHARE_READ | FILE_SHARE_WRITE}}) {
        const std::string text = std::to_string(share);
        Handle scanner = held(share);
        auto saved = std::async(std::launch::async, [&] { return write_file(path, text); });
        EXPECT_EQ(saved.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
        scanner = {};
        EXPECT_EQ(cause_of(saved.get()), "no error");
        EXPECT_EQ(read_file(path), text);
    }
}

TEST_F(Saving, GivesUpOnAProgramThatKeepsTheFileOpenAndLeavesItWhole) {
    for (const DWORD share : {DWORD{FILE_SHARE_READ}, DWORD{FILE_SHARE_READ | FILE_SHARE_WRITE}}) {
        const Handle editor = held(share);
        EXPECT_EQ(cause_of(write_file(path, "new")),
                  "cannot write it: Another program has it open");
        EXPECT_EQ(read_file(path), "old");
        EXPECT_THAT(names(), ElementsAre("a"));
    }
}

TEST_F(Saving, WhenKilledLeavesTheOldFileAndNothingThatOutlastsTheNextSave) {
    folder.write("in.wkt", "POINT (1 2)");
    {
        // This holds it up between writing and renaming.
        const Handle editor = held(FILE_SHARE_READ | FILE_SHARE_WRITE);
        Child child(VECGON_PROGRAM, L"convert in.wkt --to wkt -o a", folder.path_of(""));
        ASSERT_TRUE(eventually(
            [&] { return read_file(folder.path_of(".vecgon-0.tmp")) == "POINT (1 2)\n"; }));
        ASSERT_EQ(child.kill(), Child::killed);
    }
    EXPECT_EQ(read_file(path), "old");
    ASSERT_THAT(names(), UnorderedElementsAre("a", "in.wkt", ".vecgon-0.tmp"));
    ASSERT_TRUE(write_file(folder.path_of("b"), "new"));
    EXPECT_THAT(names(), UnorderedElementsAre("a", "b", "in.wkt"));
}

TEST_F(Saving, PassesOverAFolderThatHasATemporaryFilesName) {
    folder.write(".vecgon-0.tmp/kept", "");
    ASSERT_EQ(cause_of(write_file(path, "new")), "no error");
    EXPECT_THAT(names(), UnorderedElementsAre("a", ".vecgon-0.tmp"));
}

TEST_F(Saving, InPlaceLengthensAndShortens) {
    for (const char* text : {"longer than before", "short", ""}) {
        EXPECT_FALSE(windows::overwrite(windows::open_patiently(wide, GENERIC_WRITE)->get(), text));
        EXPECT_EQ(read_file(path), text);
    }
}

TEST_F(Saving, WritesToNulAndToAPipeAsTheyStand) {
    EXPECT_EQ(cause_of(write_file("NUL", "text")), "no error");
    EXPECT_EQ(cause_of(read_file("nul")), "this is not a regular file");

    const std::string name = R"(\\.\pipe\vecgon-)" + std::to_string(GetCurrentProcessId());
    const Handle pipe(CreateNamedPipeW(widen(name).c_str(), PIPE_ACCESS_INBOUND, PIPE_TYPE_BYTE, 1,
                                       4096, 4096, 0, nullptr));
    // It takes one client, so asking about it must not open it.
    const FilePath files[] = {path};
    EXPECT_FALSE(is_folder(name) || is_one_of(name, files) || read_file(name));
    ASSERT_EQ(cause_of(write_file(name, "a\n")), "no error");
    char bytes[8];
    DWORD count = 0;
    ASSERT_TRUE(ReadFile(pipe.get(), bytes, sizeof bytes, &count, nullptr));
    EXPECT_EQ(std::string(bytes, count), "a\n");
}

TEST_F(Saving, APrivateFolderLetsInNoOtherUser) {
    ASSERT_TRUE(make_private_folder(folder.path_of("own")));
    const std::string security = security_of(folder.native("own"));
    EXPECT_THAT(security, HasSubstr("D:"));
    for (const char* group : {";WD)", ";BU)", ";AU)"})
        EXPECT_THAT(security, testing::Not(HasSubstr(group)));
    EXPECT_TRUE(write_file(folder.path_of("own/a"), "text"));
}

TEST_F(Saving, ALockDiesWithItsProcess) {
    Child child(VECGON_LOCKER, L"lock", folder.path_of(""));
    ASSERT_TRUE(eventually([&] { return file_info(folder.path_of("lock")).has_value(); }));
    EXPECT_FALSE(lock_file(folder.path_of("lock")));
    ASSERT_EQ(child.kill(), Child::killed);
    EXPECT_TRUE(eventually([&] { return lock_file(folder.path_of("lock")).has_value(); }));
}

TEST(WindowsErrors, AreOneLineOfEnglishOrElseANumber) {
    EXPECT_THAT(windows::error_of(ERROR_CRC).message(), HasSubstr("error"));
    EXPECT_EQ(windows::error_of(ERROR_CRC).message().find_first_of("\r\n"), std::string::npos);
    EXPECT_EQ(windows::error_of(65432).message(), "Windows error 65432");
    EXPECT_TRUE(windows::error_of(ERROR_SUCCESS));
}

}  // namespace vecgon::app
