#pragma once

#include "items/item.hpp"

namespace vecgon::app {

/// Null for an item of another kind. The program has no such thing: it asks what roles a kind has.
template <class K>
const K* as(const Item& item) {
    return std::get_if<K>(&item.content);
}

}  // namespace vecgon::app
