#include "debugger/summary.hpp"

#include "device/heap.hpp"
#include "replay/inspection/frame_log.hpp"

#include <fmt/format.h>

namespace palmkvm {

void Summary::drew(const DrawCall& call) {
    ++calls_[static_cast<std::size_t>(call.function)];
    const auto mode = copyModeOf(call);
    if (!firstOrAndCopy_ && (mode == CopyMode::bitOr || mode == CopyMode::bitAnd)) {
        firstOrAndCopy_ = fmt::format("{} in frame {}", call.at.text(), frames_);
    }
}

void Summary::add(const Frame& frame) {
    ++frames_;
    end_ = frame.end;
    peakHeap_ = std::max(peakHeap_, frame.heapUsed);
    exceptions_ += frame.exceptions;
    if (frame.calls > 0) {
        drawn_.push_back(frame);
    }
}

std::string Summary::text(std::string_view game, std::string_view device) const {
    std::string text = fmt::format("{} on {}: {} frames in {:.1f} s, {} of them with drawing\n",
                                   game, device, frames_, toSeconds(end_), drawn_.size());
    if (!drawn_.empty()) {
        std::vector<Frame> byCost = drawn_;
        std::stable_sort(byCost.begin(), byCost.end(),
                         [](const Frame& a, const Frame& b) { return a.busy() > b.busy(); });
        const auto percentile = [&](std::size_t share) {
            return 1000 * toSeconds(byCost[byCost.size() * (100 - share) / 100].busy());
        };
        text += fmt::format("frame cost    median {:.1f} ms, 90% {:.1f}, 99% {:.1f}, worst {:.1f} "
                            "(estimated device time)\n",
                            percentile(50), percentile(90), percentile(99), percentile(100));
        text += fmt::format("over budget   {} frames take more than {} ms\nworst frames ",
                            std::count_if(byCost.begin(), byCost.end(),
                                          [](const Frame& f) { return f.busy() > Frame::budget; }),
                            Frame::budget / 1ms);
        for (const Frame& frame :
             std::span(byCost).first(std::min<std::size_t>(5, byCost.size()))) {
            text += fmt::format(" {} ({:.1f} ms)", frame.number, 1000 * toSeconds(frame.busy()));
        }
        text += "\ncalls        ";
        for (std::size_t i = 0; i < calls_.size(); ++i) {
            if (calls_[i] != 0) {
                text += fmt::format(" {} {}", nameOf(static_cast<DrawFunction>(i)), calls_[i]);
            }
        }
        text += '\n';
    }
    text += fmt::format("heap          at most {} of {} bytes\n", peakHeap_, Heap::capacity);
    text += fmt::format("exceptions    {} uncaught\n", exceptions_);
    text += firstOrAndCopy_ ? fmt::format("Palm OS 3.5   needed: an OR or AND copy, first at {}\n",
                                          *firstOrAndCopy_)
                            : "Palm OS 3.5   not needed: no OR or AND copy\n";
    return text;
}

} // namespace palmkvm
