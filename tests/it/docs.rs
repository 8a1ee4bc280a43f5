//! Runs the examples in the manual.

use crate::User;

/// Each `ron` block of a guide is saved as `file`, and must pass `check`. Each `$ pipfall` line must then print what follows
/// it. Gives the user, and how many files and commands there were.
fn follow(guide: &str, file: &str, check: &str) -> (User, usize, usize) {
    let user = User::new();
    let (mut files, mut commands) = (0, 0);
    for block in guide.split("```").skip(1).step_by(2) {
        if let Some(text) = block.strip_prefix("ron\n") {
            user.write(file, text);
            user.text(&format!("{check} {file}"));
            files += 1;
        }
        for session in block.strip_prefix("console").unwrap_or_default().split("\n$ pipfall ").skip(1) {
            let (line, shown) = session.split_once('\n').unwrap();
            let printed = user.text(line);
            assert!(printed.starts_with(shown.trim_end().trim_end_matches('…')), "pipfall {line}\n{printed}");
            commands += 1;
        }
    }
    (user, files, commands)
}

#[test]
fn the_ruleset_guides_examples_work_as_shown() {
    let (_, files, commands) = follow(include_str!("../../docs/writing-rulesets.md"), "my-game.ron", "rules check");
    assert!(files >= 3 && commands >= 4);
}

#[test]
fn the_adventure_guides_examples_and_its_fault_are_as_shown() {
    let guide = include_str!("../../docs/writing-adventures.md");
    let (user, files, commands) = follow(guide, "the-well.ron", "adventure check");
    assert_eq!((files, commands), (2, 2));
    let sound = std::fs::read_to_string(user.folder().join("the-well.ron")).unwrap();
    user.write("the-well.ron", sound.replacen("\"shaft\"", "\"shatf\"", 1));
    let report = user.refusal("adventure check the-well.ron");
    assert!(guide.contains(report.split("\n\n").next().unwrap()), "{report}");
}

/// Each row of its first table ends in a phrase, its faces and their total.
#[test]
fn the_notation_examples_have_the_totals_shown() {
    let mut examples = 0;
    for row in include_str!("../../docs/notation.md").lines().filter(|line| line.starts_with('|')) {
        let [.., example, total, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else { continue };
        let (Some((phrase, faces)), Ok(total)) = (example.rsplit_once("` "), total.parse::<i64>()) else { continue };
        assert_eq!(
            User::new().json(&format!("score {} faces={faces}", &phrase[1..]))["sides"][0]["total"],
            total,
            "{row}"
        );
        examples += 1;
    }
    assert_eq!(examples, 15);
}
