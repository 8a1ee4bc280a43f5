//! Resolves a check from faces that the player typed in, with no throw.

use pipfall_common::text::counted;

use super::{Check, CheckError, Resolution};

impl Resolution {
    pub fn entered(check: Check) -> Result<Self, CheckError> {
        let mut resolution = Self::new(check.clone())?;
        let mut used = vec![0; check.sides.len()];
        let given = |side: usize| check.sides[side].faces.as_deref().unwrap_or_default();
        while let Some(first) = resolution.waiting().first() {
            let why = if first.round == 0 {
                ": give them as faces=6,5,3"
            } else {
                " or more: added and rethrown dice follow the first throw's"
            };
            let mut faces = Vec::new();
            for (side, used) in used.iter_mut().enumerate() {
                let needed = *used + resolution.waiting().iter().filter(|die| die.side == side).count();
                let too_few = || check.wrong_count(side, given(side).len(), needed, why);
                faces.extend(given(side).get(*used..needed).ok_or_else(too_few)?);
                *used = needed;
            }
            // The dice may have changed since the faces were read, as when a stat picks the die.
            if let Some((die, face)) = resolution.waiting().iter().zip(&faces).find(|(die, face)| !die.kind.has(**face))
            {
                return Err(CheckError::new(format!("{face} is not a face of a {}", die.kind)));
            }
            resolution.land(&faces);
        }
        match (0..used.len()).find(|&side| used[side] < given(side).len()) {
            Some(side) => Err(check.wrong_count(side, given(side).len(), used[side], "")),
            None => Ok(resolution),
        }
    }
}

impl Check {
    pub(super) fn wrong_count(&self, side: usize, given: usize, needed: usize, why: &str) -> CheckError {
        let whose = if self.sides.len() > 1 { self.side_name(side) } else { "this check".to_owned() };
        CheckError::new(format!("`faces` has {}, and {whose} needs {needed}{why}", counted(given, "face", "faces")))
    }
}
