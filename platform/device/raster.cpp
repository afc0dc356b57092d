// Compiles the kernel for each instruction set, and finds those that this processor runs.

#include "device/raster_kernel.hpp"

namespace palmkvm {
namespace {

// An operation is inlined into its set's `run`, and so compiled for that set.

/// What every processor of the architecture has: SSE2 or NEON.
struct Baseline {
    using Band = Band8;
    template <auto operation, class... Args>
    static void run(Args... args) {
        operation(args...);
    }
};

#ifdef __x86_64__
struct Avx2 {
    using Band = Band16;
    template <auto operation, class... Args>
    [[gnu::target("avx2")]] static void run(Args... args) {
        operation(args...);
    }
};
#endif

/// An array of `entry(i)`, with each number as a constant.
template <class Entry, int... i>
constexpr auto tableOf(Numbers<i...>, Entry entry) {
    return std::array{entry(std::integral_constant<int, i>{})...};
}

/// An array of `pick(kernel)`, for each number of columns.
template <class Set, class Pick>
constexpr auto byColumns(Pick pick) {
    return tableOf(below<Raster::widest>, [&]<class Index>(Index) {
        return pick(RasterKernel<typename Set::Band, Index::value + 1>{});
    });
}

template <class Set>
constexpr Raster specialise(std::string_view name) {
    const auto copiers = []<class Mode>(Mode) {
        return byColumns<Set>([]<class Kernel>(Kernel) -> Raster::Copy {
            return Set::template run<Kernel::template copy<CopyMode{Mode::value}>>;
        });
    };
    const auto paster = []<class Kernel>(Kernel) -> Raster::Paste {
        return Set::template run<Kernel::paste>;
    };
    const auto fillers = []<class Kind>(Kind) {
        return byColumns<Set>([]<class Kernel>(Kernel) -> Raster::Fill {
            return Set::template run<Kernel::template fill<Ink{Kind::value}>>;
        });
    };
    return {name, tableOf(below<copyModeCount>, copiers), byColumns<Set>(paster),
            tableOf(below<inkCount>, fillers)};
}

} // namespace

std::span<const Raster> rasterVariants() {
#ifdef __x86_64__
    static constexpr std::array all{specialise<Avx2>("avx2"), specialise<Baseline>("sse2")};
    return std::span<const Raster>(all).subspan(__builtin_cpu_supports("avx2") ? 0 : 1);
#else
    static constexpr std::array all{specialise<Baseline>("baseline")};
    return all;
#endif
}

} // namespace palmkvm
