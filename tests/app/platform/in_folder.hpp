#pragma once

#include <gmock/gmock.h>

#include "app/support/folder.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

class InFolder : public testing::Test {
protected:
    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path)) {
            const std::u8string name = entry.path().filename().u8string();
            all.emplace_back(name.begin(), name.end());
        }
        return all;
    }

    ScratchFolder folder;
};

template <class Value>
std::string cause_of(const Result<Value>& result) {
    return result ? "no error" : result.error().cause;
}

}  // namespace vecgon::app
