#pragma once

// Lets doctest show a kvm::String.

#include <kvm/string.hpp>

#include <doctest/doctest.h>

template <>
struct doctest::StringMaker<kvm::String> {
    static String convert(const kvm::String& text) {
        return text ? ('"' + text.utf8() + '"').c_str() : "null";
    }
};
