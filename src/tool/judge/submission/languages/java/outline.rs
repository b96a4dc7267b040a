//! What `javac` and `java` must be told about a file: its package, and the classes that can start.

use crate::tokens::{is_name, Syntax, Tokens};

#[derive(Default)]
pub struct Outline {
    pub package: Option<String>,
    classes: Vec<Class>,
    /// A compact source, from JDK 25 on, has its `main` in no class, and is named after its file.
    is_compact: bool,
}

struct Class {
    /// As `java` names it within the package, such as `Outer$Inner`.
    name: String,
    parent: Option<String>,
    is_public: bool,
    is_interface: bool,
    main: Option<Main>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Main {
    /// Not static, not public or without arguments. Only JDK 25 and later start it.
    Relaxed,
    Classic,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let words = Tokens::of(source, Syntax::Java).words;
        let mut outline = Outline::default();
        // For each open brace, the class whose body it began, if any.
        let mut open: Vec<Option<usize>> = Vec::new();
        let mut declared: Option<usize> = None;
        for at in 0..words.len() {
            // The words of this declaration so far.
            let before =
                || words[..at].rsplit(|word| [";", "{", "}"].contains(word)).next().unwrap_or(&[]);
            match words[at..] {
                ["package", ..] if open.is_empty() => {
                    outline.package =
                        words[at + 1..].split(|&it| it == ";").next().map(|it| it.concat());
                }
                ["class" | "enum" | "interface", name, ..] | ["record", name, "(" | "<", ..]
                    if is_name(name) && before().last() != Some(&".") =>
                {
                    declared = outline.declare(&open, before(), &words[at..]);
                }
                ["void", "main", "(", ..] => match open.last() {
                    None => outline.is_compact = true,
                    Some(&Some(class)) => {
                        outline.classes[class].add_main(before(), &words[at + 3..])
                    }
                    Some(None) => {}
                },
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                _ => {}
            }
        }
        outline
    }

    /// `None` for a class inside a method, which `java` cannot be asked for.
    fn declare(
        &mut self,
        open: &[Option<usize>],
        modifiers: &[&str],
        words: &[&str],
    ) -> Option<usize> {
        let name = match open.last() {
            None => words[1].to_string(),
            Some(&outer) => format!("{}${}", self.classes[outer?].name, words[1]),
        };
        self.classes.push(Class {
            name,
            parent: parent(words.split(|&word| word == "{").next()?),
            is_public: open.is_empty() && modifiers.contains(&"public"),
            is_interface: words[0] == "interface",
            main: None,
        });
        Some(self.classes.len() - 1)
    }

    /// The file must be named after it.
    pub fn public_class(&self) -> Option<&str> {
        let public = self.classes.iter().find(|class| class.is_public && !self.is_compact);
        public.map(|class| class.name.as_str())
    }

    /// The classes that can start: `Main` first, then the public one, then the others in order.
    pub fn mains(&self) -> Vec<String> {
        let best = self.best_main().filter(|_| !self.is_compact);
        let mut classes: Vec<&Class> = self.classes.iter().collect();
        classes.retain(|class| best.is_some() && self.main_of(class) == best);
        classes.sort_by_key(|class| (class.name != "Main", !class.is_public));
        classes.into_iter().map(|class| class.name.clone()).collect()
    }

    /// A `main` that several classes inherit counts once.
    pub fn count_of_mains(&self) -> usize {
        let best = self.best_main().filter(|_| !self.is_compact);
        self.classes.iter().filter(|class| best.is_some() && class.main == best).count()
    }

    pub fn has_only_relaxed_main(&self) -> bool {
        self.best_main() == Some(Main::Relaxed)
    }

    fn best_main(&self) -> Option<Main> {
        self.classes.iter().filter_map(|class| class.main).max()
    }

    fn main_of(&self, class: &Class) -> Option<Main> {
        let parent = |class: &&Class| {
            self.classes.iter().find(|it| it.name.rsplit('$').next() == class.parent.as_deref())
        };
        // A source that does not build may have its parents in a circle.
        let ancestors = std::iter::successors(Some(class), parent).take(self.classes.len());
        ancestors.filter_map(|class| class.main).max()
    }
}

impl Class {
    fn add_main(&mut self, modifiers: &[&str], rest: &[&str]) {
        let parameters = rest.split(|&word| word == ")").next().unwrap_or(&[]);
        let count = |sign: &str| parameters.iter().filter(|&&word| word == sign).count();
        let dimensions = count("[") + usize::from(parameters.concat().contains("..."));
        let takes_strings = count("String") > 0 && dimensions == 1 && count(",") + count("<") == 0;
        if modifiers.contains(&"private") || !(takes_strings || parameters.is_empty()) {
            return;
        }
        let is_public = modifiers.contains(&"public") || self.is_interface;
        let is_classic = takes_strings && is_public && modifiers.contains(&"static");
        self.main = self.main.max(Some(if is_classic { Main::Classic } else { Main::Relaxed }));
    }
}

/// The simple name after `extends` in a class's heading. One inside `<…>` is only a bound.
fn parent(heading: &[&str]) -> Option<String> {
    let is_outside = |at: usize| {
        let count = |sign: &str| heading[..at].iter().filter(|&&word| word == sign).count();
        count("<") == count(">")
    };
    let at = (0..heading.len()).find(|&at| heading[at] == "extends" && is_outside(at))?;
    let path = heading[at + 1..].split(|&word| word == "<" || word == "implements").next()?;
    path.last().map(|&name| name.into())
}

#[test]
fn only_a_main_that_java_would_start_counts() {
    let main = "public static void main(String[] a) {}";
    for (source, mains) in [
        ("class A { static void main(int n) {} } class B { MAIN }", "B"),
        ("class Main { void main() {} } class B { static public void main(String... a) {} }", "B"),
        ("class Main { public static void main(String[][] a) {} } interface B { static void main(String a[]) {} }", "B"),
        ("class A { MAIN } class Main<T extends C> extends a.A<T> implements D {}", "Main A"),
        ("class A { MAIN } public class B { Object o = A.class; static class C { MAIN } MAIN }", "B A B$C"),
        ("class A { void f() { class B { MAIN } } private static void main(String[] a) {} }", ""),
        ("class A extends B { void main() {} } class B extends A {}", "A B"),
        ("class Helper { MAIN } void main() {}", ""),
    ] {
        assert_eq!(Outline::of(&source.replace("MAIN", main)).mains().join(" "), mains, "{source}");
    }
}
