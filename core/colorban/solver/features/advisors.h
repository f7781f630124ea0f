#pragma once

#include "core/colorban/solver/features/guide.h"

namespace triptych::colorban::solver {

/// Each advisor cares for one feature, and picks one haul that betters it.
enum class Advisor { Packer, Gatherer, Connector, Tidier, Unblocker, Explorer };

inline constexpr std::array kAdvisors{Advisor::Packer, Advisor::Gatherer,  Advisor::Connector,
                                      Advisor::Tidier, Advisor::Unblocker, Advisor::Explorer};

/// All the features in one number, the weightiest first. Less is better.
std::uint64_t scoreOf(const Features& features);
/// The same, but any seed other than 0 shuffles the hauls that are nearly as good as each other.
std::uint64_t scoreOf(const RatedHaul& haul, int seed);

/// Whether the advisor would pick this haul from a position with the features `now`.
inline bool approves(Advisor advisor, const Features& now, const RatedHaul& haul) {
    const Features& then = haul.features;
    const bool keepsProgress = then.remaining <= now.remaining && then.strays <= now.strays;
    const bool keepsRegions = then.regions <= now.regions;
    switch (advisor) {
    case Advisor::Packer: return then.remaining < now.remaining && then.strays <= now.strays;
    case Advisor::Gatherer: return then.strays < now.strays;
    case Advisor::Connector: return keepsProgress && then.regions < now.regions;
    case Advisor::Tidier: return keepsProgress && keepsRegions && then.clutter < now.clutter;
    case Advisor::Unblocker: return keepsProgress && keepsRegions && then.blockings < now.blockings;
    case Advisor::Explorer: return keepsProgress && haul.explores;
    }
    return false;
}

} // namespace triptych::colorban::solver
