#pragma once

// Java programs' files, made without a compiler.

#include "originals/contents.hpp"
#include "vm/binding/class_writer.hpp"

#include <zip.h>

namespace palmkvm::test {

/// It can be read and chosen as the main class, but it has no code.
inline Bytes classFile(const std::string& name, bool withMain = true,
                       const std::string& superName = "java/lang/Object") {
    using vm::Access;
    vm::ClassFile file{
        .version = vm::ClassFile::oldestVersion, .name = name, .superName = superName};
    if (withMain) {
        file.methods.push_back({{{Access::isPublic | Access::isStatic | Access::isNative},
                                 "main",
                                 "([Ljava/lang/String;)V"}});
    }
    return vm::writeClassFile(file);
}

inline Bytes zipOf(const originals::Files& files, int method = ZIP_CM_DEFLATE) {
    zip_source_t* const buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* const zip = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index = zip_file_add(
            zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, index, method, 1);
    }
    zip_close(zip);
    zip_stat_t status;
    zip_source_stat(buffer, &status);
    Bytes bytes(status.size);
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

} // namespace palmkvm::test
