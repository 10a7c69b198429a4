#pragma once

#include "app/support/folder.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace vecgon::app {

/// A pipe's name, on which nothing is ever written.
struct NamedPipe {
#ifdef _WIN32
    std::string name = R"(\\.\pipe\vecgon-unused)";
#else
    NamedPipe() { mkfifo(name.c_str(), 0600); }

    ScratchFolder folder;
    std::string name = folder.path_of("pipe");
#endif
};

}  // namespace vecgon::app
