//! What becomes of a viewer's throw.

use super::Rig;
use crate::{
    Preferences, Role, Seat, Sharing,
    store::{ExportFormat, Filter, Show, StoryOptions},
};

const RUDE: &str = "2d6[insult]+1[spam.example] name=Ana label=insult";

#[test]
fn a_viewers_words_stay_off_the_air_until_the_host_allows_them() {
    let mut rig = Rig::new();
    let viewer = Seat::chat("mia_7 https://spam.example/\u{202e}");
    for line in [RUDE, "d20 to hurl an insult\u{e0000}", "traits name=insult vs name=Ana # insult"] {
        rig.result(&viewer, line);
    }
    let on_air = rig.public.json();
    assert!(["insult", "Ana", "spam.example", "://"].iter().all(|words| !on_air.contains(words)), "{on_air}");
    assert_eq!(
        rig.public.subjects()[..2],
        ["mia_7httpsspamexample (chat) · 2d6+1", "mia_7httpsspamexample (chat) · 1d20"]
    );

    rig.prefer(Preferences { sharing: Sharing { chats_words: true, ..Sharing::default() }, ..Preferences::default() });
    assert_eq!(rig.result(&Seat::chat(""), RUDE).card.subject, "A viewer (chat) · Ana · insult");
    let result = rig.result(&Seat::chat("mia"), "d20 to pet the dragon");
    assert_eq!(result.card.subject, "mia (chat) · to pet the dragon");
    assert_eq!(result.report["by"], serde_json::json!({"role": "chat", "name": "mia"}));
}

#[test]
fn chats_throws_are_journalled_and_stay_out_of_the_story_and_the_tally() {
    let mut rig = Rig::new();
    rig.play("d1 dc=1 label=Ours");
    rig.result(&Seat::chat("mia"), "d1 dc=1");
    let chats = rig.home.entries(&Filter { show: Show::Chat, ..Filter::default() });
    assert_eq!((chats.len(), chats[0].by.role, chats[0].by.name.as_deref()), (1, Role::Chat, Some("mia")));
    assert_eq!((rig.stored().recent.len(), rig.home.store.evening().unwrap().throws), (1, 1));

    let everything = StoryOptions { throws: true, private: true };
    for format in [ExportFormat::Story(everything), ExportFormat::Html(everything)] {
        assert!(rig.export(format).contains("Ours") && !rig.export(format).contains("mia"));
    }
    for format in [ExportFormat::Markdown, ExportFormat::Csv] {
        assert!(rig.export(format).contains("mia (chat)"), "{}", rig.export(format));
    }
    assert!(rig.export(ExportFormat::Json).contains(r#""by":{"role":"chat","name":"mia"}"#));
}

#[test]
fn a_viewers_throw_does_not_end_the_hosts_offer_to_spend() {
    let mut rig = Rig::new();
    rig.play("midnight luck=3 dc=6 faces=1");
    rig.decline();
    rig.result(&Seat::chat("mia"), "midnight luck=3 dc=30");
    assert_eq!(rig.checks()[0].open_spends.len(), 1);
}

#[test]
fn a_refusal_does_not_have_the_bot_post_a_viewers_link() {
    let mut rig = Rig::new();
    for line in
        ["d20 visit https://spam.example/a1", "spam.example", "table www.spam.example", "midnight as=spam.example"]
    {
        let refusal = rig.refusal(&Seat::chat("mia"), line);
        assert!(!refusal.contains("example") && refusal.len() > 20, "{refusal}");
    }
}
