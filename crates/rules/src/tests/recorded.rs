//! Phrases that were recorded under earlier rules keep their results.

use super::PRESETS;
use crate::{Examples, Library, Resolution, load, phrase, superseded::superseded};

fn result(library: &Library, phrase: &str, revision: u32) -> (i64, String) {
    let verdict = Resolution::entered(library.read_recorded(phrase, revision).unwrap()).unwrap().verdict().unwrap();
    (verdict.sides[0].total, verdict.headline().title)
}

#[test]
fn a_phrase_is_scored_by_the_revision_that_it_was_recorded_under() {
    for (phrase, first, second) in [
        ("surviving-midnight stat=3 skill=1 luck=2 faces=3 dc=9", (7, "Failure"), (9, "Success")),
        ("ironsworn stat=3 momentum=3 burn=1 faces=6,5,7", (3, "Miss"), (9, "Strong hit")),
        ("step-dice modifier=5 faces=1,1 vs faces=2,1", (6, "Side 1 wins"), (6, "Side 2 wins")),
        ("fifth-edition modifier=9 faces=1 vs faces=2 attack=on", (10, "Side 1 wins"), (10, "Side 2 wins")),
        ("percentile skill=40 faces=100 vs skill=60 faces=100", (100, "Side 2 wins"), (100, "Stalemate")),
        ("roll-under skill=15 faces=6,6,5 vs skill=8 faces=4,4,4", (17, "Side 1 wins"), (17, "Side 2 wins")),
    ] {
        let results = [1, 2].map(|revision| PRESETS.with(|presets| result(presets, phrase, revision)));
        assert_eq!(results, [first, second].map(|(total, title)| (total, title.to_owned())), "{phrase}");
    }
}

#[test]
fn every_earlier_revision_of_a_built_in_game_is_kept_and_passes_its_examples() {
    PRESETS.with(|presets| {
        for game in presets.list().iter().map(|entry| &entry.item) {
            for revision in 1..game.revision {
                let old = superseded(&game.id, revision).unwrap_or_else(|| panic!("{} {revision}", game.id));
                assert_eq!((&old.id, old.revision), (&game.id, revision));
                load(&old.id, &old.source, Examples::Run).unwrap();
            }
            assert!(superseded(&game.id, game.revision).is_none(), "raise the revision of {}", game.id);
        }
    });
}

#[test]
fn house_rules_score_the_phrases_of_their_own_revision() {
    let home = tempfile::tempdir().unwrap();
    let mut library = Library::open(Some(home.path().into()), Vec::new());
    let copied_long_ago =
        superseded("surviving-midnight", 1).unwrap().source.replace("sum() + stat", "sum() + 100 + stat");
    library.rewrite("surviving-midnight", &copied_long_ago).unwrap();
    assert_eq!(result(&library, "surviving-midnight faces=3", 1).0, 103);
}

#[test]
fn a_stored_subtraction_of_a_quotient_keeps_its_total() {
    for (stored, total) in [
        ("-1d6/2+5 faces=3", 4),
        ("-1d6[a+b]*(2-1)/2 faces=3 label=\"-1/2 (-3/2)\"", -1),
        ("(-1d6//2+5)*2 faces=3", 8),
        ("-7/2+1d6 faces=3", 0),
        ("-1d6+7/2 faces=3", 0),
        ("(-1d6)/2 faces=3", -2),
    ] {
        assert_eq!(PRESETS.with(|presets| result(presets, stored, 1)).0, total, "{stored}");
        let entry = Resolution::entered(phrase::parse_clean(None, stored).unwrap()).unwrap();
        assert_eq!(entry.verdict().unwrap().sides[0].total, total, "{stored}");
    }
    let labelled = r#"1d6[(-1/2)] vs -1d6/2 label="-1/2 (-3/2)""#;
    assert_eq!(phrase::from_storage(labelled), labelled.replace("vs -", "vs 0-"));
    assert_eq!(phrase::from_storage("table -a/b"), "table -a/b");
}
