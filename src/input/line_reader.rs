//! Waits for bytes, and adds them to the text in whole lines, so that no character is ever cut.

use super::encoding::{from_utf16, utf16_order, ByteOrder};
use super::text::Text;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Take};

const MOST_MEBIBYTES: u64 = 32;
/// One read takes a whole input of the usual size.
const BUFFER_BYTES: usize = 256 * 1024;
const CTRL_Z: char = '\x1a';

pub struct LineReader<'a> {
    reader: BufReader<Take<Box<dyn Read + 'a>>>,
    text: Text,
    has_ended: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(bytes: Box<dyn Read + 'a>) -> Self {
        // The extra byte tells an input that is too long from one that just fits.
        let limited = bytes.take(MOST_MEBIBYTES * 1024 * 1024 + 1);
        let reader = BufReader::with_capacity(BUFFER_BYTES, limited);
        LineReader { reader, text: Text::new(), has_ended: false }
    }

    #[inline]
    pub fn text(&self) -> &Text {
        &self.text
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for a line, and adds it with all the whole lines that came along.
    pub fn read_on(&mut self) -> io::Result<()> {
        let mut line: Vec<u8> = Vec::new();
        self.reader.read_until(b'\n', &mut line)?;
        if let Some(order) = self.byte_order(&line) {
            let mut all = line;
            self.reader.read_to_end(&mut all)?;
            return self.end(from_utf16(&all, order).as_bytes());
        }
        if !line.ends_with(b"\n") {
            return self.end(&line);
        }
        let along = whole_lines_length(self.reader.buffer());
        self.text.add(&line);
        self.text.add(&self.reader.buffer()[..along]);
        self.reader.consume(along);
        Ok(())
    }

    /// Stops reading. It adds the part of a line that has arrived, and the `rest` that follows it.
    pub fn close(&mut self, rest: &[u8]) {
        self.add_last(&[self.reader.buffer(), rest].concat());
    }

    /// The input's first two bytes tell whether it is UTF-16. The second may be past the line.
    fn byte_order(&self, line: &[u8]) -> Option<ByteOrder> {
        if !self.text.as_str().is_empty() {
            return None;
        }
        let start: Vec<u8> = line.iter().chain(self.reader.buffer()).take(2).copied().collect();
        utf16_order(&start)
    }

    /// The reader has no more, either because the input has ended or because of the limit.
    fn end(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.reader.get_ref().limit() == 0 {
            let cause = format!("it goes on past {MOST_MEBIBYTES} MiB");
            return Err(io::Error::new(ErrorKind::Other, cause));
        }
        self.add_last(bytes);
        Ok(())
    }

    fn add_last(&mut self, bytes: &[u8]) {
        let (lines, rest) = bytes.split_at(whole_lines_length(bytes));
        self.text.add(lines);
        // A text whose lines end in CR alone has no LF, so all of it is in the rest.
        let rest = String::from_utf8_lossy(rest).trim_end_matches(CTRL_Z).replace('\r', "\n");
        self.text.add(rest.as_bytes());
        self.has_ended = true;
    }
}

fn whole_lines_length(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)
}
