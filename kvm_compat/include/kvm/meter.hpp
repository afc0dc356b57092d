#pragma once

// All that a game sees of the device. An installation has that file in this one's place.
#include "../../../platform/device/meter.hpp"
