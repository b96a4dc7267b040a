//! Two changes to a right answer. A sound checker may accept one of them, but hardly both.

/// Without any that is just the answer again.
pub fn spoiled(answer: &str) -> Vec<String> {
    let raised = with_runs_replaced(answer, |next| next.is_ascii_digit(), raised_by_one);
    let zeroed = with_runs_replaced(answer, |next| !next.is_whitespace(), |_| "0".into());
    [raised, zeroed].into_iter().filter(|it| it != answer).collect()
}

fn with_runs_replaced(text: &str, is_in_run: fn(char) -> bool, new: fn(&str) -> String) -> String {
    let mut changed = String::new();
    for piece in text.split_inclusive(|next| !is_in_run(next)) {
        let (run, gap) = piece.split_at(piece.trim_end_matches(|next| !is_in_run(next)).len());
        changed.extend((!run.is_empty()).then(|| new(run)));
        changed.push_str(gap);
    }
    changed
}

/// The number may be too long for any integer.
fn raised_by_one(digits: &str) -> String {
    let before_nines = digits.trim_end_matches('9');
    let mut raised = before_nines.to_string();
    let last = raised.pop().unwrap_or('0');
    raised.push(char::from(last as u8 + 1));
    raised + &"0".repeat(digits.len() - before_nines.len())
}

#[test]
fn digits_are_raised_and_words_are_zeroed() {
    assert_eq!(spoiled("3\n -19 0.5 값99"), ["4\n -20 1.6 값100", "0\n 0 0 0"]);
    assert_eq!(spoiled(&"9".repeat(50))[0], format!("1{}", "0".repeat(50)));
    assert_eq!(spoiled("YES"), ["0"]);
    assert_eq!(spoiled("0 0"), ["1 1"]);
}
