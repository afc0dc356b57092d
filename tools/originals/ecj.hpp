#pragma once

namespace palmkvm::originals {

/// Debian 13's ecj is a script that names only the first of these jars, and its compiler is in the
/// second. Other systems' take no notice of this.
constexpr const char* ecjEnvironment = "FORCE_CLASSPATH=/usr/share/java/eclipse-jdt-core.jar:"
                                       "/usr/share/java/eclipse-jdt-core-compiler-batch.jar";

} // namespace palmkvm::originals
