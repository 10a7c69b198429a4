#pragma once

#include <deque>
#include <map>

#include "formats/readers/godot/sections.hpp"
#include "formats/readers/includes.hpp"

namespace vecgon::app::godot {

struct Node {
    static constexpr std::uint32_t no_parent = UINT32_MAX;

    std::string_view name, type;  ///< The type is empty if the scene that defines it is missing.
    std::uint32_t parent = no_parent;
    std::uint32_t offset = 0;  ///< Of the heading that brought it into its file.
    Point position, scale{1, 1};
    double rotation = 0, skew = 0;
    const LocalShape* collider = nullptr;
    bool top_level = false, disabled = false, edges_only = false;
    bool laid_out = false;  ///< It is a Control, whose place its container decides.
    bool guessed = false;   ///< It is only known from being named as a parent or overridden.
};

/// A scene with its instanced scenes copied in, or a resource.
struct File {
    std::vector<Node> nodes;  ///< Parents come before their children.
    std::string_view resource_type;
    const LocalShape* resource = nullptr;
};

/// Reads files, and owns what they share.
class Project {
public:
    explicit Project(Import& import) : import_(import), files_(import) {}

    File read(const Source&);

private:
    class FileReader;

    const File* follow(const Source& from, std::string_view path);
    const LocalShape* keep(LocalShape);

    Import& import_;
    Includes<File> files_;
    std::deque<LocalShape> colliders_;
    std::size_t nodes_ = 0, vertices_ = 0;
};

/// Empty for a resource that is no shape, or a shape with no finite outline.
std::optional<LocalShape> shape_resource(const Section&, std::string_view type, bool godot_3);

}  // namespace vecgon::app::godot
