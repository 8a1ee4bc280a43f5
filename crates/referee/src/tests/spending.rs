//! Choices, and what they take from a sheet.

use pipfall_rules::Choice;

use super::{Rig, choose};
use crate::{
    Command, Seat, Ticket,
    store::{Amendment, Edit, EffectKind},
};

const MISS_BY_TWO: &str = "midnight as=Ana stat=agility dc=11 faces=3";

#[test]
fn a_choice_updates_its_entry_and_luck_that_went_elsewhere_is_not_spent_twice() {
    for (left_by_others, title, luck) in [(2, "Success", 0), (1, "Failure", 1)] {
        let mut rig = Rig::new();
        rig.throw(MISS_BY_TWO);
        assert!(rig.checks()[0].pending);
        rig.home.set_luck(left_by_others);
        rig.take_offer();
        let checks = rig.checks();
        assert_eq!((checks.len(), &*checks[0].title, checks[0].pending, rig.home.luck()), (1, title, false, luck));
        let shown = rig.public.latest();
        assert_eq!(
            (&*shown.card.title, shown.card.pending.is_some(), rig.was_told("only 1 luck")),
            (title, false, title == "Failure")
        );
    }
}

#[test]
fn checks_that_were_set_up_together_each_see_the_luck_that_is_left() {
    let mut rig = Rig::new();
    let check = rig.home.store.read_phrase("midnight as=Ana spend=1 faces=1", &rig.home.library).unwrap();
    for _ in 0..4 {
        rig.send(Command::Throw { ticket: Ticket(1), check: check.clone(), release: None });
    }
    let totals: Vec<_> = rig.checks().iter().map(|entry| entry.result["sides"][0]["total"].clone()).collect();
    assert_eq!((totals, rig.home.luck()), (vec![5.into(), 4.into(), 3.into()], 0));
    assert!(rig.was_told("only 0 Luck"));
}

#[test]
fn a_choice_stays_pending_only_while_its_table_lives() {
    let mut rig = Rig::new();
    rig.throw(MISS_BY_TWO);
    let Rig { referee, home, .. } = rig;
    let pending = || home.store.apply(&Edit::SettleAbandoned).map(|_| home.store.entry(1).unwrap().pending).unwrap();
    assert!(pending());
    drop(referee);
    assert!(!pending() && home.luck() == 3);
}

#[test]
fn a_question_to_the_oracle_leaves_the_offer_on_its_entry_and_says_so() {
    let mut rig = Rig::new();
    rig.throw(MISS_BY_TWO);
    rig.throw(MISS_BY_TWO);
    assert!(!rig.was_told("still spend"));
    rig.throw("oracle");
    rig.wait(5.0);
    assert!(rig.was_told("You can still spend on “Ana · Surviving Midnight”"));
    let newest = rig.public.latest();
    rig.send(Command::Edit { edit: Edit::Amend { entry: 2, amendment: Amendment::Spend { side: 0 } }, reply: None });
    assert_eq!((rig.checks()[1].success, rig.stored().sheets[0].stats["luck"]), (Some(true), 1));
    let view = rig.public.view();
    assert_eq!(view.id_in_tray(), Some(&*newest.id), "the stream stays on the newest result");
    assert_eq!(view.recent[1].card.title, "Success", "and its list of recent ones follows");
}

#[test]
fn correcting_the_entry_that_is_in_the_tray_ends_its_choice_and_shows_at_every_output() {
    let mut rig = Rig::new();
    rig.throw(MISS_BY_TWO);
    rig.send(Command::Edit { edit: Edit::Amend { entry: 1, amendment: Amendment::CorrectDc(9) }, reply: None });
    let shown = rig.public.latest();
    assert!(shown.card.pending.is_none() && shown.line.contains("Success (entered, corrected)"));
    assert_eq!(shown.line, rig.checks()[0].summary().line());
}

#[test]
fn a_spend_that_is_taken_later_is_no_correction() {
    let mut rig = Rig::new();
    rig.throw(MISS_BY_TWO);
    rig.decline();
    rig.edit(Edit::Amend { entry: 1, amendment: Amendment::Spend { side: 0 } });
    assert!(rig.public.latest().line.contains("Success (entered) —"), "{}", rig.public.latest().line);
    assert!(rig.checks()[0].remarks().contains(&"The spend was made afterwards".to_owned()));
}

#[test]
fn damage_is_dealt_halved_and_undone_on_one_entry_even_behind_a_writer() {
    for is_locked in [false, true] {
        let mut rig = Rig::new();
        rig.edit(Edit::SetStat { character: 1, stat: "health".into(), value: 6 });
        let writer = is_locked.then(|| rig.hold_database("BEGIN IMMEDIATE"));
        let health = |rig: &mut Rig| {
            rig.wait(10.0);
            rig.stored().sheets[0].stats["health"]
        };
        rig.play("d6 dc=1 target=Ana damage=4d1");
        let id = rig.rulings()[0].id().to_owned();
        assert_eq!(health(&mut rig), 6);
        rig.take_offer();
        assert_eq!(health(&mut rig), 2);
        rig.ask(&Seat::host(), choose(&id, Choice::Halve));
        assert_eq!(health(&mut rig), 4);
        drop(writer);
        assert!(health(&mut rig) == 4 && rig.stored().can_undo(&id, EffectKind::Damage));
        rig.send(Command::Undo { id: id.clone(), only: Some(EffectKind::Damage) });
        assert!(health(&mut rig) == 6 && !rig.stored().can_undo(&id, EffectKind::Damage) && rig.checks().len() == 1);
    }
}

#[test]
fn damage_is_taken_from_the_meter_as_it_stands_when_the_damage_is_thrown() {
    let mut rig = Rig::new();
    rig.edit(Edit::SetStat { character: 1, stat: "health".into(), value: 6 });
    rig.play("d6 dc=1 target=Ana damage=4d1");
    rig.edit(Edit::ChangeMeter { character: 1, stat: "health".into(), amount: -3 });
    rig.take_offer();
    rig.wait(10.0);
    let shown = rig.rulings().pop().unwrap().scored.verdict.damage.clone().unwrap();
    assert_eq!(
        (shown.line(), &rig.checks()[0].result["damage"]["was"]),
        ("4 damage to Ana: health 3 → 0, down".into(), &3.into())
    );
}
