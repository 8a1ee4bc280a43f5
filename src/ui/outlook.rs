//! Odds for the panels, worked out on a thread of their own so that no frame waits for them.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    odds::{Chance, Odds, odds, odds_from_here},
    rules::{Check, CheckError, Resolution, ruleset::Tone},
};

/// The last answer stays up this long while the next is worked out, so that a stepper's click does not flicker.
const GRACE: Duration = Duration::from_millis(120);

/// One chance, ready to draw.
pub struct Share {
    pub name: String,
    pub tone: Option<Tone>,
    pub p: f64,
    pub percent: String,
}

impl Share {
    fn new(name: &str, tone: Option<Tone>, chance: &Chance) -> Self {
        Self { name: name.to_owned(), tone, p: chance.p(), percent: chance.percent() }
    }
}

pub struct Outlook {
    pub sides: Vec<SideOutlook>,
    /// Each side's win, then a stalemate. Empty unless this is a contest.
    pub contest: Vec<Share>,
    pub dc: Option<i64>,
}

pub struct SideOutlook {
    /// The chance of winning or of succeeding.
    pub prevails: Option<Share>,
    pub outcomes: Vec<Share>,
    pub flags: Vec<Share>,
    pub totals: Vec<(i64, f64)>,
}

impl Outlook {
    fn new(check: &Check, odds: &Odds) -> Self {
        let side = |(index, odds_of_side): (usize, &crate::odds::SideOdds)| {
            let rules = &check.sides[index].rules;
            let outcome = |index: usize| {
                Some(Share::new(
                    &rules.outcomes[index].name,
                    Some(rules.outcomes[index].tone),
                    odds_of_side.outcomes.get(index)?,
                ))
            };
            SideOutlook {
                prevails: odds.prevails(index).map(|chance| Share::new(&check.side_name(index), None, chance)),
                outcomes: rules.outcomes_by_tone().into_iter().filter_map(outcome).collect(),
                flags: rules
                    .flags
                    .iter()
                    .zip(&odds_of_side.flags)
                    .map(|(flag, chance)| Share::new(&flag.name, Some(flag.tone), chance))
                    .collect(),
                totals: odds_of_side.totals().map(|(total, chance)| (total, chance.p())).collect(),
            }
        };
        let contest = odds.contest.iter().flat_map(|contest| {
            let wins = contest
                .wins
                .iter()
                .enumerate()
                .map(|(side, chance)| Share::new(&format!("{} wins", check.side_name(side)), None, chance));
            wins.chain([Share::new(&check.rules().contest.stalemate.name, None, &contest.stalemate)])
        });
        Self {
            sides: odds.sides.iter().enumerate().map(side).collect(),
            contest: contest.collect(),
            dc: check.target(),
        }
    }

    /// The first side's chance in a contest; otherwise the chance of success, as a range where sides differ.
    pub fn percent(&self) -> Option<String> {
        let mut chances: Vec<&Share> = self
            .sides
            .iter()
            .filter_map(|side| side.prevails.as_ref())
            .take(if self.contest.is_empty() { usize::MAX } else { 1 })
            .collect();
        chances.sort_by(|one, other| one.p.total_cmp(&other.p));
        let (lowest, highest) = (&chances.first()?.percent, &chances.last()?.percent);
        Some(if lowest == highest { lowest.clone() } else { format!("{}–{highest}", lowest.trim_end_matches('%')) })
    }
}

pub type Answer = Result<Arc<Outlook>, CheckError>;

/// A place on screen that shows odds. Only its newest question is worth answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Draft,
    Luckiness,
    Choice(usize),
    Spend(usize, i64),
    Difficulty(usize),
    Saved(usize),
}

enum Question {
    Before(Check),
    FromHere(Resolution),
}

struct Asked {
    key: String,
    waiting_since: Option<Instant>,
    answer: Option<Answer>,
}

pub struct Outlooks {
    asked: HashMap<Slot, Asked>,
    questions: Sender<(Slot, String, Question)>,
    answers: Receiver<(Slot, String, Answer)>,
}

impl Outlooks {
    /// `wake` is called from the worker when an answer is ready.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (questions, inbox) = channel::<(Slot, String, Question)>();
        let (outbox, answers) = channel();
        thread::spawn(move || {
            let mut queue = Vec::new();
            loop {
                let first = if queue.is_empty() { inbox.recv().ok() } else { None };
                for question in first.into_iter().chain(inbox.try_iter()) {
                    queue.retain(|(slot, _, _)| *slot != question.0);
                    queue.push(question);
                }
                let Some(next) =
                    queue.iter().position(|(slot, _, _)| *slot == Slot::Draft).or((!queue.is_empty()).then_some(0))
                else {
                    return;
                };
                let (slot, key, question) = queue.remove(next);
                let outlook = match &question {
                    Question::Before(check) => odds(check).map(|odds| Outlook::new(check, &odds)),
                    Question::FromHere(resolution) => {
                        odds_from_here(resolution).map(|odds| Outlook::new(&resolution.check, &odds))
                    }
                };
                let _ = outbox.send((slot, key, outlook.map(Arc::new)));
                wake();
            }
        });
        Self { asked: HashMap::new(), questions, answers }
    }

    /// `None` while it is being worked out.
    pub fn before(&mut self, slot: Slot, check: &Check) -> Option<Answer> {
        self.ask(slot, check.to_string(), || Question::Before(check.clone()))
    }

    pub fn after_choice(&mut self, slot: Slot, resolution: &Resolution) -> Option<Answer> {
        self.ask(slot, format!("{} {:?}", resolution.check, resolution.dice), || Question::FromHere(resolution.clone()))
    }

    pub fn percent(&mut self, slot: Slot, check: &Check) -> Option<String> {
        self.before(slot, check)?.ok()?.percent()
    }

    /// The same phrases mean something else once rulesets are reloaded.
    pub fn forget(&mut self) {
        self.asked.clear();
    }

    pub fn is_working(&mut self) -> bool {
        self.collect();
        self.asked.values().any(|asked| asked.waiting_since.is_some())
    }

    fn collect(&mut self) {
        for (slot, key, answer) in self.answers.try_iter() {
            if let Some(asked) = self.asked.get_mut(&slot).filter(|asked| asked.key == key) {
                (asked.waiting_since, asked.answer) = (None, Some(answer));
            }
        }
    }

    fn ask(&mut self, slot: Slot, key: String, question: impl FnOnce() -> Question) -> Option<Answer> {
        self.collect();
        let asked = self.asked.entry(slot).or_insert(Asked { key: String::new(), waiting_since: None, answer: None });
        if asked.key != key {
            let _ = self.questions.send((slot, key.clone(), question()));
            asked.key = key;
            asked.waiting_since.get_or_insert_with(Instant::now);
        }
        asked.answer.clone().filter(|_| asked.waiting_since.is_none_or(|since| since.elapsed() < GRACE))
    }
}
