//! From a source file, as a learner saved it, to a program in a temporary folder.

use super::java::Outline;
use super::language::Language;
use super::program::{Ending, Limits, Program};
use crate::bundle;
use crate::failure::Failure;
use crate::files::{decoded, read_text};
use crate::folder::Folder;
use crate::system;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const BUILD_TIME: Duration = Duration::from_secs(120);

pub struct Source {
    pub language: &'static Language,
    /// The name of the user's file, and of the copy that is built.
    pub name: String,
    pub copy: String,
    /// What BOJ would have refused.
    pub refused: Vec<&'static str>,
}

/// The program, and the compiler's messages if it could not be built.
pub fn build(
    file: &Path,
    language: &'static Language,
) -> Result<(Program, Option<Vec<u8>>), Failure> {
    let name = file.file_name().unwrap_or_default().to_string_lossy().into();
    let copy = format!("Main.{}", language.endings[0]);
    let mut source = Source { language, name, copy, refused: Vec::new() };
    let mut text = read_text(file)?;
    if language.name == "Rust" {
        match bundle::Source::of_file(file)?.single_file() {
            Ok(single) => text = single,
            Err(error) => {
                let program = Program { words: Vec::new(), folder: Folder::new()?, source: None };
                return Ok((program, Some(error.into())));
            }
        }
    }
    let (text, class) = prepare(text, &mut source);
    let (folder, copy) = (Folder::new()?, source.copy.clone());
    folder.write(&copy, &text)?;
    let built = folder.path.join("Main.exe");
    let mut program = Program { words: Vec::new(), folder, source: Some(source) };
    let tool = find_tool(&mut program, language)?;
    let word = |word: &str| match word {
        "TOOL" => Some(tool.clone()),
        "FILE" => Some(copy.clone().into()),
        "CLASS" => Some(class.clone().into()),
        "PROGRAM" => Some(built.clone().into()),
        "STACK" => language.stack_flag().map(OsString::from),
        _ => Some(word.into()),
    };
    program.words =
        ["TOOL"].into_iter().chain(language.build.split(' ')).filter_map(word).collect();
    let run = program.run("", Limits::alone(BUILD_TIME))?;
    program.words = language.run.split(' ').filter_map(word).collect();
    let messages = match run.ending {
        Ending::Exited(status) if status.success() => return Ok((program, None)),
        Ending::Exited(status) if run.stderr.is_empty() => system::describe(status).into(),
        Ending::Exited(_) => [run.stdout, run.stderr].concat(),
        _ => b"the compiler was stopped: it took too much time or memory".to_vec(),
    };
    Ok((program, Some(messages)))
}

/// The text to build, and for Java the class to run.
fn prepare(text: String, source: &mut Source) -> (String, String) {
    let text = match source.language.name {
        // The copy is UTF-8, whatever a comment at its top says of the original.
        "Python" => {
            let is_cookie =
                |line: &&str| line.trim_start().starts_with('#') && line.contains("coding");
            let cookie = text.lines().take(2).find(is_cookie);
            cookie.map_or(text.clone(), |cookie| text.replacen(cookie, "#", 1))
        }
        // BOJ's templates read this file, which Windows lacks.
        "JavaScript" if cfg!(windows) => {
            text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0")
        }
        "Java" => {
            let outline = Outline::of(&text);
            let public = outline.public_class.as_deref().unwrap_or("Main");
            let mut class = outline.main_class().to_string();
            source.copy = format!("{public}.java");
            if class != "Main" || public != "Main" {
                source.refused.push("a class not named Main");
            }
            if let Some(package) = outline.package {
                source.refused.push("the package line");
                class = format!("{package}.{class}");
            }
            return (text, class);
        }
        _ => text,
    };
    (text, String::new())
}

/// The first of the language's tools that works, or the file that it names as itself.
fn find_tool(program: &mut Program, language: &Language) -> Result<OsString, Failure> {
    let (tools, check) = language.tools;
    for tool in tools {
        program.words = [tool].into_iter().chain(check).map(OsString::from).collect();
        match program.run("", Limits::alone(BUILD_TIME)) {
            Ok(run) if matches!(run.ending, Ending::Exited(status) if status.success()) => {
                let named = Some(decoded(&run.stdout)).filter(|file| Path::new(file).is_file());
                return Ok(named.unwrap_or(tool.to_string()).into());
            }
            Ok(_) | Err(Failure::WrongCall(_)) => {}
            Err(trouble) => return Err(trouble),
        }
    }
    let (name, tools, install) = (language.name, tools.join(" or "), language.install);
    Err(Failure::WrongCall(format!("{name} needs {tools} on the PATH: install {install}")))
}
