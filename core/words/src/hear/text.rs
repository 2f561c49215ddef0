//! A line cut into words, and the words into terms.

use super::lexicon::{Grammar, Lexicon, Section, cut};
use super::term::Term;
use crate::action::Whose;
use jadoube_rules::{File, Rank, Role, Square};

/// The longest notation written as one word: `Ng1xf3`, `e7xd8Q`.
const LONGEST_NOTATION: usize = 6;

pub struct Text<'a> {
    pub raw: &'a str,
    pub lexicon: &'a Lexicon,
    /// Folded, with no punctuation.
    pub words: Vec<String>,
}

/// Each place in a line, with the terms that it could be. A word that means nothing has none.
pub struct Slots(pub Vec<Vec<Term>>);

impl<'a> Text<'a> {
    pub fn new(line: &'a str, lexicon: &'a Lexicon) -> Self {
        let raw = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        Self { raw, lexicon, words: cut(without_move_number(raw), lexicon.reach()) }
    }

    /// As a move: in the player's language alone.
    pub fn slots(&self) -> Slots {
        Slots::of(&self.words, self.lexicon, &[self.lexicon])
    }

    /// The same, less "the one".
    pub fn slots_without_pronoun(&self) -> Slots {
        let mut words = self.words.clone();
        for pronoun in self.lexicon.all(Grammar::Pronoun) {
            let run: Vec<&str> = pronoun.split(' ').collect();
            if let Some(start) = words.windows(run.len()).position(|some| some == run) {
                words.drain(start..start + run.len());
            }
        }
        Slots::of(&words, self.lexicon, &[self.lexicon])
    }

    pub fn unnumbered(&self) -> &str {
        without_move_number(self.raw).trim_start()
    }

    /// Whether it has a question mark at either end.
    pub fn wonders(&self) -> bool {
        self.raw.ends_with('?') || self.raw.starts_with('¿')
    }

    pub fn hedges(&self) -> bool {
        self.words.iter().any(|word| self.lexicon.is(word, Grammar::Hedge))
    }

    /// Whether it has no word but those of notation: `Nf3?`, `e2-e4`, `O-O`.
    pub fn is_notation(&self) -> bool {
        self.words
            .iter()
            .all(|word| word.chars().count() <= 2 || word.contains(|it: char| it.is_ascii_digit()))
    }

    /// Not with a square that is off the board, such as `e9`, `i4` or `f33`.
    pub fn may_be_dictated(&self) -> bool {
        let is_slip = |word: &String| {
            let is_digit = |letter: char| letter.is_ascii_digit();
            let slots = Slots::of(std::slice::from_ref(word), self.lexicon, &[self.lexicon]).0;
            let has_two_ranks = word.split(|letter| !is_digit(letter)).any(|digits| digits.len() > 1);
            word.contains(char::is_alphabetic) && word.contains(is_digit) && (slots == [[]] || has_two_ranks)
        };
        !self.is_notation() && !self.words.iter().any(is_slip)
    }

    pub fn has_filler_and_no_piece(&self) -> bool {
        let slots = self.slots().0;
        let is_piece = |slot: &Vec<Term>| matches!(slot[..], [Term::Role(_)]);
        slots.iter().any(|slot| slot[..] == [Term::Filler]) && !slots.iter().any(is_piece)
    }

    /// Some of its words, as the arguments of a command.
    pub fn arguments(&self, words: &[String]) -> Slots {
        let languages: Vec<&Lexicon> =
            [Some(self.lexicon), self.lexicon.fallback()].into_iter().flatten().collect();
        Slots::of(words, self.lexicon, &languages)
    }
}

/// `12. Nf3` and `1...e5`, but not `4.` alone, which may answer a question.
fn without_move_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let numbered = after_digits.len() < line.len() && rest.len() < after_digits.len() && !rest.is_empty();
    if numbered { rest } else { line }
}

impl Slots {
    /// Piece letters are always those of `letters_of`: R is a king or a rook, never both.
    pub fn of(words: &[String], letters_of: &Lexicon, languages: &[&Lexicon]) -> Self {
        let reader = Reader { letters_of, languages };
        let mut slots: Vec<Vec<Term>> = words.iter().flat_map(|word| reader.slots(word)).collect();
        // Dictation hears "eight" in both a and h: "rook 84".
        for place in 1..slots.len() {
            let after_file = place > 1 && slots[place - 2].iter().any(|term| matches!(term, Term::File(_)));
            if slots[place - 1] == [Term::Rank(Rank::Eighth)]
                && matches!(slots[place][..], [Term::Rank(_)])
                && !after_file
            {
                slots[place - 1] = vec![Term::File(File::A), Term::File(File::H)];
            }
        }
        Self(slots)
    }

    /// The terms that `wanted` picks, in order, if everything else is filler. The last ones win.
    fn only<T, const N: usize>(&self, wanted: impl Fn(usize, Term) -> Option<T>) -> Option<[T; N]> {
        let mut found = Vec::new();
        for slot in self.0.iter().rev() {
            let place = N.checked_sub(found.len() + 1);
            match place.and_then(|place| slot.iter().find_map(|&term| wanted(place, term))) {
                Some(value) => found.insert(0, value),
                None if slot.iter().any(|term| {
                    matches!(term, Term::Filler | Term::From | Term::To | Term::Article | Term::Check)
                }) => {}
                None => return None,
            }
        }
        found.try_into().ok()
    }

    pub fn has_uncertain_file(&self) -> bool {
        self.0.iter().any(|slot| matches!(slot[..], [Term::File(one), Term::File(other)] if one != other))
    }

    pub fn is_filler(&self) -> bool {
        self.only::<(), 0>(|_, _| None).is_some()
    }

    pub fn square(&self) -> Option<Square> {
        let fits =
            |place, term| matches!((place, term), (0, Term::File(_)) | (1, Term::Rank(_))).then_some(term);
        match self.only(fits)? {
            [Term::File(file), Term::Rank(rank)] => Some(Square::new(file, rank)),
            _ => None,
        }
    }

    pub fn file(&self) -> Option<File> {
        self.only(|_, term| if let Term::File(file) = term { Some(file) } else { None }).map(|[file]| file)
    }

    pub fn rank(&self) -> Option<Rank> {
        self.only(|_, term| if let Term::Rank(rank) = term { Some(rank) } else { None }).map(|[rank]| rank)
    }

    pub fn role(&self) -> Option<Role> {
        self.only(|_, term| if let Term::Role(role) = term { Some(role) } else { None }).map(|[role]| role)
    }

    /// Leaves the square of "the knight on f3".
    pub fn take_piece_before_square(&mut self) {
        let is_piece = |slot: &Vec<Term>| {
            slot.iter().any(|term| matches!(term, Term::Role(_)))
                && !slot.iter().any(|term| matches!(term, Term::File(_) | Term::Rank(_)))
        };
        let rest = Self(self.0.iter().filter(|slot| !is_piece(slot)).cloned().collect());
        if rest.square().is_some() {
            *self = rest;
        }
    }

    /// Takes out the word that says whose pieces are meant.
    pub fn take_whose(&mut self) -> Option<Whose> {
        let whose = |slot: &Vec<Term>| {
            slot.iter().find_map(|&term| if let Term::Whose(whose) = term { Some(whose) } else { None })
        };
        let place = self.0.iter().position(|slot| whose(slot).is_some())?;
        whose(&self.0.remove(place))
    }
}

struct Reader<'a> {
    letters_of: &'a Lexicon,
    languages: &'a [&'a Lexicon],
}

impl Reader<'_> {
    fn terms(&self, word: &str) -> Vec<Term> {
        let sources = self.languages.iter().filter(|source| self.letters_of.takes(word, source));
        let names = sources.flat_map(|lexicon| lexicon.meanings(Section::Terms, word));
        let mut terms: Vec<Term> = names.filter_map(Term::named).collect();
        if let Ok(letter) = word.parse::<char>() {
            let letters = self.letters_of.piece_letters;
            let role =
                if letter == 'p' { Some(Role::Pawn) } else { letters.role(letter.to_ascii_uppercase()) };
            terms.extend(role.map(Term::Role));
        }
        terms
    }

    fn slots(&self, word: &str) -> Vec<Vec<Term>> {
        let terms = self.terms(word);
        if !terms.is_empty() {
            return vec![terms];
        }
        if let Some(Ok(square)) =
            self.letters_of.meanings(Section::Squares, word).next().map(str::parse::<Square>)
        {
            return vec![vec![Term::File(square.file())], vec![Term::Rank(square.rank())]];
        }
        // "Queen 2B3".
        if let Some(square) = word.strip_prefix('2').filter(|rest| rest.parse::<Square>().is_ok()) {
            return [vec![self.terms("2")], self.slots(square)].concat();
        }
        if let Some(capture) = word.strip_suffix("ep").and_then(|rest| self.notation(rest)) {
            return [capture, vec![vec![Term::EnPassant]]].concat();
        }
        self.notation(word).or_else(|| self.glued(word)).unwrap_or_else(|| vec![Vec::new()])
    }

    /// `nbxd2`, letter by letter. Inside a word, "a" is a file and "2" a rank, nothing else.
    fn notation(&self, word: &str) -> Option<Vec<Vec<Term>>> {
        let letter_slot = |letter: char| {
            let mut terms = self.terms(letter.encode_utf8(&mut [0; 4]));
            terms.retain(|term| !matches!(term, Term::To | Term::Article | Term::Filler));
            (!terms.is_empty()).then_some(terms)
        };
        word.chars()
            .map(letter_slot)
            .collect::<Option<Vec<_>>>()
            .filter(|slots| slots.len() <= LONGEST_NOTATION)
    }

    /// `eva4`, `cavalierf3`.
    fn glued(&self, word: &str) -> Option<Vec<Vec<Term>>> {
        word.char_indices().rev().take(2).find_map(|(cut, _)| {
            let (head, tail) = (self.terms(&word[..cut]), self.notation(&word[cut..])?);
            let has_rank = word.ends_with(|last: char| last.is_ascii_digit());
            (has_rank && !head.is_empty()).then(|| [vec![head], tail].concat())
        })
    }
}
