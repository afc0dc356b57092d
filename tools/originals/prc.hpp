#pragma once

// The .prc in which the KVM's tools packed a program. It is also the one file that palmkvm makes of
// a program in any form.

#include "originals/contents.hpp"
#include "originals/original.hpp"

namespace palmkvm::originals {

/// The most that an icon covers. The resource has 32 rows, of which the Palm's launcher shows 22.
constexpr Rect iconBounds{0, 0, 32, 22};

/// Whether its header says that it is a Palm application, in Java or not.
bool isPalmApplication(ByteSpan file);
/// Whether a file that begins so was written by `serialisePrc`.
bool isPackedHere(std::string_view beginning);

/// Does not look inside the classes.
Original parsePrc(ByteSpan file);

/// The same program always gives the same bytes. There is no 68000 code to start a KVM, and a
/// resource may pass a Palm's 64 KB, so the file is for palmkvm and not for a handheld.
Bytes serialisePrc(const Original& original);

/// Sets the name and the title to as much of each as a .prc can hold. Where nothing is left of one,
/// it is made from the main class's name.
void setNames(Original& original, std::string_view name, std::string_view title);

/// A class's name as a .prc holds it: with slashes, but none in front, and with no NUL.
std::string storedClassName(std::string_view name);

} // namespace palmkvm::originals
