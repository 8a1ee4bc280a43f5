//! A check's ticks are made once, after its last choice, and every change to a clock can be undone.

use super::Rig;
use crate::{
    Command, Request, Seat, Ticket,
    store::{Amendment, ClockEdit, Edit, EffectKind, Filter},
};

const MISS_BY_TWO: &str = "midnight as=Ana stat=agility dc=11 faces=3 clock=ritual";

impl Rig {
    fn with_a_clock() -> Self {
        let mut rig = Self::new();
        rig.edit_clock(ClockEdit::Set { name: "Ritual".into(), size: 4, boxes: None });
        rig
    }

    fn edit_clock(&mut self, edit: ClockEdit) {
        self.send(Command::Edit { edit: Edit::Clock(edit), reply: None });
    }
}

#[test]
fn the_clock_follows_the_result_through_a_spend_its_undoing_and_a_correction() {
    let mut rig = Rig::with_a_clock();
    rig.throw(MISS_BY_TWO);
    rig.take_offer();
    rig.decline();
    assert_eq!((rig.clocks(), rig.checks()[0].remarks().pop()), (vec![(1, 4)], Some("Ritual: 0 → 1 of 4".into())));
    rig.send(Command::Undo { id: rig.public.latest().id.clone(), only: Some(EffectKind::Spend) });
    assert_eq!((rig.clocks(), rig.home.luck()), (vec![(0, 4)], 3));
    for dc in [9, 8] {
        rig.send(Command::Edit { edit: Edit::Amend { entry: 2, amendment: Amendment::CorrectDc(dc) }, reply: None });
    }
    assert_eq!(rig.clocks(), [(1, 4)]);
    for _ in 0..2 {
        rig.edit(Edit::Undo { entry: 2, only: Some(EffectKind::Ticks) });
    }
    assert!(rig.clocks() == [(0, 4)] && rig.was_told("nothing to undo"));
}

#[test]
fn ticks_wait_for_the_last_choice_even_if_the_table_is_killed() {
    const WEAK_HIT: &str = "ironsworn stat=2 momentum=9 faces=3,2,8 clock=Ritual";
    let mut rig = Rig::with_a_clock();
    rig.throw(WEAK_HIT);
    assert_eq!((rig.clocks(), rig.rulings()[0].offers.len()), (vec![(0, 4)], 1));
    rig.throw(WEAK_HIT);
    assert_eq!(rig.clocks(), [(1, 4)]);
    let Rig { referee, home, .. } = rig;
    drop(referee);
    for _ in 0..2 {
        home.store.apply(&Edit::SettleAbandoned).unwrap();
    }
    assert_eq!(home.store.clocks().unwrap()[0].filled, 2);
}

#[test]
fn ticks_that_wait_for_a_locked_database_are_made_once() {
    let mut rig = Rig::with_a_clock();
    let lock = rig.hold_database("BEGIN IMMEDIATE");
    rig.throw("d6 dc=1 faces=1 clock=Ritual");
    drop(lock);
    rig.wait(3.0);
    assert_eq!(rig.clocks(), [(1, 4)]);
}

#[test]
fn the_deck_ticks_a_clock_by_a_throw_or_by_its_name() {
    let mut rig = Rig::with_a_clock();
    rig.result(&Seat::deck(), "d6 dc=1 clock=Ritual");
    rig.answer(&Seat::deck(), Request::TickClock { name: "ritual".into(), ticks: 2 }).unwrap();
    assert_eq!(rig.clocks(), [(3, 4)]);
}

#[test]
fn each_change_is_journalled_and_undone_and_a_clock_stays_with_its_campaign() {
    let mut rig = Rig::with_a_clock();
    rig.edit_clock(ClockEdit::Tick { clock: 1, ticks: 9 });
    rig.edit_clock(ClockEdit::Set { name: "RITUAL".into(), size: 2, boxes: None });
    rig.edit_clock(ClockEdit::Remove { clock: 1 });
    let bodies: Vec<String> = rig.home.entries(&Filter::default()).into_iter().map(|entry| entry.body).collect();
    assert_eq!(bodies, ["0 of 4", "0 → 4 of 4: full", "4 → 2 of 2: full", "2 of 2: full"]);
    for (entry, clocks) in [(4, vec![(2, 2)]), (3, vec![(4, 4)]), (2, vec![(0, 4)])] {
        rig.edit(Edit::Undo { entry, only: None });
        assert_eq!(rig.clocks(), clocks);
    }
    rig.send(Command::Edit { edit: Edit::NameCampaign { id: None, name: "Other".into() }, reply: None });
    assert!(rig.stored().clocks.is_empty());
}

#[test]
fn progress_is_read_from_a_clock_as_it_is_when_the_check_is_thrown() {
    let mut rig = Rig::new();
    rig.edit_clock(ClockEdit::Set { name: "Vow".into(), size: 40, boxes: None });
    let check = rig.home.store.read_phrase("ironsworn-progress clock=vow faces=1,2", &rig.home.library).unwrap();
    rig.edit_clock(ClockEdit::Tick { clock: 1, ticks: 31 });
    rig.send(Command::Throw { ticket: Ticket(1), check, release: None });
    let entry = rig.checks().remove(0);
    assert_eq!(
        (&*entry.title, entry.result["sides"][0]["total"].as_i64(), rig.clocks()),
        ("Strong hit", Some(7), vec![(31, 40)])
    );
    assert_eq!(entry.asked.unwrap(), "ironsworn-progress clock=Vow");
}
