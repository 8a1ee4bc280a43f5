//! Runs the examples in the manual.

use crate::User;

const GUIDE: &str = include_str!("../../docs/writing-rulesets.md");

/// Each `ron` block is saved as `my-game.ron`. Each `$ pipfall` line must then print what follows it.
#[test]
fn the_guides_examples_work_as_shown() {
    let user = User::new();
    let (mut files, mut commands) = (0, 0);
    for block in GUIDE.split("```").skip(1).step_by(2) {
        if let Some(file) = block.strip_prefix("ron\n") {
            user.write("my-game.ron", file);
            user.text("rules check my-game.ron");
            files += 1;
        }
        for session in block.strip_prefix("console").unwrap_or_default().split("\n$ pipfall ").skip(1) {
            let (line, shown) = session.split_once('\n').unwrap();
            let printed = user.text(line);
            assert!(printed.starts_with(shown.trim_end().trim_end_matches('…')), "pipfall {line}\n{printed}");
            commands += 1;
        }
    }
    assert!(files >= 3 && commands >= 4);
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
