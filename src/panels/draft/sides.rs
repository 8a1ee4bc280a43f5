//! Who takes part in the draft: companions, opponents and the target.

use std::sync::Arc;

use pipfall_rules::{Check, CheckError, MOST_SIDES, Sheet, Side};

use super::{Draft, next_check::use_the_same_stats};

/// Whether a check has a target, or needs one for its damage.
pub(super) fn is_aimed(check: &Check) -> bool {
    check.target.is_some() || (check.sides[0].consequence.is_some() && !check.is_contest())
}

impl Draft {
    /// The index of the side that the card and the chips show.
    pub fn picked(&self) -> usize {
        self.progress.picked.filter(|&side| side < self.check.sides.len()).unwrap_or(0)
    }

    /// `None` picks everybody in a group.
    pub fn pick(&mut self, side: Option<usize>) {
        (self.progress.picked, self.progress.emptied_rack) = (side, None);
    }

    pub fn side(&self) -> &Side {
        &self.check.sides[self.picked()]
    }

    pub fn side_mut(&mut self) -> &mut Side {
        let picked = self.picked();
        &mut self.check.sides[picked]
    }

    /// Whether a click on the card or a chip is for every side of a group.
    pub fn changes_everybody(&self) -> bool {
        self.progress.picked.is_none()
            && self.check.sides.len() > 1
            && !self.check.opposed
            && self.check.rules().is_game()
    }

    /// The picked side, or all of a group.
    pub fn sides_to_change(&mut self) -> &mut [Side] {
        let picked = self.picked();
        if self.changes_everybody() { &mut self.check.sides } else { &mut self.check.sides[picked..=picked] }
    }

    /// Sets an input to a number in place of any stat. `None` is its default.
    pub fn set_input(&mut self, input: usize, number: Option<i64>) {
        for side in self.sides_to_change() {
            (side.inputs[input], side.stats[input]) = (number, None);
        }
    }

    /// The side that this character throws, if any.
    pub fn side_of(&self, sheet: &Sheet) -> Option<usize> {
        self.check.sides.iter().position(|side| side.sheet.as_ref().is_some_and(|own| own.id == sheet.id))
    }

    /// Whether it is a contest or a group that the player is still putting together.
    pub fn is_gathering_sides(&self) -> bool {
        self.check.sides.len() > 1 && !self.is_aimed() && self.progress.last_throw.is_none()
    }

    pub fn is_aimed(&self) -> bool {
        is_aimed(&self.check)
    }

    /// Whether another side can join, as an opponent or as a companion.
    pub fn has_room(&self, opposed: bool) -> bool {
        let (check, count) = (&self.check, self.check.sides.len());
        let most = if opposed { check.rules().contest.most_sides } else { MOST_SIDES };
        let is_for_one = check.rules().table.is_some() || check.recovers || check.target.is_some();
        (count == 1 || check.opposed == opposed) && count < most && !is_for_one
    }

    /// Adds a side that has nothing of the others' but their switches. A character throws the same stats, if they can.
    pub fn add_side(&mut self, opposed: bool, sheet: Option<&Arc<Sheet>>) {
        let first = &self.check.sides[0];
        let mut side = Side::new(first.rules.clone());
        side.copy_switches(first);
        if sheet.is_some() {
            side.play_as(sheet, |_| false);
            use_the_same_stats(&mut side, first);
            if side.rules.stat_inputs.iter().all(|&input| side.stats[input].is_none()) {
                side.use_first_stat();
            }
        } else if let Some(&input) = side.rules.stat_inputs.first() {
            // Somebody with no sheet starts at the game's own middling number, so that they have dice to throw.
            side.inputs[input] = Check::start(&side.rules).sides[0].inputs[input];
        }
        self.check.opposed = opposed;
        self.check.sides.push(side);
        self.pick(Some(self.check.sides.len() - 1));
        (self.progress.last_throw, self.progress.saved) = (None, None);
    }

    pub fn remove_side(&mut self, side: usize) {
        if self.check.defender().is_some() {
            return self.check.open_target();
        }
        self.check.sides.remove(side);
        self.check.opposed &= self.check.sides.len() > 1;
        self.pick(None);
        self.progress.last_throw = None;
    }

    /// Leaves one side alone in the check, with no target and no damage.
    pub(super) fn keep_only_side(&mut self, side: usize) {
        let (dc, check) = (self.ordinary_dc(), &mut self.check);
        check.sides = vec![Side { consequence: None, ..check.sides[side].clone() }];
        (check.opposed, check.order, check.recovers) = (false, false, false);
        (check.target, check.against, check.dc) = (None, None, dc);
        self.pick(None);
        self.progress.last_throw = None;
    }

    /// Changes the two sides of a contest over, and with them who wins a tie.
    pub fn swap_sides(&mut self) {
        let picked = self.picked();
        self.check.sides.reverse();
        self.progress.finished.iter_mut().for_each(|finished| finished.sides.reverse());
        self.pick(Some(self.check.sides.len() - 1 - picked));
        self.progress.last_throw = None;
    }

    /// Has all these characters face the DC, each with the stats that the card has lit.
    pub fn set_up_group(&mut self, members: &[Arc<Sheet>]) {
        let Some(first) = members.first() else { return };
        self.end_aside();
        let model = self.side().clone();
        self.begin_alone(first);
        if model.sheet.is_some() {
            use_the_same_stats(&mut self.check.sides[0], &model);
        }
        for member in members.iter().take(MOST_SIDES).skip(1) {
            let mut side = Side { sheet: None, ..self.check.sides[0].clone() };
            side.play_as(Some(member), |_| false);
            use_the_same_stats(&mut side, &self.check.sides[0]);
            self.check.sides.push(side);
        }
        self.offer_the_stats_as_a_start();
        self.is_touched = true;
    }

    /// Aims an attack at a character. Any other check becomes a contest with them, or stops being one.
    pub fn throw_against(&mut self, sheet: &Arc<Sheet>) -> Result<(), CheckError> {
        self.remember_target(sheet);
        self.is_touched = true;
        if self.check.order || self.check.recovers {
            self.begin_next_check();
        }
        if self.is_aimed() || self.check.rules().contest.most_sides == 1 {
            return self.check.aim_at(sheet);
        }
        if let Some(side) = self.side_of(sheet).filter(|_| self.check.is_contest()) {
            self.remove_side(side);
            return Ok(());
        }
        if !self.has_room(true) {
            self.check.sides.truncate(1);
        }
        self.add_side(true, Some(sheet));
        Ok(())
    }

    /// Whether this character is the target, or an opponent of the first side.
    pub fn is_against(&self, sheet: &Sheet) -> bool {
        let is_opponent = self.check.is_contest() && self.side_of(sheet).is_some_and(|side| side > 0);
        is_opponent || self.check.target_sheet().is_some_and(|target| target.id == sheet.id)
    }

    /// Throws against a DC of the player's choosing, and not against anything of the target's.
    pub fn set_dc(&mut self, dc: Option<i64>) {
        // Clearing it cannot fail.
        let _ = self.check.set_against(None);
        self.check.dc = dc;
    }

    pub fn drop_target(&mut self) {
        if self.check.against.is_some() {
            self.set_dc(self.check.dc.or(self.progress.ordinary_dc));
        }
        self.check.target = None;
    }
}
