// Locks the file that is its one argument, and waits to be killed.
#include "platform/desktop/desktop.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

int main(int argc, char** argv) try {
    using namespace vecgon::app;
    const Result<FileLock> lock = lock_file(start_process(argc, argv).at(0));
    if (lock) Sleep(INFINITE);
    return 1;
} catch (const std::exception&) {
    return 2;
}
