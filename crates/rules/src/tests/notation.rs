use super::{PRESETS, check, flags, refusal, side, verdict};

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
        ("4dF faces=1,1,0,0", 2),
        ("4dF faces=-1,1,0,0", 0),
        ("4dF+d10 faces=1,1,1,1,0", 6),
        ("(2d8+3)*2 faces=4,1", 16),
        ("2+d8×3 faces=4", 14),
        ("(d4-8)/3 faces=1", -3),
        ("d6//2*2 faces=5", 4),
        ("10-d6*-2 faces=3", 16),
        ("4d6d1 faces=2,5,3,6", 14),
        ("d20+5 adv faces=7,18", 23),
        ("d4+d20 disadvantage faces=1,7,18", 8),
        ("2d8!kh1 faces=8,3,4", 8),
        ("2d8!!kh1 faces=8,3,4", 12),
        ("2d8!!kl1 faces=8,3,8,1", 3),
        ("d8r1!! faces=1,8,1,2", 10),
        ("3d6!!>=8 faces=6,6,5,1,2", 1),
        ("2d10e>=9 faces=9,2,5", 16),
        ("2d6ro<=2 faces=1,5,2", 7),
        ("3d6min2 faces=1,1,5", 9),
        ("4d10<=3 faces=3,4,1,9", 2),
        ("4d10=10f<=2 faces=0,10,2,9", 1),
        ("d%+d66 faces=00,35", 135),
        ("0d6-d4 faces=3", -3),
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
        ("d20+5>=15", "1d20+5 dc=15"),
        ("5+d20 >= 15", "1d20+5 dc=15"),
        ("d20+d4>=15 adv", "2d20kh1+1d4 dc=15"),
        ("2+3d6>=5", "3d6>=5+2"),
        ("d20+(2d10>=8)", "1d20+(2d10>=8)"),
        ("d20 adv dis", "1d20"),
        ("d10=10", "1d10=10"),
        ("2d10x>=9rr1mi2", "2d10r1e>=9min2"),
        ("d8e>=8", "1d8!"),
        ("2d6+3 dc 10", "2d6+3 dc=10"),
        ("2d6+3 DC10", "2d6+3 dc=10"),
        ("/r 2d10", "2d10"),
        ("!roll d%", "1d100"),
        ("2x 4d6kh3", "4d6kh3 and 4d6kh3"),
        ("2#d4 faces=1,2", "1d4 faces=1 and 1d4 faces=2"),
        (
            "2d6 [Fire and ice] + d8[cold] # Cats vs dogs dc=3",
            "2d6[Fire and ice]+1d8[cold] dc=3 label=\"Cats vs dogs\"",
        ),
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
        ("d10001", "1 to 10,000 sides"),
        ("d0", "1 to 10,000 sides"),
        ("51d100", "102 dice"),
        ("9d1000r<=999", "limit of 1,000"),
        ("d6!p", "penetrating"),
        ("d6!!p", "penetrating"),
        ("4d6max5", "`max`"),
        ("{d6,d8}kh1", "grouped rolls"),
        ("floor(d6/2)", "functions"),
        ("(d4)d6", "worked out"),
        ("d6*1.5", "fractions"),
        ("d6/0", "by zero"),
        ("(d6+1", "never closed"),
        ("d6[fire", "never closed"),
        ("2d20 adv", "one plain d20"),
        ("21x d6", "21 sides"),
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
        ("2d6!!!", "twice"),
        ("2d6! faces=6,1", "needs 3 or more"),
        ("2d6! faces=5,1,1", "needs 2"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn where_rollers_disagree_each_reading_is_offered_as_a_phrase_that_works() {
    for (typed, expected) in [
        ("3d6>3", &["3d6>=4", "3d6>=3"][..]),
        ("3d6>6", &["3d6>=7", "3d6>=6"]),
        ("2d6r<3+1 dc=7", &["2d6r<=2+1 dc=7", "2d6r<=3+1 dc=7"]),
        ("d8 vs 3d6!>5", &["d8 vs 3d6e>=6", "d8 vs 3d6e>=5"]),
        ("5d10cs>=8", &["5d10>=8", "5d10"]),
        ("/r 3d6x5", &["/r 3d6*5", "/r 3d6x>=5"]),
        ("2d6>=7", &["2d6 dc=7"]),
        ("d20+5>15", &["d20+5 dc=16", "d20+5 dc=15"]),
        ("d20+2d10>=8", &["d20+(2d10>=8)", "d20+2d10 dc=8"]),
        ("d6/2*2", &["d6//2*2"]),
        ("2d6+3 vs 10", &["2d6+3 dc=10"]),
        ("2d6+3 Pick the lock dc=9", &["2d6+3 dc=9 # Pick the lock"]),
        ("d20 fire damage", &["d20 # fire damage"]),
    ] {
        let error = PRESETS.with(|presets| presets.read_check(typed, &[])).unwrap_err();
        assert_eq!(
            error.suggestions.iter().map(|suggestion| &suggestion.phrase).collect::<Vec<_>>(),
            expected,
            "{error}"
        );
        assert!(expected.iter().all(|phrase| error.to_string().contains(phrase)));
        check(expected[expected.len() - 1]);
    }
}

#[test]
fn it_is_read_back_in_plain_words() {
    for (typed, words) in [
        ("6d6!>=5", "six d6; a 6 adds a die; count 5 or more"),
        ("2d6r1", "two d6; a 1 is thrown again until it is gone"),
        ("d20+5 adv dc=15", "two d20 (keep the highest), plus 5; a total of 15 or more succeeds"),
        ("(2d8[fire]+3)*2", "(two d8 for fire, plus 3) times 2"),
    ] {
        assert_eq!(check(typed).read_back().unwrap(), words);
    }
}

#[test]
fn a_result_spells_out_products_and_names() {
    assert_eq!(side("(2d8+3)*2 faces=4,1").arithmetic(), "((4 + 1) + 3) × 2 = 16");
    let named = side("2d6[fire]+d8[cold]+2[fire]-d4[bane] faces=3,4,5,1");
    assert_eq!((named.total, named.remarks()), (13, ["9 fire", "5 cold", "−1 bane"].map(str::to_owned).into()));
    let colours: Vec<_> = named.scope.rules.groups.iter().map(|group| group.colour.unwrap()).collect();
    assert!(colours[0] != colours[1] && colours[1] != colours[2]);
}

#[test]
fn a_lone_kept_d20_raises_a_flag_that_changes_nothing() {
    for (text, raised) in [
        ("d20-9 dc=15 faces=20", &["natural-20"][..]),
        ("d20 dis faces=20,1", &["natural-1"]),
        ("d20 adv faces=2,1", &[]),
        ("d20+d4 faces=20,1", &[]),
        ("2d20 faces=20,20", &[]),
    ] {
        assert_eq!(flags(text), raised, "{text}");
    }
    assert_eq!(verdict("d20-9 dc=15 faces=20").prevails(0), Some(false));
}

#[test]
fn a_minus_sign_is_divided_with_its_number_and_a_subtraction_comes_after_the_division() {
    for (typed, clean, total) in [
        ("-d6/2", "(-1d6)/2", -2),
        ("-d6//2+5", "(-1d6)//2+5", 3),
        ("5+-d6/2", "(-1d6)/2+5", 3),
        ("5--d6/2", "5-(-1d6)/2", 7),
        ("-d6*3/2", "(-1d6)*3/2", -5),
        ("-7/2+d6", "(-7)/2+1d6", -1),
        ("1+(-d6/2)", "((-1d6)/2)+1", -1),
        ("d6/-2", "1d6/(-2)", -2),
        ("-d6*2", "-1d6*2", -6),
        ("-(d6/2)", "-(1d6/2)", -1),
        ("5-d6/2", "5-1d6/2", 4),
        ("0-d6/2", "0-1d6/2", -1),
        ("-5-d6/2", "-5-1d6/2", -6),
    ] {
        assert_eq!((&*check(typed).to_string(), &*check(clean).to_string()), (clean, clean));
        assert_eq!([typed, clean].map(|dice| side(&format!("{dice} faces=3")).total), [total; 2], "{typed}");
        assert_eq!(crate::phrase::from_storage(clean), clean);
    }
}
