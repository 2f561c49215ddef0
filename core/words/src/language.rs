//! The languages, each a folder of `locales`.

use jadoube_rules::PieceLetters;
use jadoube_store::Letters;

/// What the build found in a language's folder.
pub(crate) struct Folder {
    tag: &'static str,
    own_name: &'static str,
    usual_region: &'static str,
    piece_letters: [char; 5],
    no_break_before: &'static str,
    no_break_after: &'static str,
    files: &'static [(&'static str, &'static str)],
    /// All its Fluent files.
    pub messages: &'static str,
    pub functions: &'static [&'static str],
}

macro_rules! languages {
    ($($name:ident => $folder:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Language {
            $($name,)*
        }

        static FOLDERS: [Folder; Language::ALL.len()] = [$($folder,)*];

        impl Language {
            pub const ALL: [Self; [$(Self::$name,)*].len()] = [$(Self::$name,)*];
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub(crate) fn folder(self) -> &'static Folder {
        &FOLDERS[self as usize]
    }

    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// `Français`.
    pub fn own_name(self) -> &'static str {
        self.folder().own_name
    }

    /// For a voice, when the device names no region.
    pub fn usual_region(self) -> &'static str {
        self.folder().usual_region
    }

    /// Reads `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(code))
    }

    /// The first of the device's languages that has a folder.
    pub fn of_device(locales: &[String]) -> Self {
        let known = locales.iter().find_map(|locale| Self::from_locale(locale));
        known.unwrap_or(if locales.is_empty() { Self::French } else { Self::English })
    }

    /// The first of the player's `choices` that has a folder, or else the device's.
    pub fn chosen(choices: [Option<&str>; 2], locales: &[String]) -> Self {
        choices.into_iter().flatten().find_map(Self::from_locale).unwrap_or_else(|| Self::of_device(locales))
    }

    /// The text of a file of this language's folder, other than its messages, or nothing.
    pub fn file(self, name: &str) -> &'static str {
        self.folder().files.iter().find(|file| file.0 == name).map_or("", |file| file.1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub language: Language,
    pub letters: Letters,
    pub brief: bool,
    pub pawns_by_file: bool,
}

impl Words {
    /// Words as labels use them, whatever the settings for announcements.
    pub fn plain(language: Language) -> Self {
        Self { language, letters: Letters::Plain, brief: false, pawns_by_file: false }
    }

    pub fn piece_letters(self) -> PieceLetters {
        PieceLetters(self.language.folder().piece_letters)
    }

    /// Text for a screen, on which punctuation must not wrap to a line of its own.
    pub fn typeset(self, text: &str) -> String {
        let Folder { no_break_before, no_break_after, .. } = self.language.folder();
        let mut typeset = String::with_capacity(text.len());
        for (index, word) in text.split(' ').enumerate() {
            let holds = word.starts_with(|mark| no_break_before.contains(mark))
                || typeset.ends_with(|mark| no_break_after.contains(mark));
            typeset.extend((index > 0).then_some(if holds { '\u{a0}' } else { ' ' }));
            typeset.push_str(word);
        }
        typeset
    }
}
