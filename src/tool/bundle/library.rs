//! The library as the body of one module: `lib.rs`, with each `mod name;` replaced by its file.

use crate::files::read_text;
use crate::tokens::{Syntax, Tokens};
use std::path::{Path, PathBuf};

macro_rules! embedded {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../", $name)))),*] };
}

const EMBEDDED: [(&str, &str); 9] = embedded! {
    "lib.rs" "direction.rs" "encoding.rs" "grid.rs" "input.rs" "pasted.rs" "run.rs" "text.rs"
    "words.rs"
};
/// Only a module that includes itself goes deeper.
const MOST_DEPTH: usize = 32;

pub enum Library {
    Embedded,
    /// The `src` of a checkout.
    Folder(PathBuf),
}

impl Library {
    /// All of it goes along. It is public, so what a solution does not use gives no warning.
    pub fn folded(&self) -> Result<String, String> {
        let mut folding = Folding { library: self, text: String::new(), macros: Vec::new() };
        folding.add_file("lib.rs".as_ref(), &Module::default())?;
        let exports = folding.macros.iter().map(|path| format!("    {}\n", export(path)));
        Ok(format!("    {}\n{}", folding.text.trim(), exports.collect::<String>()))
    }

    fn has(&self, file: &Path) -> bool {
        match self {
            Library::Embedded => EMBEDDED.iter().any(|(name, _)| file == Path::new(name)),
            Library::Folder(folder) => folder.join(file).is_file(),
        }
    }

    fn read(&self, file: &Path) -> Result<String, String> {
        match self {
            Library::Embedded => {
                let found = EMBEDDED.iter().find(|(name, _)| file == Path::new(name));
                let lack = format!("this command does not carry {file:?}: run it in your checkout");
                found.map(|(_, text)| text.to_string()).ok_or(lack)
            }
            Library::Folder(folder) => read_text(&folder.join(file)),
        }
    }
}

#[derive(Default)]
struct Module {
    /// The names that lead to it from the top of the library.
    names: Vec<String>,
    /// Where the files of the modules inside it lie.
    folder: PathBuf,
    /// What a `#[path]` inside it starts from.
    base: PathBuf,
}

impl Module {
    fn inner(&self, name: &str) -> Module {
        let folder = self.folder.join(name);
        Module { names: [&self.names[..], &[name.into()]].concat(), base: folder.clone(), folder }
    }
}

struct Folding<'a> {
    library: &'a Library,
    text: String,
    /// The paths of the macros that the library exports from its modules.
    macros: Vec<String>,
}

impl Folding<'_> {
    fn add_file(&mut self, file: &Path, module: &Module) -> Result<(), String> {
        if module.names.len() > MOST_DEPTH {
            return Err(format!("the library's module in {file:?} includes itself"));
        }
        let source = self.library.read(file)?;
        let tokens = Tokens::of(&source, Syntax::Rust);
        self.add_tokens(&tokens, 0, tokens.words.len(), module)
    }

    fn add_tokens(
        &mut self,
        tokens: &Tokens,
        mut at: usize,
        end: usize,
        module: &Module,
    ) -> Result<(), String> {
        let mut path: Option<&str> = None;
        let mut is_exported = false;
        while at < end {
            at = match tokens.words[at..] {
                ["#", "[", "cfg", "(", "test", ")", "]", "mod", _, ";", ..] => at + 10,
                ["#", "[", "cfg", "(", "test", ")", "]", "mod", ..] => tokens.group_end(at + 9),
                // These may include a file that is not submitted.
                ["#", "!", "[", "doc", "=", ..] => tokens.group_end(at + 2),
                ["#", "[", "path", "=", quoted, "]", ..] => {
                    path = Some(quoted.trim_matches('"'));
                    at + 6
                }
                ["mod", name, ";", ..] => {
                    self.add_module(name, path.take(), module)?;
                    at + 3
                }
                ["mod", name, "{", ..] => {
                    let close = tokens.group_end(at + 2) - 1;
                    self.text += &format!(" mod {name} {{");
                    self.add_tokens(tokens, at + 3, close, &module.inner(name))?;
                    close.max(at + 3)
                }
                // That would put the macro at the top of the file, where the solution imports it.
                ["#", "[", "macro_export", "]", ..] => {
                    self.text += " #[allow(unused_macros)]";
                    is_exported = true;
                    at + 4
                }
                ["macro_rules", "!", name, "{", ..] if is_exported => {
                    let after = tokens.group_end(at + 3);
                    self.add_tokens(tokens, at, after, module)?;
                    self.export_macro(name, module);
                    is_exported = false;
                    after
                }
                _ => {
                    self.add_token(tokens, at);
                    at + 1
                }
            };
        }
        Ok(())
    }

    fn add_token(&mut self, tokens: &Tokens, at: usize) {
        let touches_last = at > 0 && tokens.spans[at - 1].end == tokens.spans[at].start;
        if !touches_last && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
        self.text += tokens.words[at];
        if let ["crate" | "$crate", "::", ..] = tokens.words[at..] {
            self.text += "::gridsim";
        }
    }

    fn add_module(&mut self, name: &str, path: Option<&str>, outer: &Module) -> Result<(), String> {
        let mut module = outer.inner(name);
        let in_own_folder = module.folder.join("mod.rs");
        let file = match path {
            Some(path) => outer.base.join(path),
            None if self.library.has(&in_own_folder) => in_own_folder,
            None => outer.folder.join(format!("{name}.rs")),
        };
        module.base = file.parent().unwrap_or(&file).into();
        if path.is_some() {
            module.folder = module.base.clone();
        }
        let space = if self.text.ends_with(' ') { "" } else { " " };
        self.text += &format!("{space}mod {name} {{");
        self.add_file(&file, &module)?;
        self.text += if outer.names.is_empty() { " }\n    " } else { " }" };
        Ok(())
    }

    fn export_macro(&mut self, name: &str, module: &Module) {
        self.text += &format!(" {}", export(name));
        if !module.names.is_empty() {
            self.macros.push(format!("self::{}::{name}", module.names.join("::")));
        }
    }
}

fn export(path: &str) -> String {
    format!("#[allow(unused_imports)] pub(crate) use {path};")
}
