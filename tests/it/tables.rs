//! Tables, clocks and the story, from the command line.

use serde_json::json;

use crate::User;

const SKY: &str = "# Sky\n\n| d1 | Result |\n|---|---|\n| 1 | <img src=x> \\*grey\\* https://a.example {1d1+1} |\n";

#[test]
fn a_table_is_added_listed_shown_thrown_and_outlived_by_its_entry() {
    let user = User::new();
    user.write("elsewhere/My notes.md", SKY);
    user.text("tables add elsewhere/My~notes.md");
    let listed = user.json("tables list sky");
    assert_eq!((&listed["name"], &listed["dice"], &listed["rows"]), (&json!("My notes/Sky"), &json!("d1"), &json!(1)));
    assert!(user.text("tables show sky").contains("{1d1+1}"));

    let table = json!({"name": "My notes/Sky", "text": "<img src=x> *grey* https://a.example 2"});
    for line in ["roll table My~notes/Sky", "roll table sky --seed 1", "score table sky faces=1,1"] {
        assert_eq!(user.json(line)["table"], table, "{line}");
    }
    assert_eq!(user.json("odds table sky")["table"]["rows"][0]["chance"]["exact"], "1/1");
    std::fs::remove_file(listed["source"].as_str().unwrap()).unwrap();
    assert!(user.refusal("roll table sky").contains("no table called `sky`"));
    assert_eq!(user.json("journal export")["table"], table);

    user.text("tables add elsewhere");
    assert_eq!(user.json("roll table sky")["table"], table);
    user.text("tables forget elsewhere/");
    user.refusal("roll table sky");
}

#[test]
fn check_reports_every_fault_with_its_file_and_line() {
    let user = User::new();
    user.write(
        "bad.md",
        "|d6|a|\n|-|-|\n|1-2|x|\n|2-5|y|\n\n# Loop\n|d1|a|\n|-|-|\n|1|[[Loop]]|\n\n|4d6zz|a|\n|-|-|\n|1|x|",
    );
    user.write("good.txt", "a\nb");
    user.write("prose.md", "Nothing here.");
    let (status, out, errors) = user.run("tables check bad.md good.txt prose.md missing.csv");
    assert_eq!((status, &*out), (2, "good.txt: 1 table is sound\n"));
    for fault in [
        "bad.md:4: an overlap",
        "bad.md:4: a gap",
        "bad.md:7: Loop: a loop",
        "zz",
        "prose.md: there is no table",
        "missing.csv: cannot read",
    ] {
        assert!(errors.contains(fault), "{fault} in {errors}");
    }
    assert!(user.refusal("tables add prose.md").contains("no table"));
}

#[test]
fn a_folder_is_checked_as_a_whole_and_each_table_that_is_left_out_is_named() {
    let user = User::new();
    user.write("vault/ping.txt", "[[pong]]");
    user.write("vault/pong.txt", "[[ping]]");
    user.write("vault/prose.md", "Nothing here.");
    user.write("vault/shop.md", "# Prices\n|Ware|Cost|\n|-|-|\n|Rope|2|\n\n# Sky\n|d1|a|\n|-|-|\n|1|x|");
    let (status, out, errors) = user.run("tables check vault");
    assert!(status == 2 && out.ends_with("shop.md: 1 table is sound\n") && !errors.contains("prose"), "{out}{errors}");
    assert!(errors.contains("ping.txt:1: a loop") && errors.contains("shop.md:2: Prices: skipped"), "{errors}");
    assert_eq!(user.json("tables check vault/shop.md")["notes"][0]["line"], 2);
}

#[test]
fn an_edited_file_that_is_added_again_is_the_one_in_play() {
    let user = User::new();
    for text in ["Rain", "Fog"] {
        user.write("sky.txt", text);
        assert_eq!(user.json("tables add sky.txt")["replaced"].is_string(), text == "Fog");
        assert_eq!(user.json("roll table sky")["table"]["text"], text);
    }
}

#[test]
fn a_clock_is_ticked_by_hand_and_by_checks_that_count() {
    let user = User::new();
    user.text("clock set The~Ritual 4");
    user.text("clock tick the-ritual 3");
    user.text("clock tick the-ritual -2");
    for line in ["roll d6 dc=1 clock=The~Ritual --seed 1", "score d6 dc=1 faces=1 clock=the-ritual"] {
        assert!(user.json(line)["clock"].is_null(), "{line}");
    }
    assert_eq!(
        user.json("roll d6 dc=1 clock=The~Ritual")["clock"],
        json!({"name": "The Ritual", "size": 4, "filled": 2, "was": 1, "ticks": 1})
    );
    assert!(user.text("odds d6 dc=3 clock=The~Ritual").contains("3 more checks on average; 88.9% within 4"));
    assert_eq!(user.json("clock list")["filled"], 2);
    for (line, why) in [
        ("clock set x 41", "2 to 40"),
        ("roll d6 clock=The~Ritual", "give it a DC"),
        ("clock tick ritul", "no clock called"),
    ] {
        assert!(user.refusal(line).contains(why), "{line}");
    }
    user.text("clock remove The~Ritual");
    let kinds: Vec<_> =
        user.json_lines("journal export --json").into_iter().map(|entry| entry["kind"].clone()).collect();
    assert_eq!(
        (kinds, user.text("clock list --json")),
        (["clock", "clock", "clock", "check", "clock"].map(Into::into).into(), String::new())
    );
}

#[test]
fn the_story_keeps_the_players_markdown_and_nobody_elses() {
    let user = User::new();
    user.write("tables/sky.md", SKY);
    user.text("journal note ##~Dawn");
    user.text("journal note We~**ran**~<script>x</script>~[a](javascript:b)~[c](https://c.example)");
    user.text("roll d1 dc=1 label=*Leap*~<b>");
    user.text("roll table sky");
    let prose = "# Journal\n\n## Dawn\n\nWe **ran** <script>x</script> [a](javascript:b) [c](https://c.example)\n\n";
    let table = "> *Sky:* &lt;img src=x&gt; \\*grey\\* https\\://a.example 2\n\n";
    let throw = "*\\*Leap\\* &lt;b&gt;: Success, with 1 against 1.*\n\n";
    assert_eq!(user.text("journal export --format story"), [prose, throw, table].concat());
    assert_eq!(user.text("journal export --format story --no-throws"), [prose, table].concat());

    user.text("journal export --output story.html");
    let page = std::fs::read_to_string(user.folder().join("story.html")).unwrap();
    for part in [
        "<h2>Dawn</h2>",
        "<strong>ran</strong> &lt;script&gt;",
        "<a href=\"https://c.example\">",
        "*Leap* &lt;b&gt;",
        "&lt;img src=x&gt; *grey*",
    ] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(["<script", "<img", "javascript:"].iter().all(|part| !page.contains(part)), "{page}");
}

#[test]
fn meters_and_notes_survive_an_export_and_an_import() {
    let user = User::new();
    let set = user.json("character set Ana traits charm=2 wounds=1/4 --notes Owes~\"Pell\"~a~boat");
    assert_eq!((&set["stats"]["wounds"], &set["meters"]), (&json!(1), &json!({"wounds": {"min": 0, "max": 4}})));
    user.write("ana.ron", user.text("character export Ana"));
    user.text("character remove Ana");
    assert_eq!(user.json("character import ana.ron"), set);
    assert!(user.refusal("character set Ana traits wounds=5/4").contains("no meter"));
}
