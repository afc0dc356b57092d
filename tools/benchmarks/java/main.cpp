// Times each of Workloads.java's workloads here, under `java -Xint` and under `java -zero`, from
// the same class files. With an argument, it runs only those whose names contain that.

#include "device/machine.hpp"
#include "files/files.hpp"
#include "originals/compiler.hpp"
#include "originals/original.hpp"
#include "vm/vm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <sstream>

namespace palmkvm::bench {
namespace {

constexpr int repetitions = 7;
constexpr double target = 2;
const std::filesystem::path folder = WORKLOADS_DIR;

/// The first six have the target.
constexpr std::size_t targeted = 6;
const std::vector<std::string> workloads{"array loops",
                                         "recursion",
                                         "word copying into a Bitmap",
                                         "virtual and interface calls",
                                         "allocation with rings",
                                         "strings with a Hashtable",
                                         "sprites in fields",
                                         "a Vector and Random",
                                         "a switch and longs",
                                         "flood fill of a static grid",
                                         "locks and exceptions"};

struct Timing {
    std::string checksum;
    double millis = HUGE_VAL; ///< Of the processor, at best: on a shared machine, noise only adds.
};

/// A whole run, from loading the classes on, with device time, frames and scheduling.
Timing timeHere(const vm::Archive& archive, const std::string& workload) {
    Timing timing;
    for (int i = 0; i < repetitions; ++i) {
        const std::clock_t start = std::clock();
        {
            Machine machine({}, {}, [&] { vm::runMain(archive, "Workloads", {&workload, 1}); });
            while (machine.run() != nullptr) {
            }
            std::istringstream(machine.output().log.at(0).text) >> timing.checksum;
        }
        timing.millis = std::min(timing.millis,
                                 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        vm::unloadProgram();
    }
    return timing;
}

std::string outputOf(std::vector<std::string> command) {
    originals::ProcessResult result = originals::runProcess(std::move(command));
    if (result.status != 0) {
        throw std::runtime_error(result.output);
    }
    return std::move(result.output);
}

/// Only the workloads themselves, after the machine has started.
std::vector<Timing> timeOpenJdk(const char* interpreter, const std::string& classes,
                                const std::vector<std::string>& chosen) {
    std::vector<std::string> command{"java",  interpreter, "-cp",
                                     classes, "Stopwatch", std::to_string(repetitions)};
    command.insert(command.end(), chosen.begin(), chosen.end());
    std::istringstream lines(outputOf(std::move(command)));
    std::vector<Timing> timings(chosen.size());
    for (Timing& timing : timings) {
        lines >> timing.checksum >> timing.millis;
        timing.millis /= 1e6;
    }
    return timings;
}

void compareAll(std::string_view filter) {
    const std::filesystem::path source = folder / "Workloads.java";
    const originals::Source text(source, readFile(source, originals::fileSizeLimit));
    const vm::Archive archive{originals::compile({&text, 1})};
    const originals::TemporaryFolder classes;
    for (const auto& [name, bytes] : archive.classes) {
        classes.write(name + ".class", charsOf(bytes));
    }
    outputOf({"javac", "-cp", classes.path(), "-d", classes.path(), folder / "Stopwatch.java"});

    std::vector<std::string> chosen;
    std::copy_if(workloads.begin(), workloads.end(), std::back_inserter(chosen),
                 [&](const std::string& name) { return name.find(filter) != std::string::npos; });
    const std::vector<Timing> xint = timeOpenJdk("-Xint", classes.path(), chosen);
    const std::vector<Timing> zero = timeOpenJdk("-zero", classes.path(), chosen);

    fmt::print("{:<32}{:>12}{:>12}{:>12}{:>8}{:>8}\n", "Java workload", "palmkvm", "java -Xint",
               "java -zero", "ratio", "target");
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const Timing ours = timeHere(archive, chosen[i]);
        if (ours.checksum != xint[i].checksum) {
            throw std::runtime_error(fmt::format("{} gave {}, and {} under OpenJDK", chosen[i],
                                                 ours.checksum, xint[i].checksum));
        }
        const double ratio = std::min(xint[i].millis, zero[i].millis) / ours.millis;
        const bool hasTarget =
            std::count(workloads.begin(), workloads.begin() + targeted, chosen[i]) != 0;
        fmt::print("{:<32}{:>9.1f} ms{:>9.1f} ms{:>9.1f} ms{:>7.1f}x{}{}\n", chosen[i], ours.millis,
                   xint[i].millis, zero[i].millis, ratio,
                   hasTarget ? fmt::format("{:>7}x", target) : "",
                   hasTarget && ratio < target ? "  SHORT" : "");
    }
}

} // namespace
} // namespace palmkvm::bench

int main(int argc, char** argv) {
    try {
        palmkvm::bench::compareAll(argc > 1 ? argv[1] : "");
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
