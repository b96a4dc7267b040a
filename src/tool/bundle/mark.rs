//! The comment that ends every single file. Its checksum shows that nobody has edited the file.

const START: &str =
    "// gridsim bundle wrote this file, and may replace it until it is edited. Checksum:";

/// The text with a fresh mark, in place of any that it ends in.
pub fn marked(text: &str) -> String {
    let text = text.trim_end();
    let rest = match text.rsplit_once('\n') {
        Some((rest, last_line)) if last_line.starts_with(START) => rest.trim_end(),
        _ => text,
    };
    format!("{rest}\n\n{START} {:016x}\n", checksum(rest))
}

/// Whether `bundle` wrote just this text. Its line ends must have been made plain.
pub fn is_unedited(text: &str) -> bool {
    marked(text).trim_end() == text.trim_end()
}

/// FNV-1a. The hashers of `std` may change between versions of Rust.
fn checksum(text: &str) -> u64 {
    let mix = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Users keep such files, so a later release must still know them. The sum is FNV's own example.
#[test]
fn the_mark_never_changes() {
    let file = "foobar\n\n// gridsim bundle wrote this file, and may replace it until it is \
                edited. Checksum: 85944171f73967e8\n";
    assert_eq!([marked("foobar\n"), marked(file)], [file; 2]);
}
