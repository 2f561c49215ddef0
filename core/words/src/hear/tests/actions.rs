//! The strict form, and commands as players put them.

use crate::strict::closed_actions;
use crate::*;
use jadoube_engine::human::Elo;
use jadoube_engine::{Level, Strength};
use jadoube_rules::{Color, Game, Piece, Role, Square};
use jadoube_store::{GameChoices, Opponent, TimeControl};
use jadoube_test_support::seeded;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

fn square() -> impl Strategy<Value = Square> {
    select(&Square::ALL[..])
}

fn color() -> impl Strategy<Value = Color> {
    select(&Color::ALL[..])
}

fn request() -> impl Strategy<Value = NewGame> {
    let opponent = select(&[Opponent::Computer, Opponent::TwoPlayers, Opponent::Free][..]);
    let elo = (400..=2400_u32).prop_map(|points| Strength::Human(Elo::nearest(points)));
    let strength = prop_oneof![select(&Level::ALL[..]).prop_map(Strength::Level), elo];
    let clock = (1..36_000_000_u64, 0..600_000_u64)
        .prop_map(|(base_ms, increment_ms)| TimeControl { base_ms, increment_ms });
    (
        option::of(opponent),
        option::of(option::of(strength)),
        option::of(option::of(color())),
        option::of(option::of(clock)),
        option::of(any::<bool>()),
        option::of(0..CHESS960_STARTS),
        option::of(Just("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1".to_owned())),
    )
        .prop_map(|(opponent, level, color, clock, chess960, number, fen)| NewGame {
            opponent,
            level: level.filter(|_| opponent == Some(Opponent::Computer)),
            color,
            clock,
            chess960,
            start_number: number.filter(|_| chess960 == Some(true) && fen.is_none()),
            fen,
        })
}

/// The actions that `closed_actions` leaves out.
fn open_action() -> impl Strategy<Value = Action> {
    let numbered = (0..2000_usize).prop_flat_map(|n| {
        let library = [
            LibraryAction::Page(n),
            LibraryAction::Open(n),
            LibraryAction::Delete(Some(n)),
            LibraryAction::Resume(Some(n)),
            LibraryAction::Undelete(n),
        ];
        let topic = PageId::Topic(n % Words::plain(Language::English).topics().len());
        let pages = [PageId::Library(n), PageId::Moves(n), PageId::Transcript(n), topic];
        let others = [
            Action::Mode(ModeAction::Step(Step::Ply(n))),
            Action::Answer(Answer::Choose(n)),
            Action::Ask(Question::LastMoves(n)),
        ];
        select([&library.map(Action::Library)[..], &pages.map(Action::Open), &others].concat())
    });
    let with_text = select(
        &[
            LibraryAction::Games,
            LibraryAction::Import,
            LibraryAction::Export,
            LibraryAction::Backup,
            LibraryAction::Restore,
        ][..],
    );
    let piece = (color(), select(&Role::ALL[..])).prop_map(|(color, role)| Piece::new(color, role));
    let edit = prop_oneof![
        prop::collection::vec((square(), option::of(piece)), 1..9).prop_map(Edit::Put),
        (square(), square()).prop_map(|(from, to)| Edit::Shift { from, to }),
    ];
    prop_oneof![
        numbered,
        (with_text, "[a-zA-Zé0-9 ./'?|-]{0,20}")
            .prop_map(|(with, text)| Action::Library(with(text.trim().into()))),
        (select(&[Start::New, Start::Pick, Start::PlayFromHere][..]), request())
            .prop_map(|(start, request)| Action::Start(start(request))),
        edit.prop_map(|edit| Action::Mode(ModeAction::Edit(edit))),
        ".".prop_map(|text| Action::Board(BoardAction::Key(BoardKey::Character { text }))),
    ]
}

fn understood(
    line: &str,
    language: Language,
    asked: Option<Asked>,
    editing: Option<Color>,
) -> Option<Action> {
    let game = Game::standard();
    match Words::plain(language).understand(line, &Situation { asked, editing, ..Situation::at(game.now()) })
    {
        Ok(Meaning::Action(action)) => Some(action),
        _ => None,
    }
}

fn assert_can_be_pressed_and_typed(action: &Action) {
    let (strict, expected) = (action.to_string(), Some(action.clone()));
    assert_eq!(strict.parse().ok(), expected, "{strict}");
    let editing = matches!(action, Action::Mode(ModeAction::Edit(_))).then_some(Color::White);
    for language in Language::ALL {
        for line in [&strict, &Words::plain(language).line_for(action)] {
            assert_eq!(understood(line, language, None, editing), expected, "{line} in {language:?}");
        }
    }
}

#[test]
fn whatever_can_be_pressed_can_be_typed() {
    closed_actions().iter().for_each(assert_can_be_pressed_and_typed);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn and_so_with_any_number_text_or_list(action in open_action()) {
        assert_can_be_pressed_and_typed(&action);
    }

    #[test]
    fn choices_ask_for_themselves(first in request(), second in request()) {
        let [choices, last] = [first, second].map(|request| request.applied_to(GameChoices::default()));
        let asked = NewGame::from(choices).in_full(last).unwrap();
        prop_assert_eq!(NewGame::from(asked), NewGame::from(choices));
    }
}

#[test]
fn french_lines_come_to_strict_ones() {
    let strict = |line, asked| understood(line, Language::French, asked, None).unwrap().to_string();
    for (line, expected) in [
        ("Annuler le dernier coup.", "undo"),
        ("cancel", "back"),
        ("nouvelle partie Facile avec les noirs, pendule 5 + 3", "new easy black clock 5+3"),
        ("régler son prise non", "set sound capture off"),
        ("rangée e4", "rank 4"),
        ("file e4", "file e"),
        ("nouvelle niveau neuf, pendule quinze plus dix", "new alert clock 15+10"),
        ("nouvelle deux, pendule quatre-vingt-dix plus trente", "new two clock 90+30"),
        ("nouvelle libre neuf cent soixante, cinq cent dix-huit", "new free 960 518"),
        ("ouvrir soixante et onze", "open 71"),
        ("supprimer mille cent vingt-deux", "delete 1122"),
        ("aide trois", "help 3"),
        ("je voudrais abandonner", "resign"),
        ("je propose la nulle", "draw"),
        ("I resign", "resign"),
        ("I'd like to start a new game, level two", "new easy"),
        ("please open twenty one", "open 21"),
        ("ply fifteen hundred", "ply 1500"),
        ("nouvelle 960 deux", "new two 960"),
        ("new two nine sixty", "new two 960"),
        ("modifier", "edit this"),
        ("Blancs : Rg1, Td1", "place white king g1, white rook d1"),
    ] {
        assert_eq!(strict(line, None), expected);
    }
    for line in ["non", "annuler", "cancel", "retour"] {
        assert_eq!(strict(line, Some(Asked::YesOrNo)), "no");
    }
    assert_eq!(["non", "annuler"].map(|line| strict(line, Some(Asked::Guess))), ["another", "no"]);
    assert_eq!(strict("défaire", Some(Asked::YesOrNo)), "undo");
    assert_eq!(strict("une dame", Some(Asked::Promotion)), "promote queen");
    assert_eq!(strict("confidentialité", None), strict("help privacy", None));
}

#[test]
fn a_player_is_told_lines_in_their_language() {
    let told = |strict: &str| Words::plain(Language::French).line_for(&strict.parse().unwrap());
    assert_eq!(told("set vibration check on"), "régler vibration échec oui");
    assert_eq!(told("sounds"), "sons");
    assert_eq!(told("help 3"), "aide 3");
    assert_eq!(
        ["pick two", "pick easy", "pick untimed"].map(told),
        ["choisir deux", "choisir facile", "choisir sans pendule"]
    );
    assert_eq!(told("castling white kingside off"), "roque blancs petit non");
    assert_eq!(told("tag Result 1-0"), "étiquette résultat 1-0");
    assert_eq!(told("games white"), "parties white");
    let starts =
        ["why not", "pick clock", "import"].map(|it| Words::plain(Language::French).line_start_for(it));
    assert_eq!(starts, ["pourquoi pas", "choisir pendule", "importer"]);
}
