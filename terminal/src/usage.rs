//! `--help`, and the answer to a wrong command line. Clap's own are in English only.

use clap::error::{ContextKind, Error, ErrorKind};
use jadoube_app::usage::{BadArgument, Usage};
use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// For a command line that clap has stopped reading.
pub fn answer(error: &Error, usual_data_dir: Option<String>) -> io::Result<ExitCode> {
    let data_dir = value_of("--data-dir").or(usual_data_dir);
    let locales: Vec<String> = sys_locale::get_locales().collect();
    let usage = Usage::new(value_of("--lang").as_deref(), data_dir.as_deref().map(Path::new), &locales);
    match error.kind() {
        ErrorKind::DisplayVersion => error.print()?,
        ErrorKind::DisplayHelp => io::stdout().write_all(usage.help().as_bytes())?,
        _ => {
            writeln!(io::stderr(), "jadoube: {}", usage.refusal(&fault(error)))?;
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn value_of(flag: &str) -> Option<String> {
    let mut words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = words.next() {
        match word.strip_prefix(flag) {
            Some("") => return words.next(),
            Some(rest) if rest.starts_with('=') => return Some(rest[1..].to_owned()),
            _ => {}
        }
    }
    None
}

fn fault(error: &Error) -> BadArgument {
    let told = |kind| error.get(kind).map(ToString::to_string);
    let argument = told(ContextKind::InvalidArg).or_else(|| told(ContextKind::InvalidSubcommand));
    // Clap writes `--seed <N>`.
    let name = argument.as_deref().and_then(|argument| argument.split(' ').next()).unwrap_or("").to_owned();
    match (error.kind(), told(ContextKind::InvalidValue)) {
        (ErrorKind::ArgumentConflict, _) => BadArgument::Clashing(name),
        (ErrorKind::MissingRequiredArgument, _) => BadArgument::MissingValue("check".into()),
        (_, Some(value)) if value.is_empty() => BadArgument::MissingValue(name),
        (_, Some(value)) => BadArgument::WrongValue { name, value },
        // Bytes that are not text come with no name.
        (_, None) => BadArgument::Unknown(argument.unwrap_or_else(|| char::REPLACEMENT_CHARACTER.into())),
    }
}

#[test]
fn the_help_names_every_flag_and_command_in_every_language() {
    let command = <crate::Arguments as clap::CommandFactory>::command();
    let flags = command.get_arguments().filter_map(|flag| Some(format!("  --{} ", flag.get_long()?)));
    let commands = command.get_subcommands().map(|command| format!("  jadoube {} ", command.get_name()));
    let names: Vec<String> = flags.chain(commands).chain([jadoube_app::languages().join(", ")]).collect();
    for language in jadoube_app::languages() {
        let help = Usage::new(Some(language), None, &[]).help();
        assert_eq!(names.iter().find(|&name| !help.contains(name)), None, "{language}");
        assert_eq!(help.lines().find(|line| line.chars().count() > 80), None);
    }
}
