//! J'adoube in a terminal.

mod audio;
mod bench;
mod check;
mod driver;
mod lines;
mod screen;
mod uci;
mod usage;

use anyhow::{Context, Result};
use clap::builder::NonEmptyStringValueParser;
use clap::{Parser, Subcommand};
use directories::ProjectDirs;
use jadoube_app::{Device, Launch, Pace, ScreenReader};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Each language's usage.txt describes them.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    data_dir: Option<String>,
    #[arg(long, global = true, value_parser = jadoube_app::languages())]
    lang: Option<String>,
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
    #[arg(long, conflicts_with = "plain")]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Uci,
    Bench,
    Check { file: PathBuf },
}

impl Arguments {
    fn locales(&self) -> Vec<String> {
        self.lang.iter().cloned().chain(sys_locale::get_locales()).collect()
    }

    fn launch(&self, pace: Pace) -> Result<Launch> {
        Ok(Launch {
            data_dir: self
                .data_dir
                .clone()
                .or_else(usual_data_dir)
                .context("no home folder: give --data-dir")?,
            device: Device { locales: self.locales(), screen_reader: ScreenReader::Off, system_locale: None },
            seed: self.seed,
            contact: option_env!("JADOUBE_CONTACT").filter(|contact| !contact.is_empty()).map(Into::into),
            pace,
            language: self.lang.clone(),
            vibrates: false,
            terminal: true,
        })
    }

    fn run(&self) -> Result<ExitCode> {
        match &self.command {
            Some(Command::Uci) => uci::run()?,
            Some(Command::Bench) => bench::run()?,
            Some(Command::Check { file }) => return Ok(check::run(file, &self.locales())),
            None if self.json => lines::json::run(self.launch(Pace::Lines)?)?,
            None if self.plain || !can_draw() => lines::plain::run(self.launch(Pace::Lines)?)?,
            None => screen::run(self.launch(Pace::Screen)?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn usual_data_dir() -> Option<String> {
    Some(ProjectDirs::from("", "", "jadoube")?.data_local_dir().to_str()?.to_owned())
}

fn can_draw() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

fn main() -> ExitCode {
    let ended = match Arguments::try_parse() {
        Ok(arguments) => arguments.run(),
        Err(error) => usage::answer(&error, usual_data_dir()).map_err(Into::into),
    };
    ended.unwrap_or_else(|error| {
        // Whoever read our output has had enough, as `head` does.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "jadoube: {error:#}");
        ExitCode::FAILURE
    })
}
