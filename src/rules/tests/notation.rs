use super::{check, refusal, side};

#[test]
fn totals() {
    for (text, total) in [
        ("d6 faces=4", 4),
        ("4d6kh3+2 faces=1,4,5,6", 17),
        ("2+4d6kh3 faces=1,4,5,6", 17),
        ("4d6kh3 faces=2,2,2,5", 9),
        ("4d6dl1 faces=3,3,3,3", 9),
        ("3d6kl1 faces=4,2,2", 2),
        ("4d6dh1dl1 faces=6,1,3,4", 7),
        ("2d6kh5 faces=1,2", 3),
        ("2d6-1d6-3 faces=1,2,6", -6),
        ("2d6+-1 faces=1,2", 2),
        ("4dF+1 faces=1,2,3,6", 0),
        ("4dF faces=+,-,0,+", 1),
        ("2d6! faces=6,6,6,1,2", 21),
        ("d6!+d6r1 faces=6,1,2,3", 11),
        ("3d6!kh2 faces=6,1,2,5", 11),
        ("2d6r1r2 faces=1,2,2,4,3", 7),
        ("2d6ro1 faces=1,5,1", 6),
        ("d6r1ro2 faces=1,2,1,2", 2),
        ("5d6>=5f1+1 faces=5,6,1,4,1", 1),
        ("3d6kh2>=4 faces=4,5,6", 2),
    ] {
        assert_eq!(side(text).total, total, "{text}");
    }
}

#[test]
fn added_dice_come_round_by_round() {
    let dice: Vec<_> =
        side("2d6!ro1 faces=6,1,6,2,3").dice.iter().map(|scored| (scored.die.round, scored.kept)).collect();
    assert_eq!(dice, [(0, true), (0, false), (1, true), (1, true), (2, true)]);
}

#[test]
fn clean_forms() {
    for (typed, clean) in [
        ("D6", "1d6"),
        ("2 + 4D6 KH3 − 1 DC = 15", "4d6kh3+1 dc=15"),
        ("6d6 >= 5 f1", "6d6>=5f1"),
        ("d6>=5", "1d6>=5"),
        ("4df VS 2d6k1", "4dF vs 2d6kh1"),
        ("-1d6+10", "-1d6+10"),
    ] {
        assert_eq!(check(typed).to_string(), clean);
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("4d6+2kh3", "`kh3` follows the number 2"),
        ("4d6+2dl1", "`dl1` follows the number 2"),
        ("d6r1r2r3r4r5r6", "never end"),
        ("d6r1r2r3r4r5!", "never end"),
        ("d20", "d6s only"),
        ("2d6+1d66", "d6s only"),
        ("2d6 3", "%2B"),
        ("2d6+", "ends too soon"),
        ("7", "needs dice"),
        ("2d6 vs", "needs dice"),
        ("101d6", "limit of 100"),
        ("60d6 vs 41d6", "limit of 100"),
        ("2d6+1000001", "1,000,000"),
        ("3d6f1", "must count hits"),
        ("3d6r7", "1 to 6"),
        ("4d6kh3kl2", "more than one keep"),
        ("2d6!!", "twice"),
        ("2d6! faces=6,1", "needs 3 or more"),
        ("2d6! faces=5,1,1", "needs 2"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}
