//! The ways to say a move, an answer or a command, by the other sections of `sounds.txt`.
//!
//! `[moves]` gives wordings by kind, `[commands]` by strict form, and `[names]` the words that fill their
//! blanks. Commas set wordings apart. In one, `a/b` is either word, `a?` may be left out, `_` joins words,
//! and `~` marks a word, or alone the whole wording, as rare. `[talk]` has the `everyday` words of any talk.

use super::phone::Sound;
use super::spelling::Spelling;
use crate::action::Action;
use crate::hear::lexicon::{Lexicon, rows};
use crate::language::Language;
use crate::strict::Named;
use jadoube_rules::{File, Move, Rank, Role, Square};
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;
use strum::EnumString;

#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Push,
    PawnCapture,
    EnPassant,
    Quiet,
    Capture,
    /// Those of the last two that say which piece of a kind.
    QuietFrom,
    CaptureFrom,
    Recapture,
    /// Any move but castling, by its two squares.
    Squares,
    Kingside,
    Queenside,
    Castles,
    /// These three go around a move's wording.
    Before,
    Promotion,
    Check,
    /// Answers "which one?", and the picker.
    Which,
    Picker,
}

impl Kind {
    /// Those of which nearly any move has one.
    pub const MOVES: [Self; 7] = [
        Self::Push,
        Self::PawnCapture,
        Self::Quiet,
        Self::Capture,
        Self::Squares,
        Self::Kingside,
        Self::Queenside,
    ];
}

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Blank {
    Piece,
    Victim,
    New,
    FromFile,
    FromRank,
    File,
    Rank,
}

/// What fills the blanks. One that is not given is any.
#[derive(Clone, Copy, Default)]
pub struct Filling {
    piece: Option<Role>,
    victim: Option<Role>,
    new: Option<Role>,
    from: Option<Square>,
    to: Option<Square>,
}

impl From<Move> for Filling {
    fn from(played: Move) -> Self {
        let Move { piece, from, to, capture, promotion, .. } = played;
        Self { piece: Some(piece.role), victim: capture, new: promotion, from: Some(from), to: Some(to) }
    }
}

impl Filling {
    pub fn promoting(role: Role) -> Self {
        Self { new: Some(role), ..Self::default() }
    }
}

/// An index into `Wordings::parts`. The first are the names: see `Blank::part`.
pub type Part = usize;

impl Blank {
    /// The six pieces and any, the eight files and any, the eight ranks and any.
    fn part(self, filling: Filling) -> Part {
        let role = |role: Option<Role>| role.map_or(Role::NUM, |role| role as usize);
        let file = |at: Option<Square>| Role::NUM + 1 + at.map_or(File::NUM, |at| at.file() as usize);
        let rank = |at: Option<Square>| file(None) + 1 + at.map_or(Rank::NUM, |at| at.rank() as usize);
        match self {
            Self::Piece => role(filling.piece),
            Self::Victim => role(filling.victim),
            Self::New => role(filling.new),
            Self::FromFile => file(filling.from),
            Self::FromRank => rank(filling.from),
            Self::File => file(filling.to),
            Self::Rank => rank(filling.to),
        }
    }
}

pub fn is_a_piece(part: Part) -> bool {
    part <= Role::NUM
}

#[derive(Clone, Copy)]
enum Token {
    Part(Part),
    Blank(Blank),
}

fn filled(template: &[Token], filling: Filling) -> Vec<Part> {
    let part = |token: &Token| match *token {
        Token::Part(part) => part,
        Token::Blank(blank) => blank.part(filling),
    };
    template.iter().map(part).collect()
}

pub struct Wordings {
    pub spelling: Spelling,
    pub parts: Vec<Sound>,
    pub commands: Vec<(Action, Vec<Part>)>,
    /// Folded.
    pub everyday: HashSet<String>,
    moves: HashMap<Kind, Vec<Vec<Token>>>,
    /// So that wordings that start alike share the work.
    known: HashMap<&'static str, Part>,
}

impl Wordings {
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Wordings>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[language as usize].get_or_init(|| Self::read(Lexicon::of(language), language.file("sounds.txt")))
    }

    fn read(lexicon: &'static Lexicon, file: &'static str) -> Self {
        let listed = |wanted| {
            let rows = rows(file).filter(move |row| row.0 == wanted);
            rows.flat_map(|(_, left, right)| right.split(',').map(move |item| (left, item.trim())))
        };
        let mut wordings = Self {
            spelling: Spelling::read(lexicon, file),
            parts: Vec::new(),
            commands: Vec::new(),
            everyday: listed("talk").flat_map(|(_, word)| lexicon.spellings(word)).collect(),
            moves: HashMap::new(),
            known: HashMap::new(),
        };
        let roles = Role::ALL.map(|role| role.name().to_owned());
        for names in [&roles[..], &File::ALL.map(|it| it.to_string()), &Rank::ALL.map(|it| it.to_string())] {
            let named = |name| wordings.either(listed("names").filter(|row| row.0 == name).map(|row| row.1));
            let each: Vec<Sound> = names.iter().map(named).collect();
            wordings.parts.extend(each.clone().into_iter().chain([Sound::Either(each)]));
        }
        for (kind, template) in listed("moves") {
            let template = wordings.template(template);
            let kind = kind.parse().unwrap_or_else(|_| panic!("{kind} is no kind of wording"));
            wordings.moves.entry(kind).or_default().push(template);
        }
        for (strict, template) in listed("commands") {
            let template = wordings.template(template);
            wordings.add_command(strict, &template);
        }
        wordings
    }

    fn either<'a>(&self, ways: impl Iterator<Item = &'a str>) -> Sound {
        let way = |way: &str| {
            let rare = way.starts_with('~').then_some(Sound::Rare);
            Sound::Run(rare.into_iter().chain([self.spelling.sound(way)]).collect())
        };
        Sound::Either(ways.map(way).collect())
    }

    fn template(&mut self, text: &'static str) -> Vec<Token> {
        let mut tokens = Vec::new();
        for word in text.split(' ') {
            match word.strip_prefix('{').and_then(|word| word.strip_suffix('}')) {
                Some("from") => tokens.extend([Blank::FromFile, Blank::FromRank].map(Token::Blank)),
                Some("square") => tokens.extend([Blank::File, Blank::Rank].map(Token::Blank)),
                Some(name) => {
                    tokens.push(Token::Blank(name.parse().unwrap_or_else(|_| panic!("{word} is no blank"))))
                }
                None => {
                    let part = *self.known.entry(word).or_insert(self.parts.len());
                    if part == self.parts.len() {
                        self.parts.push(self.either(word.split(['/', '?'])));
                    }
                    tokens.push(Token::Part(part));
                }
            }
        }
        tokens
    }

    /// Once for each piece, square, file or rank that its strict form has a blank for.
    fn add_command(&mut self, strict: &str, template: &[Token]) {
        let (head, blank) = strict.split_once('{').unwrap_or((strict, ""));
        let on = |to: Square, name: String| (name, Filling { to: Some(to), ..Filling::default() });
        let piece = |role: Role| (role.name().into(), Filling { piece: Some(role), ..Filling::default() });
        let fillings: Vec<(String, Filling)> = match blank {
            "piece}" => Role::ALL.map(piece).into(),
            "square}" => Square::ALL.map(|to| on(to, to.to_string())).into(),
            "file}" => File::ALL.map(|file| on(Square::new(file, Rank::First), file.to_string())).into(),
            "rank}" => Rank::ALL.map(|rank| on(Square::new(File::A, rank), rank.to_string())).into(),
            _ => vec![Default::default()],
        };
        for (name, filling) in fillings {
            let action = format!("{head}{name}").parse().unwrap_or_else(|_| panic!("{strict} is no action"));
            self.commands.push((action, filled(template, filling)));
        }
    }

    pub fn for_kind(&self, kind: Kind, filling: Filling) -> impl Iterator<Item = Vec<Part>> + use<'_> {
        self.moves.get(&kind).into_iter().flatten().map(move |template| filled(template, filling))
    }

    /// With what may come before a move, and each of `endings` said or not.
    pub fn whole(&self, kind: Kind, endings: &[Kind], filling: Filling) -> Vec<Vec<Part>> {
        let followed = |heads: &[Vec<Part>], kind| -> Vec<Vec<Part>> {
            let after = |tail: Vec<Part>| heads.iter().map(move |head| [&head[..], &tail].concat());
            self.for_kind(kind, filling).flat_map(after).collect()
        };
        let mut whole = followed(&followed(&[Vec::new()], Kind::Before), kind);
        for &ending in endings {
            whole.extend(followed(&whole, ending));
        }
        whole
    }
}
