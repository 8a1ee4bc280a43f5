//! Replay codes: all that it takes to run a throw again, as one word.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use pipfall_common::{die_kind::Face, text::quoted};
use pipfall_dice::{Handling, PHYSICS_OF_D6S, Release};
use pipfall_rules::{CheckError, Choice, refuse};
use serde::{Deserialize, Serialize};

// A prefix names the layout of what follows: [`Packed`] as a JSON array, and its CRC-32, in URL-safe base64.
/// For d6s alone, whose faces are a string of digits.
const D6_PREFIX: &str = "pf1";
/// For any dice, whose faces are an array. It alone holds a die thrown alone, and how later throws were handled.
const PREFIX: &str = "pf2";

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub physics: u32,
    pub check: String,
    pub seed: u64,
    pub release: Option<Release>,
    /// For later throws, each with the id of its first body.
    pub handlings: Vec<(usize, Handling)>,
    pub choices: Vec<Choice>,
    pub faces: Vec<Face>,
}

#[derive(Serialize, Deserialize)]
struct Packed(
    u32,
    String,
    u64,
    Option<Release>,
    Vec<Choice>,
    PackedFaces,
    #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<(usize, Handling)>,
);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum PackedFaces {
    Digits(String),
    Numbers(Vec<Face>),
}

impl Recording {
    pub fn code(&self) -> String {
        let any_alone = self.choices.iter().any(|choice| matches!(choice, Choice::Alone { .. }));
        let (prefix, faces) = if self.physics == PHYSICS_OF_D6S && self.handlings.is_empty() && !any_alone {
            (D6_PREFIX, PackedFaces::Digits(self.faces.iter().map(Face::to_string).collect()))
        } else {
            (PREFIX, PackedFaces::Numbers(self.faces.clone()))
        };
        let Self { physics, check, seed, release, handlings, choices, .. } = self.clone();
        let packed = Packed(physics, check, seed, release, choices, faces, handlings);
        let mut bytes = serde_json::to_vec(&packed).unwrap_or_default();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{prefix}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    pub fn from_code(code: &str) -> Result<Self, CheckError> {
        // Chats wrap long words, and people copy the quotes around them.
        let clean: String = code.chars().filter(|&c| !c.is_whitespace() && !"\"'`“”".contains(c)).collect();
        let Some(body) = clean.strip_prefix(D6_PREFIX).or_else(|| clean.strip_prefix(PREFIX)) else {
            refuse!("{} is not a replay code: those start with {D6_PREFIX} or {PREFIX}", quoted(code))
        };
        let read = || {
            let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
            let (json, _) =
                bytes.split_last_chunk::<4>().filter(|(json, sum)| crc32fast::hash(json).to_le_bytes() == **sum)?;
            let Packed(physics, check, seed, release, choices, faces, handlings) = serde_json::from_slice(json).ok()?;
            let faces = match faces {
                PackedFaces::Digits(digits) => {
                    digits.chars().map(|digit| Some(digit.to_digit(10)? as Face)).collect::<Option<_>>()?
                }
                PackedFaces::Numbers(faces) => faces,
            };
            Some(Self { physics, check, seed, release, handlings, choices, faces })
        };
        read().ok_or_else(|| {
            CheckError::new(format!("the replay code {} is damaged or cut short: copy all of it again", quoted(code)))
        })
    }
}
