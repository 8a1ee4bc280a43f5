//! An entry keeps its check and its audience as data.

use serde_json::json;

use super::TestHome;
use crate::{
    play::Recording,
    store::{Amendment, Edit, JournalEdit},
};

#[test]
fn an_entry_is_scored_again_without_reading_its_phrase() {
    for (phrase, dc, line) in [
        ("midnight as=Ana stat=agility dc=11 faces=3 label=Leap", 3, "3 rolled + 3 agility + 3 Luck = 9, needed 3"),
        ("2d6[fire]+1 name=Bo faces=1,2 and d4 faces=1 dc=9", 2, "1 of 2 succeeds"),
    ] {
        let home = TestHome::new();
        let entry = home.record(phrase).unwrap();
        let database = rusqlite::Connection::open(home.database()).unwrap();
        let code: String = database.query_row("SELECT recording FROM details", [], |row| row.get(0)).unwrap();
        let unreadable = Recording { check: "no longer a phrase".into(), ..Recording::from_code(&code).unwrap() };
        database.execute("UPDATE details SET recording = ?, asked = 'nor this'", [unreadable.code()]).unwrap();

        home.store.apply(&Edit::Amend { entry, amendment: Amendment::CorrectDc(dc) }).unwrap();
        let now = home.store.entry(entry).unwrap().summary().line();
        assert!(now.contains(line), "{now}");
    }
}

#[test]
fn a_private_throw_that_waited_through_an_upgrade_stays_private() {
    let home = TestHome::new();
    let mut as_released = json!(home.throw("midnight as=Ana spend=1 faces=1 private=on"));
    for later_field in ["by", "audience", "stored_check", "stats_used"] {
        as_released["record"].as_object_mut().unwrap().remove(later_field).unwrap();
    }
    home.store.apply(&Edit::Journal(serde_json::from_value::<JournalEdit>(as_released).unwrap())).unwrap();
    let public_luck = home.store.public_values().unwrap().0[0].stats["luck"];
    assert_eq!((home.store.entry(1).unwrap().audience.is_secret(), home.luck(), public_luck), (true, 2, 3));
}
