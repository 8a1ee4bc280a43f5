//! The stats that go up and down in play: their limits in a game, and which of them takes damage.

use pipfall_common::text::folded;

use crate::{Meter, Ruleset, Sheet, ruleset::Input};

/// Where a game names no harm meter, or a sheet lacks it, the first of these that the sheet has takes the damage.
const USUAL_HARM_METERS: [&str; 2] = ["hp", "health"];

/// The meter of one sheet that damage is taken from, as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HarmMeter<'a> {
    pub stat: &'a str,
    pub value: i64,
    pub limits: Meter,
}

impl Ruleset {
    /// The limits of a stat, if it is a meter. The sheet's own limits come first, and then the game's `meters`. The
    /// resource that the game spends, its harm meter and its count of tries are meters too.
    pub fn meter(&self, sheet: &Sheet, stat: &str) -> Option<Meter> {
        if let Some(own) = sheet.meters.get(stat) {
            return Some(*own);
        }
        let value = sheet.stats.get(stat).copied();
        let stretched = |meter: Meter| value.map_or(meter, |value| meter.stretched_to(value));
        if let Some((_, rule)) = self.meters.iter().find(|(own, _)| folded(own) == folded(stat)) {
            return Some(if rule.stretches { stretched(rule.limits) } else { rule.limits });
        }
        if let Some(recovery) = self.recovery.as_ref().filter(|recovery| recovery.failures == stat) {
            return Some(Meter { min: 0, max: recovery.dcs.len() as i64 });
        }
        let resource = self.resource(stat).map(|input| Meter { min: input.min, ..Meter::OPEN });
        resource.or_else(|| (self.harm_stat(sheet) == Some(stat)).then(|| stretched(Meter::OPEN)))
    }

    /// The numbers that a stat may hold, if it is a meter or fills one of this game's inputs by itself.
    pub fn limits(&self, sheet: &Sheet, stat: &str) -> Option<Meter> {
        let filled = self.inputs.iter().find(|input| input.from_sheet && folded(&input.id) == folded(stat));
        let input = filled.or_else(|| self.resource(stat)).map(|input| Meter { min: input.min, max: input.max });
        match (self.meter(sheet, stat), input) {
            (Some(meter), Some(input)) => Some(Meter { min: input.nearest(meter.min), max: input.nearest(meter.max) }),
            (meter, input) => meter.or(input),
        }
    }

    /// The input that holds the game's spendable resource, if `stat` is that resource.
    pub fn resource(&self, stat: &str) -> Option<&Input> {
        Some(&self.inputs[self.spend.as_ref()?.from]).filter(|input| folded(&input.id) == folded(stat))
    }

    /// What this game's harm meter may be called, in the order in which a sheet is searched.
    pub fn harm_names(&self) -> Vec<&str> {
        self.harm.as_deref().into_iter().chain(USUAL_HARM_METERS).collect()
    }

    fn harm_stat<'a>(&self, sheet: &'a Sheet) -> Option<&'a str> {
        self.harm_names().into_iter().find_map(|name| sheet.stats.get_key_value(name)).map(|(stat, _)| stat.as_str())
    }

    /// The meter that damage to this character is taken from. `None` if the sheet lacks it.
    pub fn harm_meter<'a>(&self, sheet: &'a Sheet) -> Option<HarmMeter<'a>> {
        let stat = self.harm_stat(sheet)?;
        Some(HarmMeter { stat, value: sheet.stats[stat], limits: self.meter(sheet, stat)? })
    }

    /// Moves a stat by `by`, as far as its ends allow, and gives how far it went. A stat that the sheet lacks starts at 0.
    pub fn change_meter(&self, sheet: &mut Sheet, stat: &str, by: i64) -> i64 {
        let (stat, was) = sheet.stat(stat).map_or((stat.to_owned(), 0), |(own, value)| (own.to_owned(), value));
        let limits = self.limits(sheet, &stat).unwrap_or(Meter { min: -Meter::OPEN.max, ..Meter::OPEN });
        // A maximum that comes from the sheet's own high number would be lost with that number, so the sheet keeps it.
        if self.meters.get(&stat).is_some_and(|rule| rule.stretches && was > rule.limits.max) {
            sheet.meters.entry(stat.clone()).or_insert(limits);
        }
        let now = limits.nearest(was.saturating_add(by));
        sheet.stats.insert(stat, now);
        self.follow_meters(sheet);
        now - was
    }

    /// Brings a sheet into line with its meters: a character who is back on their feet has no failed tries.
    pub fn follow_meters(&self, sheet: &mut Sheet) {
        let Some(recovery) = &self.recovery else { return };
        let is_up = self.harm_meter(sheet).is_some_and(|harm| harm.value > harm.limits.min);
        if is_up || sheet.stats.get(&recovery.failures) == Some(&0) {
            sheet.stats.shift_remove(&recovery.failures);
        }
    }
}
