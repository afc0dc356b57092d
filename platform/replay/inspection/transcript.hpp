#pragma once

#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// Notes all that a program does that can be seen, heard or stored, so that two can be compared.
class Transcript final : public Observer {
public:
    explicit Transcript(const Machine& machine) : machine_(machine) {}

    /// Asks for the effect of that number, counted from the run's start, in full.
    void setWanted(std::optional<std::size_t> index) { wanted_ = index; }
    std::vector<Effect> take() { return std::exchange(effects_, {}); }
    std::optional<EffectDetail> takeDetail() { return std::exchange(detail_, {}); }

    void drew(const DrawCall& call) override;
    void caused(EffectKind kind, std::string_view description) override;

private:
    /// True for the one that is wanted.
    bool add(EffectKind kind, std::uint64_t digest, SourceLine at);
    void addText(EffectKind kind, std::string_view text);

    const Machine& machine_;
    std::vector<Effect> effects_;
    std::size_t count_ = 0;
    std::string unfinishedLine_;
    std::optional<std::size_t> wanted_;
    std::optional<EffectDetail> detail_;
};

} // namespace palmkvm
