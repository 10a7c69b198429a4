#pragma once

#include <string>

#include <gmock/gmock.h>

#include "app/support/folder.hpp"
#include "app/support/item_as.hpp"
#include "base/outline.hpp"
#include "core/support/printing.hpp"
#include "formats/document.hpp"

namespace vecgon::app {

/// A shape's world vertices, or a probe's position.
inline Rings rings_in(const Item& item) {
    const auto* probe = as<Probe>(item);
    return probe != nullptr ? Rings{{probe->position}} : world_rings(item.polygon());
}

inline Scene scene_from(std::string_view text) {
    Result<Document> document = read_document(text, "clipboard");
    EXPECT_TRUE(document) << document.error().text();
    return document ? std::move(document->scene) : Scene{};
}

/// The error's text, or "opened".
inline std::string refusal_of(const Result<Document>& document) {
    return document ? "opened" : document.error().text();
}

}  // namespace vecgon::app
