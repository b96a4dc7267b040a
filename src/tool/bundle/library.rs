//! The library as the body of one module: `lib.rs`, with each `mod name;` replaced by its file.

use super::item::Item;
use crate::files::read_text;
use crate::tokens::{Syntax, Tokens};
use std::ops::Range;
use std::path::{Path, PathBuf};

macro_rules! embedded {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../", $name)))),*] };
}

const EMBEDDED: [(&str, &str); 12] = embedded! {
    "lib.rs" "direction.rs" "grid.rs"
    "input/mod.rs" "input/encoding.rs" "input/leftover.rs" "input/line_reader.rs"
    "input/pasted.rs" "input/text.rs" "input/verbatim.rs"
    "run/mod.rs" "run/file_or_stdin.rs"
};
/// Only a module that includes itself goes deeper.
const MOST_DEPTH: usize = 32;
const LINE_START: &str = "\n    ";

pub enum Library {
    Embedded,
    /// The `src` of a checkout.
    Folder(PathBuf),
}

pub struct Folded {
    pub text: String,
    /// Whether it has a module `exported_macros`.
    pub has_macros: bool,
}

impl Library {
    /// All of it goes along. It is public, so what a solution does not use gives no warning.
    pub fn folded(&self) -> Result<Folded, String> {
        let mut folding = Folding { library: self, text: String::new() };
        let macros = folding.add_file("lib.rs".as_ref(), &Module::default())?;
        let has_macros = !macros.is_empty();
        if has_macros {
            // The solution imports all of these in place of a `#[macro_use]`.
            folding.text += "pub mod exported_macros {";
            macros.iter().for_each(|exported| folding.export(exported, "super::"));
            folding.text += " }";
        }
        Ok(Folded { text: format!("    {}\n", folding.text.trim()), has_macros })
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
    /// How many modules lie around it.
    depth: usize,
    /// Where the files of the modules inside it lie.
    folder: PathBuf,
    /// What a `#[path]` inside it starts from.
    base: PathBuf,
}

impl Module {
    fn inner(&self, name: &str, path: Option<&str>) -> Module {
        let folder = path.map_or(self.folder.join(name), |path| self.base.join(path));
        Module { depth: self.depth + 1, base: folder.clone(), folder }
    }
}

/// A macro with `#[macro_export]`. That attribute would put it at the top of the single file,
/// so each module around it exports it by name instead, up to the top of the library.
struct Macro {
    name: String,
    /// The `cfg` attributes of the macro, and of the modules around it.
    conditions: String,
}

struct Folding<'a> {
    library: &'a Library,
    text: String,
}

/// Each way to add code returns the macros that the code exports.
impl Folding<'_> {
    fn add_file(&mut self, file: &Path, module: &Module) -> Result<Vec<Macro>, String> {
        if module.depth > MOST_DEPTH {
            return Err(format!("the library's module in {file:?} includes itself"));
        }
        let source = self.library.read(file)?;
        let tokens = Tokens::of(&source, Syntax::Rust);
        self.add_body(&tokens, 0..tokens.words.len(), module)
    }

    fn add_body(
        &mut self,
        tokens: &Tokens,
        body: Range<usize>,
        module: &Module,
    ) -> Result<Vec<Macro>, String> {
        let mut own_macros: Vec<Macro> = Vec::new();
        let mut inner_macros: Vec<Macro> = Vec::new();
        let mut at = body.start;
        while at < body.end {
            let item = Item::at(tokens, at);
            let keyword = item.keyword;
            at = match tokens.words[keyword..] {
                // This may include a file that is not submitted.
                ["#", "!", "[", "doc", "=", ..] => tokens.group_end(keyword + 2),
                ["mod", _, opening @ (";" | "{"), ..] => {
                    let end =
                        if opening == ";" { keyword + 3 } else { tokens.group_end(keyword + 2) };
                    if !item.is_for_tests() {
                        inner_macros.extend(self.add_module(tokens, &item, end, module)?);
                    }
                    end
                }
                ["macro_rules", "!", name, ..] if item.has("macro_export") => {
                    own_macros.push(Macro { name: name.into(), conditions: item.conditions() });
                    self.text += " #[allow(unused_macros)]";
                    self.add_head(tokens, &item, "macro_export");
                    keyword
                }
                _ => {
                    self.add_token(tokens, at);
                    at + 1
                }
            };
        }
        own_macros.iter().for_each(|exported| self.export(exported, ""));
        own_macros.extend(inner_macros);
        Ok(own_macros)
    }

    /// The item is `mod name;` or `mod name { … }`, and reaches up to `end`.
    fn add_module(
        &mut self,
        tokens: &Tokens,
        item: &Item,
        end: usize,
        outer: &Module,
    ) -> Result<Vec<Macro>, String> {
        let (name, opening) = (tokens.words[item.keyword + 1], item.keyword + 2);
        let path = item.named("path").find_map(|words| Some(words.get(2)?.trim_matches('"')));
        let is_inline = tokens.words[opening] == "{";
        let has_own_line = !is_inline || outer.depth == 0;
        if has_own_line {
            self.begin_line();
        }
        self.add_head(tokens, item, "path");
        self.add_token(tokens, item.keyword);
        self.text += &format!(" {name} {{");
        let mut module = outer.inner(name, path);
        let mut macros = if is_inline {
            self.add_body(tokens, opening + 1..end - 1, &module)?
        } else {
            let file = match path {
                Some(path) => outer.base.join(path),
                None if self.library.has(&module.folder.join("mod.rs")) => {
                    module.folder.join("mod.rs")
                }
                None => outer.folder.join(format!("{name}.rs")),
            };
            module.base = file.parent().unwrap_or(&file).into();
            if path.is_some() {
                module.folder = module.base.clone();
            }
            self.add_file(&file, &module)?
        };
        self.text += " }";
        for exported in &mut macros {
            exported.conditions += &item.conditions();
            self.export(exported, &format!("self::{name}::"));
        }
        if has_own_line {
            self.begin_line();
        }
        Ok(macros)
    }

    fn begin_line(&mut self) {
        if !self.text.ends_with(LINE_START) {
            self.text += LINE_START;
        }
    }

    /// Leaves out the attribute named `dropped`.
    fn add_head(&mut self, tokens: &Tokens, item: &Item, dropped: &str) {
        let kept = item.attributes.iter().filter(|it| tokens.words[it.start + 2] != dropped);
        for at in kept.chain([&item.visibility]).cloned().flatten() {
            self.add_token(tokens, at);
        }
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

    fn export(&mut self, Macro { name, conditions }: &Macro, path: &str) {
        self.text += &format!(" {conditions}#[allow(unused_imports)] pub(crate) use {path}{name};");
    }
}
