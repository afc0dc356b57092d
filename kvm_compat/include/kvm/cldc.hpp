#pragma once

// All of CLDC 1.0 and kjava. <kvm/kvm.hpp> alone is quicker to compile, and leaves names such as
// Date, Byte and Reader free for a game's own use.

#include <kvm/calendar.hpp>
#include <kvm/io.hpp>
#include <kvm/kvm.hpp>
#include <kvm/wrappers.hpp>
