#include "device/text_entry.hpp"

namespace palmkvm {

bool expectsText = false;

} // namespace palmkvm
