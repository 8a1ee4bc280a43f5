//! The campaign's turn order.

use pipfall_rules::{SeenBy, Sheet};

use super::TestHome;
use crate::store::{Edit, JournalEdit, OrderEdit, TurnOrder};

const WOLF_ANA_BAT: &str = "d20 as=Ana faces=10 and d20 as=Wolf faces=15 and d20 as=Bat faces=5 order=on";

fn whose_turn(order: Option<TurnOrder>) -> String {
    order.map_or("nobody".to_owned(), |order| format!("{} in {}", order.current().name, order.round))
}

impl TestHome {
    fn in_a_fight() -> Self {
        let home = Self::new();
        home.add_foe("Wolf hp 11");
        home.add_foe("Bat hp 1");
        home.record(WOLF_ANA_BAT).unwrap();
        home
    }

    fn next_turn(&self) -> String {
        whose_turn(self.store.edit_order(OrderEdit::Next, SeenBy::Everybody).unwrap())
    }
}

#[test]
fn turns_go_round_and_skip_whoever_is_down_or_removed() {
    let home = TestHome::in_a_fight();
    assert_eq!(whose_turn(home.store.order().unwrap()), "Wolf in 1");
    assert_eq!([(); 3].map(|()| home.next_turn()), ["Ana in 1", "Bat in 1", "Wolf in 2"]);
    home.store.change_meter(2, "hp", -11).unwrap();
    home.store.edit_sheet(&home.ana, &Sheet { name: "Anna".into(), ..home.ana.clone() }).unwrap();
    assert_eq!([(); 3].map(|()| home.next_turn()), ["Anna in 2", "Bat in 2", "Anna in 3"]);
    home.store.set_removed(3, true).unwrap();
    assert_eq!(home.next_turn(), "Anna in 4");
    home.store.set_stat(1, "health", 0).unwrap();
    assert!(home.store.apply(&Edit::Order(OrderEdit::Next)).unwrap_err().to_string().contains("everybody"));
    home.store.apply(&Edit::Order(OrderEdit::End)).unwrap();
    assert!(home.store.order().unwrap().is_none() && home.store.apply(&Edit::Order(OrderEdit::Next)).is_err());
}

#[test]
fn an_order_stays_with_its_campaign_starts_with_somebody_who_is_up_and_goes_when_it_is_struck_out() {
    let home = TestHome::in_a_fight();
    home.store.name_campaign(None, "Second").unwrap();
    assert_eq!(whose_turn(home.store.order().unwrap()), "nobody");
    home.store.switch_campaign(1).unwrap();
    home.store.change_meter(2, "hp", -11).unwrap();
    let entry = home.record(WOLF_ANA_BAT).unwrap();
    assert_eq!(whose_turn(home.store.order().unwrap()), "Ana in 1");
    home.write(JournalEdit::SetStruck { entry, struck: true });
    assert_eq!(whose_turn(home.store.order().unwrap()), "nobody");
}

#[test]
fn the_public_sees_no_private_order_turn_or_fall() {
    let home = TestHome::in_a_fight();
    let before = home.store.public_order().unwrap();
    for edit in [Edit::ChangeMeter { character: 3, stat: "hp".into(), amount: -1 }, Edit::Order(OrderEdit::Next)] {
        home.store.apply_seen_by(&edit, SeenBy::ThrowerAndHost).unwrap();
    }
    let entry = home.record("d20 name=Spy and d20 name=Ghost order=on private=on").unwrap();
    for _ in 0..2 {
        home.next_turn();
    }
    assert_eq!(home.store.public_order().unwrap(), before);
    assert!(home.store.entry(entry + 1).unwrap().audience.is_secret(), "its second round names the Spy");
    home.store.apply(&Edit::Reveal { entry }).unwrap();
    assert_eq!(home.store.public_order(), home.store.order());
}
