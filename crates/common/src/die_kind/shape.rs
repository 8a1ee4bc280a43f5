//! The six solids, by name. Their geometry is in `dice/solids`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Tetrahedron,
    Cube,
    Octahedron,
    Trapezohedron,
    Dodecahedron,
    Icosahedron,
}

impl Shape {
    /// Smallest first.
    pub const ALL: [Self; 6] =
        [Self::Tetrahedron, Self::Cube, Self::Octahedron, Self::Trapezohedron, Self::Dodecahedron, Self::Icosahedron];

    pub fn sides(self) -> u8 {
        match self {
            Self::Tetrahedron => 4,
            Self::Cube => 6,
            Self::Octahedron => 8,
            Self::Trapezohedron => 10,
            Self::Dodecahedron => 12,
            Self::Icosahedron => 20,
        }
    }

    /// The solid that carries so many numbers, up to 20: its own, else the smallest on which they repeat evenly, else the
    /// next larger. A d4 is awkward to pick up and to read, so it stands in for nothing.
    pub(super) fn carrying(numbers: u16) -> Self {
        if numbers == 4 {
            return Self::Tetrahedron;
        }
        let larger = || Self::ALL[1..].iter().copied().filter(|shape| u16::from(shape.sides()) >= numbers);
        let even = larger().find(|shape| u16::from(shape.sides()).is_multiple_of(numbers));
        even.or_else(|| larger().next()).unwrap_or(Self::Icosahedron)
    }
}
