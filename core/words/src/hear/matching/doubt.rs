//! When the only legal reading of a line may not be what the player meant.

use super::board::Board;
use super::refusal::exposes_king;
use crate::hear::lexicon::Grammar;
use crate::hear::phrase::Intent;
use crate::hear::text::Text;
use crate::refusal::Refusal;
use jadoube_rules::{Color, Move, Obstacle, Role};

impl Board<'_> {
    pub(super) fn is_doubtful(self, text: &Text, intents: &[Intent], only: Move) -> bool {
        self.is_a_stretch(intents, only)
            || self.fits_a_hindered_piece(intents, only)
            || self.may_be_a_blocked_push(intents, only)
            || text.slots().has_uncertain_file()
            || may_be_no_capture(text, intents)
    }

    /// Whether the line means `found` only if it is `bc3` for a pawn, or `b1c3` for a bishop.
    pub(super) fn is_a_stretch(self, intents: &[Intent], found: Move) -> bool {
        let is_unusual = |intent: &Intent| match (intent.role, intent.from_file, intent.from_rank) {
            (None, Some(_), None) => !intent.takes,
            (Some(_), None, Some(_)) => true,
            _ => false,
        };
        let mut fitting = intents.iter().filter(|intent| self.fits(intent, found)).peekable();
        self.has_twofold_letter && fitting.peek().is_some() && fitting.all(is_unusual)
    }

    /// `Bxc3` may be for a bishop whose pin, or the piece in whose way, the player has forgotten.
    fn fits_a_hindered_piece(self, intents: &[Intent], only: Move) -> bool {
        let hinders_another = |refusal: Refusal| {
            let Refusal::Obstacle { from, obstacle, .. } = refusal else { return false };
            (exposes_king(&refusal) || matches!(obstacle, Obstacle::BlockedBy(_)))
                && self.stage.setup().at(from) != Some(only.piece)
        };
        self.has_twofold_letter
            && intents.iter().flat_map(|intent| self.refusals(intent)).any(hinders_another)
    }

    /// "Pawn e5" may be for the pawn that e5 blocks, rather than the one that can take there.
    fn may_be_a_blocked_push(self, intents: &[Intent], only: Move) -> bool {
        let behind = only.to.try_offset(0, if only.piece.color == Color::White { -1 } else { 1 });
        let could_be_a_push =
            |intent: &Intent| intent.role == Some(Role::Pawn) && !intent.takes && intent.from_file.is_none();
        only.capture.is_some()
            && intents.iter().any(|intent| could_be_a_push(intent) && self.fits(intent, only))
            && behind.is_some_and(|behind| self.stage.setup().at(behind) == Some(only.piece))
    }
}

/// "Take back" may be a wish to undo.
fn may_be_no_capture(text: &Text, intents: &[Intent]) -> bool {
    let names_nothing = |intent: &Intent| {
        intent.role.or(intent.victim).is_none()
            && intent.from_file.or(intent.to_file).is_none()
            && !intent.en_passant
    };
    intents.iter().any(names_nothing)
        && text.words.iter().any(|word| text.lexicon.is(word, Grammar::DoubtfulCapture))
}
