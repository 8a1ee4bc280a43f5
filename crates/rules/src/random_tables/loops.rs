//! Finds the tables that can never finish, because every row leads back round.

use super::{
    cell::CellPart,
    shelf::Shelf,
    table::{TableMessage, TableRow},
};

/// A row that can end once every table that it throws can.
struct WaitingRow {
    table: usize,
    links_left: usize,
}

impl Shelf {
    /// A fault for each table that can never finish, with the table's place.
    pub fn endless_loops(&self) -> Vec<(usize, TableMessage)> {
        let mut can_end = vec![false; self.tables.len()];
        // The tables that are known to end, but have yet to be ticked off in the rows that link to them.
        let mut found: Vec<usize> = Vec::new();
        let mut rows: Vec<WaitingRow> = Vec::new();
        let mut rows_that_link_to: Vec<Vec<usize>> = vec![Vec::new(); self.tables.len()];
        for (table, shelved) in self.tables.iter().enumerate() {
            let by_row: Vec<Vec<usize>> = shelved.table().rows.iter().map(|row| self.thrown_by(table, row)).collect();
            if by_row.is_empty() || by_row.iter().any(Vec::is_empty) {
                found.push(table);
                continue;
            }
            for targets in by_row {
                for &target in &targets {
                    rows_that_link_to[target].push(rows.len());
                }
                rows.push(WaitingRow { table, links_left: targets.len() });
            }
        }
        while let Some(table) = found.pop() {
            can_end[table] = true;
            for row in std::mem::take(&mut rows_that_link_to[table]) {
                rows[row].links_left -= 1;
                if rows[row].links_left == 0 {
                    found.push(rows[row].table);
                }
            }
        }
        let message = "a loop: every row leads to a table that leads back, so no throw can finish";
        let fault = |place: usize| (place, TableMessage::new(self.tables[place].table().line, message));
        (0..self.tables.len()).filter(|&place| !can_end[place]).map(fault).collect()
    }

    /// The place of each table that a row of the table at `from` throws.
    fn thrown_by(&self, from: usize, row: &TableRow) -> Vec<usize> {
        let thrown = |part: &CellPart| {
            let CellPart::Link(link) = part else { return None };
            let [only] = self.linked(from, link)[..] else { return None };
            Some(only)
        };
        row.cells.iter().flat_map(|cell| &cell.0).filter_map(thrown).collect()
    }
}
