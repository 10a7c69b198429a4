#include "scene/layers.hpp"

#include <map>

#include "base/limits.hpp"
#include "base/notes.hpp"

namespace vecgon::app {

std::vector<bool> inherited(const Scene& scene, bool SceneLayer::* flag) {
    std::vector<bool> has{false};
    for (const SceneLayer& layer : scene.layers) has.push_back(layer.*flag || has[layer.parent]);
    return has;
}

std::vector<bool> subtree_of(const Scene& scene, LayerId root) {
    std::vector<bool> within{false};
    for (const SceneLayer& layer : scene.layers)
        within.push_back(within.size() == root || within[layer.parent]);
    return within;
}

void mark_ancestors(std::span<const SceneLayer> layers, std::vector<bool>& marks) {
    for (std::size_t id = layers.size(); id > 0; --id) {
        if (marks[id]) marks[layers[id - 1].parent] = true;
    }
}

std::string layer_path(const Scene& scene, LayerId id) {
    std::string path;
    for (; id != 0 && path.size() < max_name_bytes; id = scene.layers[id - 1U].parent)
        path.insert(0, scene.layers[id - 1U].name + (path.empty() ? "" : "/"));
    return path;
}

void set_layer_hidden(Scene& scene, LayerId id, bool hidden) {
    scene.layers[id - 1U].hidden = hidden;
    const std::vector<bool> within = subtree_of(scene, id);
    const std::vector<bool> unseen = inherited(scene, &SceneLayer::hidden);
    std::vector<ItemId> changed;
    for (const ItemPtr& item : scene.items) {
        if (within[item->layer] && item->visible == unseen[item->layer])
            changed.push_back(item->id);
    }
    edit_items(scene, changed, [](Item& item) { item.visible = !item.visible; });
}

Result<void> keep_layers(Scene& scene, std::span<const std::string> names) {
    std::vector<std::string> paths;
    std::vector<bool> kept{false};
    for (const SceneLayer& layer : scene.layers) {
        paths.push_back(layer_path(scene, static_cast<LayerId>(kept.size())));
        kept.push_back(kept[layer.parent] || std::ranges::count(names, layer.name) > 0 ||
                       std::ranges::count(names, paths.back()) > 0);
    }
    for (const std::string& name : names) {
        if (std::ranges::count(paths, name) +
                std::ranges::count(scene.layers, name, &SceneLayer::name) ==
            0)
            return tl::unexpected(Error{"there is no layer " + in_quotes(name) +
                                        " with shapes; it has " +
                                        (paths.empty() ? "none" : quoted_list(paths))});
    }
    std::erase_if(scene.items, [&](const ItemPtr& item) { return !kept[item->layer]; });
    return {};
}

std::vector<LayerId> merge_layers(Scene& scene, const Scene& other) {
    std::vector<bool> needed(other.layers.size() + 1);
    for (const ItemPtr& item : other.items) needed[item->layer] = true;
    mark_ancestors(other.layers, needed);
    std::map<std::pair<LayerId, std::string>, LayerId> known;
    for (std::size_t i = 0; i < scene.layers.size(); ++i)
        known.try_emplace({scene.layers[i].parent, scene.layers[i].name},
                          static_cast<LayerId>(i + 1));
    std::vector<LayerId> ids{0};
    for (SceneLayer layer : other.layers) {
        layer.parent = ids[layer.parent];
        if (const auto found = known.find({layer.parent, layer.name}); found != known.end()) {
            ids.push_back(found->second);
        } else if (needed[ids.size()] && scene.layers.size() < max_layers) {
            scene.layers.push_back(std::move(layer));
            ids.push_back(static_cast<LayerId>(scene.layers.size()));
        } else {
            ids.push_back(layer.parent);
        }
    }
    return ids;
}

}  // namespace vecgon::app
