//! Makes a play from a recording: to repeat its motion, or only to score its faces again.

use pipfall_common::{die_kind::Face, text::quoted};
use pipfall_dice::PHYSICS_VERSION;
use pipfall_rules::{Check, CheckError, Library, refuse};

use super::{Play, Recording, Source};

impl Play {
    /// A play that is ready to repeat a recorded throw, under the revision of its game that it was thrown with.
    pub fn from_code(code: &str, library: &Library) -> Result<Self, CheckError> {
        let recording = Recording::from_code(code)?;
        Self::replay(&recording, library.read_recorded(&recording.check, recording.revision)?)
    }

    /// A play that will tumble as the recording did, or else one that already holds the recorded faces.
    ///
    /// The tumble repeats only under the same physics, rules and kind of processor. Finding out takes a trial throw.
    pub fn replay(recording: &Recording, check: Check) -> Result<Self, CheckError> {
        if recording.physics == PHYSICS_VERSION {
            let play = Self::scripted(&check, recording, Source::Replayed)?;
            let mut trial = play.clone();
            if trial.run().is_ok() && trial.faces() == recording.faces {
                return Ok(play);
            }
        }
        Self::rescore(recording, check, Source::Recorded)
    }

    /// Scores the recorded faces and choices for a check, with no physics.
    pub fn rescore(recording: &Recording, check: Check, source: Source) -> Result<Self, CheckError> {
        let mut play = Self::scripted(&check, recording, source)?;
        while let Some(faces) = play.faces_for_waiting_dice(&recording.faces) {
            play.take_faces(faces)?;
        }
        if play.faces() != recording.faces {
            refuse!("the recorded faces no longer fit {}: its ruleset has changed", quoted(&recording.check));
        }
        for (side, given) in play.resolution.check.sides.iter_mut().zip(&check.sides) {
            side.faces.clone_from(&given.faces);
        }
        play.check = check;
        Ok(play)
    }

    /// Picks out, from all of a check's faces, those of the dice that wait. `None` if none wait, or they cannot show them.
    fn faces_for_waiting_dice<'a>(&self, faces: &'a [Face]) -> Option<&'a [Face]> {
        let (waiting, all) = (self.resolution.waiting(), self.faces().len());
        let fit =
            |faces: &&[Face]| !faces.is_empty() && waiting.iter().zip(*faces).all(|(die, &face)| die.kind.has(face));
        faces.get(all - waiting.len()..all).filter(fit)
    }

    /// The same throw, scored for a check whose numbers have changed.
    pub fn for_check(&self, check: Check) -> Result<Self, CheckError> {
        let mut play = Self::rescore(&self.recording(), check, self.source)?;
        play.by.clone_from(&self.by);
        play.steps = self.steps;
        play.nudges = self.nudges;
        Ok(play)
    }
}
