//! The odds of damage, held equal to brute force through the real scorer.

use num_bigint::BigInt;
use num_rational::Ratio;

use crate::{
    Choice, Offer, Resolution,
    odds::{OddsSummary, odds},
    testing::Cast,
};

type Fraction = Ratio<BigInt>;

/// Adds up the damage and the chance of dropping the target over every way in which the dice can fall.
fn walk(resolution: &Resolution, chance: &Fraction, sums: &mut [Fraction; 2]) {
    if !resolution.waiting().is_empty() {
        let mut throws = vec![Vec::new()];
        for die in resolution.waiting() {
            throws = throws
                .iter()
                .flat_map(|so_far| die.kind.faces().map(move |face| [&so_far[..], &[face]].concat()))
                .collect();
        }
        let each = chance / BigInt::from(throws.len());
        for faces in throws {
            let mut landed = resolution.clone();
            landed.land(&faces);
            walk(&landed, &each, sums);
        }
    } else if let Some(Offer::Damage { side: 0 }) = resolution.damage_offer() {
        walk(&resolution.after(&Choice::Damage { side: 0 }).unwrap(), chance, sums);
    } else if let Some(damage) = resolution.verdict().unwrap().damage {
        sums[0] += chance * BigInt::from(damage.total);
        sums[1] += chance * BigInt::from(u8::from(damage.fells));
    }
}

#[test]
fn the_odds_of_damage_equal_brute_force() {
    let cast = Cast::of(&["5e", "midnight", "frontiers", "traits"]);
    for phrase in [
        "5e as='The Ranger' modifier=longbow attack=on damage=1d8+@dexterity dc=armour target=Wolf",
        "5e advantage=1 attack=on damage=1d4+3 dc=armour target=Goblin",
        "5e extra_d4=1 attack=on damage=2d3kh1+2 dc=armour target=Goblin",
        "5e attack=on modifier=3 damage=1d6 vs as=Goblin damage=1d4",
        "5e attack=on damage=1d4-2",
        "four-degrees modifier=8 dc=armour damage=1d6-1 target=Goblin",
        "midnight as='The Detective' stat=agility skill=ranged second=0 damage=1d4 dc=dodge target=Cultist",
        "traits trait=2 damage=2 dc=parry target='Angry Goose'",
        "frontiers attribute=2 talent=1 damage=1d6 dc=defence target=Raider",
        "frontiers attribute=2 damage=1d4 vs attribute=1 vs attribute=1 target='Sentry Drone'",
        "pbta stat=1 damage=1d4*2 target=Goblin",
        "damage=2d6 target=Goblin",
        "d6 dc=4 heal=1d4ro1 target=Wolf",
    ] {
        let check = cast.check(phrase);
        let mut sums = [Fraction::default(), Fraction::default()];
        walk(&Resolution::new(check.clone()).unwrap(), &BigInt::from(1).into(), &mut sums);
        let [average, down] = sums.map(|sum| format!("{}/{}", sum.numer(), sum.denom()));
        let damage = odds(&check).unwrap().damage.unwrap();
        assert_eq!(damage.average.exact(), average, "{phrase}");
        assert_eq!(damage.down.map_or("0/1".to_owned(), |chance| chance.exact()), down, "{phrase}");
    }
}

#[test]
fn the_odds_say_how_likely_the_target_is_to_drop() {
    let check = Cast::of(&["5e"]).check("5e modifier=7 attack=on damage=1d8+3 dc=armour target=Goblin");
    let line = OddsSummary::new(&check, &odds(&check).unwrap()).damage_line();
    assert_eq!(line.as_deref(), Some("65.0% to hit, 42.3% to drop Goblin"));
}
