// Builds the kernel's forms for each instruction set, and finds those that this processor runs.

#include "device/raster_kernel.hpp"

namespace palmkvm {
namespace {

// A form is inlined into its set's `run`, and so compiled for that set.

/// What every processor of the architecture has: SSE2 or NEON.
struct Baseline {
    using Band = Band8;
    template <auto form, class... Args>
    static void run(Args... args) {
        form(args...);
    }
};

#ifdef __x86_64__
struct Avx2 {
    using Band = Band16;
    template <auto form, class... Args>
    [[gnu::target("avx2")]] static void run(Args... args) {
        form(args...);
    }
};
#endif

/// An array of `entry(i)`, with each number as a constant.
template <class Entry, int... i>
constexpr auto tableOf(Numbers<i...>, Entry entry) {
    return std::array{entry(std::integral_constant<int, i>{})...};
}

/// The kernel for an area of up to `rows` rows. Only a sprite's size is worth forms with no loop.
template <class Set, int reach, int rows>
constexpr auto formsFor() {
    constexpr bool narrow = reach <= 3;
    using Band = std::conditional_t<narrow && rows == rowsIn<Band8>, Band8, typename Set::Band>;
    constexpr int bands = (rows + rowsIn<Band> - 1) / rowsIn<Band>;
    if constexpr (bands <= (narrow ? 2 : 1)) {
        return kernel::Forms<Band, reach, bands>{};
    } else {
        return kernel::Forms<Band, reach, kernel::manyBands>{};
    }
}

/// `pick(forms)` for the kernel's forms of every size.
template <class Set, class Pick>
constexpr auto bySize(Pick pick) {
    return tableOf(below<Raster::widestReach>, [&]<class Further>(Further) {
        return tableOf(below<Raster::heightLimits.size()>, [&](auto height) {
            return pick(formsFor<Set, Further::value + 1, Raster::heightLimits[height]>());
        });
    });
}

template <class Set>
constexpr Raster variant(std::string_view name) {
    const auto copiers = []<class Mode>(Mode) {
        return bySize<Set>([]<class Forms>(Forms) -> Raster::Copy {
            return Set::template run<Forms::template copy<CopyMode{Mode::value}>>;
        });
    };
    const auto paster = []<class Forms>(Forms) -> Raster::Paste {
        return Set::template run<Forms::paste>;
    };
    const auto fillers = []<class Kind>(Kind) {
        return bySize<Set>([]<class Forms>(Forms) -> Raster::Fill {
            return Set::template run<Forms::template fill<Ink{Kind::value}>>;
        });
    };
    return {name, tableOf(below<copyModeCount>, copiers), bySize<Set>(paster),
            tableOf(below<inkCount>, fillers)};
}

} // namespace

std::span<const Raster> rasterVariants() {
#ifdef __x86_64__
    static constexpr std::array all{variant<Avx2>("avx2"), variant<Baseline>("sse2")};
    return std::span<const Raster>(all).subspan(__builtin_cpu_supports("avx2") ? 0 : 1);
#else
    static constexpr std::array all{variant<Baseline>("baseline")};
    return all;
#endif
}

} // namespace palmkvm
