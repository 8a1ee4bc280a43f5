//! Renders sound to samples, and checks it against the contacts.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use pipfall_dice::{DiceApp, Footage, Impact, STEP_SECONDS, Surface, Throw};

use super::{Cue, Mixer, SAMPLE_RATE, SeenImpact, Sound, Strike};
use crate::Substance;
use crate::moments::Spectacle;

const STEP_FRAMES: usize = SAMPLE_RATE as usize / 60;

fn film(throw: Throw) -> Footage {
    DiceApp::filming().throw_with_footage(throw).unwrap().1
}

/// A throw's sound, and for each step the strength of its hardest blow.
fn render(count: usize, seed: u64, volume: f32) -> (Vec<[f32; 2]>, Vec<f32>) {
    let (footage, mut mixer) = (film(Throw::first(seed, vec![Shape::Cube; count], None)), Mixer::default());
    let (mut frames, mut hardest) = (Vec::new(), Vec::new());
    for step in 1..=footage.steps().max(300) {
        let struck = |impact: Impact| SeenImpact {
            impact,
            substance: Substance::Resin,
            delay: 0.0,
            across: impact.position.x / footage.tray.half.x,
        };
        let blows: Vec<SeenImpact> =
            footage.blows.iter().filter(|blow| blow.step == step).map(|blow| struck(blow.impact)).collect();
        hardest.push(blows.iter().map(|blow| blow.impact.strength).fold(0.0, f32::max));
        for strike in Strike::from_blows(&blows, volume) {
            mixer.play(Sound::Strike(strike));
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

fn blows(substance: Substance, surface: Surface, x: f32, strength: f32, times: usize) -> Vec<Vec<[f32; 2]>> {
    let mut mixer = Mixer::default();
    let one = |_| {
        mixer.play(Sound::Strike(
            Strike::from_blows(
                &[SeenImpact {
                    impact: Impact { surface, position: Vec3::X * x, strength },
                    substance,
                    delay: 0.0,
                    across: x,
                }],
                1.0,
            )[0],
        ));
        let mut frames = vec![[0.0; 2]; SAMPLE_RATE as usize / 4];
        mixer.fill(&mut frames);
        frames
    };
    (0..times).map(one).collect()
}

/// Each frequency's energy, by a plain Fourier sum every `step` hertz.
fn spectrum(frames: &[[f32; 2]], step: usize) -> Vec<(f32, f32)> {
    let energy = |hertz: f32| {
        let turn = Vec2::from_angle(std::f32::consts::TAU * hertz / SAMPLE_RATE as f32);
        frames.iter().fold(Vec2::ZERO, |sum, frame| turn.rotate(sum) + Vec2::X * frame[0]).length_squared()
    };
    (step..20_000).step_by(step).map(|hertz| (hertz as f32, energy(hertz as f32))).collect()
}

/// The mean frequency, weighted by energy.
fn centroid(frames: &[[f32; 2]]) -> f32 {
    let spectrum = spectrum(&frames[..SAMPLE_RATE as usize / 12], 40);
    spectrum.iter().map(|(hertz, energy)| hertz * energy).sum::<f32>() / spectrum.iter().map(|bin| bin.1).sum::<f32>()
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
fn each_material_sounds_where_real_dice_do_and_a_heavier_one_lower() {
    for (surface, range) in
        [(Surface::Die, 6000.0..7600.0), (Surface::Wall, 1200.0..3400.0), (Surface::Floor, 400.0..1400.0)]
    {
        let lightest_first = [Substance::Wood, Substance::Resin, Substance::Stone, Substance::Metal].map(|substance| {
            let mut centroids: Vec<f32> =
                blows(substance, surface, 0.0, 10.0, 9).iter().map(|blow| centroid(blow)).collect();
            centroids.sort_by(f32::total_cmp);
            assert!(centroids[8] > centroids[0] * 1.05, "no two blows are alike");
            centroids[4]
        });
        assert!(lightest_first.iter().all(|centroid| range.contains(centroid)), "{surface:?}: {lightest_first:?}");
        assert!(
            surface == Surface::Die || lightest_first.is_sorted_by(|light, heavy| light > heavy),
            "{lightest_first:?}"
        );
    }
}

#[test]
fn metal_rings_on_after_resin_is_silent() {
    let [resin, metal] = [Substance::Resin, Substance::Metal]
        .map(|substance| peak(&blows(substance, Surface::Die, 0.0, 10.0, 1)[0][SAMPLE_RATE as usize / 25..]));
    assert!(metal > 20.0 * resin, "{metal} {resin}");
}

#[test]
fn a_whole_throw_clatters_and_is_no_thud() {
    let spectrum = spectrum(&render(10, 1, 1.0).0[..SAMPLE_RATE as usize], 50);
    let energy_under = |limit: f32| spectrum.iter().filter(|bin| bin.0 < limit).map(|bin| bin.1).sum::<f32>();
    assert!(energy_under(500.0) < 0.3 * energy_under(f32::MAX));
}

#[test]
fn a_die_chatters_as_it_rolls_and_settles() {
    for seed in 0..5 {
        let footage = film(Throw::first(seed, vec![Shape::Cube; 1], None));
        // Rapier reports no blow this soft.
        let ticks = footage.blows.iter().filter(|blow| blow.impact.strength < 2.5 && blow.step > footage.steps() / 2);
        assert!(ticks.count() >= 3, "seed {seed}");
    }
}

#[test]
fn loudness_follows_the_blow_and_the_volume_and_position_pans() {
    let one = |x, strength| blows(Substance::Resin, Surface::Wall, x, strength, 1).remove(0);
    assert!(peak(&one(0.0, 20.0)) > 3.0 * peak(&one(0.0, 5.0)));
    let [left, right] = [0, 1].map(|channel| one(-1.0, 10.0).iter().map(|frame| frame[channel].abs()).sum::<f32>());
    assert!(left > 3.0 * right);
    assert!(peak(&render(5, 1, 0.5).0) < 0.5 * peak(&render(5, 1, 1.0).0));
    assert!(peak(&render(5, 1, 0.0).0) < f32::MIN_POSITIVE);
}

/// The left channel of a cue at full volume, for so many seconds.
fn heard(cue: Cue, seconds: f32) -> Vec<f32> {
    let (mut mixer, mut frames) = (Mixer::default(), vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize]);
    cue.notes().into_iter().for_each(|note| mixer.play(Sound::Note(note)));
    mixer.fill(&mut frames);
    frames.into_iter().map(|[left, _]| left).collect()
}

#[test]
fn each_step_of_a_score_sounds_higher_than_the_last() {
    let crossings = |earlier| heard(Cue::Gain(earlier), 0.2).windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    let pitches: Vec<usize> = (0..12).map(crossings).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn every_spectacle_is_heard_and_none_is_loud_enough_to_distort() {
    for (name, spectacle) in Spectacle::ALL {
        let peak = heard(Cue::Spectacle(spectacle), 1.2).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!(if spectacle == Spectacle::Off { peak == 0.0 } else { (0.15..0.8).contains(&peak) }, "{name}: {peak}");
    }
}
