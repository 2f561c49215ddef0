//! Checks, without Xcode, that all that the Xcode project names exists.
//!
//! This reader forgives bad punctuation. ProjectSyntaxTests.swift uses Apple's, which does not.

use super::{ios_dir, settings};
use crate::locales;
use anyhow::{Context, Result, bail, ensure};
use plist::{Dictionary, Value};
use std::fs;
use std::io::Cursor;

/// Right text, wrong text, and what the check must say about it.
const PLANTED: &[(&str, &str, &str)] = &[
    ("productRef = AD0BE", "productRef = AD0BF", "no object"),
    ("path = UITests;", "path = UITest;", "UITest does not exist"),
    ("path = Jadoube.app;", "path = Chess.app;", "does not make"),
    ("relativePath = JadoubeKit;", "relativePath = App;", "Package.swift"),
    ("productName = JadoubeKit;", "productName = JadoubeCore;", "no package has"),
    ("knownRegions = (", "knownRegions = (xx, ", "knownRegions"),
    ("SWIFT_VERSION", "SWIFT_VERSIONS", "SWIFT_VERSIONS"),
    ("SWIFT_VERSION = 5.0", "SWIFT_VERSION = 6.0", "SWIFT_VERSION"),
    ("= dwarf;", "= elf;", "DEBUG_INFORMATION_FORMAT"),
    ("INFOPLIST_FILE = Info", "INFOPLIST_FILE = App/Info", "INFOPLIST_FILE"),
    ("= Info.plist;\n", "= App/Resources/PrivacyInfo.xcprivacy;\n", "the app opens"),
    ("APPICON_NAME = AppIcon", "APPICON_NAME = Icon", "APPICON_NAME"),
    ("TEST_TARGET_NAME = Jadoube", "TEST_TARGET_NAME = Chess", "TEST_TARGET_NAME"),
    ("BlueprintName=\"Jadoube\"", "BlueprintName=\"Chess\"", "scheme"),
];

pub fn check() -> Result<()> {
    let dir = ios_dir().join("Jadoube.xcodeproj");
    let project = fs::read_to_string(dir.join("project.pbxproj"))?;
    let scheme = fs::read_to_string(dir.join("xcshareddata/xcschemes/Jadoube.xcscheme"))?;
    check_texts(&project, &scheme)?;
    settings::property_list(&ios_dir().join("App/Resources/PrivacyInfo.xcprivacy"))?;

    for (right, wrong, complaint) in PLANTED {
        let verdict = check_texts(&project.replacen(right, wrong, 1), &scheme.replacen(right, wrong, 1));
        let caught = verdict.is_err_and(|error| format!("{error:#}").contains(complaint));
        ensure!(caught, "`{wrong}`, planted for `{right}` in the Xcode project, went unnoticed");
    }
    eprintln!("The Xcode project is whole; {} planted errors were caught.", PLANTED.len());
    Ok(())
}

fn check_texts(project: &str, scheme: &str) -> Result<()> {
    let file = Value::from_reader_ascii(Cursor::new(project)).context("the project does not parse")?;
    let objects = file.as_dictionary().and_then(|file| file.get("objects")?.as_dictionary());
    let project = Project { objects: objects.context("the project has no objects")? };
    project.check_references(&file)?;
    project.check_files()?;
    project.check_products()?;
    project.check_languages()?;
    let targets: Vec<&str> = project.all("PBXNativeTarget").map(|target| text(target, "name")).collect();
    for configuration in project.all("XCBuildConfiguration") {
        for (name, value) in
            configuration.get("buildSettings").and_then(Value::as_dictionary).into_iter().flatten()
        {
            settings::check(name, value, &targets).with_context(|| format!("{name} = {value:?}"))?;
        }
    }
    project.check_scheme(scheme)
}

fn text<'a>(object: &'a Dictionary, key: &str) -> &'a str {
    object.get(key).and_then(Value::as_string).unwrap_or_default()
}

fn texts<'a>(object: &'a Dictionary, key: &str) -> impl Iterator<Item = &'a str> {
    object.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_string)
}

struct Project<'a> {
    objects: &'a Dictionary,
}

impl Project<'_> {
    fn object(&self, id: &str) -> Result<&Dictionary> {
        self.objects
            .get(id)
            .and_then(Value::as_dictionary)
            .with_context(|| format!("no object is called {id}"))
    }

    fn all(&self, class: &str) -> impl Iterator<Item = &Dictionary> {
        self.objects
            .values()
            .filter_map(Value::as_dictionary)
            .filter(move |object| text(object, "isa") == class)
    }

    fn check_references(&self, value: &Value) -> Result<()> {
        match value {
            Value::String(id) if id.len() == 24 && id.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                self.object(id).map(drop)
            }
            Value::Array(values) => values.iter().try_for_each(|value| self.check_references(value)),
            Value::Dictionary(values) => values.values().try_for_each(|value| self.check_references(value)),
            _ => Ok(()),
        }
    }

    /// No group has a folder of its own, so every path starts from ios/.
    fn check_files(&self) -> Result<()> {
        for file in self.all("PBXFileReference").chain(self.all("PBXFileSystemSynchronizedRootGroup")) {
            let path = text(file, "path");
            let is_built = text(file, "sourceTree") == "BUILT_PRODUCTS_DIR";
            ensure!(is_built || ios_dir().join(path).exists(), "{path} does not exist");
        }
        Ok(())
    }

    fn product_of(&self, target: &Dictionary) -> Result<&str> {
        Ok(text(self.object(text(target, "productReference"))?, "path"))
    }

    fn check_products(&self) -> Result<()> {
        for target in self.all("PBXNativeTarget") {
            let (name, product) = (text(target, "name"), self.product_of(target)?);
            let suffix = match text(target, "productType") {
                "com.apple.product-type.application" => "app",
                "com.apple.product-type.bundle.ui-testing" => "xctest",
                other => bail!("{other} is not a known kind of product"),
            };
            ensure!(product == format!("{name}.{suffix}"), "{name} does not make {product}");
        }
        let mut manifests = String::new();
        for package in self.all("XCLocalSwiftPackageReference") {
            let manifest = ios_dir().join(text(package, "relativePath")).join("Package.swift");
            manifests += &fs::read_to_string(&manifest).with_context(|| manifest.display().to_string())?;
        }
        for dependency in self.all("XCSwiftPackageProductDependency") {
            let name = text(dependency, "productName");
            ensure!(
                manifests.contains(&format!(".library(name: \"{name}\"")),
                "no package has a product {name}"
            );
        }
        Ok(())
    }

    fn check_languages(&self) -> Result<()> {
        let languages = self.all("PBXProject").flat_map(|project| texts(project, "knownRegions"));
        let mut listed: Vec<&str> = languages.filter(|&language| language != "Base").collect();
        listed.sort_unstable();
        let tags = locales::tags()?;
        ensure!(listed == tags, "knownRegions in ios/Jadoube.xcodeproj/project.pbxproj must list {tags:?}");
        Ok(())
    }

    fn check_scheme(&self, scheme: &str) -> Result<()> {
        let scheme = roxmltree::Document::parse(scheme)?;
        for reference in scheme.descendants().filter(|node| node.has_tag_name("BuildableReference")) {
            let attribute = |name: &str| reference.attribute(name).unwrap_or_default();
            let target = self.object(attribute("BlueprintIdentifier"))?;
            let named = (attribute("BlueprintName"), attribute("BuildableName"));
            ensure!(
                named == (text(target, "name"), self.product_of(target)?),
                "the scheme misnames {named:?}"
            );
        }
        Ok(())
    }
}
