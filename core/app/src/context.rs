//! What every mode and page may use: the settings, the saves, the voice, time, chance and the shell.

use crate::art::cue_pulses;
use crate::boundary::{Cue, Effect, Event, Launch, Moment, Pace, ScreenReader};
use crate::jobs::{Job, Jobs, Link};
use crate::page_stack::PageStack;
use crate::voice::{Occasion, Sentence, Tone, Voice};
use jadoube_rules::{Color, Move, Setup, Stage};
use jadoube_store::{Change, Date, Settings, Store, Switch};
use jadoube_words::{Label, Language, Refusal, Words};
use rand::SeedableRng;
use rand::rngs::StdRng;
use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

/// On a screen a reply waits so long, for both moves to be followed.
pub const REPLY_PAUSE_MS: u64 = 600;

/// An event is either carried out, or refused with nothing changed.
pub type Handled<T = ()> = Result<T, Refusal>;

/// A wake-up that has been asked for.
#[derive(Clone, Copy)]
pub struct Timer(u64);

pub struct Context {
    pub launch: Launch,
    pub settings: Settings,
    pub store: Store,
    pub voice: Voice,
    pub pages: PageStack,
    /// The one stream behind every choice of the computer.
    pub chance: StdRng,
    pub now: Moment,
    pub occasion: Occasion,
    pub in_front: bool,
    /// The player last acted by voice, and may be far from the screen.
    pub is_led_by_voice: bool,
    jobs: Arc<Jobs>,
    effects: Vec<Effect>,
    timers: HashSet<u64>,
    last_stamp_ms: u64,
}

impl Context {
    pub fn new(launch: Launch, settings: Settings, store: Store, jobs: Arc<Jobs>) -> Self {
        Self {
            chance: launch.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64),
            launch,
            settings,
            store,
            voice: Voice::default(),
            pages: PageStack::default(),
            now: Moment::default(),
            occasion: Occasion::Unprompted,
            in_front: true,
            is_led_by_voice: false,
            jobs,
            effects: Vec::new(),
            timers: HashSet::new(),
            last_stamp_ms: 0,
        }
    }

    pub fn language(&self) -> Language {
        let choices = [self.launch.language.as_deref(), self.settings.language.as_deref()];
        Language::chosen(choices, &self.launch.device.locales)
    }

    /// For announcements.
    pub fn words(&self) -> Words {
        Words {
            language: self.language(),
            letters: self.settings.letters,
            brief: self.is_on(Switch::Brief),
            pawns_by_file: self.is_on(Switch::PawnsByFile),
        }
    }

    /// For labels.
    pub fn plain_words(&self) -> Words {
        Words::plain(self.language())
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
    }

    /// As the player prefers to read it.
    pub fn written<'a>(&self, told: &'a Sentence) -> &'a str {
        told.notation.as_deref().filter(|_| self.is_on(Switch::ShortNotation)).unwrap_or(&told.text)
    }

    /// If not, pages and prompts are read out.
    pub fn on_screen(&self) -> bool {
        self.launch.pace == Pace::Screen && !self.is_led_by_voice
    }

    pub fn screen_reader(&self) -> ScreenReader {
        self.launch.device.screen_reader
    }

    pub fn change_setting(&mut self, change: Change) {
        if matches!(change, Change::Language(_)) {
            self.launch.language = None;
        }
        self.settings.apply(change);
        // On a page, the control tells its own state.
        if self.pages.top().is_none() {
            self.tell(Tone::Answer, self.words().setting_changed(change));
        }
        if let Change::Switch(sample, true) = change {
            self.give(sample);
        }
    }
}

/// Time, work and effects.
impl Context {
    /// Notes the time, and what the event says of the device.
    pub fn begin_event(&mut self, event: &Event, now: Moment) {
        self.now = now;
        self.occasion = Occasion::Unprompted;
        match event {
            Event::Shown => self.in_front = true,
            Event::Hidden => self.in_front = false,
            Event::DeviceChanged { device } => self.launch.device = device.clone(),
            Event::Woken { ticket } => _ = self.timers.remove(ticket),
            Event::WorkDone { .. } | Event::VoiceFailed { .. } | Event::SaveFailed => {}
            Event::SpeechEnded { .. }
            | Event::Recogniser { .. }
            | Event::ListenFailed { .. }
            | Event::Disturbed
            | Event::AudioLost => {}
            Event::Heard { .. } => self.occasion = Occasion::Player,
            _ => {
                self.occasion = Occasion::Player;
                self.is_led_by_voice = false;
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A number that has not been given before.
    pub fn serial(&self) -> u64 {
        self.jobs.ticket()
    }

    pub fn wake_in(&mut self, after_ms: u64) -> Timer {
        let ticket = self.serial();
        self.timers.insert(ticket);
        self.emit(Effect::Wake { ticket, after_ms });
        Timer(ticket)
    }

    pub fn is_waiting(&self, timer: Option<Timer>) -> bool {
        timer.is_some_and(|Timer(ticket)| self.timers.contains(&ticket))
    }

    pub fn was_set_in_this_event(&self, Timer(set): Timer) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Wake { ticket, .. } if *ticket == set))
    }

    pub fn start_job<T: Send + 'static, S: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Link<S>) -> Option<T> + Send + 'static,
    ) -> Job<T, S> {
        let ticket = self.serial();
        self.emit(Effect::Work { ticket });
        self.jobs.queue(ticket, work)
    }

    /// The time, made to differ at each call so that it puts kept games in order.
    pub fn stamp(&mut self) -> u64 {
        self.last_stamp_ms = self.now.unix_ms.max(self.last_stamp_ms + 1);
        self.last_stamp_ms
    }

    pub fn today(&self) -> Option<Date> {
        Date::local(self.now.unix_ms, self.now.utc_offset_seconds)
    }
}

/// Telling the player.
impl Context {
    pub fn tell(&mut self, tone: Tone, text: String) {
        self.voice.add(Sentence { tone, text, notation: None });
    }

    pub fn tell_all(&mut self, tone: Tone, sentences: impl IntoIterator<Item = String>) {
        sentences.into_iter().for_each(|text| self.tell(tone, text));
    }

    pub fn tell_label(&mut self, tone: Tone, label: Label) {
        self.tell(tone, self.words().label(label));
    }

    /// In lines, what a screen offers as buttons.
    pub fn tell_in_lines(&mut self, label: Label) {
        if !self.on_screen() {
            self.tell_label(Tone::Echo, label);
        }
    }

    /// `player` is the player's side, unless both are theirs.
    pub fn tell_move(&mut self, before: &Stage, played: Move, player: Option<Color>) {
        let words = self.words();
        let told = Sentence::of_move(words, before, played, words.live_move_sentence(before, played));
        let is_skipped = player == Some(played.piece.color) && self.is_on(Switch::SkipOwnMoves);
        self.voice.add(if is_skipped { Sentence { tone: Tone::Unspoken, ..told } } else { told });
    }

    /// `setup` is the board on which it was refused.
    pub fn refuse(&mut self, refusal: &Refusal, setup: &Setup) {
        self.tell(Tone::Refusal, self.words().refusal(refusal, setup));
        self.cue(Cue::Refusal);
    }

    pub fn cue(&mut self, cue: Cue) {
        for switch in [Switch::Sound(cue), Switch::Haptic(cue)] {
            if self.is_on(switch) {
                self.give(switch);
            }
        }
    }

    pub fn cue_move(&mut self, played: Move, after: &Stage) {
        self.cue(match played.capture {
            _ if after.checked_king().is_some() => Cue::Check,
            Some(_) => Cue::Capture,
            None => Cue::Move,
        });
    }

    /// The sound or the vibration that a switch stands for.
    fn give(&mut self, switch: Switch) {
        match switch {
            Switch::Sound(cue) => self.emit(Effect::Sound { cue }),
            Switch::Haptic(cue) if self.launch.vibrates => {
                self.emit(Effect::Haptic { pulses: cue_pulses(cue) })
            }
            _ => {}
        }
    }
}
