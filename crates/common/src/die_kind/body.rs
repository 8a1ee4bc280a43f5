//! One physical piece of a die, and what is printed on it.

use super::{Face, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub shape: Shape,
    /// How many different numbers it carries. They repeat if they divide its sides, and otherwise the rest are blank.
    numbers: u16,
    /// For a digit of a larger number, which counts from 0: what one is worth.
    place: Option<u16>,
}

impl Body {
    /// Marked from 1 to `numbers`.
    pub(super) fn numbered(numbers: u16) -> Self {
        Self { shape: Shape::carrying(numbers), numbers, place: None }
    }

    pub(super) fn digit(numbers: u16, place: u16) -> Self {
        Self { place: Some(place), ..Self::numbered(numbers) }
    }

    /// One more than the highest number that it makes with the digits below it.
    pub(super) fn span(self) -> Face {
        self.numbers * self.place.unwrap_or(1)
    }

    /// Whether it is an ordinary d6, which may have pips.
    pub fn is_d6(self) -> bool {
        self == Self::numbered(6)
    }

    /// What it shows with one of its solid's sides up, counted from 1. `None` on a blank.
    pub fn number(self, up: u8) -> Option<Face> {
        let (up, sides) = (u16::from(up), u16::from(self.shape.sides()));
        let number = (up <= self.numbers || sides.is_multiple_of(self.numbers)).then(|| (up - 1) % self.numbers + 1)?;
        Some(self.place.map_or(number, |place| number % self.numbers * place))
    }

    /// "7", "00" or "300"; nothing on a blank.
    pub fn numeral(self, up: u8) -> String {
        let digits = self.place.map_or(1, |place| place.ilog10() as usize + 1);
        self.number(up).map_or_else(String::new, |number| format!("{number:0digits$}"))
    }
}
