//! Replay codes: all that it takes to run a throw again, as one word.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{
    dice::Release,
    rules::{CheckError, Choice, refuse},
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
}
