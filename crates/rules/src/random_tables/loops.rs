//! Finds the tables that can never finish, because every row leads back round.

use super::{
    pieces::Piece,
    shelf::Shelf,
    table::{Fault, Row},
};

/// A row that can end once every table that it throws can.
struct WaitingRow {
    table: usize,
    links_left: usize,
}

impl Shelf {
    /// Each with the place of its table.
    pub fn endless_loops(&self) -> Vec<(usize, Fault)> {
        let mut can_end = vec![false; self.tables.len()];
        // Tables that can end, and whose news has yet to reach the rows that link to them.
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
        let fault =
            |place: usize| (place, Fault { line: self.tables[place].table().line, message: message.to_owned() });
        (0..self.tables.len()).filter(|&place| !can_end[place]).map(fault).collect()
    }

    /// The place of each table that a row of the table at `from` throws.
    fn thrown_by(&self, from: usize, row: &Row) -> Vec<usize> {
        let thrown = |piece: &Piece| {
            let Piece::Link(link) = piece else { return None };
            let [only] = self.linked(from, link)[..] else { return None };
            Some(only)
        };
        row.cells.iter().flat_map(|cell| &cell.0).filter_map(thrown).collect()
    }
}
