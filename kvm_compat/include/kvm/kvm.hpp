#pragma once

// The whole API. docs/api.md is its reference, and docs/porting.md sets it beside Java.

#include <kvm/array.hpp>
#include <kvm/bitmap.hpp>
#include <kvm/class.hpp>
#include <kvm/collections.hpp>
#include <kvm/database.hpp>
#include <kvm/exceptions.hpp>
#include <kvm/graphics.hpp>
#include <kvm/math.hpp>
#include <kvm/numbers.hpp>
#include <kvm/object.hpp>
#include <kvm/random.hpp>
#include <kvm/spotlet.hpp>
#include <kvm/string.hpp>
#include <kvm/string_buffer.hpp>
#include <kvm/system.hpp>
#include <kvm/thread.hpp>
#include <kvm/widgets/buttons.hpp>
#include <kvm/widgets/dialogs.hpp>
#include <kvm/widgets/lists.hpp>
#include <kvm/widgets/scroll_bar.hpp>
#include <kvm/widgets/selectors.hpp>
#include <kvm/widgets/text_boxes.hpp>
#include <kvm/widgets/text_field.hpp>

/// The program's `main`, which each game defines. Returning from it does not end a program that
/// has a registered Spotlet or a running Thread.
extern "C" [[gnu::visibility("default")]] void kvm_main();
