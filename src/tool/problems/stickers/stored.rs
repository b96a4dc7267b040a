//! The cases of `inputs/` that the command carries.

pub const CASES: &[(&str, &str)] = stored! { "18808":
    "worst-blobs" "worst-latelace" "worst-sparse" "worst-sparselace"
};
