// Runs the benchmarks under Google Benchmark, whose options it takes, and prints one table.

#include "benchmarks/harness.hpp"
#include "device/heap.hpp"
#include "replay/run/run.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <map>

namespace palmkvm::bench {

std::uint32_t seed = 2000;

namespace {

constexpr std::string_view rival = " [leptonica]";

/// Keeps each case's best repetition: on a shared machine, noise only ever adds.
class Table final : public benchmark::BenchmarkReporter {
public:
    struct Case {
        std::string name;
        int items = 1;
        int target = 0;
    };

    void expect(Case each) { cases_.push_back(std::move(each)); }

    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const auto best = best_.emplace(run.run_name.function_name, HUGE_VAL).first;
                best->second = std::min(best->second, run.GetAdjustedRealTime());
            }
        }
    }

    void Finalize() override {
        fmt::print("{:<48}{:>12}{:>12}{:>8}{:>8}\n", "case", "palmkvm", "Leptonica", "ratio",
                   "target");
        int compared = 0;
        int met = 0;
        for (const auto& [name, items, target] : cases_) {
            const auto ours = best_.find(name);
            if (ours == best_.end()) {
                continue;
            }
            fmt::print("{:<48}{:>12}", name, duration(ours->second / items));
            if (const auto theirs = best_.find(name + std::string(rival)); theirs != best_.end()) {
                const double ratio = theirs->second / ours->second;
                fmt::print("{:>12}{:>7.1f}x{:>7}x{}", duration(theirs->second / items), ratio,
                           target, ratio >= target ? "" : "  SHORT");
                ++compared;
                met += ratio >= target ? 1 : 0;
            }
            fmt::print("\n");
        }
        fmt::print("{} of {} comparisons meet their target.\n", met, compared);
    }

private:
    static std::string duration(double nanos) {
        return nanos < 1e4   ? fmt::format("{:.1f} ns", nanos)
               : nanos < 1e7 ? fmt::format("{:.1f} us", nanos / 1e3)
                             : fmt::format("{:.1f} ms", nanos / 1e6);
    }

    std::vector<Case> cases_;
    std::map<std::string, double> best_;
};

Table table;

void registerBody(const std::string& name, const Body& body) {
    benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime();
}

} // namespace

void add(const std::string& name, int items, const Body& body) {
    table.expect({name, items});
    registerBody(name, body);
}

void compare(const std::string& name, int target, int items, const Body& ours,
             const Body& leptonica) {
    table.expect({name, items, target});
    registerBody(name, ours);
    registerBody(name + std::string(rival), leptonica);
}

Body onDevice(Body body) {
    return [body = std::move(body)](benchmark::State& state) {
        heap() = {}; // of what earlier programs held, for a stopped one is not unwound
        Machine machine({}, {}, [&] {
            body(state);
            Machine::instance()->exit();
        });
        while (machine.run() != nullptr) {
            machine.output() = {};
        }
    };
}

} // namespace palmkvm::bench

int main(int argc, char** argv) {
    using namespace palmkvm::bench;
    benchmark::Initialize(&argc, argv);
    if (argc == 2 && std::string_view(argv[1]).starts_with("--seed=")) {
        seed = static_cast<std::uint32_t>(std::stoul(std::strchr(argv[1], '=') + 1));
    } else if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    addRasterCases();
    addGameCases();
    addPanelCases();
    addOtherCases();
    benchmark::RunSpecifiedBenchmarks(&table);
    palmkvm::leaveProcess(0);
}
