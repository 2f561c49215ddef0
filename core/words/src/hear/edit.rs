//! The editor's own lines: "Blancs : Rg1, Td1", "retirer e4", "trait aux Noirs".

use super::lexicon::Section;
use super::term::Term;
use super::text::Text;
use crate::action::{Edit, Whose};
use jadoube_rules::{Color, Piece, Role, Square};
use strum::EnumString;

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    Add,
    Remove,
    Clear,
    Start,
    Turn,
    Castling,
    On,
    Off,
    Filler,
}

/// `side` owns the pieces whose side is not named, and `asked` is the square that a prompt is about.
pub fn parse(text: &Text, side: Color, asked: Option<Square>) -> Option<Edit> {
    let meaning = |word: &String| text.lexicon.find::<Word>(Section::Edits, word);
    let has = |wanted: Word| text.words.iter().any(|word| meaning(word) == Some(wanted));
    let rest: Vec<String> = text.words.iter().filter(|word| meaning(word).is_none()).cloned().collect();
    let terms: Vec<Term> = text.arguments(&rest).0.into_iter().flatten().collect();
    let color = terms.iter().find_map(|&term| side_of(term));
    if has(Word::Castling) {
        let wing =
            terms.iter().find_map(|&term| if let Term::Wing(wing) = term { Some(wing) } else { None })?;
        return Some(Edit::Castling { color: color?, wing, allowed: !has(Word::Off) });
    }
    let names_only_a_side = || {
        let mut slots = text.arguments(&rest);
        slots.take_whose().is_some() && slots.is_filler()
    };
    match (rest.len(), color) {
        (_, Some(color)) if has(Word::Turn) && names_only_a_side() => Some(Edit::Turn(color)),
        (0, _) if has(Word::Remove) && asked.is_some() => Some(Edit::Put(vec![(asked?, None)])),
        (0, _) if has(Word::Clear) => Some(Edit::Clear),
        (0, _) if has(Word::Start) => Some(Edit::UsualStart),
        _ => {
            let mut pieces = placements(text, &rest, side, asked)?;
            if has(Word::Remove) || has(Word::Clear) {
                pieces.iter_mut().for_each(|(_, piece)| *piece = None);
            }
            Some(Edit::Put(pieces))
        }
    }
}

/// "Blancs : Rg1, Td1" is no move, so it may be typed before the editor is open.
pub fn whole_side(text: &Text) -> Option<Edit> {
    let named = text.arguments(text.words.get(..1)?).0.into_iter().flatten().find_map(side_of)?;
    let pieces = placements(text, &text.words, named, None)?;
    let has_king = pieces.iter().any(|(_, piece)| piece.is_some_and(|piece| piece.role == Role::King));
    (has_king && pieces.len() > 1 && text.raw.contains(':')).then_some(Edit::Put(pieces))
}

fn side_of(term: Term) -> Option<Color> {
    if let Term::Whose(Whose::Side(color)) = term { Some(color) } else { None }
}

/// A square with no piece named before it holds a pawn, unless it follows a plural: "tours a1, f1".
fn placements(
    text: &Text,
    words: &[String],
    mut side: Color,
    asked: Option<Square>,
) -> Option<Vec<(Square, Option<Piece>)>> {
    let slots_of = |word: &String| {
        let is_plural = word.len() > 3 && text.lexicon.is_plural(word);
        text.arguments(std::slice::from_ref(word)).0.into_iter().map(move |slot| (slot, is_plural))
    };
    let slots: Vec<(Vec<Term>, bool)> = words.iter().flat_map(slots_of).collect();
    let (mut pieces, mut named) = (Vec::new(), None::<(Role, bool)>);
    let mut awaits_square = false;
    let mut rest = slots.iter().peekable();
    while let Some((slot, is_plural)) = rest.next() {
        let file = slot.iter().find_map(|&term| if let Term::File(file) = term { Some(file) } else { None });
        let rank = rest.peek().and_then(|(next, _)| {
            next.iter().find_map(|&term| if let Term::Rank(rank) = term { Some(rank) } else { None })
        });
        let role = slot.iter().find_map(|&term| if let Term::Role(role) = term { Some(role) } else { None });
        if let (Some(file), Some(rank)) = (file, rank) {
            rest.next();
            let role = named.map_or(Role::Pawn, |(role, _)| role);
            pieces.push((Square::new(file, rank), Some(Piece::new(side, role))));
            (named, awaits_square) = (named.filter(|&(_, is_plural)| is_plural), false);
        } else if awaits_square && slot.contains(&Term::To) {
            // In "dama a d1" it is no piece's letter.
        } else if let Some(role) = role {
            (named, awaits_square) = (Some((role, *is_plural)), true);
        } else if let Some(color) = slot.iter().find_map(|&term| side_of(term)) {
            // "Dame blanche" follows its piece; "Noirs :" starts a list afresh.
            (named, side) = (named.filter(|_| awaits_square), color);
        } else if !slot
            .iter()
            .any(|term| matches!(term, Term::Filler | Term::To | Term::From | Term::Article))
        {
            return None;
        }
    }
    match named {
        Some((role, _)) if pieces.is_empty() => Some(vec![(asked?, Some(Piece::new(side, role)))]),
        _ => (!pieces.is_empty() && !awaits_square).then_some(pieces),
    }
}
