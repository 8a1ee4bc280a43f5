//! A random table is thrown with real dice, and so are the throws inside its results.

use pipfall_rules::{
    Choice,
    testing::{LINKED_TABLES, Vault},
};

use crate::play::Play;

fn thrown(vault: &Vault, phrase: &str, seed: u64) -> Play {
    let mut play = Play::new(vault.library.read_check(phrase, &[]).unwrap(), seed, None).unwrap();
    play.run().unwrap();
    play
}

#[test]
fn every_throw_is_of_real_dice_that_replay_and_score_the_same() {
    let vault = Vault::new(&[("note.md", LINKED_TABLES)]);
    let mut rounds = Vec::new();
    for seed in 0..25 {
        let play = thrown(&vault, "table road", seed);
        let scored = play.scored().unwrap();
        let faces: Vec<String> = play.faces().iter().map(u16::to_string).collect();
        assert_eq!(vault.text(&format!("table road faces={}", faces.join(","))), scored.verdict.headline().title);
        let mut replay = Play::from_code(&scored.throw.unwrap().replay, &vault.library).unwrap();
        replay.run().unwrap();
        assert_eq!((replay.faces(), replay.source), (play.faces(), crate::play::Source::Replayed));
        assert!(play.resolution.after(&Choice::Alone { side: 0, die: 0 }).is_err());
        rounds.push(play.resolution.dice.last().unwrap().round);
    }
    assert!(rounds.contains(&0) && rounds.contains(&1) && rounds.iter().any(|&round| round > 1), "{rounds:?}");
    assert!(thrown(&vault, "table action and theme each=on", 1).resolution.dice.iter().map(|die| die.round).eq([0, 0]));
}

#[test]
fn a_row_may_throw_far_more_dice_than_its_table_did() {
    for count in [50, 70, 100] {
        let note = format!("# Hoard\n| d2 | Result |\n|-|-|\n| 1-2 | {{{count}d6}} coins |\n");
        let play = thrown(&Vault::new(&[("note.md", &note)]), "table hoard", 1);
        assert!(play.faces().len() == 1 + count && play.nudges <= 5, "{count} dice took {} nudges", play.nudges);
    }
}
