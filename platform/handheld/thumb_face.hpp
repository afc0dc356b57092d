#pragma once

#include "handheld/face.hpp"
#include "handheld/layout.hpp"

namespace palmkvm {

/// For a touch screen: the LCD as large as it can be, with a d-pad for the left thumb and buttons
/// for the right, beneath it or beside it. `density` is pixels to a point, which sizes them.
Face thumbFace(Size output, double density);

} // namespace palmkvm
