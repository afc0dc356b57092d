#include "cli/trace.hpp"

#include "device/charset.hpp"
#include "replay/inspection/frame_log.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace palmkvm {
namespace {

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

void Trace::drew(const DrawCall& call) {
    if (!draws(call.function)) {
        return;
    }
    std::string& file = files_[call.at.file];
    if (file.empty()) {
        file = jsonString(call.at.fileName());
        file.pop_back();
    }
    const std::string text =
        call.function == DrawFunction::drawString ? jsonString(toUtf8(call.text)) + ',' : "";
    fmt::format_to(fmt::appender(calls_),
                   FMT_COMPILE(R"({}{{"fn":"{}","args":[{}{}],"at":{}:{}"}})"),
                   calls_.size() == 0 ? "" : ",", nameOf(call.function), text,
                   fmt::join(std::span(call.args).first(argumentNames(call.function).size()), ","),
                   file, call.at.line);
}

std::string Trace::endFrame(const Frame& frame) {
    std::string line = fmt::format(
        R"({{"frame":{},"ms":{},"busy_us":{},"bitmap_writes":{},"hash":"{:016x}","calls":[{}]}})"
        "\n",
        frame.number, toMillis(frame.start).count(), frame.busy().count(), writes_,
        static_cast<std::uint64_t>(frame.hash), std::string_view(calls_.data(), calls_.size()));
    calls_.clear();
    writes_ = 0;
    return line;
}

} // namespace palmkvm
