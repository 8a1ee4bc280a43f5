mod damage;
mod revisions;
mod tables;

use pipfall_rules::{Library, testing::check};

use super::{Play, Recording, Source};

fn thrown(text: &str, seed: u64) -> Play {
    let mut play = Play::new(check(text), seed, None).unwrap();
    play.run().unwrap();
    play
}

#[test]
fn a_die_that_lands_blank_or_too_high_is_thrown_again_and_only_its_reading_is_a_face() {
    for (text, bodies, highest) in [("10d13", 10, 13), ("10d21", 20, 21)] {
        let play = thrown(text, 1);
        assert!(play.bodies.pieces.len() > bodies, "{text}");
        assert!(play.faces().len() == 10 && play.faces().iter().all(|face| (1..=highest).contains(face)));
        assert_eq!(play.bodies.pieces.len() - play.bodies.picked_up(&play.resolution).len(), bodies);
    }
}

#[test]
fn bonus_tens_dice_are_read_with_one_units_die() {
    for seed in 0..20 {
        let play = thrown("percentile skill=50 bonus=2", seed);
        let faces = play.faces();
        assert_eq!((play.bodies.pieces.len(), faces.len()), (4, 3));
        assert!(faces.iter().all(|face| face % 10 == faces[0] % 10), "{faces:?}");
        assert_eq!(play.scored().unwrap().verdict.sides[0].total, i64::from(faces.into_iter().min().unwrap()));
    }
}

#[test]
fn any_throw_replays_with_its_motion() {
    let library = Library::open(None, Vec::new());
    for text in ["3d6!", "4dF", "d66", "d20+3d7+d100+2d4!!"] {
        let first = thrown(text, 5);
        let code = first.recording().code();
        assert!(code.starts_with("pf2"), "{text}: {code}");
        let mut again = Play::from_code(&code, &library).unwrap();
        again.run().unwrap();
        assert_eq!((again.source, again.faces(), again.steps), (Source::Replayed, first.faces(), first.steps));
    }
}

#[test]
fn a_code_of_other_physics_keeps_its_faces_and_its_version_even_where_the_seed_gives_the_same_faces() {
    let recording = Recording { physics: 2, ..thrown("d6", 1).recording() };
    let play = Play::from_code(&recording.code(), &Library::open(None, Vec::new())).unwrap();
    assert_eq!((play.source, play.recording()), (Source::Recorded, recording));
}

#[test]
fn recorded_faces_that_the_dice_cannot_show_are_refused() {
    let recording = Recording { faces: vec![21], ..thrown("d20", 1).recording() };
    let error = Play::from_code(&recording.code(), &Library::open(None, Vec::new())).unwrap_err();
    assert!(error.to_string().contains("no longer fit"), "{error}");
}
