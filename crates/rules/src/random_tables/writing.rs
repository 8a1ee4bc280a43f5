//! A table as a Markdown note, which reads back as the same rows.

use super::{pieces::Cell, table::Table};

impl Table {
    pub fn as_markdown(&self, title: &str) -> String {
        let line = |first: String, cells: Vec<String>| {
            let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            format!("| {first} | {} |\n", cells.join(" | "))
        };
        let dice = self.dice.as_ref().map_or("Roll", |dice| &dice.notation);
        let header = line(dice.to_owned(), self.columns.clone());
        let rule = line("---".to_owned(), vec!["---".to_owned(); self.columns.len()]);
        let rows = self.rows.iter().map(|row| line(row.ranges.to_string(), row.cells.iter().map(Cell::text).collect()));
        format!("# {title}\n\n{header}{rule}{}", rows.collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Library, random_tables::read_pasted};

    #[test]
    fn every_shipped_table_reads_back_as_it_was() {
        let library = Library::open(None, Vec::new());
        assert!(library.tables().tables.len() > 10);
        for shelved in &library.tables().tables {
            let (table, file) = (shelved.table(), read_pasted(&shelved.table().as_markdown("Saved")).1);
            let [again] = &file.tables[..] else { panic!("{}", shelved.name) };
            assert_eq!(again.dice.as_ref().unwrap().notation, table.dice.as_ref().unwrap().notation);
            assert!(
                again
                    .rows
                    .iter()
                    .map(|row| (&row.ranges, row.text()))
                    .eq(table.rows.iter().map(|row| (&row.ranges, row.text()))),
                "{}",
                shelved.name
            );
        }
    }
}
