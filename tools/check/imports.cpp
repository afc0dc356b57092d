#include "check/imports.hpp"

#include <boost/core/demangle.hpp>

#include <algorithm>
#include <array>
#include <regex>

namespace palmkvm::check {
namespace {

/// `pattern` is searched for in the demangled name.
struct Ban {
    std::string_view what;
    std::string_view cure;
    const char* pattern;
};

/// The C++ library is allowed but for what these name. For C they only choose the cure. The
/// last matches nothing, and is for whatever else is refused.
constexpr std::array<Ban, 7> bans{{
    {"the console", "Print with System::out.println.",
     R"(std::w?(cout|cerr|clog|cin)\b|::vprint|^(v?f?printf|f?puts|f?putc|putchar|scanf|getchar|std(in|out|err))$)"},
    {"files", "Keep data in a Database, and list pictures under ART in kvm_add_game.",
     R"(filebuf|fstream|basic_file|filesystem|^(f?open|f?close|f?read|f?write|[fl]?seek|f?stat|fgets|fflush|remove|rename|unlink|opendir|mkdir)(64)?$)"},
    {"host time",
     "Use System::currentTimeMillis and Thread::sleep, which follow the device's clock.",
     R"(chrono::.*::now|^(time|clock|clock_\w+|gettimeofday|localtime(_r)?|u?sleep|nanosleep)$)"},
    {"host threads", "Use Thread, Synchronized, wait and notify, which run in a fixed order.",
     R"(std::(j?thread|this_thread|condition_variable|_V2::condition_variable|__future|__atomic_futex|__once)|^(pthread_|thrd_|mtx_|sem_|sched_))"},
    {"host randomness", "Use Random, whose seed is part of the run.",
     R"(random_device|^(s?rand(om)?(_r)?|\wrand48|arc4random\w*|getrandom|getentropy)$)"},
    {"SDL", "Draw with Graphics, and take input in a Spotlet's handlers.", "^(SDL|IMG|Mix|TTF)_"},
    {"other code",
     "Leave it out, or compile its source into the game. The same input must give the same run "
     "anywhere.",
     "$^"},
}};

/// Mangled names open with what they are (a vtable, a thunk, a const member), then their owner.
std::regex ownedBy(const std::string& owners) {
    return std::regex("^_Z(T[VISTC]|GV|T[hv][n0-9_]+)?N?K?[RO]?(" + owners + ")");
}

/// What the compiler itself calls, and the C library's functions of their arguments alone.
constexpr const char* pureC =
    R"(__cxa_\w+|__gxx_personality_v0|__dynamic_cast|_Unwind_\w+|__stack_chk_\w+|__libc_single_threaded|)"
    R"(__(asan|ubsan|lsan|sanitizer|gcov|aarch64|aeabi)_\w+|__(popcount|u?div|u?mod|mul)\w+\d|)"
    R"(__assert_fail|abort|__errno_location|__ctype_\w+_loc|malloc|calloc|realloc|free|)"
    R"(w?mem(cpy|move|set|cmp|r?chr)|bcmp|wcslen|st[rp]n?(len|cmp|cpy|cat|casecmp)|str(r?chr|str|c?spn|pbrk)|)"
    R"(strto(u?ll?|[df])|atoi|atol|v?sn?printf|sscanf|qsort|bsearch|l?l?abs|l?div|to(lower|upper)|)"
    R"(is(alnum|alpha|x?digit|lower|upper|space|print|punct)|)"
    R"((a?(sin|cos|tan)h?|sincos|atan2|sqrt|cbrt|hypot|pow|exp2?|log(2|10)?|floor|ceil|trunc|l?l?round|fmod|fabs|fmin|fmax|ldexp|frexp)[fl]?)";

/// Without the C library's decoration of fortified and standard-mode functions.
std::string plainName(const std::string& symbol) {
    static const std::regex decorated(R"(^__isoc\d+_(\w+)$|^__(\w+)_chk$)");
    const std::string name = boost::core::demangle(symbol.starts_with("_Z") ? symbol.c_str() : "");
    return name.empty() ? std::regex_replace(symbol, decorated, "$1$2")
                        : name.substr(0, name.find('('));
}

/// For the user to read: "VTT for std::basic_ofstream<char>" is std::basic_ofstream.
std::string shortName(const std::string& name) {
    static const std::regex noise("^.* for |<.*");
    return std::regex_replace(name, noise, "");
}

/// Null for what is allowed.
const Ban* banOn(const std::string& symbol, const std::string& name) {
    static const std::regex api = ownedBy("3kvm|7palmkvm5meter");
    static const std::regex library =
        ownedBy("S[tabsiod]|10__cxxabiv1|9__gnu_cxx|3fmt|n[wa]|d[la]|(P?K?[a-z]|D[a-z])$");
    static const std::regex pure(pureC);
    static const std::vector<std::regex> patterns = [] {
        std::vector<std::regex> compiled;
        compiled.reserve(bans.size());
        for (const Ban& ban : bans) {
            compiled.emplace_back(ban.pattern);
        }
        return compiled;
    }();

    if (std::regex_search(symbol, api)) {
        return nullptr;
    }
    for (std::size_t i = 0; i < bans.size(); ++i) {
        if (std::regex_search(name, patterns[i])) {
            return &bans[i];
        }
    }
    return std::regex_search(symbol, library) || std::regex_match(name, pure) ? nullptr
                                                                              : &bans.back();
}

} // namespace

std::vector<Trespass> trespasses(std::span<const std::string> symbols) {
    std::vector<Trespass> found;
    for (const std::string& whole : symbols) {
        // std::regex recurses for each character, and a name's start says all that matters.
        constexpr std::size_t longest = 500;
        const std::string symbol = whole.substr(0, longest);
        const std::string name = plainName(symbol).substr(0, longest);
        if (const Ban* const ban = banOn(symbol, name)) {
            auto same = std::ranges::find(found, ban->what, &Trespass::what);
            if (same == found.end()) {
                same = found.insert(same, {ban->what, ban->cure, {}});
            }
            if (std::ranges::count(same->names, shortName(name)) == 0) {
                same->names.push_back(shortName(name));
            }
        }
    }
    return found;
}

} // namespace palmkvm::check
