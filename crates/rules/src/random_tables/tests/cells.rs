//! Where cells end, and which columns hold the numbers.

use super::{Vault, faults, only};

#[test]
fn typed_quotes_are_text_and_swallow_no_rows() {
    for (name, separator) in [("t.txt", "\t"), ("t.tsv", "\t"), ("t.csv", ","), ("t.csv", ";")] {
        let read = |text: &str| only(name, &text.replace('¦', separator));
        assert_eq!(read("1¦\"Run\n2¦Fog\n3¦Sun"), "d3: 1 \"Run; 2 Fog; 3 Sun");
        assert_eq!(read("1¦\"Halt!\" he cries\n2¦A 6\" nail"), "d2: 1 \"Halt!\" he cries; 2 A 6\" nail");
        assert_eq!(read("1¦\"Run\n2¦\"Fog; hail, sleet\"\n3¦Sun"), "d3: 1 \"Run; 2 Fog; hail, sleet; 3 Sun");
        // As a spreadsheet writes them.
        let exported = "d3¦Says\n1¦\"\"\"Halt!\"\" he\ncries\"\n\n3¦\"\"\"\"".replace('¦', separator);
        assert_eq!(only(name, &exported), "d3: 1 \"Halt!\" he cries; 3 \"");
        assert_eq!(faults(name, &exported), [format!("{name}:5: a gap: no row has 2")]);
    }
    assert_eq!(only("t.txt", "1\t\"Run\n2\tFog\n3\tA nail of 6\""), "d3: 1 \"Run; 2 Fog; 3 A nail of 6\"");
}

#[test]
fn a_fold_is_seen_however_its_second_half_is_headed() {
    for header in ["**d4**,Sky,d4,Sky", "d4,Sky,1d4,Sky", "Roll,Sky,**roll**,Sky", "d4,Sky,,", "Roll,Sky,,", ",,,"] {
        assert_eq!(only("t.csv", &format!("{header}\n1,a,3,c\n2,b,4,d")), "d4: 1 a; 2 b; 3 c; 4 d", "{header}");
    }
    for header in ["d2,Item,,", "Roll,Item,,", ",,,"] {
        let prices = format!("{header}\n1,Rope,10,long\n2,Lamp,25,dim");
        assert_eq!(only("t.csv", &prices), "d2: 1 Rope · 10 · long; 2 Lamp · 25 · dim", "{header}");
    }
    assert_eq!(
        only("t.csv", "d6,Item,,\n1-3,Rope,2,long\n4-6,Lamp,5,dim"),
        "d6: 1–3 Rope · 2 · long; 4–6 Lamp · 5 · dim"
    );
}

#[test]
fn a_typo_neither_hides_a_fold_nor_makes_one() {
    let folded = "d6,Sky,d6,Sky\n1,a,4,d\n2,b,S,e\n3,c,6,f";
    assert_eq!(only("t.csv", folded), "d6: 1 a; 2 b; 3 c; 4 d; 6 f");
    assert!(faults("t.csv", folded)[0].starts_with("t.csv:3: `S` is no number or range"));
    assert_eq!(
        only("t.csv", "d3,Verb,d3,Noun\n1,a,l,d\n2,b,2,e\n3,c,3,f"),
        "d3: 1 a · l · d; 2 b · 2 · e; 3 c · 3 · f"
    );
}

#[test]
fn the_ends_of_a_range_may_have_a_column_each() {
    for header in ["Min,Max,Result", "From,To,Result", "d6 low,d6 high,Result"] {
        assert_eq!(
            only("t.csv", &format!("{header}\n1,3,Rain\n4,4,Fog\n5,,Hail\n6,6,Sun")),
            "d6: 1–3 Rain; 4 Fog; 5 Hail; 6 Sun"
        );
    }
    assert_eq!(only("t.csv", "d2,Max,Result\n1,3,Rats\n2,8,Bats"), "d2: 1 3 · Rats; 2 8 · Bats");
}

#[test]
fn a_bar_inside_dice_parts_no_cells() {
    let note = "| `dice: 1d2|nodice` | Who | Where |\n|-|-|-|\n| 1 | `dice: 1d4|render|form` rats | cellar |\n\
                | 2 | `dice: 1d4 | `loft` |";
    assert_eq!(only("t.md", note), "d2: 1 `dice: 1d4|render|form` rats · cellar; 2 `dice: 1d4 · loft");
    let vault = Vault::new(&[("t.md", note)]);
    assert_eq!(vault.library.tables().tables[0].table().columns, ["Who", "Where"]);
    assert_eq!(vault.text("table t faces=1,3"), "3 rats · cellar");
}

#[test]
fn dice_that_ask_for_more_than_whole_rows_stay_whole_as_text() {
    let mut vault = Vault::new(&[("T.md", "| d1 | Male | Female |\n|-|-|-|\n| 1 | Al | Bea |\n^x")]);
    let mut read = |code: &str, faces: &str| {
        vault.write("from.md", format!("| d1 | Who |\n|-|-|\n| 1 | `dice: {code}` |"));
        vault.text(&format!("table from faces={faces}"))
    };
    for code in ["1d4[[T#^x]]", "[[T#^x]]\\|Female", "[[T#^x]]|Female", "[[T#^x]] + 2"] {
        assert_eq!(read(code, "1"), format!("`dice: {}`", code.replace('\\', "")));
    }
    assert_eq!(read("2[[T#^x]]|nodice", "1,1,1"), "Al · Bea; Al · Bea");
}
