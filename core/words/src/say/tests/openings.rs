use crate::language::{Language, Words};
use jadoube_coach::Opening;
use jadoube_test_support::shared_data;

fn in_french(name: &str) -> String {
    Words::plain(Language::French).opening(Opening::from_key(name))
}

#[test]
fn a_name_is_translated_around_its_proper_names() {
    for (english, french) in [
        (
            "Sicilian Defense: Najdorf Variation, English Attack",
            "Défense sicilienne, variante Najdorf, attaque anglaise",
        ),
        ("Queen's Gambit Declined: Exchange Variation", "Gambit dame refusé, variante d'échange"),
        ("Ruy Lopez: Closed, Breyer Defense", "Partie espagnole, variante fermée, défense Breyer"),
        ("Italian Game: Evans Gambit Accepted", "Partie italienne, gambit Evans accepté"),
        (
            "Queen's Pawn Game: Accelerated London System",
            "Ouverture du pion dame, système de Londres accéléré",
        ),
        ("Bird Opening: From's Gambit", "Début Bird, gambit From"),
        ("Queen's Indian Defense, with e3, Bb4+ Line", "Défense ouest-indienne, avec e3, ligne fou b4"),
        ("kings-gambit-accepted", "Gambit du roi accepté"),
    ] {
        assert_eq!(in_french(english), french);
    }
}

#[test]
fn a_compound_is_one_word_and_its_adjectives_come_before_it() {
    for (english, german) in [
        (
            "Sicilian Defense: Najdorf Variation, English Attack",
            "Sizilianische Verteidigung, Najdorf-Variante, Englischer Angriff",
        ),
        ("Queen's Gambit Declined: Exchange Variation", "Abgelehntes Damengambit, Abtauschvariante"),
        ("Italian Game: Max Lange Attack", "Italienische Partie, Max-Lange-Angriff"),
        ("Ruy Lopez: Exchange Classical Variation", "Spanische Partie, Klassische Abtauschvariante"),
        ("Queen's Pawn Game: Accelerated London System", "Damenbauernspiel, Beschleunigtes Londoner System"),
    ] {
        assert_eq!(Words::plain(Language::German).opening(Opening::from_key(english)), german);
    }
}

#[test]
fn every_name_can_be_spoken_and_leaves_no_common_word_in_english() {
    let Some(list) = shared_data("openings/names.tsv") else { return };
    let english =
        ["Variation", "Defense", "Attack", "Opening", "Game", "Line", "with", "Accepted", "Declined"];
    for name in list.lines().skip(1).filter_map(|row| row.split('\t').nth(1)) {
        for language in Language::ALL {
            let own = Words::plain(language).opening(Opening::from_key(name));
            println!("{} {own}", language.tag());
            let is_notation =
                |word: &str| word.len() > 2 && word.ends_with(|it: char| it.is_ascii_digit() || it == '+');
            assert!(!own.split([' ', ',']).any(|word| is_notation(word) && word != "150"), "{own}");
            assert!(!own.contains(['_', '*', '|', ':']), "{own}");
            let rest = own.split_once(' ').map_or("", |(_, rest)| rest);
            // German has the same word, with the same capital.
            assert!(
                matches!(language, Language::English | Language::German) || !rest.contains("Gambit "),
                "{own}"
            );
            assert!(
                language == Language::English || english.iter().all(|word| !rest.contains(word)),
                "{own}"
            );
        }
    }
}

#[test]
fn only_what_is_new_in_a_name_is_news() {
    let news = |names: &[&str]| {
        let names: Vec<Opening> = names.iter().map(|name| Opening::from_key(name)).collect();
        let (now, earlier) = names.split_last().unwrap();
        Words::plain(Language::English).opening_news(*now, earlier)
    };
    assert_eq!(news(&["King's Pawn Game", "Sicilian Defense"]).unwrap(), "Sicilian Defence");
    assert_eq!(
        news(&["Sicilian Defense", "Sicilian Defense: Najdorf Variation"]).unwrap(),
        "Najdorf Variation"
    );
    assert_eq!(news(&["Sicilian Defense: Open", "Sicilian Defense"]), None);
    assert_eq!(news(&["King's Knight Opening", "King's Knight Opening: Normal Variation"]), None);
    let transposed = ["Slav Defense", "Semi-Slav Defense", "Slav Defense: Exchange Variation"];
    assert_eq!(news(&transposed).unwrap(), "Slav Defence, Exchange Variation");
}
