#pragma once

#include "base/error.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// For each layer id, zero included: whether that layer or one above it has the flag.
std::vector<bool> inherited(const Scene&, bool SceneLayer::* flag);
/// For each layer id: whether it is this layer or one below it.
std::vector<bool> subtree_of(const Scene&, LayerId);
/// Given a mark for each layer id, also marks every layer above a marked one.
void mark_ancestors(std::span<const SceneLayer>, std::vector<bool>& marks);
/// Tells whether an item is locked, by itself or by a layer.
class Locks {
public:
    explicit Locks(const Scene& scene) : layers_(inherited(scene, &SceneLayer::locked)) {}
    bool operator()(const ItemHeader& item) const { return item.locked || layers_[item.layer]; }

private:
    std::vector<bool> layers_;
};

/// Such as "World/Ground". Empty for zero.
std::string layer_path(const Scene&, LayerId);

/// Hides or shows its items. Those in a layer that is hidden by itself stay hidden.
void set_layer_hidden(Scene&, LayerId, bool hidden);
/// Removes the items that are in none of these layers, which go by name or by path.
Result<void> keep_layers(Scene&, std::span<const std::string> names);
/// For each of the other scene's layer ids, this scene's layer of the same path. Those that its
/// items need are added.
std::vector<LayerId> merge_layers(Scene&, const Scene& other);

}  // namespace vecgon::app
