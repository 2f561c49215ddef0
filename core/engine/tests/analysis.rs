//! The analyser and the evaluation.

use jadoube_engine::eval::evaluate;
use jadoube_engine::network::Network;
use jadoube_engine::{Analyser, Analysis, Chance, Engine, Limits, Request, Score, bench, is_sound_capture};
use jadoube_rules::{CastlingNotation, Game, Position, Setup, raw};
use proptest::prelude::*;
use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn analyse(fen: &str, among: &[&str], nodes: u64) -> Analysis {
    let game = Game::new(position(fen));
    let moves: Vec<_> =
        among.iter().map(|uci| game.now().move_from_uci(uci, CastlingNotation::Standard).unwrap()).collect();
    Analyser::new().analyse(game.stages(), &moves, nodes, &GO_ON).unwrap()
}

#[test]
fn a_mate_comes_with_its_whole_line() {
    let analysis = analyse("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", &[], 20_000);
    let line: Vec<String> = analysis.line.iter().map(|played| played.raw().to_string()).collect();
    assert_eq!((analysis.score, line.join(" ")), (Score::Mate(2), "e2e8 a8e8 e1e8".to_owned()));
}

#[test]
fn a_line_keeps_its_answer_wherever_the_search_is_cut_off() {
    for nodes in (2_000..40_000).step_by(1_000) {
        let line = analyse("r3k3/p7/8/3N4/8/8/PP6/4K3 w - -", &[], nodes).line;
        assert!(line.len() >= 3, "{line:?} after {nodes} nodes");
    }
}

#[test]
fn it_can_be_held_to_some_moves() {
    let analysis = analyse("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - -", &["e1a1"], 20_000);
    assert_eq!(analysis.score, Score::Mate(-1));
}

#[test]
fn a_cancelled_analysis_gives_nothing() {
    assert_eq!(
        Analyser::new().analyse(Game::standard().stages(), &[], u64::MAX, &AtomicBool::new(true)),
        None
    );
}

/// The same on every processor, so this also checks its vector code. A change for speed alone must keep it.
#[test]
fn the_bench_has_its_node_count() {
    assert_eq!(bench().0, 723_712);
}

#[test]
fn each_line_has_the_score_of_its_own_first_move() {
    let game = Game::new(position("6k1/5ppp/8/2n1b3/3P4/8/5PPP/R5K1 w - -"));
    let mut depths = Vec::new();
    let last = Analyser::new().deepen(game.stages(), 3, Limits::depth(6), &GO_ON, |report| {
        depths.push((report.depth, report.lines().len()));
    });
    assert_eq!(depths, [(1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3)]);
    let lines = last.unwrap().lines();
    assert_eq!((lines[0].line[0].raw().to_string(), lines[0].score), ("a1a8".to_owned(), Score::Mate(2)));
    assert!(lines[1..].iter().all(|found| matches!(found.score, Score::Centipawns(_))), "{lines:?}");
}

#[test]
fn helper_threads_end_with_the_search() {
    let (game, mut engine) = (Game::standard(), Engine::new(1));
    engine.set_threads(3);
    let request = Request::best(game.stages(), Limits::nodes(200_000));
    let with_helpers = engine.think(&request, &GO_ON, |_| {}).unwrap();
    let alone = Engine::new(1).think(&request, &GO_ON, |_| {}).unwrap();
    assert!(with_helpers.nodes >= 200_000 && alone.nodes == 200_000);
    assert!(game.now().moves().contains(&with_helpers.best()));
}

#[test]
fn material_that_cannot_win_counts_for_little() {
    for fen in ["7k/8/8/8/8/8/8/KNN5 w - -", "7k/8/8/7P/8/8/8/KB6 w - -", "6rk/8/8/8/8/8/8/KRB5 w - -"] {
        assert!((0..100).contains(&evaluate(position(fen).board())), "{fen}");
    }
    assert!(evaluate(position("7k/8/8/7P/8/8/8/K1B5 w - -").board()) > 300);
}

#[test]
fn an_exchange_counts_every_piece_that_joins_in() {
    for (fen, capture, sound) in [
        ("4k3/8/2p5/3p4/8/8/8/3RK3 w - -", "d1d5", false),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", true),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", false),
        ("4k3/5p2/8/8/8/8/8/4KR2 w - -", "f1f7", false),
        ("4k3/5p2/8/8/2B5/8/8/4KR2 w - -", "f1f7", true),
        ("4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "e5d6", true),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8q", false),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7a8q", true),
    ] {
        assert_eq!(is_sound_capture(position(fen).board(), capture.parse().unwrap()), sound, "{fen}");
    }
}

fn random_game(seed: u64, plies: usize) -> Game {
    let mut chance = Chance::new(seed);
    let start = raw::Board::chess960_startpos(chance.below(960) as u32);
    let mut game = Game::new(position(&format!("{start:#}")));
    while game.moves().len() < plies && game.outcome().is_none() {
        let moves = game.now().moves();
        game.play(moves[chance.below(moves.len())]).unwrap();
    }
    game
}

fn with_colours_swapped(setup: &Setup) -> Position {
    let mut swapped = Setup { turn: !setup.turn, castling: setup.castling.flip_ranks(), ..Setup::empty() };
    for (square, mut piece) in setup.pieces() {
        piece.color = !piece.color;
        swapped.put(square.flip_rank(), Some(piece));
    }
    Position::try_from(&swapped).unwrap()
}

proptest! {
    #![proptest_config(jadoube_test_support::seeded(60))]

    #[test]
    fn the_evaluation_favours_no_colour(seed: u64) {
        let mut network = Network::default();
        for stage in random_game(seed, 300).stages() {
            let swapped = with_colours_swapped(stage.setup());
            let board = stage.position().unwrap().board();
            prop_assert_eq!(evaluate(board), evaluate(swapped.board()));
            prop_assert_eq!(network.evaluate(board), network.evaluate(swapped.board()));
        }
    }

    #[test]
    fn several_lines_differ_and_are_in_order_wherever_the_search_is_cut_off(
        seed: u64, plies in 0..250_usize, wanted in 1..6_usize, nodes in 0..8_000_u64,
    ) {
        let game = random_game(seed, plies);
        let report = Analyser::new().deepen(game.stages(), wanted, Limits::nodes(nodes), &GO_ON, |_| {});
        let lines = report.map_or(Vec::new(), |report| report.lines());
        let firsts: HashSet<_> = lines.iter().map(|found| found.line[0]).collect();
        prop_assert_eq!([lines.len(), firsts.len()], [wanted.min(game.now().moves().len()); 2]);
        let rank = |found: &Analysis| match found.score {
            Score::Mate(moves) => moves - 100_000 * moves.signum(),
            Score::Centipawns(lead) => -lead,
        };
        prop_assert!(lines.is_sorted_by_key(rank));
    }

    #[test]
    fn any_analysis_is_a_legal_line_and_is_repeatable(seed: u64, plies in 0..250_usize, nodes in 0..8_000_u64) {
        let mut game = random_game(seed, plies);
        let analysis = Analyser::new().analyse(game.stages(), &[], nodes, &GO_ON);
        prop_assert_eq!(&analysis, &Analyser::new().analyse(game.stages(), &[], nodes, &GO_ON));
        prop_assert_eq!(analysis.is_none(), game.now().moves().is_empty());
        for played in analysis.into_iter().flat_map(|analysis| analysis.line) {
            prop_assert!(game.play(played).is_ok());
        }
    }
}
