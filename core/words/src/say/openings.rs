//! The openings' names. Lichess's list has them in English, and a language's `openings.txt` says how to put each
//! part of a name: a noun, the qualifiers that agree with it, and a proper name that is kept.

use super::catalogue::capitalised;
use crate::language::{Language, Words};
use jadoube_coach::Opening;
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

/// Parts that tell a listener nothing.
const BLAND: [&str; 6] =
    ["Main Line", "Normal Variation", "Normal", "Modern Variations", "Early Deviations", "Rare Defenses"];

#[derive(Default)]
struct Glossary {
    /// By section, then by the English.
    sections: FxHashMap<&'static str, FxHashMap<&'static str, &'static str>>,
}

/// A part of a name, as far as it has been put together.
struct Phrase {
    text: String,
    /// By its place among the language's.
    gender: usize,
    /// Where the noun starts, after any adjectives.
    noun: usize,
}

impl Glossary {
    fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Glossary>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[language as usize].get_or_init(|| {
            let (mut glossary, mut section) = (Self::default(), "");
            for line in language.file("openings.txt").lines().filter(|line| !line.starts_with('#')) {
                match line.split_once(" = ") {
                    Some((english, own)) => {
                        _ = glossary.sections.entry(section).or_default().insert(english, own)
                    }
                    None if line.starts_with('[') => section = line.trim_matches(['[', ']']),
                    None => {}
                }
            }
            glossary
        })
    }

    fn get(&self, section: &str, english: &str) -> Option<&'static str> {
        self.sections.get(section)?.get(english).copied()
    }

    fn noun(&self, words: &[&str]) -> Option<Phrase> {
        let (gender, text) = self.get("nouns", &words.join(" "))?.split_once(' ')?;
        let gender = self.get("grammar", "genders")?.split(' ').position(|known| known == gender)?;
        // "Spanische _Partie".
        Some(Phrase { text: text.replace('_', ""), gender, noun: text.find('_').unwrap_or(0) })
    }

    fn qualifier(&self, words: &[&str]) -> Option<&'static str> {
        self.get("qualifiers", &words.join(" "))
    }

    /// None if the words hold no noun.
    fn phrase(&self, words: &[&str]) -> Option<Phrase> {
        match (0..words.len()).find_map(|start| Some((start, self.noun(&words[start..])?))) {
            Some((start, noun)) => Some(self.described(noun, &words[..start])),
            // Gambit Accepted.
            None => {
                let (last, rest) = words.split_last()?;
                Some(self.phrase(rest)?.qualified(self.qualifier(&[last])?))
            }
        }
    }

    /// By the words that stand before it in English.
    fn described(&self, noun: Phrase, words: &[&str]) -> Phrase {
        let first = (1..=words.len()).rev().find_map(|end| Some((end, self.qualifier(&words[..end])?)));
        match (first, words.split_last()) {
            (Some((end, forms)), _) => self.described(noun, &words[end..]).qualified(forms),
            (None, None) => noun,
            (None, Some((last, rest))) => match self.qualifier(&[last]) {
                Some(forms) => self.described(noun, rest).qualified(forms),
                None => {
                    let pattern = self.get("grammar", "named").unwrap_or("_ *");
                    // "Max-Lange-Angriff".
                    let space = if pattern.contains("*-") { "-" } else { " " };
                    let name = self.word_for_word(words).replace("'s", "").replace(' ', space);
                    noun.qualified(&pattern.replace('*', name.trim_end_matches('\'')))
                }
            },
        }
    }

    fn part(&self, part: &str) -> String {
        let words: Vec<&str> = part.split(' ').filter(|word| *word != "..").collect();
        let implied = || Some(self.described(self.noun(&[self.get("grammar", "implied")?])?, &words));
        let phrase =
            if words[0] == "with" { self.noun(&words) } else { self.phrase(&words).or_else(implied) };
        phrase.map_or_else(|| self.word_for_word(&words), |phrase| phrase.text)
    }

    fn word_for_word(&self, words: &[&str]) -> String {
        let own = |word| self.get("words", word).unwrap_or(word);
        let put = |word| match written_move(word) {
            Some(signs) => signs.into_iter().map(own).collect::<Vec<_>>().join(" "),
            None => str::split(word, '-').map(own).collect::<Vec<_>>().join("-"),
        };
        words
            .iter()
            .map(|&word| self.get("words", word).map_or_else(|| put(word), Into::into))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Phrase {
    /// `forms` has one pattern for each gender, or one for all.
    fn qualified(self, forms: &str) -> Self {
        let form = forms.split(" | ").nth(self.gender).unwrap_or(forms);
        let (before, after) = form.split_once('_').unwrap_or((form, ""));
        if before.is_empty() || before.ends_with(' ') {
            return Self {
                text: [before, &self.text, after].concat(),
                noun: self.noun + before.len(),
                ..self
            };
        }
        // A compound goes inside the adjectives, and has one capital unless hyphens part it.
        let (adjectives, noun) = self.text.split_at(self.noun);
        let compound = match (before.ends_with('-'), noun.split(' ').next().unwrap_or(noun).contains('-')) {
            (true, _) => format!("{before}{noun}"),
            (false, true) => format!("{before}-{noun}"),
            (false, false) => {
                let mut letters = noun.chars();
                let initial: String = letters.next().into_iter().flat_map(char::to_lowercase).collect();
                format!("{before}{initial}{}", letters.as_str())
            }
        };
        Self { text: [adjectives, &compound, after].concat(), ..self }
    }
}

/// `Nge2` as `N`, `g` and `e2`, since notation is never spoken raw.
fn written_move(word: &str) -> Option<Vec<&str>> {
    let word = word.trim_end_matches('+');
    let (signs, square) = word.split_at_checked(word.len().checked_sub(2)?)?;
    square.parse::<jadoube_rules::Square>().ok()?;
    signs
        .chars()
        .all(|sign| "NBRQKabcdefghx".contains(sign))
        .then(|| signs.split_inclusive(|_| true).chain([square]).collect())
}

impl Words {
    fn opening_parts<'a>(self, parts: impl Iterator<Item = &'a str>) -> String {
        let glossary = Glossary::of(self.language);
        capitalised(&self.listed(parts.filter(|part| !part.is_empty()).map(|part| glossary.part(part))))
    }

    pub fn opening(self, opening: Opening) -> String {
        self.opening_parts(opening.parts())
    }

    /// The family and the innermost variation, to fit a line.
    pub fn short_opening(self, opening: Opening) -> String {
        self.opening_parts(opening.parts().take(1).chain(opening.parts().skip(1).filter(is_telling).last()))
    }

    /// What the name adds to those that the game has borne, if anything.
    pub fn opening_news(self, opening: Opening, earlier: &[Opening]) -> Option<String> {
        let kin = || earlier.iter().filter(|other| other.parts().next() == opening.parts().next());
        let is_new = |part: &&str| kin().all(|other| other.parts().all(|known| known != *part));
        let news: Vec<&str> = opening.parts().filter(is_telling).filter(is_new).collect();
        let has_come_back = kin().next_back() != earlier.last();
        let family = opening.parts().next().filter(|family| has_come_back && !news.contains(family));
        (!news.is_empty()).then(|| self.opening_parts(family.into_iter().chain(news)))
    }
}

fn is_telling(part: &&str) -> bool {
    !BLAND.contains(part) && !part.starts_with("with ")
}
