//! The cases of `inputs/` that the command carries.

use crate::interface::Stored;

pub const CASES: Stored = stored! { "15686":
    "all-13-shops-are-needed" "all-shops-are-kept" "beam-search-loses" "double-swaps-lose"
    "greedy-choice-loses" "greedy-from-every-pair-loses" "greedy-from-every-shop-loses"
    "largest-answer" "least-own-totals-lose" "local-search-loses" "longest-distance"
    "most-popular-shops-lose" "only-m-shops-stay" "sample-1" "sample-2" "smallest"
    "swaps-after-greedy-lose" "swaps-from-every-shop-lose" "tight-last-6-of-13-shops"
    "tight-last-7-of-13-shops" "tight-shops-in-one-row" "tight-swaps-from-every-pair-lose"
    "worst-full" "worst-late" "worst-ring"
};
