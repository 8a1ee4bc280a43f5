//! Makes the ruleset that `table NAME` stands for: the table's dice, its inputs, and a group for the dice inside a result.

use std::sync::Arc;

use pipfall_common::text::folded;

use super::{
    CheckError, LARGEST_NUMBER, Ruleset,
    formula::{Expr, Formula, Op},
    group::Group,
    lookup::MODIFIER,
    notation, refuse,
    ruleset::{ContestRule, Input, InputKind},
    table_reader::TableOnShelf,
};
use crate::random_tables::Shelf;

pub const TABLE_WORD: &str = "table";
const FURTHER_COLOUR: [u8; 3] = [0x2f, 0x7f, 0xd6];

pub fn ruleset(shelf: &Arc<Shelf>, place: usize) -> Result<Arc<Ruleset>, CheckError> {
    let shelved = &shelf.tables[place];
    let Ok(dice) = &shelved.table().dice else { refuse!("{}", shelved.faults().collect::<Vec<_>>().join("; ")) };
    let with_source =
        |error: CheckError| CheckError::new(format!("{}: {}: {}", shelved.file.source, shelved.title(), error.cause()));
    let own_dice = notation::compile(&dice.notation).map_err(with_source)?.rules;
    let mut rules = notation::ruleset_of(&dice.notation)?;

    let total = &mut rules.values[rules.total].formula;
    total.expr = Expr::Chain(Box::new(total.expr.clone()), vec![(Op::Add, Expr::Input(MODIFIER))]);
    total.uses.inputs |= 1 << MODIFIER;
    // This group starts empty. The table adds dice to it as a result needs them, each of its own kind.
    let further = Group::plain("further", "Further dice", Formula::constant(0), Formula::constant(6));
    rules.groups.push(Group { colour: Some(FURTHER_COLOUR), ..further });

    let modifier = Input {
        min: -LARGEST_NUMBER,
        max: LARGEST_NUMBER,
        ..Input::plain("modifier", "Modifier", "A total past either end of the table counts as that end.")
    };
    let each = Input {
        kind: InputKind::Switch,
        hidden: shelved.table().columns.len() < 2,
        ..Input::plain("each", "Throw for each column", "As for a pair of words")
    };
    Ok(Arc::new(Ruleset {
        id: TABLE_WORD.to_owned(),
        name: shelved.title(),
        about: shelved.name.clone(),
        inputs: vec![modifier, each, column_input(&shelved.table().columns)],
        groups: rules.groups,
        tallies: rules.tallies,
        values: rules.values,
        total: rules.total,
        contest: ContestRule { most_sides: 1, ..ContestRule::default() },
        table: Some(Box::new(TableOnShelf { shelf: shelf.clone(), place, own_dice })),
        ..Ruleset::default()
    }))
}

/// The input that picks one column, by its header or by its number from 1.
fn column_input(headers: &[String]) -> Input {
    let mut named = vec![("All columns".to_owned(), 0)];
    for (header, number) in headers.iter().zip(1..) {
        // A header that is a number would be taken for the number of another column.
        let is_usable = folded(header).contains(|letter: char| !letter.is_ascii_digit())
            && named.iter().all(|(earlier, _)| folded(earlier) != folded(header));
        named.push((if is_usable { header.clone() } else { format!("Column {number}") }, number));
    }
    Input {
        min: 0,
        max: headers.len() as i64,
        named,
        hidden: headers.len() < 2,
        ..Input::plain("column", "Column", "Throws once, and reads only this column.")
    }
}
