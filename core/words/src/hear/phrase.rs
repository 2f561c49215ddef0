//! The grammar of a move, written or spoken. Its parts come in this order, and any may be missing:
//!
//! ```text
//! piece   origin   takes   victim   destination   promotion
//! fou     de c4    prend   le pion  en f7
//! pawn                              to e8         queen
//! ```
//!
//! A word with several meanings forks the reading, so a line gives a set of intents.

use super::lexicon::Grammar;
use super::term::Term;
use super::text::{Slots, Text};
use crate::action::Whose;
use jadoube_rules::{Color, File, Rank, Role, Square, Wing};

/// What one reading of a line says of the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub color: Option<Color>,
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub takes: bool,
    pub takes_back: bool,
    pub en_passant: bool,
    pub victim: Option<Role>,
    pub to_file: Option<File>,
    pub to_rank: Option<Rank>,
    pub promotes: bool,
    pub promotion: Option<Role>,
    pub castles: bool,
    pub wing: Option<Wing>,
    reached: Part,
    /// A piece must come next.
    after_article: bool,
}

/// The last part read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    Start,
    Piece,
    /// The word "from": an origin must follow.
    From,
    FromFile,
    FromRank,
    Verb,
    Victim,
    /// The word "to".
    To,
    ToFile,
    ToRank,
    Promotion,
}

impl Intent {
    pub fn from(&self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }

    pub fn to(&self) -> Option<Square> {
        Some(Square::new(self.to_file?, self.to_rank?))
    }

    /// Whether it stops on a word that wants another.
    pub fn dangles(&self) -> bool {
        self.after_article || matches!(self.reached, Part::From | Part::To)
    }

    /// Whether it could be a whole move, and not only the answer to "which one?".
    fn is_whole(&self) -> bool {
        let pawn_promotes = self.promotes && self.to_file.is_none();
        self.castles || !self.dangles() && (self.to().is_some() || self.takes || pawn_promotes)
    }

    /// Two files in a row are a pawn's capture, so they are neighbours: `bb4` and `cf3` are pieces.
    fn may_go_on_to(&self, file: File) -> bool {
        let follows_lone_file = self.role.is_none() && self.reached == Part::FromFile;
        !follows_lone_file || self.from_file.is_some_and(|from| (from as u8).abs_diff(file as u8) == 1)
    }

    /// The readings that go on with `term`.
    fn then(self, term: Term) -> Vec<Self> {
        let at = |part: Part, next: Self| (self.reached < part).then_some(Self { reached: part, ..next });
        let after_origin = |part: Part, next: Self| at(part, next).filter(|_| self.reached != Part::From);
        let only = match term {
            Term::Role(role) => return Self { after_article: false, ..self }.then_role(role),
            _ if self.after_article => None,
            Term::File(file) => {
                let origin = at(Part::FromFile, Self { from_file: Some(file), ..self });
                let destination = after_origin(Part::ToFile, Self { to_file: Some(file), ..self });
                return origin.into_iter().chain(destination.filter(|_| self.may_go_on_to(file))).collect();
            }
            Term::Rank(rank) if self.reached == Part::ToFile => {
                at(Part::ToRank, Self { to_rank: Some(rank), ..self })
            }
            Term::Rank(rank) => at(Part::FromRank, Self { from_rank: Some(rank), ..self }),
            Term::Article => {
                (self.reached >= Part::Verb || self.promotes).then_some(Self { after_article: true, ..self })
            }
            Term::Line => self.role.map(|_| self),
            Term::Whose(Whose::Side(color)) if self.reached < Part::Verb => {
                Some(Self { color: Some(color), ..self })
            }
            Term::Whose(Whose::Theirs) if self.reached < Part::Verb => None,
            Term::Whose(_) | Term::Filler | Term::Check | Term::With => Some(self),
            // "El peón de f7" is the pawn on f7.
            Term::From if self.reached == Part::Victim => Some(self),
            Term::From => at(Part::From, self),
            // "Promotes to queen".
            Term::To if self.promotes || self.reached == Part::ToRank && self.on_last_rank() => Some(self),
            Term::To => after_origin(Part::To, self),
            Term::Takes => self.taking(),
            Term::Back => Some(Self { takes_back: self.takes, ..self }),
            Term::Retakes => self.taking().map(|next| Self { takes_back: true, ..next }),
            Term::EnPassant => {
                self.taking().or(self.takes.then_some(self)).map(|next| Self { en_passant: true, ..next })
            }
            Term::Promotes => Some(Self { promotes: true, ..self }),
            Term::Castles | Term::Wing(_) | Term::Side => None,
        };
        only.into_iter().collect()
    }

    /// The verb may also come last, as in "pion de e5 en d6, prise en passant".
    fn taking(self) -> Option<Self> {
        (!matches!(self.reached, Part::From | Part::ToFile)).then_some(Self {
            takes: true,
            reached: self.reached.max(Part::Verb),
            ..self
        })
    }

    fn on_last_rank(&self) -> bool {
        matches!(self.to_rank, Some(Rank::First | Rank::Eighth))
    }

    fn then_role(self, role: Role) -> Vec<Self> {
        let may_be_promoting = self.on_last_rank() && self.role.is_none_or(|role| role == Role::Pawn);
        // The piece may follow its file: "e pawn takes".
        let mover = (self.role.is_none() && self.reached < Part::Verb && !self.promotes).then_some(Self {
            role: Some(role),
            reached: self.reached.max(Part::Piece),
            ..self
        });
        // The victim may follow its square, where it cannot be taken for a promotion.
        // A "to" before it wants no square: "come a la dama".
        let reached = if self.reached == Part::To { Part::Victim } else { self.reached.max(Part::Victim) };
        let victim = (self.takes && self.victim.is_none() && !self.promotes && !may_be_promoting)
            .then_some(Self { victim: Some(role), reached, ..self });
        let may_promote = self.promotes || self.to().is_some() || self.victim.is_some();
        let promotion = (may_promote && self.promotion.is_none()).then_some(Self {
            promotes: true,
            promotion: Some(role),
            reached: Part::Promotion,
            ..self
        });
        [mover, victim, promotion].into_iter().flatten().collect()
    }
}

/// Puts "with the knight" first, and leaves out "check from the bishop on b2".
fn in_order(slots: &Slots) -> impl Iterator<Item = &Vec<Term>> {
    let names_checker = |pair: &[Vec<Term>]| pair[0].contains(&Term::Check) && pair[1].contains(&Term::From);
    let slots = &slots.0[..slots.0.windows(2).position(names_checker).unwrap_or(slots.0.len())];
    let with = slots.iter().position(|slot| slot.contains(&Term::With)).unwrap_or(0);
    let promotes = slots[with..].iter().any(|slot| slot.contains(&Term::Promotes));
    let (first, last) = slots.split_at(if promotes { 0 } else { with });
    last.iter().chain(first)
}

/// Every reading of `slots`, whole or not.
pub fn readings(slots: &Slots) -> Vec<Intent> {
    let mut readings = vec![Intent::default()];
    for slot in in_order(slots) {
        let mut next: Vec<Intent> = Vec::new();
        for reading in readings.iter().flat_map(|reading| slot.iter().flat_map(|&term| reading.then(term))) {
            if !next.contains(&reading) {
                next.push(reading);
            }
        }
        readings = next;
    }
    readings.extend(castling(slots));
    readings
}

/// The readings of `text` as a whole move.
pub fn intents(text: &Text) -> Vec<Intent> {
    match circles(text) {
        Some(wing) => vec![Intent { castles: true, wing: Some(wing), ..Intent::default() }],
        None => {
            // In another language that is understood, but with the player's piece letters.
            let each = text.lexicon.reach().map(|spoken| Slots::of(&text.words, text.lexicon, &[spoken]));
            let ends_in_verb = text.words.last().is_some_and(|last| text.lexicon.is(last, Grammar::VerbLast));
            each.map(|slots| if ends_in_verb { with_verb_first(slots) } else { whole_readings(&slots) })
                .find(|found| !found.is_empty())
                .unwrap_or_default()
        }
    }
}

/// In "den Springer schlagen" the knight is the victim. With a square, it may be either piece.
fn with_verb_first(mut slots: Slots) -> Vec<Intent> {
    let mut found = whole_readings(&slots);
    found.retain(|intent| intent.to().is_some() || intent.takes_back);
    let is_piece = |slot: &Vec<Term>| slot.iter().any(|term| matches!(term, Term::Role(_)));
    // "Mit dem Läufer" stays in front.
    let mover = slots.0.iter().position(is_piece).filter(|&at| slots.0[..at].concat().contains(&Term::With));
    slots.0[mover.map_or(0, |at| at + 1)..].rotate_right(1);
    found.extend(whole_readings(&slots));
    found
}

pub fn whole_readings(slots: &Slots) -> Vec<Intent> {
    readings(slots).into_iter().filter(Intent::is_whole).collect()
}

/// `O-O` and `0-0-0`.
fn circles(text: &Text) -> Option<Wing> {
    let names = text.lexicon.all(Grammar::Circle);
    match names.fold(text.words.concat(), |line, name| line.replace(&name, "o")).replace('0', "o").as_str() {
        "oo" => Some(Wing::King),
        "ooo" => Some(Wing::Queen),
        _ => None,
    }
}

/// Castling's few words come in any order: "petit roque", "castle queen side".
fn castling(slots: &Slots) -> Option<Intent> {
    let slots: Vec<_> = in_order(slots).collect();
    let has = |term: Term| slots.iter().any(|slot| slot.contains(&term));
    let belongs = |term: &Term| {
        use Term::{Article, Castles, Check, Filler, From, Promotes, Side, To, With};
        // "Promotes" is for « faire le petit roque ».
        matches!(term, Castles | Side | Filler | Article | Check | With | Promotes | From | To)
            || matches!(term, Term::Wing(_) | Term::Role(Role::King | Role::Queen) | Term::Whose(_))
    };
    let wing =
        match (has(Term::Wing(Wing::King)), has(Term::Wing(Wing::Queen)) || has(Term::Role(Role::Queen))) {
            (true, true) => return None,
            (false, true) => Some(Wing::Queen),
            (short, false) => (short || has(Term::Side) && has(Term::Role(Role::King))).then_some(Wing::King),
        };
    let color = Color::ALL.into_iter().find(|&color| has(Term::Whose(Whose::Side(color))));
    let castles = has(Term::Castles);
    let fits = slots.iter().all(|slot| slot.iter().any(belongs)) && (castles || wing.is_some());
    fits.then_some(Intent { castles, wing, color, ..Intent::default() })
}
