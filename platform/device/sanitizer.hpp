#pragma once

// Defines PALMKVM_ASAN in a build with AddressSanitizer.
#if defined(__SANITIZE_ADDRESS__)
#define PALMKVM_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PALMKVM_ASAN
#endif
#endif

#ifdef PALMKVM_ASAN
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#endif
