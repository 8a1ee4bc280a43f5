//! Exact chances for a check, from its ruleset alone. `docs/odds.md` gives the method.

mod chance;
mod check;
mod clock;
mod contest;
mod group;
mod joint;
mod keep;
mod lanes;
mod power;
mod side;
mod spread;
mod summary;
#[cfg(test)]
mod tests;
mod ways;
mod weight;
mod whole;

pub use chance::Chance;
pub use check::{Odds, odds, odds_from_here};
pub use clock::ClockOdds;
pub use contest::ContestOdds;
pub use side::SideOdds;
pub use summary::{OddsSummary, Share, SideSummary};
use weight::Weight;
use whole::Whole;
