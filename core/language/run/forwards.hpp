#pragma once

#include "language/run/sampling_request.hpp"

namespace ideal::language {

/// Draws every unknown and every outcome once, each from its own distribution.
ForwardResult runForwards(const ForwardRequest& request);

}  // namespace ideal::language
