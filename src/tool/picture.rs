//! Lines of text and numbered ASCII grids.

use crate::terminal::{self, columns, padded};
use gridsim::grid::{Grid, Point};

pub const COLUMNS: usize = 80;
const GUTTER: usize = 4;

/// Colour only repeats what the characters say.
#[derive(Clone, Copy)]
pub enum Ink {
    Normal,
    Faint,
    Bold,
    Red,
    Green,
    /// One of six colours, to tell things apart.
    Nth(usize),
}

#[derive(Default)]
pub struct Picture {
    pub text: String,
    colour: bool,
}

impl Picture {
    pub fn for_stdout() -> Self {
        Picture { colour: terminal::stdout_has_colour(), ..Picture::default() }
    }

    pub fn line(&mut self, line: &str) {
        self.text += &format!("{}\n", line.trim_end());
    }

    /// A line that breaks between words, and goes on indented.
    pub fn wrapped(&mut self, text: &str) {
        let mut line = String::new();
        for word in text.split(' ') {
            if line.len() + word.len() > COLUMNS {
                self.line(&line);
                line = "  ".to_string();
            }
            line = line + word + " ";
        }
        self.line(&line);
    }

    /// Draws `cell` for each point of `grid`, with rows and columns numbered from 1.
    pub fn grid(&mut self, grid: &Grid, cell: impl Fn(Point) -> (String, Ink)) {
        let (rows, columns) = (0..grid.height(), 0..grid.width());
        let margin = digits(grid.height()) + 1;
        let widest_in = |column: usize| rows.clone().map(|row| cell((row, column)).0.len()).max();
        let needs: Vec<usize> = columns.clone().filter_map(widest_in).collect();
        let (widths, numbers_fit) = column_widths(&needs, COLUMNS - margin);

        let mut header = |label: fn(usize) -> String| {
            let labels = (1..).zip(&widths).map(|(nth, width)| format!("{:>width$}", label(nth)));
            let line = " ".repeat(margin) + &labels.collect::<String>();
            self.text += &(self.inked(line.trim_end(), Ink::Faint) + "\n");
        };
        if numbers_fit {
            header(|nth| nth.to_string());
        } else {
            header(|nth| if nth < 10 { String::new() } else { (nth / 10).to_string() });
            header(|nth| (nth % 10).to_string());
        }
        for row in rows {
            let mut line = self.inked(&format!("{:>1$} ", row + 1, margin - 1), Ink::Faint);
            for (column, width) in columns.clone().zip(&widths) {
                let (text, ink) = cell((row, column));
                line += &self.inked(&format!("{text:>width$}"), ink);
            }
            self.text += &(line + "\n");
        }
    }

    /// Puts neighbouring paragraphs of one height beside each other, while they fit.
    pub fn side_by_side(&self) -> String {
        let width = |lines: &[String]| lines.iter().map(|line| columns(line)).max().unwrap_or(0);
        let mut bands: Vec<Vec<String>> = Vec::new();
        for paragraph in self.text.trim_matches('\n').split("\n\n") {
            let lines: Vec<String> = paragraph.lines().map(String::from).collect();
            let band = bands.last_mut().filter(|band| band.len() == lines.len() && lines.len() > 1);
            match band.map(|band| (width(band) + GUTTER, band)) {
                Some((start, band)) if start + width(&lines) <= COLUMNS => {
                    band.iter_mut()
                        .zip(&lines)
                        .for_each(|(left, right)| *left = padded(left, start) + right);
                }
                _ => bands.push(lines),
            }
        }
        bands.iter().map(|band| band.join("\n")).collect::<Vec<String>>().join("\n\n")
    }

    fn inked(&self, text: &str, ink: Ink) -> String {
        let code = match ink {
            Ink::Normal => 0,
            Ink::Bold => 1,
            Ink::Faint => 2,
            Ink::Red => 31,
            Ink::Green => 32,
            Ink::Nth(nth) => 31 + nth % 6,
        };
        if self.colour && code != 0 {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_string()
        }
    }
}

/// Even columns if there is room, and tighter ones if not. Also tells whether the column numbers
/// fit on one line; otherwise their tens stand above their units.
fn column_widths(needs: &[usize], room: usize) -> (Vec<usize>, bool) {
    let count = needs.len();
    let widest = needs.iter().copied().max().unwrap_or(1);
    let even = 1 + widest.max(digits(count));
    if even * count <= room {
        (vec![even; count], true)
    } else if widest == 1 {
        (vec![(room / count).max(1); count], false)
    } else {
        ((1..).zip(needs).map(|(nth, &need)| 1 + need.max(digits(nth))).collect(), true)
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// A point as a person counts it.
pub fn place((row, column): Point) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}
