//! Damage and healing: what a side deals if it prevails, the throw for it, and what that does to a meter.

mod consequence;
mod result;
mod throw;

pub use consequence::{Consequence, DamageRule};
pub use result::{Damage, MeterChange};
pub(crate) use throw::DamageThrow;
