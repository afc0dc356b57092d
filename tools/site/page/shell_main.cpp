// The page's own module, and what its reader of Java programs has in place of libzip and a
// compiler.

#include "files/files.hpp"
#include "files/paths.hpp"
#include "loader/java_manifest.hpp"
#include "originals/compiler.hpp"
#include "originals/prc.hpp"
#include "originals/zip_file.hpp"
#include "web/shell/page_loop.hpp"
#include "web/shell/worker_runner.hpp"

#include <emscripten.h>

namespace palmkvm::originals {
namespace {

/// The script gives a string where it fails.
web::val resultOf(const web::val& promise) {
    web::val result = promise.await();
    if (result.isString()) {
        throw DamagedZip(result.as<std::string>());
    }
    return result;
}

} // namespace

std::vector<ZipEntry> listZip(ByteSpan file) {
    using web::val;
    std::vector<ZipEntry> entries;
    for (const val& entry : emscripten::vecFromJSArray<val>(
             resultOf(web::script().call<val>("listZip", web::viewOf(file))))) {
        entries.push_back({entry["name"].as<std::string>(),
                           static_cast<std::uint64_t>(entry["size"].as<double>()),
                           entry["isEncrypted"].as<bool>(), [entry] {
                               return web::copyOf<Bytes>(resultOf(entry.call<val>("read")));
                           }});
    }
    return entries;
}

bool hasCompiler() {
    return false;
}

Files compile(std::span<const Source> /*sources*/) {
    throw std::runtime_error(
        "it is Java source, and a page has no compiler; make a .prc of it with `palmkvm pack`");
}

} // namespace palmkvm::originals

namespace palmkvm::web {
namespace {

ProgramPtr readJava(const std::filesystem::path& path) {
    // One that the site came with has been given its name already.
    const originals::Original original =
        path.parent_path() == homeFolder() / "games"
            ? originals::parsePrc(readFile(path, originals::fileSizeLimit))
            : readToRun(path, {});
    return std::make_shared<WorkerProgram>(path, manifestOf(original), "java",
                                           originals::serialisePrc(original));
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void runShell() {
    runPage(readJava);
}

} // namespace palmkvm::web
