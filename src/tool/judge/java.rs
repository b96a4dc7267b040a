//! What `javac` and `java` must be told about a file: its package and the names of its classes.

use crate::tokens::{is_name, Syntax, Tokens};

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
        let (tokens, mut outline) = (Tokens::of(source, Syntax::Java).words, Outline::default());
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
                    declared = Some(name).filter(|name| is_name(name));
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
