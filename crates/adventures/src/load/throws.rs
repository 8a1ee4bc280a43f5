//! Reads what a choice throws: a check, which is an ordinary phrase, or the dice of a table.

use std::sync::Arc;

use pipfall_common::{names::same_name, ronfile::Node, text::quoted};
use pipfall_rules::{Check, CheckError, Ruleset, Sheet, Side, phrase, pool::GroupPlan, refuse};

use super::{
    characters::THE_HERO,
    fields::{LONGEST_TEXT, words},
};
use crate::{
    Hero,
    state::Parts,
    throw::{Throw, ThrowKind},
};

/// The most ways that a draw's dice can fall. Every total is tried against the rows, in each of thousands of draws.
const MOST_WAYS_TO_DRAW: usize = 2000;

pub struct CheckReader<'a> {
    game: &'a Arc<Ruleset>,
    /// For each hero: their sheet, and then those of the other characters.
    casts: Vec<Vec<Arc<Sheet>>>,
    meters: &'a [String],
}

impl<'a> CheckReader<'a> {
    pub fn new(game: &'a Arc<Ruleset>, heroes: &[Hero], others: &[Arc<Sheet>], meters: &'a [String]) -> Self {
        let cast = |hero: &Hero| [&hero.sheet].into_iter().chain(others).cloned().collect();
        Self { game, casts: heroes.iter().map(cast).collect(), meters }
    }

    pub fn heroes(&self) -> usize {
        self.casts.len()
    }

    /// Reads the words that follow the game's id. The throw has no cases yet.
    pub fn read(&self, node: Node<'_>, must_pass: Option<Node<'_>>, label: &str) -> Option<Throw> {
        let throw = self.throw(&node.string()?, label).map_err(|error| report(node, &error)).ok()?;
        let sides = throw.checks[0].sides.len() as i64;
        match (must_pass, throw.kind) {
            (None, _) => Some(throw),
            (Some(node), ThrowKind::Group { .. }) => {
                Some(Throw { kind: ThrowKind::Group { need: node.number(1..=sides)? as usize }, ..throw })
            }
            (Some(node), _) => {
                node.fault("`must_pass` is for a group check", "join the sides with `and`, or remove this");
                None
            }
        }
    }

    fn throw(&self, phrase: &str, label: &str) -> Result<Throw, CheckError> {
        let checks = self.casts.iter().map(|cast| self.check(phrase, cast, label)).collect::<Result<Vec<_>, _>>()?;
        let (check, hero) = (&checks[0], &self.casts[0][0]);
        let is_hero = |side: &Side| side.sheet.as_ref().is_some_and(|sheet| sheet.name == hero.name);
        let hero_sides: Vec<usize> = (0..check.sides.len()).filter(|&side| is_hero(&check.sides[side])).collect();
        let [hero_side] = hero_sides[..] else {
            refuse!("the hero throws once in a check: write `as=hero` on one side")
        };
        let kind = match check.sides.len() {
            _ if check.is_contest() => ThrowKind::Contest,
            _ if !check.pool(hero_side)?.scope.is_judged() => {
                refuse!("this check can neither pass nor fail: give it a `dc`")
            }
            1 => ThrowKind::Alone,
            sides => ThrowKind::Group { need: sides / 2 + 1 },
        };
        let meter_named = |stat: &String| self.meters.iter().position(|meter| meter == stat);
        let stats = checks.iter().flat_map(|check| check.sides[hero_side].stats.iter().flatten());
        let reads = stats.filter_map(meter_named).map(Parts::counter).fold(Parts::default(), Parts::and);
        let spent_stat = |check: &Check| check.sides[hero_side].stats[self.game.spend.as_ref()?.from].clone();
        let spends_from = match checks.iter().find_map(spent_stat) {
            Some(stat) if meter_named(&stat).is_none() => {
                refuse!("the hero can spend {} on this check: list it under `meters`", quoted(&stat))
            }
            stat => stat.as_ref().and_then(meter_named),
        };
        Ok(Throw { checks, kind, hero_side, cases: Vec::new(), reads, spends_from })
    }

    /// The check as the first of `cast` makes it. The hero is the side with `as=hero`, or else the first side.
    fn check(&self, phrase: &str, cast: &[Arc<Sheet>], label: &str) -> Result<Check, CheckError> {
        let mut names_the_hero = false;
        phrase::rename_characters(phrase, |name| {
            names_the_hero |= same_name(name, THE_HERO);
            None
        });
        let phrase = if names_the_hero { phrase.to_owned() } else { format!("as={THE_HERO} {phrase}") };
        let phrase = phrase::rename_characters(&phrase, |name| same_name(name, THE_HERO).then(|| cast[0].name.clone()));
        let mut check = phrase::parse_among(self.game, &phrase, cast)?;
        refuse_what_a_run_decides(&check)?;
        check.label.get_or_insert_with(|| label.to_owned());
        Ok(check)
    }
}

fn refuse_what_a_run_decides(check: &Check) -> Result<(), CheckError> {
    if check.has_faces() {
        refuse!("an adventure's dice are really thrown: remove `faces`");
    }
    if check.sides.iter().any(Side::spends) {
        refuse!("the player decides what to spend: remove it from the check");
    }
    if check.audience.is_secret() || check.audience.hides_dc {
        refuse!("an adventure's checks are made in the open: remove `private`, `blind` and `hide`");
    }
    let deals_damage = check.target.is_some() || check.sides.iter().any(|side| side.consequence.is_some());
    if check.clock.is_some() || deals_damage || check.recovers {
        refuse!(
            "an adventure's check changes nothing by itself: put damage, healing and ticks in an outcome's `effects`"
        );
    }
    if check.order {
        refuse!("an adventure has no turn order: remove `order`");
    }
    Ok(())
}

/// A check's error is a cause, and after a colon, its fix.
fn report(node: Node<'_>, error: &CheckError) {
    let message = error.to_string();
    let (cause, fix) = message.split_once(": ").unwrap_or((&message, ""));
    node.fault(cause, fix);
}

/// Reads the dice of a table, such as `"2d6"`. The throw has no cases yet.
pub fn read_draw(node: Node<'_>, label: &str, heroes: usize) -> Option<Throw> {
    let check = phrase::parse_clean(None, &words(node, LONGEST_TEXT)?).and_then(|check| {
        refuse_what_a_run_decides(&check)?;
        if check.sides.len() > 1 || check.dc.is_some() {
            refuse!("a draw is plain dice with no DC: write it like \"1d6\"");
        }
        let groups = check.pool(0)?.groups;
        if !groups.iter().all(GroupPlan::is_thrown_once) {
            refuse!("a draw's dice are thrown once: leave out whatever adds dice or throws them again");
        }
        let ways = groups.iter().map(|group| group.kind.face_count().saturating_pow(group.count as u32));
        if ways.fold(1, usize::saturating_mul) > MOST_WAYS_TO_DRAW {
            refuse!(
                "these dice can fall in more than the limit of 2,000 ways: draw with fewer, such as \"3d6\" or \"d100\""
            );
        }
        Ok(Check { label: Some(label.to_owned()), ..check })
    });
    let checks = vec![check.map_err(|error| report(node, &error)).ok()?; heroes];
    Some(Throw {
        checks,
        kind: ThrowKind::Draw,
        hero_side: 0,
        cases: Vec::new(),
        reads: Parts::default(),
        spends_from: None,
    })
}
