//! The cases of `inputs/` that the command carries.

use crate::interface::Stored;

pub const CASES: Stored = stored! { "18808":
    "a-fit-after-98-are-thrown-away" "all-positions-before-a-turn" "blank-cells-erase-nothing"
    "blank-cells-may-overlap" "fits-at-0-degrees-1" "fits-at-0-degrees-2" "fits-at-180-degrees-1"
    "fits-at-180-degrees-2" "fits-at-180-degrees-3" "fits-at-180-degrees-4" "fits-at-270-degrees-1"
    "fits-at-270-degrees-2" "fits-at-90-degrees-1" "fits-far-above-the-last-one"
    "fits-only-apart-from-the-others" "fourth-try-is-needed" "height-comes-before-width"
    "hundredth-sticker-fills-the-last-cell" "largest-answer" "last-corner-of-the-largest-laptop"
    "nothing-fits" "one-cell" "order-of-the-turns" "same-size-and-area-as-a-thrown-one-fits"
    "same-size-as-a-thrown-one-fits" "sample-1" "sample-2" "sample-3"
    "shortcuts-on-area-or-symmetry-lose" "tallest-laptop" "too-large-until-turned"
    "topmost-before-leftmost" "turning-is-not-transposing" "turns-are-clockwise" "widest-laptop"
    "worst-blobs" "worst-climbed" "worst-latelace" "worst-sparse" "worst-sparselace"
};
