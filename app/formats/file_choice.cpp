#include "formats/file_choice.hpp"

#include <algorithm>
#include <cstdint>

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

enum class Likelihood : std::uint8_t { level, shapes, text, part, image, other };

Likelihood likelihood_of(const FilePath& path) {
    const std::string extension = path.extension();
    if (is_word(extension, {".vecgon", ".jsonl", ".tmx", ".tmj", ".tscn", ".ldtk"}))
        return Likelihood::level;
    if (is_word(extension, {".geojson", ".geojsonl", ".wkt", ".csv", ".tsv"}))
        return Likelihood::shapes;
    if (is_word(extension, {".json", ".svg", ".xml", ".txt", ".log"})) return Likelihood::text;
    if (is_word(extension, {".tsx", ".tsj", ".tx", ".tj", ".ldtkl"})) return Likelihood::part;
    if (is_named_as_image(path)) return Likelihood::image;
    return Likelihood::other;
}

}  // namespace

bool is_named_as_image(const FilePath& path) {
    return is_word(path.extension(), {".png", ".jpg", ".jpeg"});
}

std::vector<FilePath> files_to_offer(std::span<const FilePath> files) {
    std::vector<std::pair<Likelihood, FilePath>> ranked;
    for (const FilePath& file : files) ranked.emplace_back(likelihood_of(file), file);
    std::ranges::sort(ranked);
    if (ranked.empty()) return {};

    const Likelihood best = ranked[0].first;
    const Likelihood rivals = std::max(best, Likelihood::shapes);
    if (ranked.size() == 1 || ranked[1].first > rivals) return {ranked[0].second};
    std::vector<FilePath> offered;
    for (const auto& [likelihood, file] : ranked) {
        if (likelihood <= std::max(best, Likelihood::part)) offered.push_back(file);
    }
    return offered;
}

}  // namespace vecgon::app
