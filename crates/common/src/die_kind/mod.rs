//! Kinds of die: which bodies each is made of, what is printed on them, and how they are read as one number.
//!
//! The rules see only that number, and the physics only the bodies' shapes.

mod body;
mod shape;
#[cfg(test)]
mod tests;

use std::fmt;

pub use body::Body;
pub use shape::Shape;

/// The number that a die is read as. It is never 0.
pub type Face = u16;

/// A die, known by the number after its `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Kind(u16);

impl Kind {
    pub const D6: Self = Self(6);
    pub const D20: Self = Self(20);
    pub const D100: Self = Self(100);
    pub const MOST_SIDES: i64 = 10_000;

    pub fn new(sides: i64) -> Option<Self> {
        (1..=Self::MOST_SIDES).contains(&sides).then_some(Self(sides as u16))
    }

    /// Which is also its highest face.
    pub fn sides(self) -> Face {
        self.0
    }

    /// For d66 and d666, how many d6s are read as digits.
    fn cubes_as_digits(self) -> Option<usize> {
        match self.0 {
            66 => Some(2),
            666 => Some(3),
            _ => None,
        }
    }

    pub fn has(self, face: Face) -> bool {
        let is_on_a_cube = |place: usize| (1..=6).contains(&(face / 10_u16.pow(place as u32) % 10));
        (1..=self.0).contains(&face) && self.cubes_as_digits().is_none_or(|digits| (0..digits).all(is_on_a_cube))
    }

    /// All are equally likely. Lowest first.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Face> + Clone {
        (1..=self.0).filter(move |&face| self.has(face))
    }

    pub fn face_count(self) -> usize {
        self.cubes_as_digits().map_or(self.0.into(), |digits| 6_usize.pow(digits as u32))
    }

    /// A face's place among [`Self::faces`].
    pub fn place(self, face: Face) -> usize {
        match self.cubes_as_digits() {
            Some(_) => self.faces().take_while(|&lower| lower < face).count(),
            None => usize::from(face) - 1,
        }
    }

    /// The leading digit first.
    pub fn bodies(self) -> Vec<Body> {
        match (self.cubes_as_digits(), self.0) {
            (Some(digits), _) => vec![Body::numbered(6); digits],
            (None, ..=20) => vec![Body::numbered(self.0)],
            (None, sides) => {
                let leading = (sides - 1).ilog10();
                let lower = (0..leading).rev().map(|power| Body::digit(10, 10_u16.pow(power)));
                let place = 10_u16.pow(leading);
                std::iter::once(Body::digit(sides.div_ceil(place), place)).chain(lower).collect()
            }
        }
    }

    /// The die's face, from the side that each of its bodies has up. `None` if it is blank or too high.
    pub fn read(self, ups: &[u8]) -> Option<Face> {
        let bodies = self.bodies();
        let mut face = 0;
        for (body, &up) in bodies.iter().zip(ups) {
            face = if self.cubes_as_digits().is_some() { 10 * face } else { face } + body.number(up)?;
        }
        // All zeros are the highest number, as 00 with 0 is 100.
        Some(if face == 0 { bodies[0].span() } else { face }).filter(|&face| face <= self.0)
    }

    /// "1 to 20", for a message.
    pub fn range_in_words(self) -> String {
        match self.cubes_as_digits() {
            Some(digits) => format!("{} to {}, in digits from 1 to 6", "1".repeat(digits), self.0),
            None => format!("1 to {}", self.0),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "d{}", self.0)
    }
}
