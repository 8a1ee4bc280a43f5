//! The six solids. Each has a file with its geometry and its tuning, and nothing else knows how many sides it has.
//!
//! A unit is the width of a 16 mm d6. The others keep the proportions of a real set.

mod cube;
mod dodecahedron;
mod icosahedron;
mod octahedron;
mod polyhedron;
mod solid;
#[cfg(test)]
mod tests;
mod tetrahedron;
mod trapezohedron;

use std::sync::OnceLock;

use pipfall_common::die_kind::Shape;
pub use solid::{Solid, Tuning};

/// A shape's geometry, which is worked out when it is first needed.
pub fn solid(shape: Shape) -> &'static Solid {
    static SOLIDS: [OnceLock<Solid>; Shape::ALL.len()] = [const { OnceLock::new() }; Shape::ALL.len()];
    SOLIDS[shape as usize].get_or_init(match shape {
        Shape::Tetrahedron => tetrahedron::solid,
        Shape::Cube => cube::solid,
        Shape::Octahedron => octahedron::solid,
        Shape::Trapezohedron => trapezohedron::solid,
        Shape::Dodecahedron => dodecahedron::solid,
        Shape::Icosahedron => icosahedron::solid,
    })
}
