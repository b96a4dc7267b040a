//! From a source file, as a learner saved it, to a program in a temporary folder.

use super::entry::{SourceFile, Submission};
use super::kept;
use super::languages::{Build, Draft, Language, Role, Template};
use super::program::{Program, Source};
use crate::bundle::rustc::{self, Compiled};
use crate::failure::Failure;
use crate::files::{decoded, read_text};
use crate::folder::Folder;
use crate::judge::messages::{contains, Renaming};
use crate::judge::process::{self, Ending, Launch, Run, Stops, Trouble};
use crate::system;
use crate::terminal::Progress;
use std::ffi::OsString;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

const BUILD_TIME: Duration = Duration::from_secs(120);
const MOST_STACK_KILOBYTES: u64 = 65536;
const LACK_OF_ROOM: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space"];

pub enum Built {
    Program(Box<Program>),
    Refused(Refusal),
}

/// A compile error.
pub struct Refusal {
    pub messages: Vec<u8>,
    pub renaming: Renaming,
    pub notes: Vec<String>,
}

pub fn build(submission: &Submission, progress: &Progress) -> Result<Built, Failure> {
    progress.show("building");
    let file = match submission {
        Submission::Command(words) => {
            return Ok(Built::Program(Program::of_command(words)?.into()))
        }
        Submission::Source(file) => file,
    };
    let mut built = compile(file, Role::Solution)?;
    if let Built::Refused(refusal) = &mut built {
        refusal.notes.extend(mistaken_language(file));
        refusal.notes.extend((file.language.hints.on_compile_error)(&refusal.messages));
    }
    Ok(built)
}

/// As `build`, but without the notes that advise `--as`.
pub fn compile(
    &SourceFile { ref path, language, ref text }: &SourceFile,
    role: Role,
) -> Result<Built, Failure> {
    let code = text.clone().map_or_else(|| read_text(path), Ok)?;
    let mut draft = Draft::new(path, role, code, language);
    draft
        .notes
        .extend(text.as_ref().map(|_| format!("no source was named, so {path:?} was judged")));
    if let Err(error) = (language.prepare)(&mut draft) {
        let refusal =
            Refusal { messages: error.into(), renaming: Renaming::default(), notes: Vec::new() };
        return Ok(Built::Refused(refusal));
    }
    let folder = Folder::new()?;
    let kept = kept::place(&draft, language);
    if let Some(program) = kept.as_ref().filter(|it| it.is_file()) {
        let launch = Launch { words: vec![program.into()], unset: Some(language.unset) };
        let source = Some(Source { language, draft });
        return Ok(Built::Program(Box::new(Program { launch, folder, source })));
    }
    folder.write(&draft.copy, &draft.text)?;
    for companion in &draft.companions {
        let file = folder.path.join(companion.name);
        fs::create_dir_all(file.parent().unwrap_or(&file)).map_err(|it| folder.unwritable(it))?;
        folder.write(companion.name, &companion.text)?;
    }
    let tools = find_tools(language, &folder)?;
    let launch = |template: Template| {
        let words = template.iter().flat_map(|group| group.split_whitespace());
        let words = words.flat_map(|word| filled_in(word, &tools, &draft, &folder)).collect();
        Launch { words, unset: Some(language.unset) }
    };
    let attempt = |template: Template, note: Option<&str>| -> Result<Compiled, Failure> {
        Ok(match errors_of(launch(template).command(&folder), &folder)? {
            None => Compiled::Program { note: note.map(String::from) },
            Some(messages) => Compiled::Refused { messages },
        })
    };
    let compiled = match language.build {
        Build::Rustc => rustc::build(&folder, |mut command| {
            process::set_apart(command.args(&draft.options), &folder, language.unset);
            errors_of(command, &folder)
        })?,
        Build::Command(template) => attempt(template, None)?,
        Build::NewerForHelpers { usual, newer } => match attempt(usual, None)? {
            Compiled::Refused { .. } if role != Role::Solution => attempt(newer, None)?,
            compiled => compiled,
        },
        Build::TwoVersions { as_on_boj, newest, note } => match attempt(as_on_boj, None)? {
            // A compiler too old for the first command does not get as far as the source.
            Compiled::Refused { messages } => {
                attempt(newest, contains(&messages, &draft.copy).then_some(note))?
            }
            program => program,
        },
    };
    let launch = launch(language.run);
    let mut source = Source { language, draft };
    let messages = match compiled {
        Compiled::Refused { messages } => messages,
        Compiled::Program { note } => {
            source.draft.notes.extend(note);
            kept.iter().for_each(|place| kept::keep(launch.words[0].as_ref(), place));
            return Ok(Built::Program(Box::new(Program { launch, folder, source: Some(source) })));
        }
    };
    // Go by the messages first: a compiler removes its unfinished files, which frees room again.
    let is_said =
        |words: &&&str| contains(&messages, words) && !source.draft.text.contains(**words);
    if let Some(words) = LACK_OF_ROOM.iter().find(is_said) {
        return Err(folder.fault("is full", words).into());
    }
    folder.check_room()?;
    let notes = source.file_left_behind(&messages).into_iter().collect();
    Ok(Built::Refused(Refusal { messages, renaming: source.renaming(&folder), notes }))
}

/// Runs a compiler, and returns its messages if it fails.
fn errors_of(command: Command, folder: &Folder) -> Result<Option<Vec<u8>>, Failure> {
    let cannot_start = format!("cannot start {:?}", command.get_program());
    let run = run_tool(command, folder)?.ok_or(cannot_start)?;
    Ok(match run.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) if run.stderr.is_empty() => Some(system::describe(status).into()),
        Ending::Exited(_) => Some([run.stdout, run.stderr].concat()),
        _ => Some("the compiler was stopped: it took too much time or memory".into()),
    })
}

fn filled_in(word: &str, tools: &Tools, draft: &Draft, folder: &Folder) -> Vec<OsString> {
    vec![match word {
        "OPTIONS" => return draft.options.clone(),
        "TOOL" => tools.tool.clone(),
        "RUNTIME" => tools.runtime.clone(),
        "FILE" => draft.copy.clone().into(),
        "PATH" => folder.path.join(&draft.copy).into(),
        "CLASS" => draft.class.clone().into(),
        "PROGRAM" => folder.path.join("Main.exe").into(),
        _ if word.contains("STACK_KB") => {
            // An eighth is left for the frames that the interpreter does not count.
            let kilobytes = MOST_STACK_KILOBYTES.min(system::stack_bytes() / 1024 / 8 * 7);
            word.replace("STACK_KB", &kilobytes.to_string()).into()
        }
        _ => word.into(),
    }]
}

struct Tools {
    tool: OsString,
    runtime: OsString,
}

/// The first of the language's tools that works.
fn find_tools(language: &Language, folder: &Folder) -> Result<Tools, Failure> {
    let Language { name, tool, .. } = language;
    for candidate in tool.names {
        let words = [candidate].into_iter().chain(tool.check).map(OsString::from).collect();
        let launch = Launch { words, unset: Some(language.unset) };
        let Some(run) = run_tool(launch.command(folder), folder)? else { continue };
        if matches!(run.ending, Ending::Exited(status) if status.success()) {
            let runtime = (tool.runtime)(&decoded(&[run.stdout, run.stderr].concat()));
            let runtime = runtime.map_or(candidate.into(), OsString::from);
            return Ok(Tools { tool: candidate.into(), runtime });
        }
    }
    let (names, install) = (tool.names.join(" or "), tool.install);
    Err(Failure::WrongCall(format!("{name} needs {names} on the PATH: install {install}")))
}

/// `None` if there is no such program.
fn run_tool(command: Command, folder: &Folder) -> Result<Option<Run>, Failure> {
    match process::run(command, folder, Stdio::null(), Stops::after(BUILD_TIME)) {
        Ok(run) => Ok(Some(run)),
        Err(Trouble::CannotStart(_)) => Ok(None),
        Err(Trouble::Other(failure)) => Err(failure),
    }
}

/// A note for a source that looks like another language, or that builds as one.
fn mistaken_language(file: &SourceFile) -> Option<String> {
    let other = file.language.hints.mistaken_for.as_ref()?;
    let text = read_text(&file.path).ok()?;
    let as_other = SourceFile { language: other.language, ..file.clone() };
    let is_other = other.signs.iter().any(|sign| text.contains(sign))
        || matches!(compile(&as_other, Role::Solution), Ok(Built::Program(_)));
    let (ours, Language { name, key, .. }) = (file.language.name, other.language);
    is_other.then(|| format!("it was built as {ours}, but seems to be {name}: add --as {key}"))
}
