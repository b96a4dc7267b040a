//! The cases of `inputs/` that the command carries.

pub const EASY: &[(&str, &str)] = stored! { "12100":
    "worst-climbed" "worst-decoy" "worst-dense" "worst-lone"
};

pub const HARD: &[(&str, &str)] = stored! { "12094":
    "worst-climbed" "worst-decoy" "worst-dense" "worst-lone"
};
