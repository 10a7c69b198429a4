#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "base/limits.hpp"
#include "formats/document.hpp"
#include "formats/readers/source.hpp"

namespace vecgon::app {

using OfferId = std::uint16_t;

/// Gathers what a reader finds of a level besides its shapes.
class LevelDraft {
public:
    explicit LevelDraft(const ReadOptions& options) : options_(options) {}

    /// The same name and parent give the same layer. Past the limit, it is the parent. Layers in
    /// which nothing is put are dropped.
    LayerId layer(std::string_view name, LayerId parent = 0, bool hidden = false);

    /// `part` is the text that defines a shape, within the source's.
    SourceId cite(const Source&, std::string_view part, Spelling, const BoxPlacing& = {});
    /// For a shape that cannot be written back. `why` is a clause, such as "it is a circle".
    SourceId cite_fixed(const Source&, std::string_view part,
                        std::string_view why = "only Tiled's and Godot's files are written back");

    /// Notes that something without a collision shape could be made solid under this name. Empty
    /// if this read has no use for its shape.
    std::optional<OfferId> offer(std::string_view name, bool is_property);

    [[nodiscard]] bool for_window() const { return options_.for_window; }
    /// Null if it is not for a window, or the file is missing, unreadable or past the limits.
    ImagePtr image(const FilePath&);
    /// `frame` takes the part's pixels, from its top left corner, to the world.
    void add_sprite(LayerId, const ImagePtr&, const Rect& part, const Affine& frame,
                    double opacity = 1);

    /// Whether a window has something to show, even with no shape.
    [[nodiscard]] bool has_art() const { return sprites_ > 0; }
    [[nodiscard]] std::vector<Offer>& offers() { return level_.offers; }
    [[nodiscard]] std::vector<ImportedShape>& shapes() { return level_.shapes; }

    /// Drops the layers that hold nothing. Gives the new id for each old one.
    std::vector<LayerId> keep_layers(std::vector<bool> used);
    /// Gives the scene its layers and its level, if there is any of that.
    void finish(Scene&, const FilePath& opened);

private:
    void number_lines();

    const ReadOptions& options_;
    ImportedLevel level_;
    std::vector<SceneLayer> layers_;
    std::map<std::pair<LayerId, std::string>, LayerId> layer_ids_;
    std::vector<const Source*> texts_;  ///< One for each of the level's files.
    std::map<const Source*, std::uint32_t> file_ids_;
    std::map<std::string, OfferId, std::less<>> offer_ids_;
    std::map<std::string, ImagePtr> images_;
    std::size_t pixels_left_ = max_document_pixels, sprites_ = 0;
};

}  // namespace vecgon::app
