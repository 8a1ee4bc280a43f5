//! A check's odds, named and worded. The panels, the overlay and the command line all say them from here.

use super::{Chance, ClockOdds, DamageOdds, Odds, SideOdds};
use crate::{Check, Target, ruleset::Tone};

/// One chance, ready to show.
#[derive(Clone, Debug)]
pub struct NamedChance {
    pub name: String,
    pub tone: Option<Tone>,
    pub chance: Chance,
    pub p: f64,
    pub percent: String,
}

impl NamedChance {
    fn new(name: &str, tone: Option<Tone>, chance: &Chance) -> Self {
        Self { name: name.to_owned(), tone, chance: chance.clone(), p: chance.p(), percent: chance.percent() }
    }
}

pub struct OddsSummary {
    pub sides: Vec<SideSummary>,
    /// The chance that each side wins, and then that of a stalemate. It is empty unless the check is a contest.
    pub contest: Vec<NamedChance>,
    pub dc: Option<i64>,
    /// A line on how soon the check's clock will be full.
    pub clock: Option<String>,
    /// For a table, the chance of each row.
    pub rows: Vec<String>,
    pub damage: Option<DamageSummary>,
}

pub struct DamageSummary {
    pub heals: bool,
    /// "5.6 damage on average".
    pub average: String,
    /// The chance of dropping the target, under its name. `None` where it cannot happen.
    pub drops: Option<NamedChance>,
}

impl DamageSummary {
    fn new(check: &Check, odds: &DamageOdds) -> Option<Self> {
        let consequence = check.sides[odds.side].consequence.as_ref()?;
        let target = check.recipient(odds.side);
        let name = target.as_ref().and_then(Target::name);
        let drops = name.zip(odds.down.as_ref().filter(|chance| !chance.is_zero()));
        Some(Self {
            heals: consequence.heals,
            average: format!("{:.1} {} on average", odds.average.p(), consequence.noun()),
            drops: drops.map(|(name, chance)| NamedChance::new(name, None, chance)),
        })
    }

    /// "31.0% to drop Wolf", or where that cannot happen, the average.
    pub fn line(&self) -> String {
        self.drops.as_ref().map_or(self.average.clone(), |drops| format!("{} to drop {}", drops.percent, drops.name))
    }
}

pub struct SideSummary {
    /// The chance of winning or of succeeding, under the side's name.
    pub prevails: Option<NamedChance>,
    /// The chance of each outcome, best first.
    pub outcomes: Vec<NamedChance>,
    pub flags: Vec<NamedChance>,
    pub totals: Vec<(i64, f64)>,
}

impl OddsSummary {
    pub fn new(check: &Check, odds: &Odds) -> Self {
        let mut contest = Vec::new();
        if let Some(chances) = &odds.contest {
            for (side, chance) in chances.wins.iter().enumerate() {
                contest.push(NamedChance::new(&format!("{} wins", check.side_name(side)), None, chance));
            }
            contest.push(NamedChance::new(&check.rules().contest.stalemate.name, None, &chances.stalemate));
        }
        let side = |(index, own)| SideSummary::new(check, index, own, odds.prevails(index).filter(|_| !check.order));
        Self {
            sides: odds.sides.iter().enumerate().map(side).collect(),
            contest,
            damage: odds.damage.as_ref().and_then(|damage| DamageSummary::new(check, damage)),
            dc: check.effective_dc(),
            clock: odds.clock.as_ref().map(ClockOdds::line),
            rows: odds.rows(check).iter().flat_map(|(rows, _)| rows).map(Chance::percent).collect(),
        }
    }

    /// The first side's chance in a contest; otherwise the chance of success, as a range where sides differ.
    pub fn percent(&self) -> Option<String> {
        let counted = if self.contest.is_empty() { &self.sides[..] } else { &self.sides[..1] };
        let chances = || counted.iter().filter_map(|side| side.prevails.as_ref());
        let by_chance = |one: &&NamedChance, other: &&NamedChance| one.p.total_cmp(&other.p);
        let lowest = &chances().min_by(by_chance)?.percent;
        let highest = &chances().max_by(by_chance)?.percent;
        Some(if lowest == highest { lowest.clone() } else { format!("{}–{highest}", lowest.trim_end_matches('%')) })
    }

    /// One side's chance in words: "58.3% to succeed", or among several, "58.3% for Ana".
    pub fn side_line(&self, side: usize) -> Option<String> {
        let NamedChance { name, percent, .. } = self.sides.get(side)?.prevails.as_ref()?;
        Some(if self.sides.len() == 1 {
            format!("{percent} to {}", self.aim())
        } else {
            format!("{percent} for {name}")
        })
    }

    fn aim(&self) -> &'static str {
        if self.damage.as_ref().is_some_and(|damage| !damage.heals) { "hit" } else { "succeed" }
    }

    /// For a check with damage: "70.0% to hit, 31.0% to drop Wolf".
    pub fn damage_line(&self) -> Option<String> {
        let damage = self.damage.as_ref()?.line();
        Some(self.percent().map_or(damage.clone(), |percent| format!("{percent} to {}, {damage}", self.aim())))
    }

    /// Every side's chance in words.
    pub fn line(&self) -> Option<String> {
        let sides: Option<Vec<String>> = (0..self.sides.len()).map(|side| self.side_line(side)).collect();
        Some(sides?.join(" · "))
    }

    /// As [`Self::line`], where there is room for one figure.
    pub fn short_line(&self) -> Option<String> {
        if self.contest.is_empty() { Some(format!("{} to {}", self.percent()?, self.aim())) } else { self.side_line(0) }
    }
}

impl SideSummary {
    fn new(check: &Check, index: usize, odds: &SideOdds, prevails: Option<&Chance>) -> Self {
        let rules = &check.sides[index].rules;
        let outcome = |place: usize| {
            let outcome = &rules.outcomes[place];
            Some(NamedChance::new(&outcome.name, Some(outcome.tone), odds.outcomes.get(place)?))
        };
        let flags = rules.flags.iter().zip(&odds.flags);
        Self {
            prevails: prevails.map(|chance| NamedChance::new(&check.side_name(index), None, chance)),
            outcomes: rules.outcomes_by_tone().into_iter().filter_map(outcome).collect(),
            flags: flags.map(|(flag, chance)| NamedChance::new(&flag.name, Some(flag.tone), chance)).collect(),
            totals: odds.totals().map(|(total, chance)| (total, chance.p())).collect(),
        }
    }
}
