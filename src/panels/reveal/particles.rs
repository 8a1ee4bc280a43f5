//! What each spectacle sends flying above the dice. Each particle's place follows from its number and the show's age.
//!
//! They are small shapes and thin lines, so they cost few pixels, and none is large enough to be a flash.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use pipfall_looks::{graphics::ramp, moments::Spectacle};

use super::brush;
use crate::{
    panels::theme,
    scene::{
        Scene,
        spectacles::{CUTS_AT, ROCKETS, SPARK_SECONDS, TOLLS_AT, scatter, slowing},
    },
};

const GOLD: Color32 = Color32::from_rgb(0xff, 0xcf, 0x5c);
const PALE_GOLD: Color32 = Color32::from_rgb(0xff, 0xf2, 0xc8);
const BRONZE: Color32 = Color32::from_rgb(0xa8, 0x70, 0x1c);
const EMBER: Color32 = Color32::from_rgb(0xff, 0x6a, 0x22);
const RUBBLE: Color32 = Color32::from_rgb(0x1c, 0x0e, 0x0e);
const LILAC: Color32 = Color32::from_rgb(0xd6, 0xc2, 0xff);
const CRIMSON: Color32 = Color32::from_rgb(0xe0, 0x22, 0x32);

/// Paints round the middle of a side's dice. A length of 1 is the height of the dice's part of the window.
struct ParticlePainter<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: f32,
    age: f32,
}

pub fn paint(painter: &Painter, scene: &Scene) {
    for show in scene.shows() {
        let particles = ParticlePainter {
            painter,
            centre: brush::seen_at(painter, scene, scene.middle_of(show.side)),
            unit: scene.viewpoint.viewport.height() / painter.ctx().zoom_factor(),
            age: show.age,
        };
        match show.spectacle {
            Spectacle::Fireworks => {
                particles.confetti();
                particles.rockets();
            }
            Spectacle::Quake => particles.rubble_and_embers(),
            Spectacle::Sunburst => particles.glints(),
            Spectacle::Coins => particles.coins(),
            Spectacle::Bell => particles.chimes(),
            Spectacle::Slash => particles.cuts_and_shards(),
            Spectacle::Off => {}
        }
    }
}

fn toward(turns: f32) -> Vec2 {
    Vec2::angled(turns * TAU)
}

/// From −1 to 1.
fn spread(particle: usize, quality: usize) -> f32 {
    scatter(particle, quality) * 2.0 - 1.0
}

impl ParticlePainter<'_> {
    fn at(&self, offset: Vec2) -> Pos2 {
        self.centre + offset * self.unit
    }

    /// How far through its life something is that is born at this time. `None` before and after.
    fn life(&self, born: f32, seconds: f32) -> Option<f32> {
        Some((self.age - born) / seconds).filter(|share| (0.0..1.0).contains(share))
    }

    /// A spark at `path(share)`, with a tail back along its path.
    fn comet(&self, path: impl Fn(f32) -> Vec2, share: f32, tail: f32, width: f32, colour: Color32) {
        for (back, strength) in [(0.0, 1.0), (1.0, 0.6), (2.0, 0.3)] {
            let ends = [back, back + 1.0].map(|back: f32| self.at(path((share - tail * back / 3.0).max(0.0))));
            self.painter.line_segment(ends, (width * self.unit * strength, colour.gamma_multiply(strength)));
        }
    }

    fn splinter(&self, at: Vec2, size: f32, turns: f32, fill: Color32, edge: Color32) {
        let corners = [(0.0, 1.0), (0.36, 0.55), (0.62, 0.8)]
            .map(|(aside, reach)| self.at(at + toward(turns + aside) * size * reach));
        self.painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
        self.painter.line_segment([corners[0], corners[1]], (1.2, edge));
    }

    fn rockets(&self) {
        const SPARKS: usize = 60;
        const CLIMB_SECONDS: f32 = 0.22;
        for (rocket, (bursts_at, top, colour)) in ROCKETS.into_iter().enumerate() {
            let (top, colour) = (vec2(top.x, top.y), theme::rgb(colour));
            if let Some(share) = self.life(bursts_at - CLIMB_SECONDS, CLIMB_SECONDS) {
                let foot = vec2(top.x * 0.5, 0.6);
                self.comet(|share| foot + (top - foot) * slowing(share), share, 0.6, 0.01, PALE_GOLD);
            }
            let Some(share) = self.life(bursts_at, SPARK_SECONDS) else { continue };
            let colour =
                Color32::WHITE.lerp_to_gamma(colour, ramp(0.0, 0.3, share)).gamma_multiply(ramp(1.0, 0.7, share));
            for spark in 0..SPARKS {
                // The sparks fly out as a ball does, so more are seen near its edge.
                let outward =
                    toward(spark as f32 / SPARKS as f32) * 0.44 * (0.12 + scatter(spark, rocket)).min(1.0).sqrt();
                let path = |share: f32| top + outward * slowing(share) + Vec2::DOWN * 0.18 * share * share;
                self.comet(path, share, 0.3, 0.008, colour);
                brush::star(self.painter, self.at(path(share)), 0.026 * self.unit * (1.0 - 0.6 * share), colour);
            }
        }
    }

    /// Scraps of foil flutter down.
    fn confetti(&self) {
        for scrap in 0..70 {
            let Some(share) = self.life(0.45 * scatter(scrap, 0), 1.35) else { continue };
            let swing = (TAU * (scatter(scrap, 1) + 1.3 * share)).sin();
            let at = vec2(1.1 * spread(scrap, 2) + 0.04 * swing, (0.7 + 0.6 * scatter(scrap, 3)) * share - 0.62);
            let along = toward(scatter(scrap, 4) + 0.2 * swing) * 0.015;
            let colour = theme::rgb(ROCKETS[scrap % ROCKETS.len()].2)
                .gamma_multiply(ramp(0.0, 0.1, share) * ramp(1.0, 0.75, share));
            self.painter.line_segment(
                [self.at(at - along), self.at(at + along)],
                ((0.003 + 0.012 * swing.abs()) * self.unit, colour),
            );
        }
    }

    fn rubble_and_embers(&self) {
        for stone in 0..34 {
            let Some(share) = self.life(0.6 * scatter(stone, 0), 0.75) else { continue };
            let at = vec2(1.1 * spread(stone, 1), 1.7 * share * share - 0.8);
            let (size, fade) = (0.018 + 0.04 * scatter(stone, 2).powi(2), ramp(1.0, 0.85, share));
            self.splinter(
                at,
                size,
                spread(stone, 3) * share * 2.0,
                RUBBLE.gamma_multiply(fade),
                EMBER.gamma_multiply(fade),
            );
        }
        for ember in 0..60 {
            let Some(share) = self.life(0.1 + 0.7 * scatter(ember, 4), 1.0) else { continue };
            let from = toward(scatter(ember, 5)) * (0.25 + 0.6 * scatter(ember, 6)) * vec2(1.2, 0.7);
            let path = |share: f32| from + vec2(0.03 * (share * 7.0 + ember as f32).sin(), -0.3 * share);
            self.comet(path, share, 0.1, 0.007, GOLD.lerp_to_gamma(EMBER, share).gamma_multiply(ramp(1.0, 0.5, share)));
        }
    }

    /// Glints wheel out from the die.
    fn glints(&self) {
        for glint in 0..56 {
            let Some(share) = self.life(0.75 * scatter(glint, 0).powi(2), 1.05) else { continue };
            let reach = 0.34 + (0.15 + 0.7 * scatter(glint, 1)) * slowing(share);
            let at = self.at(toward(scatter(glint, 2) + 0.08 * share) * reach * vec2(1.15, 0.9));
            let size = (0.016 + 0.05 * scatter(glint, 3).powi(3)) * (share * TAU / 2.0).sin() * self.unit;
            self.painter.add(brush::glow(at, Vec2::splat(size * 0.9), GOLD.gamma_multiply(0.5)));
            brush::star(self.painter, at, size, PALE_GOLD);
        }
    }

    /// A fountain of coins, which spin as they rise and fall.
    fn coins(&self) {
        for coin in 0..46 {
            let Some(share) = self.life(0.65 * scatter(coin, 0).powi(2), 1.15) else { continue };
            // They go up at either side, and leave the dice in view.
            let (across, rise) = (
                (0.35 + 0.65 * scatter(coin, 1)) * if coin % 2 == 0 { 1.0 } else { -1.0 },
                2.6 + 1.8 * scatter(coin, 2),
            );
            let at = self.at(vec2(across * (0.45 + 1.0 * share), 0.5 - rise * share * (1.0 - share) + 0.2 * share));
            let (radius, fade) =
                ((0.034 + 0.034 * scatter(coin, 3)) * self.unit, ramp(0.0, 0.06, share) * ramp(1.0, 0.85, share));
            let facing = (TAU * (scatter(coin, 4) + 1.2 * share)).cos().abs().max(0.14);
            let (size, face) = (vec2(facing, 1.0) * radius, BRONZE.lerp_to_gamma(GOLD, 0.4 + 0.6 * facing));
            let layers = [(0.14, 1.0, BRONZE), (0.0, 1.0, face), (0.0, 0.74, face.lerp_to_gamma(BRONZE, 0.4))];
            for (aside, share_of_size, colour) in layers {
                self.painter.add(Shape::ellipse_filled(
                    at + Vec2::X * radius * aside,
                    size * share_of_size,
                    colour.gamma_multiply(fade),
                ));
            }
            brush::star(self.painter, at, radius * 0.62 * facing, PALE_GOLD.gamma_multiply(fade));
        }
    }

    /// Each stroke of the bell sends its twelve hours flying, and shakes dust down.
    fn chimes(&self) {
        for share in TOLLS_AT.into_iter().filter_map(|at| self.life(at, 0.75)) {
            for hour in 0..12_u8 {
                let path = |share: f32| toward(f32::from(hour) / 12.0) * (0.5 + 0.5 * slowing(share));
                self.comet(path, share, 0.3, 0.012, LILAC.gamma_multiply(1.0 - share));
                brush::star(self.painter, self.at(path(share)), 0.04 * self.unit * (1.0 - share), LILAC);
            }
        }
        for mote in 0..50 {
            let Some(share) = self.life(TOLLS_AT[0] + 0.3 * scatter(mote, 0), 1.05) else { continue };
            let at = self.at(vec2(1.1 * spread(mote, 1), 0.5 * spread(mote, 2) + 0.2 * share * share));
            self.painter.circle_filled(at, 0.004 * self.unit, LILAC.gamma_multiply((share * TAU / 2.0).sin()));
        }
    }

    fn cuts_and_shards(&self) {
        for (cut, (cut_at, along)) in CUTS_AT.into_iter().zip([vec2(1.1, 0.55), vec2(-1.1, 0.55)]).enumerate() {
            if let Some(share) = self.life(cut_at, 0.5) {
                let [tail, head] = [ramp(0.3, 1.0, share), slowing(share * 3.5)].map(|gone| along * (2.0 * gone - 1.0));
                let (belly, aside) = (tail + (head - tail) * 0.6, along.normalized().rot90() * (1.0 - share));
                for (width, colour) in [(0.05, CRIMSON.gamma_multiply(0.7)), (0.02, Color32::WHITE)] {
                    let corners =
                        [tail, belly + aside * width, head, belly - aside * width].map(|corner| self.at(corner));
                    self.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
                }
            }
            for shard in 30 * cut..30 * (cut + 1) {
                let Some(share) = self.life(cut_at + 0.06 + 0.1 * scatter(shard, 0), 1.3) else { continue };
                let thrown = toward(scatter(shard, 2)) * 0.4 * slowing(share) + Vec2::DOWN * 0.8 * share * share;
                let (size, fade) = (0.015 + 0.04 * scatter(shard, 3), ramp(1.0, 0.6, share));
                let (fill, edge) = (CRIMSON.lerp_to_gamma(RUBBLE, 0.6 * scatter(shard, 5)), PALE_GOLD);
                let turns = scatter(shard, 6) + spread(shard, 4) * share * 2.0;
                self.splinter(
                    along * 0.7 * spread(shard, 1) + thrown,
                    size,
                    turns,
                    fill.gamma_multiply(fade),
                    edge.gamma_multiply(fade),
                );
            }
        }
    }
}
