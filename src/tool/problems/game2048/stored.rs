//! The cases of `inputs/` that the command carries.

use crate::interface::Stored;

pub const EASY: Stored = stored! { "12100":
    "a-fifth-move-is-needed" "a-sixth-move-would-help" "a-tile-merges-once-a-move"
    "answer-past-16-bits" "beam-search-loses-1" "beam-search-loses-2" "equal-tiles-above-127"
    "four-moves-without-a-merge" "largest-answer" "merge-across-a-gap" "merge-starts-at-the-wall"
    "nothing-moves" "one-cell" "sample-1" "sample-2" "tight-every-move-must-double-every-tile"
    "tight-five-moves-on-one-axis" "tight-merges-at-the-end-of-long-lines" "tight-plan-LLLUU"
    "tight-plan-LLRUU" "tight-plan-LLUDL" "tight-plan-LLULL" "tight-plan-LLURL" "tight-plan-LLUUL"
    "tight-plan-LRLUU" "tight-plan-LRRUU" "tight-plan-LRUDL" "tight-plan-LRULL" "tight-plan-LRURL"
    "tight-plan-LRUUL" "tight-plan-LUDDL" "tight-plan-LUDLU" "tight-plan-LUDRU" "tight-plan-LUDUL"
    "tight-plan-LULDL" "tight-plan-LULLU" "tight-plan-LULRU" "tight-plan-LULUL" "tight-plan-LURDL"
    "tight-plan-LURLU" "tight-plan-LURRU" "tight-plan-LURUL" "tight-plan-LUUDL" "tight-plan-LUULU"
    "tight-plan-LUURU" "tight-plan-LUUUL" "tight-ten-merges-in-a-line" "worst-climbed"
    "worst-climbed2" "worst-decoy" "worst-dense" "worst-lone"
};

pub const HARD: Stored = stored! { "12094":
    "an-eleventh-move-would-help" "beam-search-loses-1" "beam-search-loses-2"
    "equal-tiles-above-127" "largest-answer" "nothing-moves" "one-cell" "sample-1" "sample-2"
    "tight-plan-DLDRULDRUU" "tight-plan-DRDULDURDL" "tight-plan-DRLUDRDLUL" "tight-plan-DRULDRULDL"
    "tight-plan-DURDRLDLUL" "tight-plan-LDLURDLRUL" "tight-plan-LDRDRULUDL" "tight-plan-LDRRULDRUL"
    "tight-plan-LDRUULDRUL" "tight-plan-LLDLULULUL" "tight-plan-LULDLUURUL" "tight-plan-RUULDRULUL"
    "tight-plan-UDRDRRULUL" "tight-plan-ULURULDLDL" "tight-plan-URDLDLUULU" "tight-plan-URDLURULLU"
    "tight-ten-moves-on-one-axis" "worst-checkerboard" "worst-climbed" "worst-decoy" "worst-dense"
    "worst-lone"
};
