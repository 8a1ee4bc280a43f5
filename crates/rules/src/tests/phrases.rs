use pipfall_common::text::free_text;
use proptest::prelude::*;

use super::{check, refusal, seeded};
use crate::phrase::join_arguments;

#[test]
fn typed_forms_read_like_the_clean_one() {
    let clean = "surviving-midnight stat=3 second=0 modifier=-2 dc=11 label=\"Ana's door\"";
    for typed in [
        clean,
        "  MIDNIGHT  Stat = +3   second=0 modifier= −2 dc=very_hard label=“Ana's door” ",
        "midnight dc=\"Very Hard\" label='Ana's door' luck=0 stat=03 second=0 modifier=–2",
        "Surviving Midnight stat=3, second=0, modifier=-2, dc=very hard label=\"Ana's door”\n",
        "midnight stat 3 second:0 modifier: -2 DC very hard # Ana's door",
        "/r midnight stat3 second=0 modifier −2 dc11 #Ana's door",
        "\u{feff}midnight\u{a0}stat=３\tsecond=0 modifier=-2 dc=VERY-HARD label=«Ana's door» private=off",
    ] {
        assert_eq!(check(typed).to_string(), clean, "{typed}");
    }
    assert_eq!(check("traits faces=6, 5").to_string(), "rolling-traits faces=6,5");
}

#[test]
fn whole_check_words_may_stand_anywhere() {
    let check = check("frontiers dc=2 name=Ana attribute=1 and setbacks=off frontiers attribute=2 private=on");
    assert_eq!(
        check.to_string(),
        "infinite-frontiers name=Ana attribute=1 and attribute=2 setbacks=off dc=2 private=on"
    );
    assert_eq!(check.sides[0].input(6), 0);
}

#[test]
fn among_many_arguments_a_label_or_name_is_one_value() {
    let label = |arguments: &[&str]| {
        check(&join_arguments(&arguments.iter().map(|&word| word.to_owned()).collect::<Vec<_>>())).label.unwrap()
    };
    assert_eq!(label(&["traits", "label=Cats vs dogs dc=3", "dc=Expert"]), "Cats vs dogs dc=3");
    assert_eq!(label(&["traits", r#"label=Say "hi" \ go"#]), r#"Say "hi" \ go"#);
    assert_eq!(label(&["traits", r#"label="Hi" she said"#]), r#""Hi" she said"#);
    assert_eq!(label(&["traits", "label=“Pick", "the", "lock”"]), "Pick the lock");
    assert_eq!(label(&["traits", "label='tis"]), "'tis");
    assert_eq!(label(&["traits", "label=a\u{1b}[31mb"]), "a [31mb");
}

#[test]
fn refusals_name_the_word_and_the_fix() {
    for (text, parts) in [
        ("fronteirs attribute=1", ["`fronteirs`", "`frontiers`"]),
        ("frontiers atribute=1", ["`atribute`", "`attribute`"]),
        ("frontiers attribute", ["`attribute`", "`attribute=…`"]),
        ("frontiers dc=chalenging", ["`chalenging`", "`challenging`"]),
        ("frontiers talent=1 TALENT=2", ["`talent`", "twice"]),
        ("traits dc=1 and dc=2", ["`dc`", "twice"]),
        ("frontiers talent=31", ["`talent=31`", "0 to 30"]),
        ("frontiers talent=1.5", ["`1.5`", "whole number"]),
        ("frontiers talent= luck=1", ["`talent`", "no value"]),
        ("frontiers setbacks=maybe", ["`maybe`", "on or off"]),
        ("traits dc=99999999999999999999", ["dc=9999", "1,000,000"]),
        ("traits label=Pick the lock", ["`the`", "quotes"]),
        ("traits label=\"Pick", ["`label=`", "never closed"]),
        ("traits vs trait=1 and trait=2", ["`vs`", "`and`"]),
        ("traits vs trait=1 dc=7", ["`dc`", "opposed"]),
        ("traits trait=2 vs 10", ["only a number", "`traits trait=2 dc=10`"]),
        ("step-dice die=7", ["`die=7`", "one of 4, 6, 8, 10, 12"]),
        ("ironsworn vs stat=1", ["Ironsworn", "no contests"]),
        ("d66 faces=37", ["`37`", "digits from 1 to 6"]),
        ("4dF faces=5,0,1,1", ["`5`", "what the dice show"]),
        ("pbta dc=7", ["`dc`", "judged with no"]),
        ("traits faces=6,7", ["`7`", "1 to 6"]),
        ("traits faces=6", ["1 face", "needs 2"]),
        ("traits faces=6,6 vs name=Bo", ["Bo", "needs 2"]),
        ("trait=3", ["`trait`", "starts with a game"]),
        ("", ["starts with", "game"]),
        (&format!("traits{}", " and".repeat(20)), ["21 sides", "limit of 20"]),
        (&format!("traits label={}", "x".repeat(2000)), ["limit", "2,000"]),
    ] {
        let message = refusal(text);
        assert!(parts.iter().all(|part| message.contains(part)), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_label_and_name_survive_the_clean_form(label in "[a-z \"'“”\\\\=é骰]{0,12}", name in "\\PC{0,8}") {
        let mut made = check("traits trait=1 vs trait=2");
        (made.label, made.sides[1].name) = (free_text(&label), free_text(&name));
        let read = check(&made.to_string());
        prop_assert_eq!((read.label, &read.sides[1].name), (made.label, &made.sides[1].name));
    }
}
