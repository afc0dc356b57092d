#pragma once

// cereal's binary format, to and from a string. Its own archives need streams, and those would
// bring the whole of the C++ library's locale into each of the page's modules.

#include <cereal/cereal.hpp>

#include <stdexcept>
#include <string>
#include <string_view>

namespace palmkvm {

struct StringWriter : cereal::OutputArchive<StringWriter, cereal::AllowEmptyClassElision> {
    StringWriter() : OutputArchive(this) {}

    void transfer(const void* from, std::size_t size) {
        bytes.append(static_cast<const char*>(from), size);
    }

    std::string bytes;
};

struct StringReader : cereal::InputArchive<StringReader, cereal::AllowEmptyClassElision> {
    explicit StringReader(std::string_view bytes) : InputArchive(this), rest(bytes) {}

    void transfer(void* to, std::size_t size) {
        if (rest.copy(static_cast<char*>(to), size) != size) {
            throw std::runtime_error("a runner's message is cut short");
        }
        rest.remove_prefix(size);
    }

    std::string_view rest;
};

template <class Archive>
concept StringArchive =
    std::is_same_v<Archive, StringWriter> || std::is_same_v<Archive, StringReader>;

template <StringArchive Archive, class Number>
requires std::is_arithmetic_v<Number>
void serialize(Archive& archive, Number& number) {
    archive.transfer(&number, sizeof number);
}

template <StringArchive Archive, class Pointer>
void serialize(Archive& archive, cereal::BinaryData<Pointer>& block) {
    archive.transfer(block.data, static_cast<std::size_t>(block.size));
}

template <StringArchive Archive, class Value>
void serialize(Archive& archive, cereal::NameValuePair<Value>& named) {
    archive(named.value);
}

template <StringArchive Archive, class Size>
void serialize(Archive& archive, cereal::SizeTag<Size>& tag) {
    archive(tag.size);
}

} // namespace palmkvm

CEREAL_SETUP_ARCHIVE_TRAITS(palmkvm::StringReader, palmkvm::StringWriter)
