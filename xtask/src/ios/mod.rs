//! The iOS app: the core built for it, and its suite.

mod languages;
mod library;
mod planted;
mod project;
mod settings;
mod swift;
mod views;

use crate::bindings;
use crate::host::{root, run, skip, target_dir};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use swift::Swift;

fn ios_dir() -> PathBuf {
    root().join("ios")
}

fn package_dir() -> PathBuf {
    ios_dir().join("JadoubeKit")
}

fn work_dir() -> PathBuf {
    target_dir().join("ios")
}

fn files_in(dir: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path, extension)?);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// All that the Xcode project needs on a Mac; elsewhere, as much of it as can be built.
pub fn build() -> Result<()> {
    copy_resources()?;
    library::generate_sources()?;
    if cfg!(target_os = "macos") {
        library::xcframework()?;
        println!("Ready: open ios/Jadoube.xcodeproj and press Run.");
    } else {
        let library = library::static_library(library::DEVICE)?;
        println!("Built {}. The xcframework and the app need a Mac.", library.display());
    }
    Ok(())
}

pub fn check_project() -> Result<()> {
    copy_resources()?;
    project::check()
}

pub fn test() -> Result<()> {
    check_project()?;
    fs::create_dir_all(work_dir())?;
    // The package and the stubs are written for macOS and Linux.
    let Some(swift) = (if cfg!(unix) { Swift::find()? } else { None }) else {
        return skip(
            "the Swift tests",
            "they need Swift 6 on the PATH, on macOS or Linux (swift.org/install)",
        );
    };
    lint(&swift)?;
    library::generate_sources()?;
    test_model(&swift)?;
    if cfg!(target_os = "macos") {
        build_with_xcode()
    } else {
        views::check(&swift, &work_dir().join("swift/debug/Modules"))
    }
}

/// The app's folder takes no file from outside itself.
fn copy_resources() -> Result<()> {
    let icon_set = ios_dir().join("App/Resources/Assets.xcassets/AppIcon.appiconset");
    fs::copy(root().join("art/icon/ios-1024.png"), icon_set.join("ios-1024.png"))?;
    languages::copy_strings()
}

fn lint(swift: &Swift) -> Result<()> {
    run(swift
        .command("swift")
        .args(["format", "lint", "--strict", "--parallel", "--recursive"])
        .args(["App", "UITests"].map(|dir| ios_dir().join(dir)))
        .args(["Package.swift", "Sources", "Tests"].map(|name| package_dir().join(name)))
        .args(files_in(&ios_dir().join("Stubs"), "swiftinterface")?))
}

fn test_model(swift: &Swift) -> Result<()> {
    run(swift
        .command("swift")
        .env("JADOUBE_HOST_LIBRARY", bindings::host_library()?)
        .args(["test", "-Xswiftc", "-warnings-as-errors", "--package-path"])
        .arg(package_dir())
        .arg("--scratch-path")
        .arg(work_dir().join("swift")))
}

/// With Apple's own frameworks at hand there is no call for stubs.
fn build_with_xcode() -> Result<()> {
    library::xcframework()?;
    run(Command::new("xcodebuild")
        .current_dir(ios_dir())
        .args(["build-for-testing", "-quiet", "-scheme", "Jadoube"])
        .args(["-destination", "generic/platform=iOS Simulator", "-derivedDataPath"])
        .arg(work_dir().join("xcode")))
}
