//! What the player has chosen.

use crate::by_name::or_default;
use crate::clock::Warnings;
use crate::document::{Content, Document, Single};
use crate::folder::Folder;
use crate::kind::GameChoices;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cue {
    Move,
    Capture,
    Check,
    Refusal,
    End,
    /// A clock is running out.
    LowTime,
    /// The microphone is open. It cannot be turned off.
    Listen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

/// How the files a to h are named aloud.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letters {
    #[default]
    Plain,
    Anna,
    Nato,
}

/// Of the app's own voice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rate {
    Slow,
    #[default]
    Usual,
    Fast,
    Fastest,
}

impl Rate {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Usual, Self::Fast, Self::Fastest];

    /// 1 is the system's own.
    pub fn factor(self) -> f32 {
        [0.8, 1.0, 1.35, 1.8][self as usize]
    }
}

/// Of the puzzles, beside the player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easier,
    #[default]
    Usual,
    Harder,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easier, Self::Usual, Self::Harder];

    /// In rating points: about four are solved in five, one in two, and one in five.
    pub fn offset(self) -> i32 {
        [-250, 0, 250][self as usize]
    }
}

/// Those that can be turned off.
pub const CUES: [Cue; 6] = [Cue::Move, Cue::Capture, Cue::Check, Cue::Refusal, Cue::End, Cue::LowTime];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Its tag. None follows the device.
    pub language: Option<String>,
    #[serde(deserialize_with = "or_default")]
    pub theme: Theme,
    #[serde(deserialize_with = "or_default")]
    pub letters: Letters,
    #[serde(deserialize_with = "or_default")]
    pub rate: Rate,
    #[serde(deserialize_with = "or_default")]
    pub warnings: Warnings,
    #[serde(deserialize_with = "or_default")]
    pub difficulty: Difficulty,
    /// By `Switch::key`, for those that the player has set.
    switches: BTreeMap<String, bool>,
    /// The last game asked for, which a bare `new` repeats.
    #[serde(rename = "wish", deserialize_with = "or_default")]
    pub last_choices: GameChoices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Brief,
    ShortNotation,
    ConfirmMoves,
    SpeakMoves,
    Blindfold,
    MoveField,
    TurnBoard,
    /// Tags text with its language even when that is the device's.
    TagLanguage,
    TalkButton,
    SkipOwnMoves,
    PawnsByFile,
    /// In the puzzles.
    FewPieces,
    Sound(Cue),
    Haptic(Cue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// By its tag.
    Language(Option<&'static str>),
    Theme(Theme),
    Letters(Letters),
    Rate(Rate),
    Warnings(Warnings),
    Difficulty(Difficulty),
    Switch(Switch, bool),
    /// Every cue at once.
    Sounds(bool),
    Haptics(bool),
}

impl Switch {
    /// All but those of the cues.
    pub const PLAIN: [Self; 12] = [
        Self::FewPieces,
        Self::Brief,
        Self::ShortNotation,
        Self::ConfirmMoves,
        Self::SpeakMoves,
        Self::Blindfold,
        Self::MoveField,
        Self::TurnBoard,
        Self::TagLanguage,
        Self::TalkButton,
        Self::SkipOwnMoves,
        Self::PawnsByFile,
    ];

    /// Its name in the saves, which must never change.
    fn key(self) -> String {
        let cue_key = |cue: Cue| match cue {
            Cue::Move => "move",
            Cue::Capture => "capture",
            Cue::Check => "check",
            Cue::Refusal => "refusal",
            Cue::End => "end",
            Cue::LowTime => "low_time",
            Cue::Listen => "listen",
        };
        match self {
            Self::FewPieces => "few_pieces".into(),
            Self::Brief => "brief".into(),
            Self::ShortNotation => "short_notation".into(),
            Self::ConfirmMoves => "confirm_moves".into(),
            Self::SpeakMoves => "speak_moves".into(),
            Self::Blindfold => "blindfold".into(),
            Self::MoveField => "move_field".into(),
            Self::TurnBoard => "turn_board".into(),
            Self::TagLanguage => "tag_language".into(),
            Self::TalkButton => "talk_button".into(),
            Self::SkipOwnMoves => "skip_own_moves".into(),
            Self::PawnsByFile => "pawns_by_file".into(),
            Self::Sound(cue) => format!("sound_{}", cue_key(cue)),
            Self::Haptic(cue) => format!("haptic_{}", cue_key(cue)),
        }
    }
}

impl Document for Settings {
    const PLACE: &'static str = "settings.json";
    const CONTENT: Content = Content::Settings;
}

impl Single for Settings {
    /// What was chosen here stays.
    fn merge(&mut self, other: Self) {
        *self = other.with_changes(&Self::default(), self);
    }
}

/// Does to `value` what made `after` out of `before`.
fn repeat_changes(value: &mut Value, before: &Value, after: &Value) {
    match (value, before, after) {
        (Value::Object(fields), Value::Object(_), Value::Object(changed)) => {
            for (name, after) in changed.iter().filter(|(name, after)| before[name] != **after) {
                repeat_changes(fields.entry(name).or_insert(Value::Null), &before[name], after);
            }
        }
        (value, ..) => *value = after.clone(),
    }
}

impl Settings {
    /// Those of the saves in `folder`, if they can be read. Nothing is written.
    pub fn peek(folder: &Path) -> Option<Self> {
        Folder::new(folder).peek(Self::PLACE)
    }

    /// With each value that differs between `before` and `after`, and no other.
    pub(crate) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut value, from, to] =
            [self, before, after].map(|settings| serde_json::to_value(settings).unwrap_or_default());
        repeat_changes(&mut value, &from, &to);
        serde_json::from_value(value).unwrap_or_else(|_| after.clone())
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        let on_by_default = matches!(switch, Switch::Sound(_) | Switch::Haptic(_));
        self.switches.get(&switch.key()).copied().unwrap_or(on_by_default)
    }

    /// Whether `change` would change nothing.
    pub fn has(&self, change: Change) -> bool {
        match change {
            Change::Language(language) => self.language.as_deref() == language,
            Change::Theme(theme) => self.theme == theme,
            Change::Letters(letters) => self.letters == letters,
            Change::Rate(rate) => self.rate == rate,
            Change::Warnings(warnings) => self.warnings == warnings,
            Change::Difficulty(difficulty) => self.difficulty == difficulty,
            Change::Switch(switch, on) => self.is_on(switch) == on,
            Change::Sounds(on) => CUES.into_iter().all(|cue| self.is_on(Switch::Sound(cue)) == on),
            Change::Haptics(on) => CUES.into_iter().all(|cue| self.is_on(Switch::Haptic(cue)) == on),
        }
    }

    /// What the player has changed from a first launch, the language aside.
    pub fn changes(&self) -> Vec<Change> {
        let switches =
            Switch::PLAIN.into_iter().chain(CUES.map(Switch::Sound)).chain(CUES.map(Switch::Haptic));
        let switches = switches.map(|switch| Change::Switch(switch, self.is_on(switch)));
        let all = [
            Change::Theme(self.theme),
            Change::Letters(self.letters),
            Change::Rate(self.rate),
            Change::Warnings(self.warnings),
            Change::Difficulty(self.difficulty),
        ]
        .into_iter()
        .chain(switches);
        all.filter(|&change| !Self::default().has(change)).collect()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = language.map(Into::into),
            Change::Theme(theme) => self.theme = theme,
            Change::Letters(letters) => self.letters = letters,
            Change::Rate(rate) => self.rate = rate,
            Change::Warnings(warnings) => self.warnings = warnings,
            Change::Difficulty(difficulty) => self.difficulty = difficulty,
            Change::Switch(switch, on) => self.switches.extend([(switch.key(), on)]),
            Change::Sounds(on) => self.switches.extend(CUES.map(|cue| (Switch::Sound(cue).key(), on))),
            Change::Haptics(on) => self.switches.extend(CUES.map(|cue| (Switch::Haptic(cue).key(), on))),
        }
    }
}
