//! Damage that has been thrown, and what it does to a meter.

use pipfall_common::{die_kind::Face, text::number};

use super::{DamageRule, DamageThrow};
use crate::{CheckError, Meter, Ruleset, Sheet, Target, Verdict};

/// Damage or healing that a result deals.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Damage {
    /// The side that deals it.
    pub side: usize,
    pub heals: bool,
    pub faces: Vec<Face>,
    /// After any doubling and halving, and before the meter's end.
    pub total: i64,
    pub rule: DamageRule,
    pub is_halved: bool,
    pub target: Option<String>,
    /// `None` where the target has no sheet, or where its meter is kept from whoever is told.
    pub change: Option<MeterChange>,
    /// Whether it puts its target down.
    pub fells: bool,
    pub target_is_foe: bool,
}

/// One meter of one character, before and after a result.
#[derive(Clone, Debug, PartialEq)]
pub struct MeterChange {
    pub character: i64,
    pub stat: String,
    /// What is added, before the meter's end stops it.
    pub by: i64,
    pub was: i64,
    pub now: i64,
    pub limits: Meter,
}

impl MeterChange {
    pub(crate) fn new(game: &Ruleset, sheet: &Sheet, stat: &str, by: i64) -> Self {
        let was = sheet.stats.get(stat).copied().unwrap_or(0);
        let limits = game.limits(sheet, stat).unwrap_or(Meter::OPEN);
        let now = limits.nearest(was.saturating_add(by));
        Self { character: sheet.id, stat: stat.to_owned(), by, was, now, limits }
    }

    /// "hp 11 → 3".
    pub fn line(&self) -> String {
        format!("{} {} → {}", self.stat.replace('-', " "), number(self.was), number(self.now))
    }
}

impl Damage {
    /// "8 damage", or "4 healing".
    pub fn amount_in_words(&self) -> String {
        format!("{} {}", self.total, if self.heals { "healing" } else { "damage" })
    }

    /// "8 damage to Wolf".
    pub fn title(&self) -> String {
        let whom = self.target.as_ref().map(|name| format!(" {} {name}", if self.heals { "for" } else { "to" }));
        self.amount_in_words() + &whom.unwrap_or_default()
    }

    /// What became of the target: "hp 11 → 3", "hp 3 → 0, down", or nothing.
    pub fn aftermath(&self) -> String {
        let parts = self.change.iter().map(MeterChange::line).chain(self.fells.then(|| "down".to_owned()));
        parts.collect::<Vec<_>>().join(", ")
    }

    /// What was done to the dice's total: "dice twice", "doubled", "halved".
    pub fn adjustments(&self) -> Vec<&'static str> {
        let by_rule = match self.rule {
            DamageRule::Plain => None,
            DamageRule::DiceTwice => Some("dice twice"),
            DamageRule::Doubled => Some("doubled"),
        };
        by_rule.into_iter().chain(self.is_halved.then_some("halved")).collect()
    }

    /// "8 damage to Wolf: hp 11 → 3".
    pub fn line(&self) -> String {
        let aftermath = self.aftermath();
        if aftermath.is_empty() { self.title() } else { format!("{}: {aftermath}", self.title()) }
    }
}

impl Verdict {
    /// The verdict of the dice that are in the tray: the damage's, once that has been thrown, and otherwise this one.
    pub fn in_tray(&self) -> &Self {
        self.damage_dice.as_deref().filter(|damage| !damage.sides[0].dice.is_empty()).unwrap_or(self)
    }

    /// Every change that this result makes to a meter, spends apart, in the order in which they are made.
    pub fn meter_changes(&self) -> impl Iterator<Item = &MeterChange> {
        self.recovery.iter().chain(self.damage.iter().flat_map(|damage| &damage.change))
    }

    /// What it does to meters, in words: "8 damage to Wolf: hp 11 → 3", "Ana: failed tries 1 → 2".
    pub fn consequences(&self) -> Vec<String> {
        let of_a_try = self.recovery.last().filter(|_| self.check.recovers);
        let of_a_try = of_a_try.map(|change| format!("{}: {}", self.check.side_name(0), change.line()));
        self.damage.iter().map(Damage::line).chain(of_a_try).collect()
    }

    /// Scores the damage dice, once they have all landed.
    pub(crate) fn add_damage(&mut self, throw: &DamageThrow) -> Result<(), CheckError> {
        if !throw.resolution.waiting().is_empty() {
            return Ok(());
        }
        let (side, dice) = (throw.side, throw.resolution.verdict()?);
        if self.earns_damage(side) {
            let rule = self.damage_rule(side)?;
            let total = rule.amount(dice.sides[0].total) / if throw.is_halved { 2 } else { 1 };
            let recipient = self.check.recipient(side);
            let mut damage = Damage {
                side,
                heals: self.check.sides[side].consequence.as_ref().is_some_and(|consequence| consequence.heals),
                faces: throw.resolution.dice.iter().map(|die| die.face).collect(),
                total,
                rule,
                is_halved: throw.is_halved,
                target: recipient.as_ref().and_then(Target::name).map(str::to_owned),
                change: None,
                fells: false,
                target_is_foe: false,
            };
            if let Some(Target::Character(sheet)) = recipient {
                self.deal(&mut damage, &sheet);
            }
            self.damage = Some(damage);
        }
        self.damage_dice = Some(Box::new(dice));
        Ok(())
    }

    fn deal(&mut self, damage: &mut Damage, sheet: &Sheet) {
        let game = self.check.game_of(sheet).clone();
        let Some(harm) = game.harm_meter(sheet) else { return };
        let change = MeterChange::new(&game, sheet, harm.stat, if damage.heals { damage.total } else { -damage.total });
        let mut after = sheet.clone();
        game.change_meter(&mut after, harm.stat, change.by);
        if change.now > change.was {
            self.recovery.extend(game.failures_forgiven(sheet));
        }
        damage.fells = game.is_down(&after) && !game.is_down(sheet);
        (damage.change, damage.target_is_foe) = (Some(change), sheet.foe);
    }
}
