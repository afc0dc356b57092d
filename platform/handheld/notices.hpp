#pragma once

#include "handheld/pacer.hpp"
#include "replay/run/run.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace palmkvm {

/// Messages that show for as long as they take to read.
class Notices {
public:
    /// One with a `topic` replaces the last on that topic, as the volume's do.
    void add(std::string text, HostTime now, std::string topic = {}) {
        std::erase_if(notices_, [&](const Notice& old) {
            return old.text == text || (!topic.empty() && old.topic == topic);
        });
        if (notices_.size() == limit) {
            notices_.erase(notices_.begin());
        }
        const HostTime until = now + std::min<Micros>(1200ms + 60ms * std::ssize(text), 20s);
        notices_.push_back({std::move(text), std::move(topic), until});
    }

    void show(std::string text) { add(std::move(text), HostClock::now()); }
    /// Also to standard error, where it can be read at leisure and copied.
    void report(const std::string& text) {
        tell(text);
        show(text);
    }
    void announce(std::string topic, const std::string& value) {
        std::string text = topic + ": " + value;
        add(std::move(text), HostClock::now(), std::move(topic));
    }

    void expire(HostTime now) {
        std::erase_if(notices_, [&](const Notice& notice) { return notice.until <= now; });
    }

    std::optional<HostTime> due() const {
        std::optional<HostTime> first;
        for (const Notice& notice : notices_) {
            first = std::min(first.value_or(notice.until), notice.until);
        }
        return first;
    }

    /// Oldest first.
    std::vector<std::string> texts() const {
        std::vector<std::string> texts;
        texts.reserve(notices_.size());
        for (const Notice& notice : notices_) {
            texts.push_back(notice.text);
        }
        return texts;
    }

private:
    static constexpr std::size_t limit = 4;

    struct Notice {
        std::string text;
        std::string topic;
        HostTime until;
    };
    std::vector<Notice> notices_;
};

} // namespace palmkvm
