#pragma once

#include "device/device_time.hpp"
#include "device/named.hpp"

#include <array>
#include <string_view>

namespace palmkvm {

/// What the API costs in device time. These are estimates from the processor's 2.7 MIPS: no
/// measurement of a real device is known.
struct Costs {
    Micros draw;     ///< A drawing call,
    Micros word;     ///< plus this for each 16-bit word that it touches.
    Micros array;    ///< An Array element read or written.
    Micros call;     ///< Any other call.
    Micros bytecode; ///< A unit of `spend`.

    bool operator==(const Costs&) const = default;
};

struct Profile {
    std::string_view name;
    std::string_view description;
    Costs costs;
    /// Objects drawn by OR and AND copies were reported not to show before Palm OS 3.5. The cause
    /// is unknown, so this models the symptom alone.
    bool losesOrAndCopies = false;

    bool operator==(const Profile&) const = default;
};

constexpr Costs costsAt16MHz{400us, 4us, 60us, 100us, 11us};

/// The first is the default.
constexpr std::array<Profile, 3> profiles{{
    {"palm", "Palm OS 3.5 at 16 MHz", costsAt16MHz},
    {"fast", "Palm OS 3.5 at 33 MHz", {200us, 2us, 30us, 50us, 5us}},
    {"visor", "Palm OS 3.1 at 16 MHz, where OR and AND copies draw nothing", costsAt16MHz, true},
}};

/// Null if there is none. `name` is in lower case.
constexpr const Profile* profileNamed(std::string_view name) {
    return rowNamed(profiles, name);
}

} // namespace palmkvm
