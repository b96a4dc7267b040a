//! From a source file, as a learner saved it, to a program in a temporary folder.

use super::entry::{SourceFile, Submission};
use super::excerpt::Echo;
use super::java::Outline;
use super::language::Language;
use super::process::{Ending, Launch, Run, Stops, Trouble};
use super::program::{Program, Source};
use crate::failure::Failure;
use crate::files::{decoded, read_text};
use crate::folder::Folder;
use crate::{bundle, system};
use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

const BUILD_TIME: Duration = Duration::from_secs(120);

pub enum Built {
    Program(Program),
    Refused { messages: Vec<u8>, echo: Echo },
}

pub fn build(submission: &Submission) -> Result<Built, Failure> {
    let SourceFile { path, language } = match submission {
        Submission::Command(words) => return Ok(Built::Program(Program::of_command(words)?)),
        Submission::Source(file) => file,
    };
    let copy = format!("Main.{}", language.endings[0]);
    let mut source = Source { language, file: path.clone(), copy, refused: Vec::new() };
    let mut text = read_text(path)?;
    if language.name == "Rust" {
        match bundle::Source::of_file(path)?.single_file() {
            Ok(single) => text = single,
            Err(error) => {
                return Ok(Built::Refused { messages: error.into(), echo: Echo::default() })
            }
        }
    }
    let (text, class) = prepare(text, &mut source);
    let folder = Folder::new()?;
    folder.write(&source.copy, &text)?;
    let tool = find_tool(&folder, language)?;
    let word = |word: &str| match word {
        "TOOL" => Some(tool.clone()),
        "FILE" => Some(source.copy.clone().into()),
        "CLASS" => Some(class.clone().into()),
        "PROGRAM" => Some(folder.path.join("Main.exe").into()),
        "STACK" => language.stack_flag().map(OsString::from),
        _ => Some(word.into()),
    };
    let compiler = ["TOOL"].into_iter().chain(language.build.split(' ')).filter_map(word);
    let run = run_tool(&folder, compiler.collect())?.ok_or(format!("cannot start {tool:?}"))?;
    let words = language.run.split(' ').filter_map(word).collect();
    let launch = Launch { words, home: Some(folder.path.clone()) };
    let messages = match run.ending {
        Ending::Exited(status) if status.success() => {
            return Ok(Built::Program(Program { launch, folder, source: Some(source) }));
        }
        Ending::Exited(status) if run.stderr.is_empty() => system::describe(status).into(),
        Ending::Exited(_) => [run.stdout, run.stderr].concat(),
        _ => b"the compiler was stopped: it took too much time or memory".to_vec(),
    };
    folder.check_room()?;
    Ok(Built::Refused { messages, echo: source.echo(&folder) })
}

fn run_tool(folder: &Folder, words: Vec<OsString>) -> Result<Option<Run>, String> {
    let launch = Launch { words, home: Some(folder.path.clone()) };
    match launch.run(Stdio::null(), Stops::after(BUILD_TIME)) {
        Ok(run) => Ok(Some(run)),
        Err(Trouble::CannotStart(_)) => Ok(None),
        Err(Trouble::Other(message)) => Err(message),
    }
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
fn find_tool(folder: &Folder, language: &Language) -> Result<OsString, Failure> {
    let (tools, check) = language.tools;
    for tool in tools {
        let words = [tool].into_iter().chain(check).map(OsString::from).collect();
        match run_tool(folder, words)? {
            Some(run) if matches!(run.ending, Ending::Exited(status) if status.success()) => {
                let named = Some(decoded(&run.stdout)).filter(|file| Path::new(file).is_file());
                return Ok(named.unwrap_or(tool.to_string()).into());
            }
            _ => {}
        }
    }
    let (name, tools, install) = (language.name, tools.join(" or "), language.install);
    Err(Failure::WrongCall(format!("{name} needs {tools} on the PATH: install {install}")))
}
