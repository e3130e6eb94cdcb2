// Fitted by tests/tune/fit_weights.cpp. Traits overlap, so one weight means little by itself.
#include "solver/traits.hpp"

namespace trowel::solver {

const Weights two_move_weights{{
    {0.5913, 0.1838},   // Survives
    {-0.3083, -0.1898}, // OwnRisk
    {0.0710, 0.3724},   // RiskPerNeighbour
    {-0.0009, 0.0004},  // UnknownNeighbours
    {0.0014, 0.0016},   // KnownMines
    {-0.0082, 0.0092},  // InSea
    {-0.0020, 0.0034},  // OnEdge
    {-0.0003, 0.0079},  // NextToEdge
    {-0.0018, 0.0015},  // InCorner
    {0.6060, 0.0517},   // InTossUp
    {0.5991, 0.1557},   // SettlesTossUp
    {-0.0312, 0.0222},  // Stuck
    {-0.6452, -0.5302}, // NextRisk
    {1.1117, 0.3266},   // NextRiskSquared
    {-0.2587, 0.1353},  // SecondRisk
    {-0.2022, -0.1388}, // ThirdRisk
    {0.0602, 0.0273},   // NextIsBlank
    {-0.0098, 0.0002},  // NextInSea
    {-0.0000, -0.0114}, // OneSafe
    {-0.0051, -0.0105}, // TwoSafe
    {-0.0008, -0.0093}, // ThreeSafe
    {-0.0199, 0.0475},  // NoneBlank
    {-0.0191, -0.0117}, // OneSafeNotBlank
    {0.0405, 0.1871},   // LaterRisk
    {-0.3135, -0.5150}, // LaterRiskIfNoneBlank
    {-0.2265, -0.0074}, // LaterSecondRiskPerSafe
}};

const Weights three_move_weights{{
    {0.5913, 0.1838},   // Survives
    {-0.3083, -0.1898}, // OwnRisk
    {0.0710, 0.3724},   // RiskPerNeighbour
    {-0.0009, 0.0004},  // UnknownNeighbours
    {0.0014, 0.0016},   // KnownMines
    {-0.0082, 0.0092},  // InSea
    {-0.0020, 0.0034},  // OnEdge
    {-0.0003, 0.0079},  // NextToEdge
    {-0.0018, 0.0015},  // InCorner
    {0.6060, 0.0517},   // InTossUp
    {0.5991, 0.1557},   // SettlesTossUp
    {-0.0312, 0.0222},  // Stuck
    {-0.6452, -0.5302}, // NextRisk
    {1.1117, 0.3266},   // NextRiskSquared
    {-0.2587, 0.1353},  // SecondRisk
    {-0.2022, -0.1388}, // ThirdRisk
    {0.0602, 0.0273},   // NextIsBlank
    {-0.0098, 0.0002},  // NextInSea
    {-0.0000, -0.0114}, // OneSafe
    {-0.0051, -0.0105}, // TwoSafe
    {-0.0008, -0.0093}, // ThreeSafe
    {-0.0199, 0.0475},  // NoneBlank
    {-0.0191, -0.0117}, // OneSafeNotBlank
    {0.0405, 0.1871},   // LaterRisk
    {-0.3135, -0.5150}, // LaterRiskIfNoneBlank
    {-0.2265, -0.0074}, // LaterSecondRiskPerSafe
    {0.0000, 0.0000},   // ScoreIfStuck
    {0.0000, 0.0000},   // ScoreIfOneSafe
    {0.0000, 0.0000},   // ScoreIfTwoSafe
    {0.0000, 0.0000},   // ScoreIfThreeSafe
}};

} // namespace trowel::solver
