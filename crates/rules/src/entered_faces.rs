//! Resolves a check from faces that the player typed in, with no throw.

use pipfall_common::{die_kind::Face, text::counted};

use super::{Check, CheckError, Choice, Offer, Resolution};

impl Resolution {
    /// The faces of a side's damage follow its own. After a miss they are passed over, since people throw both at once.
    pub fn entered(check: Check) -> Result<Self, CheckError> {
        let mut resolution = Self::new(check.clone())?;
        let mut used = vec![0; check.sides.len()];
        resolution.land_typed_faces(&check, &mut used, |side| side)?;
        let offer = resolution.damage_offer();
        if let Some(Offer::Damage { side }) = offer {
            resolution = resolution.after(&Choice::Damage { side })?;
            resolution.land_typed_faces(&check, &mut used, |_| side)?;
        }
        let has_missed = |side: usize| check.sides[side].consequence.is_some() && offer != Some(Offer::Damage { side });
        match (0..used.len()).find(|&side| used[side] < typed(&check, side).len() && !has_missed(side)) {
            Some(side) => Err(check.wrong_count(side, typed(&check, side).len(), used[side], "")),
            None => Ok(resolution),
        }
    }

    /// Lands dice until none wait. `used` counts the faces taken from each side, and `owner` gives the side whose faces a
    /// die's side takes.
    fn land_typed_faces(
        &mut self,
        check: &Check,
        used: &mut [usize],
        owner: impl Fn(usize) -> usize,
    ) -> Result<(), CheckError> {
        while let Some(first) = self.waiting().first() {
            let why = match first.round {
                _ if self.deals_damage() => ": the faces of its damage or healing follow its own",
                0 => ": give them as faces=6,5,3",
                _ => " or more: added and rethrown dice follow the first throw's",
            };
            let mut faces = Vec::new();
            for (side, used) in used.iter_mut().enumerate() {
                let needed = *used + self.waiting().iter().filter(|die| owner(die.side) == side).count();
                let too_few = || check.wrong_count(side, typed(check, side).len(), needed, why);
                faces.extend(typed(check, side).get(*used..needed).ok_or_else(too_few)?);
                *used = needed;
            }
            // The dice may have changed since the faces were read, as when a stat picks the die.
            if let Some((die, face)) = self.waiting().iter().zip(&faces).find(|(die, face)| !die.kind.has(**face)) {
                return Err(CheckError::new(format!("{face} is not a face of a {}", die.kind)));
            }
            self.land(&faces);
        }
        Ok(())
    }
}

fn typed(check: &Check, side: usize) -> &[Face] {
    check.sides[side].faces.as_deref().unwrap_or_default()
}

impl Check {
    pub(super) fn wrong_count(&self, side: usize, given: usize, needed: usize, why: &str) -> CheckError {
        let whose = if self.sides.len() > 1 { self.side_name(side) } else { "this check".to_owned() };
        CheckError::new(format!("`faces` has {}, and {whose} needs {needed}{why}", counted(given, "face", "faces")))
    }
}
