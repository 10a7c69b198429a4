// These start the program itself, as a shell or a double click would.
#include "app/platform/in_folder.hpp"
#include "app/platform/windows/child.hpp"

namespace vecgon::app {

using testing::HasSubstr;
using windows::Handle;

class Commands : public InFolder {
protected:
    /// With every stream in a file. Sets `out` and `err`.
    DWORD run(const std::wstring& arguments, std::string_view input = "") {
        const auto open = [&](const char* name, std::string_view bytes) {
            return windows::open_patiently(windows::widen(streams.write(name, bytes)),
                                           GENERIC_READ | GENERIC_WRITE)
                .value();
        };
        const Handle files[] = {open("in", input), open("out", ""), open("err", "")};
        const DWORD status = Child(VECGON_PROGRAM, arguments, folder.path_of(""),
                                   {files[0].get(), files[1].get(), files[2].get()})
                                 .wait();
        out = read_file(streams.path_of("out")).value();
        err = read_file(streams.path_of("err")).value();
        return status;
    }

    ScratchFolder streams;
    std::string out, err;
};

TEST_F(Commands, ReadAndWriteBytesUnchanged) {
    // In text mode, the 0x1A of К in UTF-16 would end the input.
    const std::u16string text = u"\uFEFFК: [(1, 2), (3, 4)]\r\n";
    const std::string_view bytes(reinterpret_cast<const char*>(text.data()), 2 * text.size());
    EXPECT_EQ(run(L"convert - --to csv", bytes), 0U) << err;
    EXPECT_THAT(out, HasSubstr("К,"));
    EXPECT_THAT(out, testing::EndsWith("3,4\n"));
    EXPECT_EQ(out.find('\r'), std::string::npos);
}

TEST_F(Commands, ExpandWildcardsAndGiveTheirStatus) {
    folder.write("壁 1.wkt", "POLYGON ((0 0, 4 0, 4 4, 0 0))");
    EXPECT_EQ(run(L"check \"壁 1.wkt\""), 0U) << err;
    folder.write("-Стена.wkt", "POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))");
    EXPECT_EQ(run(L"check *.wkt"), 1U) << err;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("壁 1.wkt"), HasSubstr("-Стена.wkt")));
    EXPECT_EQ(run(L"check *.tmx"), 2U);
    EXPECT_THAT(err, HasSubstr("*.tmx: cannot open it"));
}

TEST_F(Commands, RefuseANameWithALoneSurrogate) {
    for (const wchar_t* line : {L"check a\xD800.wkt", L"check --json a\xD800.wkt"}) {
        EXPECT_EQ(run(line), 2U);
        EXPECT_THAT(out + err, HasSubstr("not valid Unicode"));
    }
}

TEST_F(Commands, FollowIncludesWithBackslashesAndDrives) {
    const std::string tiles =
        folder.write("плитки/壁.tsx",
                     "<tileset tilewidth='8' tileheight='8'><tile id='0'><objectgroup><object>"
                     "<polygon points='0,0 4,0 4,3'/></object></objectgroup></tile></tileset>");
    for (const std::string& source : {std::string(R"(..\плитки\壁.tsx)"), tiles}) {
        folder.write(
            "карты/a.tmx",
            "<map tilewidth='8' tileheight='8'><tileset firstgid='1' source='" + source +
                "'/><layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
        EXPECT_EQ(run(LR"(convert карты\a.tmx --to wkt)"), 0U) << err;
        EXPECT_THAT(out, testing::StartsWith("POLYGON"));
    }
}

TEST_F(Commands, NeverOverwriteAnImportedFileSpelledInAnotherCase) {
    const std::string path = folder.write("a.wkt", "POINT (1 2)");
    EXPECT_EQ(run(L"convert a.wkt --to csv -o A.WKT"), 2U);
    EXPECT_EQ(read_file(path), "POINT (1 2)");
}

/// This process gets a console of its own, in a code page that has no Cyrillic.
class AtAConsole : public InFolder {
protected:
    static constexpr UINT code_page = 437;

    void SetUp() override {
        FreeConsole();
        ASSERT_TRUE(AllocConsole() && SetConsoleOutputCP(code_page) && SetConsoleCP(code_page));
    }
    void TearDown() override { FreeConsole(); }

    static Handle console(const wchar_t* name) {
        return windows::open_handle(name, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING).value();
    }
    static std::string screen() {
        wchar_t cells[1000];
        DWORD count = 0;
        ReadConsoleOutputCharacterW(console(L"CONOUT$").get(), cells, 1000, {0, 0}, &count);
        return windows::narrow({cells, count});
    }
    static void type(std::wstring_view text) {
        for (const wchar_t unit : text) {
            INPUT_RECORD key{};
            key.EventType = KEY_EVENT;
            key.Event.KeyEvent = {TRUE, 1, WORD(unit == L'\r' ? VK_RETURN : 0), 0, {unit}, 0};
            DWORD count = 0;
            WriteConsoleInputW(console(L"CONIN$").get(), &key, 1, &count);
        }
    }
    [[nodiscard]] DWORD run(const std::wstring& arguments, HANDLE output = nullptr) const {
        return Child(VECGON_PROGRAM, arguments, folder.path_of(""), {nullptr, output, nullptr})
            .wait();
    }
};

TEST_F(AtAConsole, AnyScriptIsShownAndTheCodePageStays) {
    folder.write("a.txt", "Стена: [(1, 2), (3, 4)]");
    folder.write("b.txt", "Окно: [(1, 2), (3, 4)]");
    EXPECT_EQ(run(L"convert a.txt --to csv"), 0U);
    EXPECT_EQ(run(L"convert b.txt --to csv -o CON"), 0U);
    EXPECT_EQ(run(L"check Дверь"), 2U);
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Стена,"), HasSubstr("Окно,"),
                                         HasSubstr("Дверь: cannot open it")));
    EXPECT_EQ(GetConsoleOutputCP(), code_page);
}

TEST_F(AtAConsole, TypedTextIsReadWhileOutputIsRedirected) {
    const std::string path = folder.write("out", "");
    const Handle out = windows::open_patiently(windows::widen(path), GENERIC_WRITE).value();
    type(L"Стена: [(1, 2), (3, 4)]\r\x1A\r");
    EXPECT_EQ(run(L"convert - --to csv", out.get()), 0U) << screen();
    EXPECT_THAT(read_file(path).value(), HasSubstr("Стена,"));
}

TEST_F(AtAConsole, ABadFileIsReportedThereAndInNoMessageBox) {
    EXPECT_EQ(run(L"missing.vecgon"), 2U);
    EXPECT_THAT(screen(), HasSubstr("missing.vecgon: cannot open it"));
}

using DoubleClicked = InFolder;

TEST_F(DoubleClicked, ABadFileIsReportedInAMessageBox) {
    FreeConsole();
    Child child(VECGON_PROGRAM, L"Стена.vecgon", folder.path_of(""));
    HWND box = nullptr;
    ASSERT_TRUE(eventually([&] {
        DWORD process = 0;
        box = FindWindowW(L"#32770", L"vecgon");
        GetWindowThreadProcessId(box, &process);
        return process == child.id() && IsWindowVisible(box) != 0;
    }));
    constexpr int text_id = 0xFFFF;
    wchar_t text[200]{};
    SendDlgItemMessageW(box, text_id, WM_GETTEXT, std::size(text), reinterpret_cast<LPARAM>(text));
    EXPECT_THAT(windows::narrow(text), HasSubstr("Стена.vecgon: cannot open it"));
    PostMessageW(box, WM_CLOSE, 0, 0);
    EXPECT_EQ(child.wait(), 2U);
}

}  // namespace vecgon::app
