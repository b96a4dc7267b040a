//! The cases of `inputs/` that the command carries.

pub const CASES: &[(&str, &str)] = stored! { "15683":
    "worst-climbed" "worst-climbed2" "worst-climbed3" "worst-rooks4"
};
