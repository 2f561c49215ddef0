//! Every way to give every move of random games, and any text at all.

use crate::hear::lexicon::{Lexicon, Section};
use crate::{Language, Meaning, Situation, Words, msg};
use jadoube_coach::Placed;
use jadoube_rules::{CastlingNotation, File, Game, Move, Position, Role, Square, Stage};
use jadoube_store::Letters;
use jadoube_test_support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Castling, en passant, promotions, and pieces that only a rank or a whole square tells apart.
const STARTS: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P2p1P1/8/2pP1P2/1p4p1/8/1pP2PpP/R3K2R w KQkq c6 0 1",
    "1k6/1p6/8/Q1Q1N1N1/8/Q3N3/1B1B3R/KB1B3R w - - 0 1",
    "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1",
];

/// Some plies into a random game, from the usual start, one of `STARTS` or a Chess960 one.
fn position() -> impl Strategy<Value = String> {
    let start = prop_oneof![
        1 => Just(Game::standard()),
        1 => (0..960_u32).prop_map(|number| Game::chess960(number).unwrap()),
        3 => select(&STARTS[..]).prop_map(|fen| Game::new(fen.parse::<Position>().unwrap())),
    ];
    let plies = prop_oneof![
        prop::collection::vec(any::<Index>(), 0..3),
        prop::collection::vec(any::<Index>(), 0..60)
    ];
    (start, plies).prop_map(|(game, choices)| {
        let reached = choices.iter().fold(game.now().clone(), |stage, choice| {
            let moves = stage.moves();
            if moves.is_empty() { stage } else { stage.after(*choice.get(&moves)) }
        });
        reached.setup().to_string()
    })
}

fn stage(fen: &str) -> Stage {
    fen.parse::<Position>().unwrap().into()
}

/// The moves that the line plays or asks about, and whether it plays without asking.
fn read(line: &str, language: Language, stage: &Stage) -> (Vec<Move>, bool) {
    match Words::plain(language).understand(line, &Situation::at(stage)) {
        Ok(Meaning::Moves(moves)) => (moves.clone(), moves.len() == 1),
        Ok(Meaning::Perhaps(doubtful, _)) => (doubtful, false),
        _ => (Vec::new(), false),
    }
}

/// The word that the language teaches.
fn word(language: Language, section: Section, meaning: &str) -> &'static str {
    Lexicon::of(language).words(section, meaning).next().unwrap()
}

/// A square as dictation spells it out: `e four`.
fn spelt(square: Square, language: Language) -> String {
    format!("{} {}", square.file(), word(language, Section::Numbers, &square.rank().to_string()))
}

/// Lines that fit one move alone.
fn whole_forms(stage: &Stage, played: Move, language: Language) -> Vec<String> {
    let plain = Words::plain(language);
    let san = stage.san(played, plain.piece_letters());
    let notation = if stage.setup().has_standard_castling() {
        CastlingNotation::Standard
    } else {
        CastlingNotation::KingToRook
    };
    let mut forms = vec![san.clone(), format!("12... {san}!?"), played.uci(notation)];
    for letters in [Letters::Plain, Letters::Anna, Letters::Nato] {
        let announced =
            |brief| Words { letters, brief, ..Words::plain(language) }.move_sentence(stage, played);
        forms.extend([announced(false), announced(false).to_uppercase(), announced(true)]);
    }
    if played.rook_leg().is_none() {
        let (role, from, to) = (plain.role_title(played.piece.role), played.from, played.to);
        let promotion = played.promotion.map(|role| plain.role_title(role)).unwrap_or_default();
        let [of, onto] = ["from", "to"].map(|term| word(language, Section::Terms, term));
        forms.extend([
            format!("{from}-{to} {}", promotion.to_lowercase()),
            format!("{role} {of} {} {onto} {} {promotion}.", spelt(from, language), spelt(to, language)),
        ]);
    }
    forms
}

/// Lines that may fit other moves too.
fn loose_forms(stage: &Stage, played: Move, language: Language) -> Vec<String> {
    let plain = Words::plain(language);
    let san = stage.san(played, plain.piece_letters());
    let spaced: Vec<String> = san.chars().map(String::from).collect();
    let mut forms = vec![san.to_uppercase(), format!("{}.", san.to_lowercase()), spaced.join(" ")];
    forms.push(played.uci(CastlingNotation::KingToRook).to_uppercase());
    if played.rook_leg().is_none() {
        let (role, to) = (plain.role_title(played.piece.role), played.to);
        let [takes, with] = ["takes", "with"].map(|term| word(language, Section::Terms, term));
        let the = word(language, Section::Grammar, "determiner");
        let role_on = plain.say(msg::RoleOn { placed: Placed { piece: played.piece, square: to } });
        let on = role_on.split(' ').nth(1).unwrap();
        forms.extend([format!("{role} {to}"), format!("{the} {role} {on} {}", spelt(to, language))]);
        if let Some(victim) = played.capture.map(|victim| plain.role_title(victim)) {
            forms.extend([
                format!("{role} {takes}"),
                format!("{role} {takes} {victim}"),
                format!("{role} {takes} {on} {to}"),
                format!("{takes} {the} {victim} {with} {the} {role}"),
            ]);
        }
    }
    forms
}

fn fragment() -> impl Strategy<Value = String> {
    let words = "knight fou queen roi takes prend back reprend to de a with passant promotes castle petit side check my noir schlagen mit por al";
    prop_oneof![
        4 => select(words.split(' ').collect::<Vec<_>>()).prop_map(|word| format!(" {word} ")),
        4 => "[a-h][1-8]",
        3 => "[a-hxKQRBNDTFCO0-9=+#.'|? -]",
        1 => any::<char>().prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_way_to_give_a_move_reads_back_as_that_move(fen in position()) {
        let stage = stage(&fen);
        for (played, language) in stage.moves().into_iter().flat_map(|played| Language::ALL.map(|language| (played, language))) {
            for line in whole_forms(&stage, played, language) {
                prop_assert_eq!(read(&line, language, &stage), (vec![played], true), "{}", line);
            }
            for line in loose_forms(&stage, played, language) {
                prop_assert!(read(&line, language, &stage).0.contains(&played), "{}", line);
            }
        }
    }

    /// A letter that is both a piece and a file must not turn one piece's illegal move into another's.
    #[test]
    fn notation_for_one_piece_never_moves_another(fen in position(), from: Index) {
        let stage = stage(&fen);
        let is_piece_too = |&(file, language): &(File, Language)| {
            Words::plain(language).piece_letters().role(char::from(file).to_ascii_uppercase()).is_some()
        };
        let letters = Language::ALL.into_iter().flat_map(|language| File::ALL.map(|file| (file, language)));
        let twofold: Vec<_> = letters.filter(is_piece_too).collect();
        for (played, &(file, language)) in stage.moves().into_iter().zip(twofold.iter().cycle().skip(from.index(twofold.len()))) {
            let (from, to) = (Square::new(file, played.from.rank()), played.to);
            let (moves, plays) = read(&format!("{from}{to}"), language, &stage);
            prop_assert!(!plays || moves[0].from == from, "{}{}", from, to);
            for role in [Role::Knight, Role::Bishop, Role::Queen] {
                let line = format!("{}{to}", Words::plain(language).piece_letters().letter(role).unwrap());
                let (moves, plays) = read(&line, language, &stage);
                prop_assert!(!plays || (moves[0].piece.role, moves[0].to) == (role, to), "{}", line);
            }
        }
    }

    /// However it is weighed, a move that was heard without a fault is the one played.
    #[test]
    fn a_move_heard_clearly_is_played(fen in position(), choice: Index) {
        let stage = stage(&fen);
        prop_assume!(!stage.moves().is_empty());
        let played = *choice.get(&stage.moves());
        for language in Language::ALL {
            for line in whole_forms(&stage, played, language).iter().filter(|line| !line.ends_with('?')) {
                let heard = read(&format!("heard {line} | hmm"), language, &stage);
                prop_assert_eq!(heard, (vec![played], true), "{}", line);
            }
        }
    }

    #[test]
    fn no_text_makes_an_illegal_move_or_a_panic(
        fen in position(),
        free: bool,
        verb in select(&["", "heard "][..]),
        lines in prop::collection::vec(prop::collection::vec(fragment(), 0..7), 16),
    ) {
        let stage = if free { Stage::free(fen.parse().unwrap()) } else { stage(&fen) };
        let legal = stage.moves();
        for (line, language) in lines.iter().zip(Language::ALL.into_iter().cycle()) {
            let (moves, _) = read(&format!("{verb}{}", line.concat()), language, &stage);
            prop_assert!(moves.iter().all(|found| legal.contains(found)), "{:?}", line);
        }
    }
}
