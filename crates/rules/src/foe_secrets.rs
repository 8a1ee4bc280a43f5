//! A foe's stats are the host's. This makes a check or a verdict fit to tell anybody else: one sum stands in their place.

use crate::{
    Check, Side, SideVerdict, Target, Verdict,
    formula::{Dependencies, Expr},
    notation,
    ruleset::InputKind,
};

impl Check {
    pub fn has_a_foe(&self) -> bool {
        self.sides.iter().any(Side::is_foe)
    }

    /// Whether its DC is a stat of a foe, as in `dc=armour`. A target that is only a name may be a foe.
    pub fn dc_is_a_foes_stat(&self) -> bool {
        let is_of_the_party = self.target.as_ref().and_then(Target::sheet).is_some_and(|sheet| !sheet.foe);
        self.against.is_some() && !self.is_contest() && !is_of_the_party
    }

    /// The same check with none of its foes' numbers but the sums in their dice notation. It is for wording, and not
    /// for throwing.
    #[must_use]
    pub fn without_foes_stats(mut self) -> Self {
        self.sides.iter_mut().filter(|side| side.is_foe()).for_each(Side::forget_stats);
        self
    }
}

impl Side {
    fn forget_stats(&mut self) {
        let summed = |dice: &str| notation::compile_amount(&without_names_of_numbers(dice), false).ok();
        self.consequence = self.consequence_in_numbers().and_then(|mut consequence| {
            consequence.dice = summed(&consequence.dice)?.notation.clone()?;
            Some(consequence)
        });
        if let Some(rules) = self.rules.notation.as_deref().and_then(summed) {
            self.rules = rules;
        }
        for (index, input) in self.rules.inputs.iter().enumerate() {
            self.inputs[index].take_if(|_| input.kind != InputKind::Switch);
        }
        self.stats.fill(None);
        self.notation_with_stats = None;
    }
}

/// `1d8[fire]+3[might]+1[rage]` becomes `1d8[fire]+3+1`, whose numbers are added up as it is read.
fn without_names_of_numbers(dice: &str) -> String {
    let mut kept = String::new();
    for piece in dice.split_inclusive(']') {
        let before_name = piece.split('[').next().unwrap_or_default();
        let before_number = before_name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_a_number = before_number.is_empty() || before_number.ends_with(['+', '-', '*', '/', '(']);
        kept += if is_a_number { before_name } else { piece };
    }
    kept
}

impl Verdict {
    /// This verdict as anybody but the host may be told it. Its totals and outcomes are the same.
    ///
    /// `meter_is_on_show` says whether the host shows a foe's meter, by the foe's name and the stat's.
    #[must_use]
    pub fn without_foes_stats(mut self, meter_is_on_show: &dyn Fn(&str, &str) -> bool) -> Self {
        for (_, side) in self.check.sides.iter().zip(&mut self.sides).filter(|(side, _)| side.is_foe()) {
            side.sum_up_bonuses();
        }
        if self.check.sides[0].is_foe() {
            self.recovery.clear();
        }
        if let Some(damage) = self.damage.as_mut().filter(|damage| damage.target_is_foe) {
            let name = damage.target.as_deref().unwrap_or_default();
            damage.change.take_if(|change| !meter_is_on_show(name, &change.stat));
        }
        self.damage_dice = self.damage_dice.map(|dice| Box::new(dice.without_foes_stats(meter_is_on_show)));
        Self { check: self.check.without_foes_stats(), ..self }
    }
}

impl SideVerdict {
    /// Has one nameless number stand for all that is added to the dice, and keeps only the values and notes that
    /// no stat goes into. In dice notation a stat is a named value.
    fn sum_up_bonuses(&mut self) {
        let rules = self.scope.rules.clone();
        let bonuses = self.terms_of_total().into_iter().filter(|(_, term)| rules.tallies_in(term) == 0);
        let signed =
            |(subtracted, term)| self.scope.eval(term).unwrap_or(0).saturating_mul(if subtracted { -1 } else { 1 });
        self.summed_bonuses = Some(Expr::Constant(bonuses.map(signed).fold(0, i64::saturating_add)));
        let tells_only_of_dice = |uses: &Dependencies| uses.inputs == 0 && uses.tallies != 0;
        self.values.retain(|&(index, _)| tells_only_of_dice(&rules.values[index].formula.uses));
        self.notes.retain(|&index| rules.notes[index].when.uses.inputs == 0 && !rules.notes[index].say.contains('{'));
    }
}
