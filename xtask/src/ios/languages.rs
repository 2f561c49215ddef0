//! The strings that iOS itself shows, which come from each language's folder.

use super::{ios_dir, settings};
use crate::locales;
use anyhow::{Context, Result, ensure};
use plist::Value;
use std::fs;
use std::io::Cursor;

pub fn copy_strings() -> Result<()> {
    let info = settings::property_list(&ios_dir().join("Info.plist"))?;
    let keys = info.as_dictionary().into_iter().flat_map(|info| info.keys());
    let purposes: Vec<&String> = keys.filter(|key| key.ends_with("UsageDescription")).collect();
    for tag in locales::tags()? {
        let path = locales::folder(&tag).join("ios.strings");
        let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let strings = Value::from_reader_ascii(Cursor::new(format!("{{{text}}}")));
        let strings = strings.with_context(|| format!("{} does not parse", path.display()))?;
        for purpose in &purposes {
            let is_told = strings.as_dictionary().is_some_and(|strings| strings.contains_key(purpose));
            ensure!(is_told, "{} lacks {purpose}", path.display());
        }
        let folder = ios_dir().join(format!("App/Resources/{tag}.lproj"));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("InfoPlist.strings"), text)?;
    }
    Ok(())
}
