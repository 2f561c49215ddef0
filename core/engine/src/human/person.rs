//! Choosing a move as a person would: ideas come from the model, and the stronger check them by a short search.

use super::model::{Inputs, Observer, Pass, Story, Weights, exchange, exp, softmax};
use super::{Elo, Manner};
use crate::search::Margins;
use crate::{Analysis, Chance, Engine, Limits, Request, Score};
use jadoube_rules::{Game, Move, Position, Role};
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::read(include_bytes!("model/weights.bin")).expect("the weights were trained on today's inputs")
});

/// In centipawns: a lead from which the game only has to be finished.
const WON: i32 = 400;
/// The skill up to which a player has not yet learnt to resign, nor to look out for stalemate.
const BEGINNER: f32 = 0.2;
/// For making sure of a win, or of a loss.
const SURE_NODES: u64 = 6_000;

#[derive(Clone, Copy)]
pub struct Person<'a> {
    pub weights: &'a Weights,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub played: Move,
    /// How long a person would take over it, with 1 for a usual move.
    pub effort: f32,
    /// A person might well resign instead.
    pub despairs: bool,
}

/// What the model makes of a position.
struct Impression {
    /// With their scores, the highest first.
    moves: Vec<(Move, f32)>,
    /// The mover's, at a glance, in centipawns.
    lead: i32,
}

impl Person<'static> {
    pub fn rated(elo: Elo) -> Self {
        Self { weights: &WEIGHTS, manner: Manner::of(elo) }
    }
}

impl Person<'_> {
    /// The share of people who would play each legal move after so many plies, the likeliest first.
    pub fn expectations(&self, game: &Game, plies: usize) -> Vec<(Move, f32)> {
        self.impression(game, plies, &[]).map_or(Vec::new(), |impression| impression.shares(1.0))
    }

    /// The move most expected of a person, among `moves` or, if that is empty, all. None if there is none.
    pub fn likeliest(&self, game: &Game, moves: &[Move], stop: &AtomicBool) -> Option<Move> {
        /// The model sees no further than the exchanges, and people do: this is how much further, at the top.
        const INSIGHT: f32 = 8.0;
        let mut shares = self.impression(game, game.moves().len(), moves)?.shares(1.0);
        let first = shares[0].1;
        shares.retain(|&(_, share)| share >= first / 4.0);
        shares.truncate(4);
        check(game, &mut shares, SURE_NODES, INSIGHT * self.manner.skill(), stop);
        shares.into_iter().rev().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(played, _)| played)
    }

    /// Among `moves` or, if that is empty, all. However early `stop` is set there is a move, unless there is none.
    ///
    /// The same seed gives the same decision on every device.
    pub fn decide(&self, game: &Game, moves: &[Move], seed: u64, stop: &AtomicBool) -> Option<Decision> {
        let Manner { temperature, ideas, nodes, care, .. } = self.manner;
        let (position, chance) = (game.now().position()?, &mut Chance::new(seed));
        let mut impression = self.impression(game, game.moves().len(), moves)?;
        let spares = |&(played, _): &(Move, f32)| {
            let next = position.after(played);
            next.in_check() || next.can_move()
        };
        // Only a beginner stalemates.
        if impression.lead >= WON && self.manner.skill() > BEGINNER && impression.moves.iter().any(spares) {
            impression.moves.retain(spares);
        }
        let shares = impression.shares(temperature);
        let played = if impression.lead >= WON && chance.fraction() < self.resolve(position) {
            let plausible: Vec<Move> = shares.iter().take(8).map(|&(played, _)| played).collect();
            search(game, &plausible, 1, nodes.max(SURE_NODES), stop).first()?.line[0]
        } else {
            let mut thought: Vec<(Move, f32)> = Vec::new();
            for idea in (0..ideas).map(|_| draw(&shares, chance)) {
                match thought.iter_mut().find(|known| known.0 == idea) {
                    Some(known) => known.1 += 1.0,
                    None => thought.push((idea, 1.0)),
                }
            }
            check(game, &mut thought, nodes, care, stop);
            draw(&thought, chance)
        };
        let effort = effort(position, impression.shares(1.0)[0].1, chance);
        Some(Decision { played, effort, despairs: self.despairs(game, impression.lead, chance, stop) })
    }

    /// The nodes of a search that judges a position about as well as it does.
    pub fn foresight(&self) -> u64 {
        100 + 2 * self.manner.nodes
    }

    fn impression(&self, game: &Game, plies: usize, among: &[Move]) -> Option<Impression> {
        let (mut inputs, mut pass) = (Inputs::default(), Pass::default());
        let story = Story::at(game, plies)?;
        Observer::default().observe(story, &mut inputs);
        self.weights.score(&inputs, self.manner.elo.points() as u16, &mut pass);
        let mut moves: Vec<(Move, f32)> = inputs.moves.into_iter().zip(pass.scores).collect();
        moves.retain(|(legal, _)| among.is_empty() || among.contains(legal));
        moves.iter_mut().for_each(|(played, score)| *score += early_gift(story.position, *played));
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        (!moves.is_empty()).then_some(Impression { moves, lead: inputs.lead })
    }

    /// The chance that it follows a plan in a won game. The model has none, and would wander.
    fn resolve(&self, position: &Position) -> f32 {
        let board = position.board();
        let defenders = board.colors(!position.turn()) - board.pieces(Role::Pawn) - board.pieces(Role::King);
        let technique = if defenders.is_empty() { 0.25 + self.manner.skill() } else { 0.0 };
        technique + position.quiet_plies().saturating_sub(8) as f32 / 40.0
    }

    /// Beginners play to the end. Others need to be far behind, on two moves in a row, and not about to be mated:
    /// the winner has earned those last moves.
    fn despairs(&self, game: &Game, lead: i32, chance: &mut Chance, stop: &AtomicBool) -> bool {
        let (skill, setup) = (self.manner.skill(), game.now().setup());
        let hopeless = (400.0 * skill) as i32 - 900;
        let lead_before =
            || self.impression(game, game.moves().len().checked_sub(2)?, &[]).map(|then| then.lead);
        let is_lost = |found: &Analysis| match found.score {
            Score::Centipawns(lead) => lead <= hopeless,
            Score::Mate(moves) => moves < -3,
        };
        skill > BEGINNER
            && lead <= hopeless
            && setup.material(!setup.turn) - setup.material(setup.turn) >= 3
            && chance.fraction() < 0.1 + skill / 2.0
            && lead_before().is_some_and(|lead| lead <= hopeless)
            && search(game, &[], 1, SURE_NODES, stop).first().is_some_and(is_lost)
    }
}

impl Impression {
    fn shares(&self, temperature: f32) -> Vec<(Move, f32)> {
        let mut shares: Vec<f32> = self.moves.iter().map(|&(_, score)| score / temperature).collect();
        softmax(&mut shares);
        self.moves.iter().map(|&(played, _)| played).zip(shares).collect()
    }
}

/// The data leaves out games under ten plies, and so those where an early gift was taken and the giver resigned.
fn early_gift(position: &Position, played: Move) -> f32 {
    const FIRST_MOVES: u32 = 5;
    let may_be_one =
        position.move_number() <= FIRST_MOVES && played.capture.is_some_and(|role| role != Role::Pawn);
    let points =
        if may_be_one { exchange(position.board(), position.turn(), played.from, played.to) } else { 0 };
    points.max(0) as f32 / 4.0
}

fn draw(odds: &[(Move, f32)], chance: &mut Chance) -> Move {
    let mut left = chance.fraction() * odds.iter().map(|&(_, odds)| odds).sum::<f32>();
    let drawn = odds.iter().find(|&&(_, odds)| {
        left -= odds;
        left < 0.0
    });
    drawn.unwrap_or(&odds[0]).0
}

/// With nothing remembered from an earlier move, so that a resumed game goes on as it would have.
fn search(game: &Game, moves: &[Move], lines: usize, nodes: u64, stop: &AtomicBool) -> Vec<Analysis> {
    let request = Request {
        moves,
        lines,
        margins: Margins::Settled,
        ..Request::best(game.stages(), Limits::nodes(nodes))
    };
    Engine::new(1).think(&request, stop, |_| {}).map_or(Vec::new(), |report| report.lines())
}

/// Lowers the odds of each move by what a search finds that it loses.
fn check(game: &Game, odds: &mut [(Move, f32)], nodes: u64, care: f32, stop: &AtomicBool) {
    if odds.len() > 1 {
        let moves: Vec<Move> = odds.iter().map(|&(played, _)| played).collect();
        let lines = search(game, &moves, moves.len(), nodes, stop);
        for (played, odds) in odds {
            if let Some(own) = lines.iter().find(|found| found.line[0] == *played) {
                *odds *= exp(care * (worth(own.score) - worth(lines[0].score)));
            }
        }
    }
}

/// Winning chances, with a slope that goes on once the game is decided.
fn worth(score: Score) -> f32 {
    let lead = match score {
        Score::Centipawns(lead) => lead.clamp(-2_000, 2_000),
        Score::Mate(moves) => moves.signum() * (3_000 - 100 * moves.abs().min(10)),
    } as f32;
    1.0 / (1.0 + exp(-lead / 220.0)) + lead / 10_000.0
}

/// People are quick in the opening and over an obvious move, and now and then sink into thought.
fn effort(position: &Position, likeliest_share: f32, chance: &mut Chance) -> f32 {
    let warmed_up = (position.move_number() as f32 / 12.0).min(1.0);
    let whim = chance.fraction();
    warmed_up * (0.1 + 1.6 * (1.0 - likeliest_share)) * (0.5 + 2.0 * whim * whim * whim)
}
