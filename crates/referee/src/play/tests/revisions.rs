//! A revised built-in game changes neither old replay codes nor stored checks.

use pipfall_rules::Library;

use super::thrown;
use crate::{
    play::Play,
    store::{Edit, testing::TestHome},
};

fn replayed(code: &str) -> Play {
    let mut play = Play::from_code(code, &Library::open(None, Vec::new())).unwrap();
    play.run().unwrap();
    play
}

fn total(play: &Play) -> i64 {
    play.scored().unwrap().verdict.sides[0].total
}

/// The codes are in the layouts of the release d945621: Midnight with a skill, a burn that does not help, and `5-d6/2`.
#[test]
fn a_code_from_an_earlier_release_keeps_its_total_and_so_does_the_code_of_its_replay() {
    for (code, then) in [
        ("pf1WzEsInN1cnZpdmluZy1taWRuaWdodCBzdGF0PTMgc2tpbGw9MSBsdWNrPTIgZGM9OSIsNyxudWxsLFtdLCIzIl36Qf89", 7),
        ("pf2WzIsImlyb25zd29ybiBzdGF0PTMgbW9tZW50dW09MyBidXJuPTEiLDcsbnVsbCxbXSxbNiw1LDddXTQ7bcg", 3),
        ("pf1WzEsIi0xZDYvMis1Iiw3LG51bGwsW10sIjMiXRpjD6c", 4),
    ] {
        let first = replayed(code);
        assert_eq!([total(&first), total(&replayed(&first.recording().code()))], [then; 2], "{}", first.check);
    }
}

#[test]
fn a_new_code_is_scored_by_the_revised_game() {
    let play = thrown("midnight stat=3 skill=1 luck=2", 1);
    assert_eq!(total(&replayed(&play.recording().code())), i64::from(play.faces()[0]) + 6);
}

#[test]
fn a_saved_check_from_an_earlier_release_keeps_its_meaning() {
    let home = TestHome::new();
    home.store.apply(&Edit::SaveCheck { name: "Half".into(), phrase: "-1d6/2+5".into(), owner: None }).unwrap();
    let saved = home.store.saved_checks().unwrap()[0].clone();
    assert_eq!(saved.check(&home.library, &[], &[]).unwrap().to_string(), "5-1d6/2 label=Half");
}
