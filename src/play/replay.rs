//! Replay codes: all that it takes to run a throw again, as one word.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{Play, Source};
use crate::{
    dice::{Landing, PHYSICS_VERSION, Release, Table},
    rules::{Check, CheckError, Choice, Library, phrase, refuse},
    text::quoted,
};

/// Names the layout of what follows: this JSON array and its CRC-32, in URL-safe base64.
const PREFIX: &str = "pf1";

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub physics: u32,
    pub check: String,
    pub seed: u64,
    pub release: Option<Release>,
    pub choices: Vec<Choice>,
    pub faces: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Packed(u32, String, u64, Option<Release>, Vec<Choice>, String);

impl Recording {
    pub fn code(&self) -> String {
        let faces = self.faces.iter().map(|face| char::from(b'0' + face)).collect();
        let packed = Packed(self.physics, self.check.clone(), self.seed, self.release, self.choices.clone(), faces);
        let mut bytes = serde_json::to_vec(&packed).unwrap_or_default();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    pub fn from_code(code: &str) -> Result<Self, CheckError> {
        // Chats wrap long words, and people copy the quotes around them.
        let clean: String = code.chars().filter(|&c| !c.is_whitespace() && !"\"'`“”".contains(c)).collect();
        let Some(body) = clean.strip_prefix(PREFIX) else {
            refuse!("{} is not a replay code: those start with {PREFIX}", quoted(code))
        };
        let read = || {
            let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
            let (json, _) =
                bytes.split_last_chunk::<4>().filter(|(json, sum)| crc32fast::hash(json).to_le_bytes() == **sum)?;
            let Packed(physics, check, seed, release, choices, faces) = serde_json::from_slice(json).ok()?;
            let faces =
                faces.bytes().map(|digit| matches!(digit, b'1'..=b'6').then(|| digit - b'0')).collect::<Option<_>>()?;
            Some(Self { physics, check, seed, release, choices, faces })
        };
        read().ok_or_else(|| {
            CheckError(format!("the replay code {} is damaged or cut short: copy all of it again", quoted(code)))
        })
    }

    pub fn play(&self, library: &Library) -> Result<Play, CheckError> {
        self.replay(phrase::parse_recorded(&self.check, library)?)
    }

    /// A play that is ready to repeat the throw. If this build would give other faces, it holds the recorded ones instead.
    pub fn replay(&self, check: Check) -> Result<Play, CheckError> {
        let play = self.scripted(&check)?;
        let mut trial = play.clone();
        let repeats =
            self.physics == PHYSICS_VERSION && trial.run(&mut Table::default()).is_ok() && trial.faces() == self.faces;
        if repeats { Ok(play) } else { self.rescore(check) }
    }

    /// Scores the recorded faces and choices for a check, with no physics.
    pub fn rescore(&self, check: Check) -> Result<Play, CheckError> {
        let mut play = Play { source: Source::Recorded, ..self.scripted(&check)? };
        while let Some(faces) = play.next_throw().and_then(|throw| self.faces.get(throw.dice)) {
            play.land(&Landing { faces: faces.to_vec(), ..Landing::default() })?;
        }
        if play.faces() != self.faces {
            refuse!("the recorded faces no longer fit {}: its ruleset has changed", quoted(&self.check));
        }
        for (side, given) in play.resolution.check.sides.iter_mut().zip(&check.sides) {
            side.faces.clone_from(&given.faces);
        }
        Ok(Play { check, ..play })
    }

    fn scripted(&self, check: &Check) -> Result<Play, CheckError> {
        let script = self.choices.iter().rev().cloned().collect();
        let mut play =
            Play { script, source: Source::Replayed, ..Play::new(check.without_faces(), self.seed, self.release)? };
        play.follow_script()?;
        Ok(play)
    }
}
