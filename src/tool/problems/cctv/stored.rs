//! The cases of `inputs/` that the command carries.

use crate::interface::Stored;

pub const CASES: Stored = stored! { "15683":
    "beam-search-loses-1" "beam-search-loses-2" "camera-with-nothing-to-see" "cameras-in-line-1"
    "cameras-in-line-2" "cameras-in-line-3" "cameras-in-line-4" "double-turns-lose"
    "eight-turns-all-count-1" "eight-turns-all-count-2" "eight-turns-all-count-3"
    "eight-turns-all-count-4" "eighth-camera-counts" "greedy-in-every-order-loses-1"
    "greedy-in-every-order-loses-2" "greedy-in-every-order-loses-3" "greedy-turns-lose"
    "largest-answer" "local-search-loses" "no-camera" "one-camera-alone" "one-empty-cell"
    "only-walls" "sample-1" "sample-2" "sight-passes-a-camera" "sight-passes-a-seen-cell"
    "tight-greedy-in-some-order-loses" "tight-sight-of-seven-cells" "tight-type-1" "tight-type-2"
    "tight-type-3" "tight-type-4" "tight-wall-blocks-sight" "turns-after-greedy-lose-1"
    "turns-after-greedy-lose-2" "turns-after-greedy-lose-3" "worst-climbed" "worst-climbed2"
    "worst-climbed3" "worst-rooks4"
};
