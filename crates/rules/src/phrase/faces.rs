//! Reads the faces of real dice, each as its own die shows it.

use pipfall_common::{
    die_kind::Face,
    text::{plain_minus, quoted},
};

use crate::{Check, CheckError, Die, Resolution, group::Group, refuse};

/// Reads one side's faces. Too few are not an error here: scoring reports that, since it knows how many are needed.
pub fn faces(text: &str, check: &Check, side: usize) -> Result<Vec<Face>, CheckError> {
    Ok(faces_of_sides(text, check, side..side + 1)?.remove(0))
}

/// Reads one list of faces for several sides. Each side in turn takes as many as its dice need.
pub(super) fn faces_of_sides(
    text: &str,
    check: &Check,
    sides: std::ops::Range<usize>,
) -> Result<Vec<Vec<Face>>, CheckError> {
    let text: String = text.chars().map(plain_minus).collect();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let (pools, first) = (check.pools()?, sides.start);
    let (mut shares, mut used) = (Vec::new(), 0);
    for side in sides.clone() {
        let own = Resolution::of_sides(check.clone(), pools.clone(), |other| other == side);
        let faces = take_faces(own, &words[used..])?;
        used += faces.len();
        shares.push(faces);
    }
    match sides.clone().position(|side| check.sides[side].consequence.is_some()) {
        Some(dealer) => shares[dealer].extend(damage_faces(&words[used..])?),
        None if used < words.len() => return Err(check.wrong_count(first, words.len(), used, "")),
        None => {}
    }
    Ok(shares)
}

/// Which dice the damage has depends on the result, so these are held to their dice only when the check is scored.
fn damage_faces(words: &[&str]) -> Result<Vec<Face>, CheckError> {
    let face = |word: &&str| match (*word, word.parse()) {
        // A real d10 shows its ten as 0.
        ("0", _) => Ok(10),
        (_, Ok(face)) => Ok(face),
        (_, Err(_)) => Err(CheckError::new(format!("{} is not the face of a damage die", quoted(word)))),
    };
    words.iter().map(face).collect()
}

/// Plays the check through, since which die a face belongs to may depend on the faces before it.
fn take_faces(mut resolution: Resolution, words: &[&str]) -> Result<Vec<Face>, CheckError> {
    let check = resolution.check.clone();
    let group = |die: &Die| &check.sides[die.side].rules.groups[die.group];
    let is_no_face = |word: &str| word == "0" || word.starts_with(['+', '-']);
    let mut first_throw = resolution.waiting().iter().zip(words);
    let as_worths = first_throw.any(|(die, word)| shows_worths(group(die)) && is_no_face(word));

    let mut faces: Vec<Face> = Vec::new();
    while !resolution.waiting().is_empty() && faces.len() < words.len() {
        let landed = faces.len();
        for (die, word) in resolution.waiting().iter().zip(&words[landed..]) {
            let face = if as_worths && shows_worths(group(die)) {
                by_worth(word, die, group(die))
            } else {
                by_face(word, die, group(die))
            }?;
            let units = resolution.units_lender(faces.len()).map(|lender| faces[lender] % 10);
            faces.push(units.map_or(Ok(face), |units| with_units(face, units))?);
        }
        if faces.len() < resolution.dice.len() {
            break;
        }
        resolution.land(&faces[landed..]);
    }
    Ok(faces)
}

/// Whether these dice show a worth and no number, as Fate dice do. People type what they see on those.
fn shows_worths(group: &Group) -> bool {
    group.symbols.is_some() && group.worth.listed.is_some()
}

/// The face that has this symbol. A blank face is typed as 0.
fn by_symbol(word: &str, die: &Die, group: &Group) -> Option<Face> {
    let is_typed =
        |symbol: &str| if symbol.is_empty() { word == "0" } else { symbol.chars().map(plain_minus).eq(word.chars()) };
    die.kind.faces().find(|&face| group.symbol(die.kind, face).is_some_and(is_typed))
}

fn by_face(word: &str, die: &Die, group: &Group) -> Result<Face, CheckError> {
    let kind = die.kind;
    // A real d10 shows its ten as 0, and a d100 its hundred as 00 and 0.
    let is_all_zeros = word.bytes().all(|digit| digit == b'0') && [10, 100, 1000, 10_000].contains(&kind.sides());
    let number = word.parse().ok().filter(|&face| kind.has(face));
    match number.or_else(|| by_symbol(word, die, group)).or(is_all_zeros.then_some(kind.sides())) {
        Some(face) => Ok(face),
        None => refuse!(
            "{} is not a face of a {kind}: `faces` takes {}, with commas between",
            quoted(word),
            kind.range_in_words()
        ),
    }
}

fn by_worth(word: &str, die: &Die, group: &Group) -> Result<Face, CheckError> {
    let worths = group.worth.listed.iter().flatten();
    let mut faces = die.kind.faces().zip(worths).filter(|(_, worth)| word.parse() == Ok(**worth)).map(|(face, _)| face);
    let symbol = |face| group.symbol(die.kind, face);
    let only = faces.next().filter(|&first| faces.all(|other| symbol(other) == symbol(first)));
    match by_symbol(word, die, group).or(only) {
        Some(face) => Ok(face),
        None => {
            refuse!("with a 0 or a sign among them, `faces` are what the dice show, and none shows {}", quoted(word))
        }
    }
}

/// A further tens die may be typed alone, as 30, or with the units that it shares, as 37.
fn with_units(face: Face, units: Face) -> Result<Face, CheckError> {
    if ![0, units].contains(&(face % 10)) {
        refuse!("these dice share one units die, which shows {units}, so none can be {face}");
    }
    Ok(match face % 100 / 10 * 10 + units {
        0 => 100,
        face => face,
    })
}
