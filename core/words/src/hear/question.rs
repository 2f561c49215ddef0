//! Questions, as bare commands or as they are spoken: "attackers e5", "qui attaque e5 ?".

use super::lexicon::{Grammar, Section};
use super::term::Term;
use super::text::Text;
use crate::action::{Question, Target, Whose};
use crate::refusal::Usage;
use jadoube_rules::Role;
use strum::EnumString;

const USUAL_LAST_MOVES: usize = 3;

/// The first of these that the line names wins: "pieces on rank 4" asks about a rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    Last,
    Repeat,
    Pins,
    Loose,
    Rights,
    Opening,
    Colour,
    /// "Is e4 light?", but "light f3" is a knight's move misheard.
    Shade,
    Around,
    Targets,
    Checks,
    Captures,
    Captured,
    Rank,
    File,
    Diagonals,
    Attackers,
    Threats,
    Moves,
    Material,
    Clock,
    Hint,
    /// "What should I play?", but not "I should have castled".
    Should,
    Pieces,
    Where,
    Board,
    Check,
    How,
    Square,
}

/// Whether the word at `index` only makes a sentence of the question.
fn is_chatter(text: &Text, index: usize) -> bool {
    let (word, next) = (&text.words[index], text.words.get(index + 1));
    let is = |word: &String, part| text.lexicon.is(word, part);
    let next_is_rank = next.is_some_and(|next| next.parse::<u8>().is_ok());
    let is_verb = is(word, Grammar::VerbOrFile)
        && (index > 0 && is(&text.words[index - 1], Grammar::BeforeVerb) && !next_is_rank
            || next.is_some_and(|next| is(next, Grammar::AfterVerb)));
    let is_rank = is(word, Grammar::RankWhenLast) && next.is_none_or(|next| is(next, Grammar::Polite));
    !is_rank
        && (is_verb || text.lexicon.meaning(Section::Subjects, word).is_some() || is(word, Grammar::Chatter))
}

/// "My queen", "cavaliers noirs". But "queen" and "white queen" may be the answer to a picker.
fn bare_pieces(text: &Text) -> Option<Question> {
    let mut slots = text.slots();
    let whose = slots.take_whose()?;
    let is_plural = text.words.iter().any(|word| text.lexicon.is_plural(word));
    Some(Question::Where(
        slots.role().filter(|_| is_plural || !matches!(whose, Whose::Side(_)))?,
        Some(whose),
    ))
}

/// "What does the knight attack?" and « qu'attaque le cavalier ? », but not "what attacks the knight?".
fn asks_for_targets(text: &Text) -> bool {
    let is = |index: usize, part| text.lexicon.is(&text.words[index], part);
    let Some(verb) = (1..text.words.len()).find(|&index| is(index, Grammar::ActiveVerb)) else {
        return false;
    };
    let names_piece = |index: usize| {
        let slots = text.arguments(&text.words[index..=index]).0;
        !is_chatter(text, index)
            && slots.iter().flatten().any(|term| matches!(term, Term::Role(_) | Term::Rank(_)))
    };
    let follows_piece = (0..verb).any(names_piece) && !(verb + 1..text.words.len()).any(names_piece);
    let has_whom = (0..text.words.len()).any(|index| is(index, Grammar::Whom));
    let is_inverted = (verb.saturating_sub(2)..verb)
        .any(|start| text.lexicon.is(&text.words[start..verb].join(" "), Grammar::Inverts));
    let comes_next = |mark| verb + 1 < text.words.len() && is(verb + 1, mark);
    !comes_next(Grammar::ObjectMark)
        && (is_inverted
            || comes_next(Grammar::SubjectMark)
            || follows_piece && has_whom && !is(verb - 1, Grammar::Passive))
}

/// « Comment bouge le cavalier ? » starts like the command `comment`.
pub fn asks_how(text: &Text) -> bool {
    matches!(parse(text), Some(Ok(Question::HowItMoves(_))))
}

/// None when the line asks nothing.
pub fn parse(text: &Text) -> Option<Result<Question, Usage>> {
    let Some(subject) = text.words.iter().filter_map(|word| text.lexicon.find(Section::Subjects, word)).min()
    else {
        return bare_pieces(text).map(Ok);
    };
    let kept = (0..text.words.len()).filter(|&index| !is_chatter(text, index));
    let rest: Vec<String> = kept.map(|index| text.words[index].clone()).collect();
    let mut arguments = text.arguments(&rest);
    let whose = arguments.take_whose();
    // "Moves of the knight on g1" asks, and "knight moves to f3" plays.
    if is_chatter(text, 0) && subject != Subject::Where {
        arguments.take_piece_before_square();
    }
    let bare = |question: Question| arguments.is_filler().then_some(Ok(question));
    let target =
        arguments.square().map(Target::Square).or(arguments.role().map(|role| Target::Pieces(role, whose)));
    let has = |part| text.words.iter().any(|word| text.lexicon.is(word, part));
    let names =
        |wanted| text.words.iter().any(|word| text.lexicon.find(Section::Subjects, word) == Some(wanted));
    let has_term = |wanted| text.arguments(&text.words).0.iter().any(|slot| slot.contains(&wanted));
    let count =
        || rest.iter().find_map(|word| word.parse().ok()).or(arguments.rank().map(|rank| rank as usize + 1));
    match subject {
        Subject::Last | Subject::Check if names(Subject::How) => {
            arguments.role().map(Question::HowItMoves).map(Ok).filter(|_| !has(Grammar::Count))
        }
        Subject::Last if names(Subject::Moves) || rest.len() == 1 && count().is_some() => {
            count().map(Question::LastMoves).map(Ok).or(bare(Question::LastMoves(USUAL_LAST_MOVES)))
        }
        Subject::Last if has(Grammar::FirstPerson) => {
            (rest.len() == 1 || arguments.is_filler()).then_some(Ok(Question::LastMoves(1)))
        }
        Subject::Last => bare(Question::Last),
        Subject::Repeat => bare(Question::Repeat),
        Subject::Pins => bare(Question::Pins).or(target.map(|_| Ok(Question::Pins))),
        Subject::Loose => bare(Question::Loose).or(target.map(Question::Attackers).map(Ok)),
        Subject::Rights => bare(Question::Rights).or(has_term(Term::Castles).then_some(Ok(Question::Rights))),
        Subject::Opening => bare(Question::Opening),
        Subject::Shade if text.lexicon.find(Section::Subjects, &text.words[0]) == Some(subject) => None,
        Subject::Colour | Subject::Shade => {
            Some(arguments.square().map(Question::Colour).ok_or(Usage::Square))
        }
        Subject::Around => Some(target.map(Question::Around).ok_or(Usage::Square)),
        Subject::Targets => Some(target.map(Question::Targets).ok_or(Usage::Square)),
        Subject::Attackers | Subject::Threats if target.is_some() && asks_for_targets(text) => {
            target.map(Question::Targets).map(Ok)
        }
        // The lists are those of the side to move.
        Subject::Checks | Subject::Captures | Subject::Check
            if whose.is_some_and(|whose| whose != Whose::Mine) =>
        {
            None
        }
        Subject::Checks => bare(Question::Checks),
        Subject::Captures if names(Subject::Pieces) => bare(Question::Captured),
        // Alone, the word may be a move.
        Subject::Captures => {
            bare(Question::Captures).filter(|_| !has_term(Term::Takes) || rest.len() + 1 < text.words.len())
        }
        // "I should have taken it" asks nothing.
        Subject::Captured if names(Subject::Should) => None,
        Subject::Captured => bare(Question::Captured),
        Subject::Check => {
            (arguments.is_filler() || arguments.role() == Some(Role::King)).then_some(Ok(Question::InCheck))
        }
        Subject::How if has(Grammar::Count) => arguments.role().map(|role| Ok(Question::Where(role, whose))),
        Subject::How => arguments.role().map(Question::HowItMoves).map(Ok),
        Subject::Moves if has_term(Term::Check) && arguments.is_filler() => Some(Ok(Question::Checks)),
        Subject::Board => bare(Question::Board),
        Subject::Threats => bare(Question::Threats).or(target.map(Question::Attackers).map(Ok)),
        Subject::Material => bare(Question::Material),
        Subject::Clock => bare(Question::Clock),
        // "Un indice", where "un" is no rank.
        Subject::Hint => Some(Ok(Question::Hint)),
        Subject::Should => bare(Question::Hint),
        Subject::Square => arguments.square().map(|square| Ok(Question::Attackers(Target::Square(square)))),
        Subject::Rank => {
            let rank = arguments.rank().or(arguments.square().map(|square| square.rank()));
            Some(rank.map(Question::Rank).ok_or(Usage::Rank))
        }
        Subject::File => {
            let file = arguments.file().or(arguments.square().map(|square| square.file()));
            Some(file.map(Question::File).ok_or(Usage::File))
        }
        Subject::Diagonals => Some(target.map(Question::Diagonals).ok_or(Usage::Square)),
        Subject::Attackers => Some(target.map(Question::Attackers).ok_or(Usage::Square)),
        Subject::Moves if arguments.is_filler() && whose.is_none_or(|whose| whose == Whose::Mine) => {
            Some(Ok(Question::Moves(None)))
        }
        Subject::Moves => {
            // "White moves to e4" plays.
            let asked = target.filter(|target| {
                whose.is_none() || is_chatter(text, 0) || matches!(target, Target::Pieces(..))
            });
            Some(asked.map(|target| Question::Moves(Some(target))).ok_or(Usage::Square))
        }
        Subject::Pieces => {
            let pieces = Question::Pieces(whose.unwrap_or(Whose::Mine));
            Some(arguments.is_filler().then_some(pieces).ok_or(Usage::Side))
        }
        Subject::Where => Some(arguments.role().map(|role| Question::Where(role, whose)).ok_or(Usage::Piece)),
    }
}
