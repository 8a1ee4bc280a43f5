//! The cast, damage and the turn order, through real processes.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::User;

impl User {
    fn in_a_fight() -> Self {
        let user = Self::new();
        user.text("character set Ranger 5e hp=20/20 dexterity=3");
        user.text("character set Wolf 5e hp=11/11 armour=13 --foe");
        user
    }

    fn wolf(&self, field: &str) -> Value {
        self.json("character show Wolf")[field].take()
    }
}

#[test]
fn a_characters_side_conditions_kinds_and_membership_are_set() {
    let user = User::in_a_fight();
    user.text("character set Wolf 5e hp=0 --condition Prone --condition on~fire --colour 3");
    assert_eq!(
        ["foe", "conditions", "colour"].map(|field| user.wolf(field)),
        [json!(true), json!(["down", "prone", "on fire"]), json!(3)]
    );
    assert!(user.refusal("character set Wolf 5e --no-condition down").contains("when the meter changes"));
    user.text("character set Wolf 5e hp=1 --no-condition PRONE --party");
    assert_eq!([user.wolf("foe"), user.wolf("conditions")], [json!(false), json!(["on fire"])]);

    let sides = || user.json("odds 5e as=party dc=5")["sides"].as_array().unwrap().len();
    assert!(sides() == 2 && user.text("character leave Wolf").contains("not in this campaign") && sides() == 1);
    assert!(user.json("character join Wolf")["in_cast"] == true && sides() == 2);

    assert_eq!(
        user.json("character set Vex frontiers sneak=2 --kind sneak=talent")["kinds"],
        json!({"sneak": "talent"})
    );
    assert!(user.refusal("character set Vex frontiers --kind sneak=tallent").contains("`talent`"));
    assert!(user.refusal("character set Vex frontiers --foe --party").contains("--party"));
}

#[test]
fn a_real_throw_for_the_order_starts_it_and_next_skips_whoever_is_down() {
    let user = User::in_a_fight();
    for unreal in ["roll 5e as=everyone order=on --seed 1", "score d6 faces=1 and d6 faces=2 order=on"] {
        user.text(unreal);
    }
    assert!(user.json("order show")["round"].is_null() && user.refusal("order next").contains("order=on"));
    user.text("roll d1 as=Ranger and d1+1 as=Wolf order=on");
    let turn = |command: &str| {
        let order = user.json(&format!("order {command}"));
        assert_eq!(order["names"], json!(["Wolf", "Ranger"]));
        format!("{} {}", order["round"], order["turn"])
    };
    assert_eq!([turn("show"), turn("next")], [r#"1 "Wolf""#, r#"1 "Ranger""#]);
    user.text("roll damage=11 target=Wolf");
    assert_eq!(turn("next"), r#"2 "Ranger""#);
    assert_eq!(user.text("order show"), "Round 2: Ranger's turn\n    2  Wolf (down)\n▶   1  Ranger\n");
    assert!(user.json("order end")["turn"].is_null() && user.text("order show").contains("no turn order"));
}

#[test]
fn blows_that_land_at_once_are_each_taken_from_what_the_last_left() {
    let user = User::in_a_fight();
    let strike =
        |()| user.command("roll d1 dc=1 damage=1d1 target=Wolf --json").stdout(Stdio::piped()).spawn().unwrap();
    let left_by = |child: std::process::Child| {
        let result: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        result["damage"]["now"].as_i64().unwrap()
    };
    let mut left = [(); 6].map(strike).map(left_by);
    left.sort_unstable();
    assert_eq!((left, &user.wolf("stats")["hp"]), ([5, 6, 7, 8, 9, 10], &json!(5)));
}
