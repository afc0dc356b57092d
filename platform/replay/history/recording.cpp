#include "replay/history/recording.hpp"

#include "device/charset.hpp"
#include "files/files.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>

#include <charconv>
#include <locale>

namespace palmkvm {
namespace {

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
    throw std::runtime_error(fmt::format(format, std::forward<Args>(args)...));
}

/// For a message: short, and valid text whatever the file held.
std::string cite(std::string_view word) {
    return word.empty() ? "nothing" : '"' + toUtf8(toUtf16(word.substr(0, 40))) + '"';
}

/// One line, taken apart from the left.
class Line {
public:
    explicit Line(std::string_view text) : rest_(text) { skipSpace(); }

    bool atEnd() const { return rest_.empty() || rest_.front() == '#'; }
    bool atWordNotNumber() const { return std::isalpha(static_cast<unsigned char>(rest_[0])) != 0; }

    std::string_view word() {
        std::size_t length = 0;
        while (length < rest_.size() && spaceAt(length) == 0 && rest_[length] != '#') {
            ++length;
        }
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        skipSpace();
        return taken;
    }

    std::string keyword() {
        // Boost's to_lower would look this up for each letter, a third of the work of loading.
        static const auto& ascii = std::use_facet<std::ctype<char>>(std::locale::classic());
        std::string lower(word());
        ascii.tolower(lower.data(), lower.data() + lower.size());
        return lower;
    }

    template <class Number>
    Number number(std::string_view meaning, Number least, Number most, int base = 10) {
        const std::string_view digits = word();
        const char* const end = digits.data() + digits.size();
        Number value{};
        const auto result = std::from_chars(digits.data(), end, value, base);
        if (result.ec != std::errc{} || result.ptr != end || value < least || value > most) {
            refuse("expected {}, a whole number from {} to {}, but found {}", meaning, least, most,
                   cite(digits));
        }
        return value;
    }

    Bytes hex() {
        const std::string_view digits = word();
        Bytes bytes;
        try {
            boost::algorithm::unhex(digits.begin(), digits.end(), std::back_inserter(bytes));
        } catch (const boost::algorithm::hex_decode_error&) {
            refuse("expected pairs of hexadecimal digits");
        }
        return bytes;
    }

    std::string hexText() {
        const Bytes bytes = hex();
        return {bytes.begin(), bytes.end()};
    }

    /// The rest, up to any comment, which here needs a space on both sides of its '#'.
    std::string_view text() {
        std::size_t end = 0;
        for (std::size_t i = 0; i < rest_.size();) {
            if (const std::size_t space = spaceAt(i); space != 0) {
                i += space;
            } else if (i > end && rest_[i] == '#' && spaceAt(i + 1) != 0) {
                break;
            } else {
                end = ++i;
            }
        }
        return std::exchange(rest_, {}).substr(0, end);
    }

private:
    /// The length of the space there, which may be a no-break space, or 0.
    std::size_t spaceAt(std::size_t i) const {
        if (i >= rest_.size()) {
            return 0;
        }
        return rest_[i] == ' ' || rest_[i] == '\t' ? 1 : rest_.substr(i, 2) == "\xC2\xA0" ? 2 : 0;
    }
    void skipSpace() {
        while (const std::size_t space = spaceAt(0)) {
            rest_.remove_prefix(space);
        }
    }

    std::string_view rest_;
};

class Parser {
public:
    explicit Parser(const BeamReader& readBeam) : readBeam_(readBeam) {}

    bool inRecording() const { return hasHeader_; }

    void parse(Line line) {
        if (line.atEnd()) {
            return;
        }
        if (line.atWordNotNumber()) {
            parseHeader(line);
        } else {
            parseEvent(line);
        }
        if (!line.atEnd()) {
            refuse("unexpected {} at the end", cite(line.word()));
        }
        first_ = false;
    }

    Recording finish() {
        if (hasHeader_ && recording_.game.empty()) {
            refuse("the recording's header has no \"game\" line");
        }
        std::vector<InputEvent>& input = recording_.input;
        const auto earlier = [](const auto& a, const auto& b) { return a.time < b.time; };
        if (!std::is_sorted(input.begin(), input.end(), earlier)) {
            std::stable_sort(input.begin(), input.end(), earlier);
        }
        std::stable_sort(recording_.screenshots.begin(), recording_.screenshots.end(), earlier);
        // With no end given, the run goes on until the last event has been handled.
        const Millis handled =
            input.empty() ? 0ms : toMillis(tickAtOrAfter(input.back().time)) + 1ms;
        recording_.end = end_.value_or(std::max(handled, lastPicture_));
        return std::move(recording_);
    }

private:
    void parseHeader(Line& line) {
        const std::string key = line.keyword();
        if (first_ && key == "palmkvm" && line.keyword() == "recording") {
            if (const int version = line.number("a version", 1, INT32_MAX);
                version > Recording::version) {
                refuse("this recording has format version {}, and needs a newer palmkvm", version);
            }
            hasHeader_ = true;
        } else if (hasHeader_ && key == "game") {
            recording_.game = line.word();
        } else if (hasHeader_ && key == "device") {
            parseDevice(line);
        } else if (hasHeader_ && key == "clock") {
            recording_.start.clock = Millis{line.number("a clock", -clockLimit, clockLimit)};
        } else if (hasHeader_ && key == "database") {
            recording_.start.databases.push_back(line.hex());
        } else if (hasHeader_ && key == "repeat") {
            const auto time = [&] {
                return Millis{line.number("a time in milliseconds", KeyRepeat::shortest.count(),
                                          KeyRepeat::longest.count())};
            };
            recording_.start.repeat = KeyRepeat{time(), time()};
        } else if (hasHeader_ && key == "main") {
            recording_.start.mainClass = line.hexText();
        } else if (hasHeader_ && key == "argument") {
            recording_.start.arguments.push_back(line.hexText());
        } else {
            refuse("expected a time in milliseconds, as in \"500 press hard4\", but found {}",
                   cite(key));
        }
    }

    void parseDevice(Line& line) {
        const std::string name = line.keyword();
        const Profile* known = profileNamed(name);
        if (known == nullptr) {
            refuse("unknown device {}", cite(name));
        }
        const auto cost = [&](int least, int most) {
            return Micros{line.number("a cost in us", least, most)};
        };
        recording_.start.profile = *known;
        // A program's own computation may be free, but not its drawing, or no time might ever pass.
        recording_.start.profile.costs = {cost(1, 10'000), cost(1, 100), cost(0, 10'000),
                                          cost(0, 10'000), cost(0, 10'000)};
    }

    void parseEvent(Line& line) {
        const Millis time{
            line.number<Millis::rep>("a time in milliseconds", 0, Recording::timeLimit.count())};
        const auto add = [&](input::Action action) {
            recording_.input.push_back({time, std::move(action)});
        };
        const std::string verb = line.keyword();
        if (verb == "frame") {
            const int number = line.number("a frame", recording_.markedFrames(), INT32_MAX - 1);
            const FrameHash hash{line.number<std::uint64_t>("a hash", 0, UINT64_MAX, 16)};
            recording_.marks.push_back({number, hash});
            lastPicture_ = std::max(lastPicture_, time);
        } else if (verb == "press") {
            add(input::Press{parseButton(line)});
        } else if (verb == "release") {
            add(input::Release{parseButton(line)});
        } else if (verb == "pen") {
            add(input::Pen{
                {line.number("x", INT16_MIN, INT16_MAX), line.number("y", INT16_MIN, INT16_MAX)}});
        } else if (verb == "lift") {
            add(input::Lift{});
        } else if (verb == "type") {
            for (const std::uint8_t code : parseTyped(line)) {
                add(input::Stroke{code});
            }
        } else if (verb == "stroke") {
            add(input::Stroke{static_cast<std::uint8_t>(line.number("a key code", 0, 255))});
        } else if (verb == "beam" && !hasHeader_) {
            add(beamOf(readBeam_(std::string(line.text()))));
        } else if (verb == "beamed") {
            add(beamOf(line.hex()));
        } else if (verb == "sync" && hasHeader_) {
            add(input::PutDatabase{line.hex()});
        } else if (verb == "remove" && hasHeader_) {
            add(input::RemoveDatabase{line.hexText()});
        } else if (verb == "screenshot" && !hasHeader_) {
            const std::string_view file = line.text();
            if (file.empty()) {
                refuse("expected the name of the screenshot's file");
            }
            recording_.screenshots.push_back({time, file});
            lastPicture_ = std::max(lastPicture_, time);
        } else if (verb == "end") {
            end_ = time;
        } else {
            refuse("expected press, release, type, stroke, pen, lift, {} or end, but found {}",
                   hasHeader_ ? "beamed, sync, remove, frame" : "beam, screenshot", cite(verb));
        }
    }

    static Button parseButton(Line& line) {
        const std::string name = line.keyword();
        if (const auto button = buttonNamed(name)) {
            return *button;
        }
        std::string names;
        for (const ButtonInfo& each : buttons) {
            names += fmt::format(" {}", each.name);
        }
        refuse("expected a button ({}), but found {}", names.substr(1), cite(name));
    }

    static Bytes parseTyped(Line& line) {
        Bytes codes;
        for (const char16_t character : toUtf16(line.text())) {
            const auto code = toPalmCode(character);
            if (character == u'\uFFFD') {
                refuse("the text to type is not UTF-8; save the file as UTF-8");
            } else if (!code) {
                refuse("the Palm has no character U+{:04X}", int{character});
            }
            codes.push_back(*code);
        }
        if (codes.empty()) {
            refuse("expected the text to type; for a space, write \"stroke 32\"");
        }
        return codes;
    }

    static input::Beam beamOf(Bytes data) {
        if (data.size() > input::Beam::sizeLimit) {
            refuse("a beam holds at most {} bytes", input::Beam::sizeLimit);
        }
        return {std::move(data)};
    }

    static constexpr Millis::rep clockLimit = Start::clockLimit.count();

    const BeamReader& readBeam_;
    Recording recording_;
    std::optional<Millis> end_;
    Millis lastPicture_{}; ///< The time of the latest frame or screenshot.
    bool first_ = true;
    bool hasHeader_ = false;
};

} // namespace

void Recording::requireGame(std::string_view name) const {
    if (!isPlainInput() && game != name) {
        refuse("the recording is of the game {}, not of {}", cite(game), cite(name));
    }
}

bool Recording::contradicts(const Frame& frame) const {
    if (frame.number >= markedFrames()) {
        return false;
    }
    const auto index = static_cast<std::size_t>(frame.number);
    // Unless lines were taken out, every frame has its mark.
    const FrameMark& mark =
        index < marks.size() && marks[index].number == frame.number
            ? marks[index]
            : *std::partition_point(marks.begin(), marks.end(), [&](const FrameMark& each) {
                  return each.number < frame.number;
              });
    return mark.number == frame.number && mark.hash != frame.hash;
}

Recording parseRecording(std::string_view text, const BeamReader& readBeam) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        refuse("it is UTF-16 text; save it as UTF-8");
    }
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    Parser parser(readBeam);
    for (int number = 1; !text.empty(); ++number) {
        const auto length = static_cast<std::size_t>(
            std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }) -
            text.begin());
        const std::string_view line = text.substr(0, length);
        const bool unfinished = length == text.size();
        text.remove_prefix(unfinished ? length
                                      : length + (text.substr(length, 2) == "\r\n" ? 2 : 1));
        // A recording that was being written when its machine stopped may end in half a line.
        constexpr std::size_t hashDigits = 16;
        const bool torn = unfinished && parser.inRecording();
        if (torn && line.find(" frame ") != line.npos &&
            line.size() - line.rfind(' ') <= hashDigits) {
            break;
        }
        try {
            parser.parse(Line(line));
        } catch (const std::runtime_error& error) {
            if (!torn) {
                refuse("line {}: {}", number, error.what());
            }
        }
    }
    return parser.finish();
}

Recording loadRecording(const std::filesystem::path& path) {
    const Bytes bytes = readFile(path, Recording::sizeLimit);
    try {
        Recording recording = parseRecording(charsOf(bytes), [&](const std::string& name) {
            return readFile(path.parent_path() / name, input::Beam::sizeLimit);
        });
        for (ScreenshotOrder& order : recording.screenshots) {
            order.path = path.parent_path() / order.path;
        }
        return recording;
    } catch (const std::runtime_error& error) {
        refuse("{}: {}", path.string(), error.what());
    }
}

bool beginsAsRecording(std::string_view beginning) {
    return beginning.starts_with("palmkvm recording ");
}

std::string divergenceNotice(FrameNumber frame) {
    return fmt::format("The game has changed since this was recorded, or does not play the same "
                       "twice. It first looks different at frame {}, and the moves are played on.",
                       frame);
}

} // namespace palmkvm
