// Compiles the kernel for each instruction set, and finds those that this processor runs.

#include "device/raster_kernel.hpp"

namespace palmkvm {
namespace {

// An operation is inlined into its set's `run`, and so compiled for that set.

/// What every processor of the architecture has: SSE2 or NEON.
struct Baseline {
    using Kernel = RasterKernel<Band8>;
    template <auto operation, class... Args>
    static void run(Args... args) {
        operation(args...);
    }
};

#ifdef __x86_64__
struct Avx2 {
    using Kernel = RasterKernel<Band16>;
    template <auto operation, class... Args>
    [[gnu::target("avx2")]] static void run(Args... args) {
        operation(args...);
    }
};
#endif

template <class Set, int... mode, int... ink>
constexpr Raster specialise(std::string_view name, Numbers<mode...>, Numbers<ink...>) {
    using Kernel = typename Set::Kernel;
    return {name,
            {Set::template run<Kernel::template copy<CopyMode{mode}>>...},
            Set::template run<Kernel::paste>,
            {Set::template run<Kernel::template fill<Ink{ink}>>...}};
}

template <class Set>
constexpr Raster rasterOf(std::string_view name) {
    return specialise<Set>(name, below<copyModeCount>, below<inkCount>);
}

} // namespace

std::span<const Raster> rasterVariants() {
#ifdef __x86_64__
    static constexpr std::array all{rasterOf<Avx2>("avx2"), rasterOf<Baseline>("sse2")};
    return std::span<const Raster>(all).subspan(__builtin_cpu_supports("avx2") ? 0 : 1);
#else
    static constexpr std::array all{rasterOf<Baseline>("baseline")};
    return all;
#endif
}

} // namespace palmkvm
