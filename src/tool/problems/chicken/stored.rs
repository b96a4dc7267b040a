//! The cases of `inputs/` that the command carries.

pub const CASES: &[(&str, &str)] = stored! { "15686":
    "worst-full" "worst-late" "worst-ring"
};
