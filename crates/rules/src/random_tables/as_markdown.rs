//! Writes a table as a Markdown note, which reads back as the same rows.

use super::{
    cell::{CellPart, TableCell, TableLink},
    markup::Markup,
    table::RandomTable,
};

impl RandomTable {
    pub fn as_markdown(&self, title: &str) -> String {
        let line = |first: &str, cells: Vec<String>| {
            let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            format!("| {first} | {} |\n", cells.join(" | "))
        };
        let dice = self.dice.as_ref().map_or("Roll", |dice| &dice.notation);
        let header = line(dice, self.columns.iter().map(|header| escaped(header)).collect());
        let rule = line("---", vec!["---".to_owned(); self.columns.len()]);
        let cells = |cells: &[TableCell]| cells.iter().map(|cell| cell.0.iter().map(markup).collect()).collect();
        let rows: String = self.rows.iter().map(|row| line(&row.ranges.to_string(), cells(&row.cells))).collect();
        format!("# {title}\n\n{header}{rule}{rows}")
    }
}

fn markup(part: &CellPart) -> String {
    match part {
        CellPart::Text(text) => escaped(text),
        CellPart::Dice { notation, .. } => format!("{{{notation}}}"),
        CellPart::Link(TableLink { written, .. }) if written.contains("[[") || written.contains("](") => {
            written.clone()
        }
        CellPart::Link(TableLink { target: Some(target), fallback_name, written, may_name_a_file, .. }) => {
            match fallback_name.as_ref().or(may_name_a_file.then_some(target)) {
                Some(name) => format!("[[{name}|{written}]]"),
                None => escaped(written),
            }
        }
        CellPart::Link(link) => escaped(&link.written),
    }
}

/// Escapes the marks in text that Markdown would otherwise take for its own.
fn escaped(text: &str) -> String {
    if Markup::Markdown.read_cell(text).text() == text.trim() {
        return text.to_owned();
    }
    text.chars().flat_map(|letter| "\\*_&<[`".contains(letter).then_some('\\').into_iter().chain([letter])).collect()
}

#[cfg(test)]
mod tests {
    use crate::{random_tables::read_pasted, testing::Vault};

    #[test]
    fn every_shipped_table_and_any_text_read_back_as_they_were() {
        let vault = Vault::new(&[("marks.txt", "*a* and __b__ &amp; c | d\n{2d6} [[Weather|skies]] \\o/ [x](y)")]);
        assert!(vault.library.tables().tables.len() > 10);
        for shelved in vault.library.tables().tables.iter() {
            let (table, file) = (shelved.table(), read_pasted(&shelved.table().as_markdown("Saved")).1);
            let [again] = &file.tables[..] else { panic!("{}", shelved.name) };
            assert_eq!(again.dice, table.dice);
            for (again, row) in again.rows.iter().zip(&table.rows) {
                assert_eq!((&again.ranges, &again.cells), (&row.ranges, &row.cells), "{}", shelved.name);
            }
            assert_eq!(again.rows.len(), table.rows.len());
        }
    }
}
