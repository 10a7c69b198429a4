#pragma once

#include "items/ray/ray.hpp"

// A ray that ricochets, in words, marks, code and tests.
namespace vecgon::app {

/// These two are for an answer that `has_bounced`.
Section describe_bounces(const RayAnswer&, const ItemHeader&);
void paint_bounces(const RayAnswer&, Color, const Canvas&);

/// It goes on from a declaration of `ray`.
void write_bounce_code(const Ray&, const RayAnswer&, const Colliders&, Snippet&);
void write_bounce_test(const Ray&, const QueryContext&, TestFile&);

}  // namespace vecgon::app
