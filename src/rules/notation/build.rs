//! Makes the ruleset that some terms of notation stand for.

use super::term::Term;
use crate::rules::{
    CheckError, Ruleset,
    compile::{Names, Timing},
    formula::{self, Formula},
    ruleset::{DcRule, Group, Mark, MarkRule, Outcome, Value, Wording},
};

/// Several terms need telling apart on the table. The first has its side's colour.
const COLOURS: [[u8; 3]; 4] = [[0x2b, 0x2f, 0x3a], [0xe0, 0xb0, 0x40], [0x7a, 0x4f, 0xb5], [0x2f, 0x9e, 0x8f]];

/// Signs and hits go into each face's worth, so that the total is one tally however many terms there are.
pub fn ruleset(notation: String, terms: &[Term], constant: i64) -> Result<Ruleset, CheckError> {
    let mut builder = Builder { names: Names { has_dc: true, ..Names::default() } };
    let mut groups = Vec::new();
    let mut marks = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        groups.push(builder.group(index, term)?);
        marks.extend(builder.marks(index, term)?);
    }
    let hits = Wording { many: Some("{} hits".to_owned()), one: Some("{} hit".to_owned()) };
    builder.value("hits", "sum()", hits)?;
    let dice = if terms.iter().all(|term| term.hits_from.is_some()) { "hits" } else { "sum()" };
    let total = builder.value("total", &format!("{dice} + {constant}"), Wording::default())?;
    builder.value("margin", "total - dc", Wording::default())?;
    let meets_dc = builder.formula("margin >= 0", Timing::Scored)?;
    Ok(Ruleset {
        id: "dice-notation".to_owned(),
        name: "Dice notation".to_owned(),
        notation: Some(notation),
        dc: Some(DcRule { default: None, difficulties: Vec::new() }),
        groups,
        tallies: builder.names.tallies,
        values: builder.names.values,
        total,
        outcomes: vec![
            Outcome { when: Some(meets_dc), ..Outcome::plain("success", true) },
            Outcome::plain("failure", false),
        ],
        marks,
        ..Ruleset::default()
    })
}

struct Builder {
    names: Names,
}

impl Builder {
    fn formula(&mut self, text: &str, timing: Timing) -> Result<Formula, CheckError> {
        let compiled =
            formula::parse(text).ok().and_then(|syntax| self.names.compile(text, &syntax, timing, None).ok());
        compiled.ok_or_else(|| CheckError("that notation has too many parts to be scored".to_owned()))
    }

    /// Adds a named value, and gives its place.
    fn value(&mut self, id: &str, text: &str, wording: Wording) -> Result<usize, CheckError> {
        let formula = self.formula(text, Timing::Scored)?;
        self.names.values.push(Value { id: id.to_owned(), formula, wording, report: false, in_pool: false });
        Ok(self.names.values.len() - 1)
    }

    fn any_of(&mut self, faces: &[i64]) -> Result<Option<Formula>, CheckError> {
        let conditions: Vec<String> = faces.iter().map(|face| format!("face == {face}")).collect();
        (!faces.is_empty()).then(|| self.formula(&conditions.join(" or "), Timing::EachFace)).transpose()
    }

    fn keep(&mut self, term: &Term, wanted: &str) -> Result<Option<Formula>, CheckError> {
        let amount = term.keeps.iter().find(|(token, _)| *token == wanted);
        amount.map(|(_, amount)| self.formula(&amount.to_string(), Timing::Keep)).transpose()
    }

    fn group(&mut self, index: usize, term: &Term) -> Result<Group, CheckError> {
        Ok(Group {
            id: format!("term{}", index + 1),
            label: term.notation(),
            count: self.formula(&term.count.to_string(), Timing::Setup)?,
            colour: index.checked_sub(1).map(|later| COLOURS[later % COLOURS.len()]),
            worth: [1, 2, 3, 4, 5, 6].map(|face| term.worth(face)),
            symbols: term.fate.then(|| ["−", "−", "", "", "+", "+"].map(str::to_owned)),
            adds_die: self.any_of(if term.explodes { &[6] } else { &[] })?,
            rethrow: self.any_of(&term.rethrow)?,
            rethrow_once: self.any_of(&term.rethrow_once)?,
            locked: None,
            keep_highest: self.keep(term, "kh")?,
            keep_lowest: self.keep(term, "kl")?,
            drop_highest: self.keep(term, "dh")?,
            drop_lowest: self.keep(term, "dl")?,
        })
    }

    fn marks(&mut self, index: usize, term: &Term) -> Result<Vec<MarkRule>, CheckError> {
        let mut marks = Vec::new();
        if term.hits_from.is_some() {
            for (mark, worth) in [(Mark::Success, 1), (Mark::Setback, -1)] {
                let faces: Vec<i64> = (1..=6).filter(|&face| term.worth(face) == worth).collect();
                marks.extend(self.any_of(&faces)?.map(|when| MarkRule { mark, when, groups: 1 << index }));
            }
        }
        Ok(marks)
    }
}
