#include "formats/worker_message.hpp"

#include <cstring>
#include <map>

namespace vecgon::app {
namespace {

/// Packs or unpacks, so that one list of members serves both.
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string_view packed) : rest_(packed), unpacks_(true) {}

    std::string bytes;

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

private:
    void copy(void* data, std::size_t size) {
        if (size == 0) return;
        if (unpacks_) {
            std::memcpy(data, rest_.data(), size);
            rest_.remove_prefix(size);
        } else {
            bytes.append(static_cast<const char*>(data), size);
        }
    }

    template <class Plain>
        requires std::is_trivially_copyable_v<Plain>
    void pass(Plain& value) {
        copy(&value, sizeof value);
    }

    template <class List>
        requires requires(List list) { list.resize(0); }
    void pass(List& list) {
        std::size_t size = list.size();
        pass(size);
        list.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
            copy(list.data(), size * sizeof(list[0]));
        } else {
            for (auto& each : list) pass(each);
        }
    }

    void pass(ImportedShape& s) { (*this)(s.source, s.frame, s.flat); }
    void pass(Track& t) { (*this)(t.name, t.keys); }
    void pass(PhysicsBody& b) { (*this)(b.name, b.still, b.layers, b.mask, b.either_mask); }
    void pass(Offer& o) { (*this)(o.name, o.is_property, o.items); }
    void pass(LayerArt& a) { (*this)(a.layer, a.batch.image, a.batch.opacity, a.batch.sprites); }
    void pass(SourceShape& s) {
        (*this)(s.file, s.offset, s.length, s.line, s.excerpt, s.spelling, s.why_fixed, s.box,
                s.uses);
    }
    void pass(SourceFile& file) { (*this)(file.path, file.hash); }
    void pass(FilePath& path) {
        std::string text = path.text();
        pass(text);
        path = text;
    }
    /// Each image goes once.
    void pass(ImagePtr& image) {
        std::size_t index = indices_.try_emplace(image.get(), images_.size()).first->second;
        pass(index);
        if (index == images_.size()) {
            Image pixels = image ? *image : Image{};
            (*this)(pixels.width, pixels.height, pixels.has_transparency, pixels.rgba);
            images_.push_back(image ? image : std::make_shared<const Image>(std::move(pixels)));
        }
        image = images_[index];
    }

    std::string_view rest_;
    bool unpacks_ = false;
    std::vector<ImagePtr> images_;
    std::map<const Image*, std::size_t> indices_;
};

void pass_level(Archive& archive, ImportedLevel& level) {
    archive(level.path, level.shapes, level.sources, level.files, level.offers, level.art,
            level.art_bounds);
}

void pass_recording(Archive& archive, Recording& r) {
    archive(r.title, r.notes, r.hz, r.y_up, r.sampled, r.numbers, r.tracks, r.forms, r.ring_starts,
            r.vertices, r.bodies, r.changed, r.changed_starts, r.verdicts, r.lines, r.text,
            r.events.list, r.events.counts, r.events.gave_up_at);
}

}  // namespace

std::string pack_recording(Recording& recording) {
    Archive archive;
    pass_recording(archive, recording);
    return std::move(archive.bytes);
}

Recording unpack_recording(std::string_view packed) {
    Archive archive(packed);
    Recording recording;
    pass_recording(archive, recording);
    return recording;
}

std::string pack_level(ImportedLevel level) {
    Archive archive;
    pass_level(archive, level);
    return std::move(archive.bytes);
}

ImportedLevel unpack_level(std::string_view packed) {
    Archive archive(packed);
    ImportedLevel level;
    pass_level(archive, level);
    return level;
}

}  // namespace vecgon::app
