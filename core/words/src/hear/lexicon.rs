//! A language's `lexicon.txt`: under each `[section]`, lines of `meaning = word, word, several words`.
//!
//! Case and accents do not count. A meaning may take several lines. Its first word is the one taught.

use crate::language::{Language, Words};
use jadoube_rules::PieceLetters;
use std::collections::HashMap;
use std::iter;
use std::str::FromStr;
use std::sync::OnceLock;
use strum::{EnumString, IntoStaticStr};
use unicode_normalization::UnicodeNormalization;

const PUNCTUATION: &str = ".,;:!?¡¿+#=()-−…'\"«»‹›„“”‚‘/>→";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    /// `fallback`: the language whose commands, with their arguments, work in this one. `also`: one
    /// whose commands and whole moves do. `never`: words that are not taken from either.
    Language,
    /// Text to replace before a line is cut into words, in this order. `_` is a space.
    Respellings,
    /// Another way to type a letter of this file's words: `ä = ae`.
    Letters,
    /// A whole line, or a word that only [`Grammar::Object`]s follow, for an action in its strict form.
    Commands,
    /// A first word, for the one that starts a strict form.
    Verbs,
    /// These three give the words that follow that verb in a strict form. `game` is filler, and a choice
    /// of `new` may take two words.
    New,
    Set,
    Key,
    /// The names of a game's tags.
    Tags,
    /// What a question is about.
    Subjects,
    /// The editor's words.
    Edits,
    /// The words of a move, with what dictation makes of them. One may have several meanings.
    Terms,
    /// Words into which dictation runs a whole square.
    Squares,
    /// An answer by its place in the question.
    Places,
    /// By their value, and `+`. A number that is not listed adds up those that are.
    Numbers,
    /// See [`Grammar`]. A word may have several meanings.
    Grammar,
    /// The key that asks each question.
    Shortcuts,
}

#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grammar {
    /// May follow a command: "undo the last move".
    Object,
    /// May come before one: "I resign".
    Opener,
    /// May follow what it is about, at the end of a line: "Partie 3 öffnen", "den Springer schlagen".
    VerbLast,
    /// May come before a game's number: "open game 3".
    Numbered,
    /// A line that holds one plays nothing unasked: "not e4", "maybe knight f3".
    Hedge,
    /// Starts what a recogniser wrote.
    Heard,
    /// A word for undo that says no when a question is open.
    Declines,
    /// Follows "edit" for the position shown.
    Here,
    /// A question may carry it. A move may not, so that "what takes e5" plays nothing.
    Chatter,
    /// A verb beside the next two, and a file elsewhere: « quel est le dernier coup », « attaquants est 4 ».
    VerbOrFile,
    BeforeVerb,
    AfterVerb,
    /// Chatter that is a rank when only politeness follows: "rank for".
    RankWhenLast,
    Polite,
    /// May not be about a capture at all, unless the line goes on to name a piece or a square.
    DoubtfulCapture,
    /// Goes with a place: "the first one".
    Determiner,
    /// Stands for the piece in an answer: "the one on b1".
    Pronoun,
    /// These three open a question about a move.
    CanI,
    WhatIf,
    WhyNot,
    /// What a piece does to another. It asks for the piece's targets if it follows the piece and
    /// there is a `Whom`, or if it comes straight after an `Inverts`, of one or two words, or straight
    /// before a `SubjectMark`; never straight after a `Passive`, nor straight before an `ObjectMark`.
    ActiveVerb,
    Whom,
    Inverts,
    Passive,
    SubjectMark,
    ObjectMark,
    /// "How many pawns" is no question about the rules.
    Count,
    /// "What did I play" is not about the very last move.
    FirstPerson,
    /// The O of `O-O`.
    Circle,
    /// How the names of several pieces end.
    PluralEnding,
    /// These two join a number's units to its tens: "treinta y uno", "einundzwanzig".
    AfterTens,
    BeforeTens,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub section: Section,
    pub meaning: &'static str,
    pub word: &'static str,
}

pub struct Lexicon {
    pub language: Language,
    pub piece_letters: PieceLetters,
    pub entries: Vec<Entry>,
    /// By folded word.
    pub index: HashMap<String, Vec<(Section, &'static str)>>,
    letters: Vec<Entry>,
    fallback: Option<Language>,
    also: Option<Language>,
}

/// Lower case, with no accent, stroke or ligature: what a search or a word is compared by.
pub fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.nfd().flat_map(char::to_lowercase) {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            // Unicode does not take these apart.
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'đ' | 'ð' => plain.push('d'),
            'ħ' => plain.push('h'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            '’' => plain.push('\''),
            other => plain.push(other),
        }
    }
    plain
}

/// The folded words of `line`, with no sign, respelt as each of `lexicons` says.
pub fn cut<'a>(line: &str, lexicons: impl Iterator<Item = &'a Lexicon>) -> Vec<String> {
    let mut plain = folded(line);
    for respelling in lexicons.flat_map(|known| known.section(Section::Respellings)) {
        plain = plain.replace(respelling.meaning, &respelling.word.replace('_', " "));
    }
    // Dictation leaves marks of direction, and a placeholder where it was listening.
    let is_break = |letter: char| {
        letter.is_whitespace()
            || PUNCTUATION.contains(letter)
            || matches!(letter, '\u{200b}'..='\u{2015}' | '\u{fe0e}' | '\u{fe0f}' | '\u{fffc}')
    };
    plain.split(is_break).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The `(section, left, right)` of each `left = right` of a file.
pub fn rows(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let mut section = "";
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).filter_map(move |line| {
        if let Some(name) = line.strip_prefix('[') {
            section = name.trim_end_matches(']');
            return None;
        }
        let (left, right) = line.split_once('=').unwrap_or_else(|| panic!("no = in {line:?}"));
        Some((section, left.trim(), right.trim()))
    })
}

impl Lexicon {
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Lexicon>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[language as usize].get_or_init(|| Self::read(language, language.file("lexicon.txt")))
    }

    pub fn read(language: Language, file: &'static str) -> Self {
        let mut entries = Vec::new();
        for (name, meaning, words) in rows(file) {
            let section = name.parse().unwrap_or_else(|_| panic!("no section is called {name:?}"));
            entries.extend(words.split(',').map(|word| Entry { section, meaning, word: word.trim() }));
        }
        let mut lexicon = Self {
            language,
            piece_letters: Words::plain(language).piece_letters(),
            letters: entries.iter().copied().filter(|entry| entry.section == Section::Letters).collect(),
            entries,
            index: HashMap::new(),
            fallback: None,
            also: None,
        };
        let named = |link| lexicon.words(Section::Language, link).find_map(Language::from_locale);
        [lexicon.fallback, lexicon.also] = ["fallback", "also"].map(named);
        let mut index = HashMap::<_, Vec<_>>::new();
        for &Entry { section, meaning, word } in &lexicon.entries {
            let is_phrase = matches!(section, Section::Commands | Section::Grammar);
            let as_a_line = |typed: &String| is_phrase.then(|| cut(typed, iter::once(&lexicon)).join(" "));
            let spellings = lexicon.spellings(word);
            for typed in spellings.iter().cloned().chain(spellings.iter().filter_map(as_a_line)) {
                let known = index.entry(typed).or_default();
                if !known.contains(&(section, meaning)) {
                    known.push((section, meaning));
                }
            }
        }
        Self { index, ..lexicon }
    }

    /// The ways to type `text`, folded: "laufer" and "laeufer".
    pub fn spellings(&self, text: &str) -> Vec<String> {
        let retyped = |text: String, letter: &Entry| text.replace(letter.meaning, letter.word);
        let plainly = self.letters.iter().fold(text.to_lowercase(), retyped);
        let mut spellings = vec![folded(text), folded(&plainly)];
        spellings.dedup();
        spellings
    }

    pub fn section(&self, section: Section) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.section == section)
    }

    /// This language's words for `meaning`, as they are written.
    pub fn words(&self, section: Section, meaning: &str) -> impl Iterator<Item = &'static str> {
        self.section(section).filter(move |entry| entry.meaning == meaning).map(|entry| entry.word)
    }

    /// What the folded `word` means in this language.
    pub fn meanings(&self, section: Section, word: &str) -> impl Iterator<Item = &'static str> + use<'_> {
        let known = self.index.get(word).into_iter().flatten();
        known.filter(move |known| known.0 == section).map(|known| known.1)
    }

    pub fn fallback(&self) -> Option<&'static Self> {
        self.fallback.map(Self::of)
    }

    /// The other languages that are understood in this one.
    pub fn others(&self) -> impl Iterator<Item = &'static Self> + use<> {
        self.fallback.into_iter().chain(self.also).map(Self::of)
    }

    pub fn reach(&self) -> impl Iterator<Item = &Self> {
        iter::once(self).chain(self.others().map(|other| other as &Self))
    }

    /// The meanings of the folded `word`, in this language and then in the others.
    pub fn look_up(&self, section: Section, word: &str) -> impl Iterator<Item = &'static str> {
        let languages = self.reach().filter(|other| self.takes(word, other));
        languages.flat_map(move |lexicon| lexicon.meanings(section, word))
    }

    /// Whether the folded `word` may have the meaning that `source` gives it.
    pub fn takes(&self, word: &str, source: &Self) -> bool {
        std::ptr::eq(self, source) || self.meanings(Section::Language, word).all(|link| link != "never")
    }

    pub fn meaning(&self, section: Section, word: &str) -> Option<&'static str> {
        self.look_up(section, word).next()
    }

    pub fn find<T: FromStr>(&self, section: Section, word: &str) -> Option<T> {
        self.meaning(section, word)?.parse().ok()
    }

    pub fn is(&self, word: &str, part: Grammar) -> bool {
        self.look_up(Section::Grammar, word).any(|meaning| meaning == <&str>::from(part))
    }

    /// All the words for `part`, folded.
    pub fn all(&self, part: Grammar) -> impl Iterator<Item = String> {
        self.reach().flat_map(move |lexicon| lexicon.own(part))
    }

    /// The same, in this language alone.
    pub fn own(&self, part: Grammar) -> impl Iterator<Item = String> {
        self.words(Section::Grammar, part.into()).flat_map(|word| self.spellings(word))
    }

    pub fn is_plural(&self, word: &str) -> bool {
        self.all(Grammar::PluralEnding).any(|ending| word.ends_with(&ending))
    }
}
