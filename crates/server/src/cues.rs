//! The music of a reveal for the overlay: each cue as samples, and which to play when.

use std::sync::LazyLock;

use pipfall_looks::{
    moments::Spectacle,
    sound::{Cue, HIGHEST_GAIN, Mixer, SAMPLE_RATE, Sound},
};
use pipfall_referee::view::reveal::Reveal;
use pipfall_rules::ruleset::Tone;

/// Long enough for a bell to stop ringing.
const MOST_SECONDS: usize = 4;

/// A page asks for a cue by its place here.
static ALL: LazyLock<Vec<Cue>> = LazyLock::new(|| {
    let verdicts = Tone::ALL.into_iter().map(|(_, tone)| Some(tone)).chain([None]).map(Cue::Verdict);
    let spectacles = Spectacle::ALL.into_iter().map(|(_, spectacle)| Cue::Spectacle(spectacle));
    (0..=HIGHEST_GAIN).map(Cue::Gain).chain([Cue::Loss]).chain(verdicts).chain(spectacles).collect()
});

/// One cue as 32-bit floats, without the silence at its end.
pub fn samples(place: usize) -> Option<Vec<u8>> {
    let (mut mixer, mut frames) = (Mixer::default(), vec![[0.0; 2]; MOST_SECONDS * SAMPLE_RATE as usize]);
    ALL.get(place)?.notes().into_iter().for_each(|note| mixer.play(Sound::Note(note)));
    mixer.fill(&mut frames);
    frames.truncate(1 + frames.iter().rposition(|[left, _]| left.abs() > 1e-4)?);
    Some(frames.into_iter().flat_map(|[left, _]| left.to_le_bytes()).collect())
}

/// Each cue's time in the reveal, and its place. `spectacles` has one for each of the reveal's moments.
pub fn of(reveal: &Reveal, spectacles: &[Spectacle]) -> Vec<(f32, usize)> {
    let steps =
        reveal.heard_steps().iter().enumerate().filter(|(_, step)| step.lands_at >= 0.0).map(|(earlier, step)| {
            (step.lands_at, if step.amount < 0 { Cue::Loss } else { Cue::Gain(earlier.min(HIGHEST_GAIN)) })
        });
    let shows = reveal.moments.iter().zip(spectacles).filter(|&(_, &spectacle)| spectacle != Spectacle::Off);
    let shows = shows.map(|(moment, &spectacle)| (moment.at, Cue::Spectacle(spectacle)));
    let cues = steps.chain([(reveal.verdict_at, Cue::Verdict(reveal.tone))]).chain(shows);
    cues.filter_map(|(at, cue)| Some((at, ALL.iter().position(|&known| known == cue)?))).collect()
}
