//! A run, step by step, and the page that it shows.

use pipfall_rules::Choice;

use super::{MIDNIGHT, adventure, landed_on, source, throw, try_loading};
use crate::{Run, Stake};

const SCENES: &str = r#"
    (id: "door", text: ["A door.", (when: "seen", text: "Again.")], tip: "Throw.", choices: [
        (text: "Pick it", risks: "noise", check: "stat=mind dc=9", effects: (night: +1, seen: true), outcomes: {
            "success": (text: "Click.", effects: (key: true), next: "hall"),
            "failure": (text: "Snap.", effects: (health: -2), next: "door")}),
        (text: "Unlock it", when: "key", needs: "Key", next: "hall"),
        (text: "Secret", when: "key", next: "hall")]),
    (id: "hall", text: "A hall.", choices: [(text: "Leave", then: "Out.", effects: (health: -3), next: "won")])"#;

fn start() -> Run {
    Run::start(adventure(MIDNIGHT, SCENES), 0)
}

fn stakes(run: &Run) -> Vec<String> {
    run.page().choices[0].stakes.iter().map(Stake::line).collect()
}

#[test]
fn a_page_shows_each_choice_with_its_chance_and_its_stakes() {
    let mut run = start();
    let page = run.page();
    assert_eq!((page.title.as_str(), page.text.as_str(), page.tip.as_deref()), ("Door", "A door.", Some("Throw.")));
    let [pick, unlock] = &page.choices[..] else { panic!("{page:?}") };
    assert_eq!((pick.check.as_deref(), pick.percent.as_deref()), (Some("Mind 2 + Luck 2 · Hard 9"), Some("33.3%")));
    assert_eq!((unlock.needs.as_deref(), run.open_choices()), (Some("Key"), vec![0]));
    assert_eq!(stakes(&run), ["Night +1", "Success: gain Key", "Failure: Health −2, noise"]);

    throw(&mut run, 0, &[1]);
    let page = run.page();
    let last = page.last.unwrap();
    assert_eq!((page.text.as_str(), last.text.as_str(), last.outcome.as_str()), ("A door. Again.", "A door.", "Snap."));
    assert_eq!(last.changes.iter().map(|change| &change.words).collect::<Vec<_>>(), ["Health −2", "Night +1"]);
    assert_eq!(stakes(&run)[2], "Failure: Health −1, noise, lose the adventure");
    throw(&mut run, 0, &[1]);
    assert_eq!((run.place(), run.checks_made(), run.page().meters[1].now), ("lost", 2, 0));
    assert_eq!(run.take(0).unwrap_err().to_string(), "this run has ended");
}

#[test]
fn a_miss_that_luck_can_buy_waits_for_the_player_and_cannot_be_thrown_again() {
    let mut run = start();
    let verdict = throw(&mut run, 0, &[3]);
    let offer = run.offer().unwrap();
    assert_eq!(
        (offer.words.as_str(), offer.warning.is_some(), run.page().last),
        ("Spend 2 Luck to succeed", true, None)
    );
    assert!(run.check(0).is_err() && run.land(0, &verdict).is_err() && run.settle(3).is_err());
    assert!(run.allows(&Choice::Spend { side: 0, amount: 2 }) && !run.allows(&Choice::Alone { side: 0, die: 0 }));
    run.settle(2).unwrap();
    assert_eq!((run.place(), run.sheets()[0].stats["luck"], run.page().items), ("hall", 0, vec!["Key".to_owned()]));
    assert_eq!(run.chapters()[0].changes[0].words, "spend 2 Luck");
    assert!(run.settle(0).is_err());

    // An outcome's own ending stands, though it empties a meter.
    run.take(0).unwrap();
    assert_eq!(run.place(), "won");
}

#[test]
fn a_spend_before_the_throw_is_paid_even_if_it_was_not_needed() {
    let mut run = start();
    let mut check = run.check(0).unwrap().unwrap();
    let spend = check.rules().spend.as_ref().unwrap().input;
    check.sides[0].inputs[spend] = Some(1);
    run.land(0, &landed_on(check, &[6]).verdict().unwrap()).unwrap();
    assert_eq!((run.place(), run.sheets()[0].stats["luck"]), ("hall", 1));
}

#[test]
fn only_the_choices_own_check_moves_a_run_on() {
    let mut run = start();
    let mut easier = run.check(0).unwrap().unwrap();
    easier.dc = Some(3);
    let refusal = run.land(0, &landed_on(easier, &[6]).verdict().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "that throw is not the check of `Pick it`");
    assert!(run.take(0).is_err() && run.take(1).is_err() && run.take(99).is_err());
    assert_eq!(run.record(), start().record());
}

#[test]
fn a_run_follows_an_edit_only_if_it_stays_where_it_is() {
    let mut run = start();
    throw(&mut run, 0, &[6]);
    let carried =
        |old: &str, new: &str| run.carried_over(try_loading(&source(MIDNIGHT, &SCENES.replace(old, new))).unwrap());
    assert_eq!(carried("A hall.", "A long hall.").unwrap().page().text, "A long hall.");
    assert!(carried("night: +1", "night: +2").is_none());
    assert!(carried(r#"(key: true), next: "hall""#, r#"(key: true), next: "door""#).is_none());
    assert!(carried(r#""door""#, r#""gate""#).is_none());
}

#[test]
fn text_is_only_ever_text() {
    let words = r"<b>{hero}</b> [[Omens]] {1d6} as=Ana vs \u{1b}[2J\u{202e}";
    let scene = format!(
        r#"(id: "a", title: "{words}", text: "{words}", choices: [
        (text: "{words}", check: "dc=5", outcomes: {{"success": (next: "won"), "failure": (next: "lost")}})])"#
    );
    let fields = r#"game: "traits", heroes: [(name: "x\" vs trait=9 # dc=1", stats: ())],"#;
    let run = Run::start(adventure(fields, &scene), 0);
    let (page, check) = (run.page(), run.check(0).unwrap().unwrap());
    let shown = "<b>{hero}</b> [[Omens]] {1d6} as=Ana vs [2J";
    assert_eq!([&page.title, &page.text, &page.choices[0].text, check.label.as_ref().unwrap()], [shown; 4]);
    assert_eq!((check.sides.len(), check.dc, check.side_name(0)), (1, Some(5), page.hero));
}
