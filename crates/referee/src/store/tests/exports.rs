//! What users typed stays text in every export.

use super::TestHome;
use crate::store::{ExportFormat, JournalEdit};

#[test]
fn users_text_stays_text_in_every_export() {
    let home = TestHome::new();
    home.record("traits label==1+1 name=@all modifier=-9 faces=1,1").unwrap();
    let id = home.record("traits label='<b>x</b> | y' faces=1,2").unwrap();
    home.write(JournalEdit::SetNote { entry: id, text: "# big\n- [a](b), \"c\"".into() });

    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(home.export(ExportFormat::Csv).as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0][3], &rows[0][4], &rows[0][8], &rows[1][4], &rows[1][11]],
        ["'@all", "'=1+1", "-7", "<b>x</b> | y", "# big\n'- [a](b), \"c\""]
    );
    let markdown = home.export(ExportFormat::Markdown);
    assert!(
        markdown.contains(r"&lt;b&gt;x&lt;/b&gt; \| y: **Total 3**")
            && markdown.contains("> \\# big\n\n> \\- \\[a\\](b)"),
        "{markdown}"
    );
    let last: serde_json::Value =
        serde_json::from_str(home.export(ExportFormat::Json).lines().last().unwrap()).unwrap();
    assert_eq!((&last["label"], &last["kind"]), (&"<b>x</b> | y".into(), &"check".into()));
    assert!(home.store.entry(1).unwrap().summary().chat_line().starts_with("🎲 @\u{200b}all · =1+1"));
}

#[test]
fn no_cell_is_a_formula_whichever_separator_a_spreadsheet_uses() {
    let home = TestHome::new();
    let id = home.record(r#"traits label='a;=1+1;b; @x;"=2' modifier=-9 faces=1,1 and modifier=-9 faces=1,2"#).unwrap();
    home.write(JournalEdit::SetNote { entry: id, text: "first\n=1+1\n  +2\n-3+4;-5".into() });
    let export = home.export(ExportFormat::Csv);
    for separator in [b',', b';', b'\t'] {
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(export.as_bytes());
        for cell in reader.records().flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>()) {
            let is_number = cell.trim().parse::<i64>().is_ok();
            assert!(is_number || !cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell:?} in {export}");
        }
    }
    assert!(export.contains("a;'=1+1;b"), "{export}");
}
