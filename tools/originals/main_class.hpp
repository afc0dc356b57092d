#pragma once

// Which of a program's classes starts it.

#include "originals/contents.hpp"

namespace palmkvm::originals {

/// "com.example.Pong" and "com/example/Pong.class" both give "com/example/Pong".
std::string withSlashes(std::string_view className);

/// Whether it is among the classes, with a main method of its own or a superclass's.
bool offersMain(const Files& classes, std::string name);

/// `asked` is the user's choice, which may be a simple name, and `stated` the program's own; either
/// may be empty. Throws where there is none or there are several.
std::string findMainClass(const Files& classes, std::string_view asked, std::string_view stated);

/// The value of Main-Class in a jar's manifest, or "". Throws for a MIDlet's.
std::string mainClassInManifest(std::string_view manifest);

/// Throws for a class or package, with slashes, that only a MIDlet or an applet would use.
void refuseOtherPlatforms(std::string_view name);

} // namespace palmkvm::originals
