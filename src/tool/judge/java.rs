//! What `javac` and `java` must be told about a file: its package and the names of its classes.

#[derive(Default)]
pub struct Outline {
    pub package: Option<String>,
    /// The file must be named after it.
    pub public_class: Option<String>,
    /// The classes that have a `main`, as `java` names them within the package.
    mains: Vec<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let (tokens, mut outline) = (tokens(source), Outline::default());
        // For each open brace, the class that it began, if any.
        let (mut open, mut declared): (Vec<Option<&str>>, Option<&str>) = (Vec::new(), None);
        let mut is_public = false;
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ..] => {
                    let name = tokens[at + 1..].split(|&token| token == ";").next();
                    outline.package = name.map(<[&str]>::concat);
                }
                ["public", ..] => is_public = open.is_empty(),
                ["class" | "enum" | "interface", name, ..] | ["record", name, "(" | "<", ..] => {
                    declared = Some(name).filter(|name| name.starts_with(is_in_name));
                    outline.public_class = outline.public_class.or(is_public.then(|| name.into()));
                }
                ["void", "main", "(", ..] => {
                    outline
                        .mains
                        .push(open.iter().flatten().copied().collect::<Vec<&str>>().join("$"));
                }
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                _ => {}
            }
        }
        outline
    }

    /// `Main` if it has a `main`, else the public class if that has one, else the first that has.
    pub fn main_class(&self) -> &str {
        let has_main = |name: &&str| self.mains.iter().any(|other| other == name);
        let mut names = ["Main"].into_iter().chain(self.public_class.as_deref()).filter(has_main);
        let other = self.mains.first().or(self.public_class.as_ref());
        names.next().or(other.map(String::as_str)).unwrap_or("Main")
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The names and single signs of a source, without its comments and quotations.
fn tokens(source: &str) -> Vec<&str> {
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let mut end =
            rest.find(|next| !is_in_name(next)).unwrap_or(rest.len()).max(first.len_utf8());
        if let Some((start, stop)) = skipped.iter().find(|(start, _)| rest.starts_with(start)) {
            end = start.len();
            while end < rest.len() && !rest.as_bytes()[end..].starts_with(stop.as_bytes()) {
                end += if start == stop && rest.as_bytes()[end] == b'\\' { 2 } else { 1 };
            }
            end += stop.len();
        } else {
            tokens.push(&rest[..end]);
        }
        rest = rest.get(end..).unwrap_or("").trim_start();
    }
    tokens
}
