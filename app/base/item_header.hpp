#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/body.hpp"
#include "base/field.hpp"

namespace vecgon::app {

/// Tells items apart while a scene is open. Never zero, and never saved.
using ItemId = std::uint32_t;

/// One more than an index into a scene's layers. Zero is no layer.
using LayerId = std::uint16_t;

/// Past every item's id.
inline constexpr ItemId first_layer_hue = 1U << 31U;
constexpr ItemId hue_of_layer(LayerId layer) { return first_layer_hue + layer; }

/// The first is for an item that has none chosen. The rest are a theme's `items`, in order.
inline constexpr std::array<Option, 9> item_colors{{
    {"automatic", "Automatic"},
    {"blue", "Blue"},
    {"teal", "Teal"},
    {"violet", "Violet"},
    {"lime", "Lime"},
    {"sand", "Sand"},
    {"silver", "Silver"},
    {"sky", "Sky"},
    {"plum", "Plum"},
}};

/// What every item has, whatever its kind.
struct ItemHeader {
    ItemId id = 0;
    std::string name;
    bool visible = true;  ///< A hidden item takes no part in analysis or motion.
    LayerId layer = 0;
    BodyPtr body{};
    /// What tells it apart among a level's long or repeated names. Empty if the name does.
    std::string short_name{};
    bool locked = false;     ///< It cannot be picked on the canvas.
    std::uint8_t color = 0;  ///< Among `item_colors`.
    /// The one that it has while that is automatic, so that it differs from its neighbours'.
    std::uint8_t usual_color = 0;

    void set_name(std::string next) {
        name = std::move(next);
        short_name.clear();
    }
    [[nodiscard]] std::string label() const { return short_name.empty() ? name : short_name; }
    /// For `Theme::of`. The items of a layer share a colour.
    [[nodiscard]] ItemId hue() const {
        if (color != 0) return color;
        return layer != 0 ? hue_of_layer(layer) : usual_color != 0 ? usual_color : id;
    }
};

/// Those that every kind has, besides its name and whether it is visible.
inline Fields header_fields(ItemHeader& item) {
    return {Field{"colour", "Colour", Choice{&item.color, item_colors}, ""}.since(2),
            Field{"locked", "Locked", &item.locked, ""}.since(2)};
}

}  // namespace vecgon::app
