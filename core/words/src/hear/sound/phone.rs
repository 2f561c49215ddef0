//! The sounds of speech, by their letters in the International Phonetic Alphabet.

use super::costs::Factor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Manner {
    Vowel,
    Schwa,
    Glide,
    Stop,
    Fricative,
    Sibilant,
    Nasal,
    Liquid,
}

/// Each row is a manner, a vowel's height from closed to open, and phones from the front of the mouth to
/// the back, with a space at each step.
const CHART: [(Manner, u8, &str); 12] = [
    (Manner::Vowel, 0, "iy  u"),
    (Manner::Vowel, 1, "ɪʏeø  ʊoõ"),
    (Manner::Vowel, 2, "ɛœẽ ʌ ɔ"),
    (Manner::Vowel, 3, "æ a ɑã"),
    (Manner::Schwa, 2, " ə"),
    (Manner::Schwa, 3, " ɐ"),
    (Manner::Glide, 0, "jɥ  w"),
    (Manner::Stop, 0, "pb td kg"),
    (Manner::Fricative, 0, "fv θð çx h"),
    (Manner::Sibilant, 0, " sz ʃʒ"),
    (Manner::Nasal, 0, "m n ɲŋ"),
    (Manner::Liquid, 0, " lr ʁʎ"),
];
const VOICELESS: &str = "ptkfθçxhsʃ";
const ROUNDED: &str = "yʏuøœʊoõɔɥw";
const NASAL: &str = "ẽõã";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phone {
    letter: char,
    manner: Manner,
    height: u8,
    place: u8,
    voiceless: bool,
    rounded: bool,
    nasal: bool,
}

impl Phone {
    pub fn new(letter: char) -> Option<Self> {
        CHART.into_iter().find_map(|(manner, height, row)| {
            let place = row.split(' ').position(|some| some.contains(letter))? as u8;
            let [voiceless, rounded, nasal] = [VOICELESS, ROUNDED, NASAL].map(|set| set.contains(letter));
            Some(Self { letter, manner, height, place, voiceless, rounded, nasal })
        })
    }

    /// What it costs when it was said and not heard, and when it was heard and not said.
    pub fn missed_and_extra(self) -> (Factor, Factor) {
        match self.manner {
            Manner::Vowel => (Factor::MissedVowel, Factor::ExtraVowel),
            Manner::Schwa => (Factor::MissedSchwa, Factor::ExtraSchwa),
            Manner::Glide => (Factor::MissedGlide, Factor::ExtraGlide),
            Manner::Stop => (Factor::MissedStop, Factor::ExtraStop),
            Manner::Fricative => (Factor::MissedFricative, Factor::ExtraFricative),
            Manner::Sibilant => (Factor::MissedSibilant, Factor::ExtraSibilant),
            Manner::Nasal => (Factor::MissedNasal, Factor::ExtraNasal),
            Manner::Liquid => (Factor::MissedLiquid, Factor::ExtraLiquid),
        }
    }

    /// None for a vowel and a consonant, which are not taken for each other.
    pub fn differences(self, other: Self) -> Option<[(Factor, u8); 6]> {
        let differs = |feature: fn(Self) -> bool| u8::from(feature(self) != feature(other));
        let (is_other, steps) = (u8::from(self != other), self.place.abs_diff(other.place));
        let manners = (self.manner.min(other.manner), self.manner.max(other.manner));
        if manners.1 <= Manner::Glide {
            return Some([
                (Factor::Vowel, is_other),
                (Factor::Height, self.height.abs_diff(other.height)),
                (Factor::Backness, steps),
                (Factor::Rounding, differs(|phone| phone.rounded)),
                (Factor::NasalVowel, differs(|phone| phone.nasal)),
                (Factor::VowelOrGlide, differs(|phone| phone.manner == Manner::Glide)),
            ]);
        }
        let stopping = matches!(manners, (Manner::Stop, Manner::Fricative | Manner::Sibilant));
        let hissing = matches!(manners, (Manner::Stop | Manner::Fricative, Manner::Sibilant));
        let manner = match manners {
            (Manner::Vowel | Manner::Schwa, _) => return None,
            (Manner::Stop, Manner::Nasal) => (Factor::StopOrNasal, 1),
            (one, other) => (Factor::OtherManner, u8::from(one != other && !stopping && !hissing)),
        };
        Some([
            (Factor::Consonant, is_other),
            (Factor::Voicing, differs(|phone| phone.voiceless)),
            (Factor::Place, steps.min(2)),
            (Factor::StopOrFricative, stopping.into()),
            (Factor::Hiss, hissing.into()),
            manner,
        ])
    }
}

/// The ways in which something can be said.
#[derive(Clone, Debug)]
pub enum Sound {
    Phone(Phone),
    Run(Vec<Sound>),
    Either(Vec<Sound>),
    /// Silent, but a path through it is less likely.
    Rare,
}

impl Sound {
    pub const NOTHING: Self = Self::Run(Vec::new());

    /// In phones, said the first way.
    pub fn length(&self) -> usize {
        match self {
            Self::Phone(_) => 1,
            Self::Run(parts) => parts.iter().map(Self::length).sum(),
            Self::Either(ways) => ways.first().map_or(0, Self::length),
            Self::Rare => 0,
        }
    }
}
