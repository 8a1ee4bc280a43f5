//! The tokens and coins that a ruleset declares, and where they lie.

use bevy::prelude::*;
use pipfall_common::text::number;
use pipfall_dice::Tray;
use pipfall_looks::graphics::{
    counter::{RADIUS, THICKNESS},
    tray::{RIM_HEIGHT, RIM_WIDTH},
};
use pipfall_rules::Resolution;

/// A pile shows no more than this many. Its words give the true count.
const MOST_SHOWN: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PileKind {
    Tokens,
    /// The coins that are left to spend.
    Coins,
    SpentCoins,
}

#[derive(Clone, Debug)]
pub struct Pile {
    pub kind: PileKind,
    pub side: usize,
    /// The pile's label, such as "3 automatic" or "2 Luck".
    pub words: String,
    /// Where the foot of each token or coin is, from the bottom one up. Never empty.
    pub places: Vec<Vec3>,
}

/// Lays out each side's tokens and coins on the tray's rim, where no die can strike them. If `on_felt` gives a depth, a
/// lone side's tokens lie on the felt there.
pub fn piles(resolution: &Resolution, tray: Tray, on_felt: Option<f32>) -> Vec<Pile> {
    let mut piles = Vec::new();
    let sides = resolution.pools.len();
    // The sides take the near and the far rim in turn, and share each one's length.
    let stretch = tray.half.x * 2.0 / sides.div_ceil(2) as f32;
    for (side, pool) in resolution.pools.iter().enumerate() {
        let depth = (tray.half.y + RIM_WIDTH / 2.0 - 0.05) * if side % 2 == 0 { 1.0 } else { -1.0 };
        let on_rim = |share: f32| Vec3::new(stretch * ((side / 2) as f32 + share) - tray.half.x, RIM_HEIGHT, depth);
        let mut add = |kind, count: i64, words: String, middle: Vec3, step: Vec3| {
            let shown = count.min(MOST_SHOWN);
            let place = |index: i64| middle + step * index as f32 - step.with_y(0.0) * (shown - 1) as f32 / 2.0;
            piles.extend((shown > 0).then(|| Pile { kind, side, words, places: (0..shown).map(place).collect() }));
        };
        let (own, rules) = (&resolution.check.sides[side], &pool.scope.rules);
        let (stacked, side_by_side) = (Vec3::new(0.2, THICKNESS, 0.0), Vec3::X * RADIUS * 2.15);

        for (index, value) in rules.values.iter().filter(|value| value.tokens).enumerate() {
            let count = pool.scope.number(&value.formula).unwrap_or(0);
            let words = value.wording.say(count).unwrap_or_else(|| format!("{} {}", number(count), value.id));
            if let Some(depth) = on_felt.filter(|_| sides == 1 && index == 0) {
                add(PileKind::Tokens, count, words, Vec3::Z * depth, side_by_side);
            } else {
                let has_room = side_by_side.x * count as f32 <= stretch * 0.3;
                add(
                    PileKind::Tokens,
                    count,
                    words,
                    on_rim(0.25 + 0.3 * index as f32),
                    if has_room { side_by_side } else { stacked },
                );
            }
        }
        if let Some(rule) = rules.spend.as_ref().filter(|rule| rule.coins) {
            let spent = pool.scope.number(&rule.cost).unwrap_or(0);
            let left = own.input(rule.from) - spent;
            add(
                PileKind::Coins,
                left,
                format!("{} {}", number(left), rules.inputs[rule.from].label),
                on_rim(0.75),
                stacked,
            );
            add(PileKind::SpentCoins, spent, format!("{} spent", number(spent)), on_rim(0.4), stacked);
        }
    }
    piles
}

/// Stacks piles on the felt beside `dice`, on the side that has more room, and gives the part of the felt that they
/// take. If they do not fit, they stay on the rim.
pub fn bring_beside(piles: &mut [Pile], dice: Rect, tray: Tray) -> Option<Rect> {
    const APART: f32 = 1.25;
    /// Each coin lies this much farther back than the one under it, so that they can be counted from above.
    const FANNED: f32 = 0.05;
    let (edge, outward) = if dice.center().x <= 0.0 { (dice.max.x, 1.0) } else { (dice.min.x, -1.0) };
    let far_end = edge + outward * APART * piles.len() as f32;
    if piles.is_empty() || far_end.abs() > tray.half.x {
        return None;
    }
    for (index, pile) in piles.iter_mut().enumerate() {
        let foot = Vec3::new(edge + outward * APART * (index as f32 + 0.45), 0.0, dice.center().y);
        for (height, place) in pile.places.iter_mut().enumerate() {
            *place = foot + Vec3::new(0.0, THICKNESS, -FANNED) * height as f32;
        }
    }
    Some(Rect::new(edge, dice.min.y, far_end, dice.max.y))
}
