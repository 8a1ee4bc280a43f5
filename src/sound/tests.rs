//! Renders sound to samples, and checks it against the contacts.

use bevy::math::Vec3;

use super::mixer::{Mixer, SAMPLE_RATE, Strike};
use crate::{
    client::Struck,
    dice::{
        Impact, STEP_SECONDS, Surface,
        tests::{film, first_throw},
    },
};

const STEP_FRAMES: usize = SAMPLE_RATE as usize / 60;

/// A throw's sound, and for each step the strength of its hardest blow.
fn render(count: usize, seed: u64, volume: f32) -> (Vec<[f32; 2]>, Vec<f32>) {
    let (footage, mut mixer) = (film(&first_throw(seed, count, None)), Mixer::default());
    let (mut frames, mut hardest) = (Vec::new(), Vec::new());
    for step in 1..=footage.steps().max(300) {
        let struck = |impact: Impact| Struck { impact, delay: 0.0, across: impact.position.x / footage.tray.half.x };
        let blows: Vec<Struck> =
            footage.blows.iter().filter(|blow| blow.step == step).map(|blow| struck(blow.impact)).collect();
        hardest.push(blows.iter().map(|blow| blow.impact.strength).fold(0.0, f32::max));
        for strike in Strike::from_blows(&blows, volume) {
            mixer.strike(strike);
        }
        let mut block = [[0.0; 2]; STEP_FRAMES];
        mixer.fill(&mut block);
        frames.extend(block);
    }
    (frames, hardest)
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn blows(surface: Surface, x: f32, strength: f32, times: usize) -> Vec<Vec<[f32; 2]>> {
    let mut mixer = Mixer::default();
    let one = |_| {
        mixer.strike(
            Strike::from_blows(
                &[Struck { impact: Impact { surface, position: Vec3::X * x, strength }, delay: 0.0, across: x }],
                1.0,
            )[0],
        );
        let mut frames = vec![[0.0; 2]; SAMPLE_RATE as usize / 4];
        mixer.fill(&mut frames);
        frames
    };
    (0..times).map(one).collect()
}

/// The root mean square frequency, in hertz.
fn brightness(frames: &[[f32; 2]]) -> f32 {
    let change: f32 = frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).powi(2)).sum();
    (change / frames.iter().map(|frame| frame[0].powi(2)).sum::<f32>()).sqrt() * SAMPLE_RATE as f32
        / std::f32::consts::TAU
}

#[test]
fn onsets_match_the_contacts() {
    for seed in 0..5 {
        let (frames, hardest) = render(1, seed, 1.0);
        let peaks: Vec<f32> = frames.chunks(STEP_FRAMES).map(peak).collect();
        let mut isolated = 0;
        for step in 4..peaks.len() - 1 {
            if peaks[step] > peaks[step - 1] * 1.1 {
                assert!(
                    hardest[step] + hardest[step - 1] > 0.0,
                    "seed {seed}: a sound with no contact at {} s",
                    step as f32 * STEP_SECONDS
                );
            }
            if hardest[step] > 0.0 && hardest[step - 4..step].iter().all(|&strength| strength == 0.0) {
                assert!(
                    peaks[step].max(peaks[step + 1]) > peaks[step - 1] * 1.5,
                    "seed {seed}: a silent contact at step {step}"
                );
                isolated += 1;
            }
        }
        assert!(isolated >= 2);
    }
}

#[test]
fn a_hundred_dice_neither_clip_nor_drone() {
    let (frames, hardest) = render(100, 1, 1.0);
    assert!((0.3..0.9).contains(&peak(&frames)), "{}", peak(&frames));
    // A drone is steady. In the busiest half second, the loudest 4 ms still stand well above the quiet ones.
    let mut levels: Vec<f32> = frames[15 * STEP_FRAMES..45 * STEP_FRAMES].chunks(192).map(peak).collect();
    levels.sort_by(f32::total_cmp);
    assert!(levels[levels.len() - 1] > 3.0 * levels[levels.len() / 10]);
    let last_blow = hardest.iter().rposition(|&strength| strength > 0.0).unwrap();
    assert!(peak(&frames[(last_blow + 15) * STEP_FRAMES..]) < f32::MIN_POSITIVE);
}

#[test]
fn surfaces_differ_and_pitch_varies() {
    let [floor, wall, die] = [Surface::Floor, Surface::Wall, Surface::Die].map(|surface| {
        let mut pitches: Vec<f32> = blows(surface, 0.0, 10.0, 12).iter().map(|frames| brightness(frames)).collect();
        pitches.sort_by(f32::total_cmp);
        assert!(pitches[11] > pitches[0] * 1.1);
        pitches[6]
    });
    assert!(floor * 1.3 < wall && wall * 2.0 < die, "{floor} {wall} {die}");
}

#[test]
fn loudness_follows_the_blow_and_the_volume_and_position_pans() {
    let one = |x, strength| blows(Surface::Wall, x, strength, 1).remove(0);
    assert!(peak(&one(0.0, 20.0)) > 3.0 * peak(&one(0.0, 5.0)));
    let [left, right] = [0, 1].map(|channel| one(-1.0, 10.0).iter().map(|frame| frame[channel].abs()).sum::<f32>());
    assert!(left > 3.0 * right);
    assert!(peak(&render(5, 1, 0.5).0) < 0.5 * peak(&render(5, 1, 1.0).0));
    assert!(peak(&render(5, 1, 0.0).0) < f32::MIN_POSITIVE);
}
