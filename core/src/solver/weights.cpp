// Fitted by tests/tools/fit_weights.cpp. Traits overlap, so one weight means little by itself.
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
    {0.5847, 1.2487},   // Survives
    {-0.2906, 0.9406},  // OwnRisk
    {0.0265, 0.6161},   // RiskPerNeighbour
    {0.0000, -0.0013},  // UnknownNeighbours
    {0.0015, -0.0012},  // KnownMines
    {-0.0087, 0.0261},  // InSea
    {0.0007, -0.0073},  // OnEdge
    {-0.0016, 0.0005},  // NextToEdge
    {-0.0063, 0.0016},  // InCorner
    {0.6331, 0.0697},   // InTossUp
    {0.5534, 0.5937},   // SettlesTossUp
    {-0.6111, -0.1580}, // Stuck
    {0.0888, -0.1695},  // NextRisk
    {-0.1221, -0.2971}, // NextRiskSquared
    {0.0459, 0.2286},   // SecondRisk
    {0.0535, -0.2401},  // ThirdRisk
    {-0.0099, 0.0141},  // NextIsBlank
    {0.0070, -0.0082},  // NextInSea
    {-0.4744, -0.1157}, // OneSafe
    {-0.3902, -0.0887}, // TwoSafe
    {-0.2132, 0.0064},  // ThreeSafe
    {-0.0107, -0.0711}, // NoneBlank
    {0.0033, 0.0462},   // OneSafeNotBlank
    {0.0026, -0.0630},  // LaterRisk
    {-0.1832, 0.2582},  // LaterRiskIfNoneBlank
    {0.0017, -0.2619},  // LaterSecondRiskPerSafe
    {1.0552, -0.1094},  // ScoreIfStuck
    {0.8234, -0.0704},  // ScoreIfOneSafe
    {0.6666, -0.0366},  // ScoreIfTwoSafe
    {0.3612, -0.1098},  // ScoreIfThreeSafe
}};

} // namespace trowel::solver
