//! Pages, help, the report, the two languages, and lines that are wrong.

use crate::table::Table;
use jadoube_app::{Effect, Event, LONGEST_LINE};
use std::collections::BTreeSet;

/// The ids of the pages that controls lead to from the board. No control may be refused.
fn reachable_pages(language: &str) -> BTreeSet<String> {
    let (mut seen, mut paths) = (BTreeSet::new(), vec![Vec::<String>::new()]);
    let open = |path: &[String]| {
        let mut table = Table::two_players(language, "");
        path.iter().fold(table.play("e4"), |table, command| table.accepts(command));
        table
    };
    while let Some(path) = paths.pop() {
        let table = open(&path);
        let controls = if path.is_empty() { table.view.toolbar.clone() } else { table.controls() };
        // These lists are long, and their rows all of one kind.
        let is_list = |id: &str| ["Lessons", "Drills", "Themes"].contains(&id);
        let tried =
            if table.view.page.as_ref().is_some_and(|page| is_list(&page.id)) { 2 } else { usize::MAX };
        for control in controls.into_iter().filter(|control| control.enabled).take(tried) {
            assert!(!control.spoken.is_empty() && !control.label.is_empty(), "{control:?}");
            let path = [&path[..], &[control.command]].concat();
            if open(&path).view.page.is_some_and(|page| seen.insert(page.id)) {
                paths.push(path);
            }
        }
    }
    seen
}

#[test]
fn every_control_of_every_page_works_in_both_languages() {
    let pages = reachable_pages("fr");
    assert!(pages.len() > 15, "{pages:?}");
    assert_eq!(pages, reachable_pages("en"));
}

#[test]
fn help_covers_the_game_and_playing_without_sight() {
    for (language, subjects) in [
        (
            "fr",
            "roque, en passant, promotion, échec, pat, répétition, Difficile, centre, annuler, TalkBack, Inde",
        ),
        (
            "en",
            "castl, en passant, promotion, check, stalemate, repetition, Hard, centre, undo, TalkBack, India",
        ),
    ] {
        let mut table = Table::with(language, |launch| launch.pace = jadoube_app::Pace::Lines);
        let pages =
            (1..).map_while(|page| table.line(&format!("help {page}")).accepted.then(|| table.said()));
        let help = pages.collect::<String>().to_lowercase();
        for subject in subjects.split(", ") {
            assert!(help.contains(&subject.to_lowercase()), "{subject}");
        }
    }
}

#[test]
fn a_report_is_shown_then_shared_with_the_publisher() {
    let mut table = Table::with("en", |launch| launch.contact = Some("chess@example.org".into()));
    table.accepts("new two").play("e4 c5").press("Menu").press("Report a problem");
    assert!(format!("{:?}", table.view.page).contains("e2e4 c7c5"));
    let [Effect::Share { text, recipient, .. }] = &table.press("Send").effects[..] else {
        panic!("not shared")
    };
    assert!(text.contains(&jadoube_app::version()) && text.contains("e2e4 c7c5"));
    assert_eq!(recipient.as_deref(), Some("chess@example.org"));
}

#[test]
fn the_language_is_the_devices_first_known_one_unless_a_setting_says_otherwise() {
    let mut table = Table::with("ja", |launch| launch.device.locales.extend(["fr-CH".into(), "en".into()]));
    assert_eq!(table.label("a1"), "a1, tour blanche");
    assert_eq!(table.accepts("set language en").relaunch().view.language, "en-GB");
    assert_eq!(table.accepts("set language auto").view.language, "fr-CH");
}

#[test]
fn a_wrong_line_names_its_cause_and_changes_nothing() {
    let mut table = Table::two_players("en", "");
    table.play("e4");
    for (line, cause) in [
        ("abracadabra", "\"abracadabra\" is neither a move nor a command"),
        ("tap e9", "A square is needed"),
        ("key f1", "A key is needed"),
        ("new level 0", "A level is needed"),
        ("new level 99999999999999999999", "A level is needed"),
        ("new two purple", "\"purple\""),
        ("new white black", "\"black\""),
        ("promote queen", "No question"),
        ("set letters morse", "no such setting"),
        ("new fen", "one to six fields"),
        ("new fen 8/8/8 w - -", "eight ranks, not 3"),
        ("new fen 4k3/9/8/8/8/8/8/4K3 w - -", "rank 7"),
        ("new fen 8/8/8/8/8/8/8/4K3 w - -", "Black has no king"),
        ("new fen 8/8/8/8/8/8/4k3/4K3 w - -", "side by side"),
        ("new fen P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn stands on a8"),
        ("new fen 4k3/4R3/8/8/8/8/8/4K3 w - -", "Black is in check but has just moved"),
        ("new fen 4k3/8/8/8/8/8/8/4K3 w K -", "right to castle"),
    ] {
        table.refuses(line, cause);
    }
    table.accepts("new two fen   4k3/8/8/8/8/8/8/R3K3 w Q -  ");
    assert_eq!(table.facts().fen, "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
}

#[test]
fn a_line_is_refused_only_past_the_limit() {
    let mut table = Table::two_players("en", "");
    table.refuses(&format!("{:<1$}", "e4", LONGEST_LINE + 1), "500 characters at most");
    table.accepts(&format!("{:\u{a0}<LONGEST_LINE$}", "e4"));
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let mut table = Table::two_players("en", "");
    table.tap("e2").press("Menu").press("Help");
    assert_eq!(table.send(Event::Back).view.page.as_ref().unwrap().title, "Menu");
    assert!(table.send(Event::Back).view.page.is_none() && table.square("e2").selected);
    assert!(!table.send(Event::Back).view.can_go_back);
}

#[test]
fn a_help_page_is_found_by_the_words_of_its_title_or_of_a_heading() {
    for (language, line, title) in [
        ("en", "help castling", "Castling, en passant, promotion"),
        ("en", "help castle", "Castling, en passant, promotion"),
        ("en", "help stalemate", "Checkmate and draws"),
        ("fr", "aide roque", "Roque, prise en passant, promotion"),
        ("fr", "aide la pendule", "Pendule et échecs 960"),
        ("fr", "aide pat", "Le mat et les parties nulles"),
    ] {
        Table::in_lines(language).accepts(line).says(title);
    }
    Table::in_lines("en").refuses("help zebras", "help");
}
