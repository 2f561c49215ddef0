//! The app's languages, listed for the choice that Android 13 offers in its own settings.

use crate::locales::tags;
use anyhow::Result;
use std::fs;
use std::path::Path;

pub fn write(resources: &Path) -> Result<()> {
    let locales: Vec<String> =
        tags()?.iter().map(|tag| format!("  <locale android:name=\"{tag}\" />\n")).collect();
    let namespace = r#"xmlns:android="http://schemas.android.com/apk/res/android""#;
    let config = format!("<locale-config {namespace}>\n{}</locale-config>\n", locales.concat());
    fs::create_dir_all(resources.join("xml"))?;
    Ok(fs::write(resources.join("xml/locales_config.xml"), config)?)
}
