//! Numbers in words.

use super::lexicon::{Grammar, Lexicon, Section, folded};

/// In words: « neuf cent quatre vingt dix neuf ».
const LONGEST: usize = 6;

fn listed(lexicon: &Lexicon) -> impl Iterator<Item = (u32, &'static str)> {
    lexicon.section(Section::Numbers).filter_map(|entry| Some((entry.meaning.parse().ok()?, entry.word)))
}

/// For a number under a hundred.
pub fn name(number: u32, lexicon: &Lexicon) -> Option<String> {
    let word = |wanted| listed(lexicon).find(|listed| listed.0 == wanted).map(|listed| listed.1);
    let link = |part: Grammar| lexicon.words(Section::Grammar, part.into()).next();
    let added_up = || {
        let (tens, units) = (word(number / 10 * 10)?, word(number % 10)?);
        Some(match (link(Grammar::BeforeTens), link(Grammar::AfterTens)) {
            (Some(link), _) => format!("{units} {link} {tens}"),
            (_, Some(link)) => format!("{tens} {link} {units}"),
            _ => format!("{tens} {units}"),
        })
    };
    word(number).map(String::from).or_else(added_up).filter(|_| number < 100)
}

/// A language's words for numbers. Spaces and hyphens do not count.
struct Names {
    values: Vec<(u32, String)>,
    /// Each with whether it puts the units first.
    links: Vec<(String, bool)>,
}

fn squeezed(words: &str) -> String {
    words.replace([' ', '-'], "")
}

impl Names {
    fn of(lexicon: &Lexicon) -> Self {
        let spelt = |(value, name)| lexicon.spellings(name).into_iter().map(move |it| (value, squeezed(&it)));
        let links = |part, units_first| lexicon.own(part).map(move |link| (link, units_first));
        Self {
            values: listed(lexicon).flat_map(spelt).collect(),
            links: links(Grammar::AfterTens, false).chain(links(Grammar::BeforeTens, true)).collect(),
        }
    }

    fn added_to(&self, total: Option<u32>, rest: &str) -> Option<u32> {
        if rest.is_empty() {
            return total;
        }
        let linked = |(link, units_first): &(String, bool)| {
            self.next_added_to(Some(total?), rest.strip_prefix(link)?, *units_first)
        };
        self.next_added_to(total, rest, false).or_else(|| self.links.iter().find_map(linked))
    }

    /// Each name is tried, since « cent soixante » starts with « cents ».
    fn next_added_to(&self, total: Option<u32>, rest: &str, units_first: bool) -> Option<u32> {
        self.values.iter().find_map(|(next, name)| {
            let rest = rest.strip_prefix(name)?;
            let total = match (total, *next) {
                (None, next) => next,
                // "Fifteen hundred", "two thousand four hundred".
                (Some(total @ ..10_000), scale @ (100 | 1000)) if (1..100).contains(&(total % 1000)) => {
                    total - total % 1000 + total % 1000 * scale
                }
                (Some(total @ 1000..), next @ 100..1000) if total % 1000 == 0 && next % 100 == 0 => {
                    total + next
                }
                (Some(total @ 100..), next @ 1..100) if total % 100 == 0 => total + next,
                (Some(total @ 20..), next @ 1..10) if total % 10 == 0 => total + next,
                (Some(total), next @ 20..100) if units_first && total % 100 < 10 && next % 10 == 0 => {
                    total + next
                }
                _ => return None,
            };
            self.added_to(Some(total), rest)
        })
    }
}

/// « niveau neuf, pendule quinze plus dix » becomes « niveau 9 pendule 15 + 10 ».
pub fn in_digits(typed: &str, lexicon: &Lexicon) -> String {
    let fields: Vec<&str> = typed.split_whitespace().collect();
    let languages: Vec<Names> = lexicon.reach().map(Names::of).collect();
    let (mut rest, mut read) = (&fields[..], Vec::new());
    while let Some(&first) = rest.first() {
        let is_words = first.starts_with(char::is_alphabetic);
        let number = (1..=rest.len().min(LONGEST)).rev().filter(|_| is_words).find_map(|count| {
            let words = squeezed(&folded(rest[..count].join(" ").trim_end_matches(['.', ','])));
            let value = languages.iter().find_map(|names| names.added_to(None, &words))?;
            Some((count, value.to_string()))
        });
        let sign = lexicon.meaning(Section::Numbers, &folded(first));
        let (count, word) = number.unwrap_or_else(|| (1, sign.unwrap_or(first).into()));
        read.push(word);
        rest = &rest[count..];
    }
    read.join(" ")
}
