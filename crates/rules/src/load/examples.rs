//! The worked cases in a ruleset file, and running them.

use std::{fmt::Debug, sync::Arc};

use pipfall_common::{
    ronfile::Node,
    text::{quoted, suggestion},
};

use crate::{Resolution, Ruleset, Verdict, phrase};

type Expected<'a, T> = Option<(Node<'a>, T)>;

pub struct Example<'a> {
    node: Node<'a>,
    words: String,
    total: Expected<'a, i64>,
    outcome: Expected<'a, String>,
    flags: Expected<'a, Vec<String>>,
    values: Vec<(String, Node<'a>, i64)>,
    /// The expected winner, counted from 1, or 0 for none.
    winner: Expected<'a, i64>,
    refused: bool,
}

impl<'a> Example<'a> {
    pub fn read(node: Node<'a>) -> Option<Self> {
        let any_number = |node: Node<'a>| Some((node, node.number(i64::MIN..=i64::MAX)?));
        node.record(|record| {
            let check = record.need("check");
            let total = record.get("total").and_then(any_number);
            let outcome = record.get("outcome").and_then(|node| Some((node, node.string()?)));
            let flags =
                record.get("flags").map(|node| (node, node.list(32).into_iter().filter_map(Node::string).collect()));
            let values = record.get("values").and_then(Node::entries).unwrap_or_default();
            let values = values.into_iter().filter_map(|(id, node)| Some((id, node, any_number(node)?.1))).collect();
            let winner = record.get("winner").and_then(any_number);
            let refused = record.is_set("refused");
            Some(Self { node: check?, words: check?.prose()?, total, outcome, flags, values, winner, refused })
        })
    }

    pub fn run(&self, rules: &Arc<Ruleset>) {
        let verdict = phrase::parse_for(rules, &self.words).and_then(|check| Resolution::entered(check)?.verdict());
        match verdict {
            Ok(_) if self.refused => {
                self.node.fault("this example should be refused, and is not", "change the check, or remove `refused`")
            }
            Ok(verdict) => self.compare(&verdict),
            Err(_) if self.refused => {}
            Err(error) => {
                self.node.fault(format!("this example fails: {error}"), "give its inputs, and its dice as faces=…")
            }
        }
    }

    fn compare(&self, verdict: &Verdict) {
        let side = &verdict.sides[0];
        expect("total", self.total.as_ref(), &side.total);
        let outcome = verdict.contest_outcome().or(side.outcome());
        expect("outcome", self.outcome.as_ref(), &outcome.map_or("none", |outcome| &outcome.id).to_owned());
        let winner = verdict.contest.as_ref().and_then(|contest| contest.winner);
        expect("winner", self.winner.as_ref(), &winner.map_or(0, |index| index as i64 + 1));

        let sorted = |mut ids: Vec<String>| {
            ids.sort();
            ids
        };
        let flags = self.flags.clone().map(|(node, ids)| (node, sorted(ids)));
        expect("flags", flags.as_ref(), &sorted(side.flags().map(|flag| flag.id.clone()).collect()));

        for (id, node, expected) in &self.values {
            match side.values().find(|(value, _)| value.id == *id) {
                Some((_, actual)) => expect(id, Some(&(*node, *expected)), &actual),
                None => node.fault(
                    format!("{} is not a reported value", quoted(id)),
                    suggestion(id, side.values().map(|(value, _)| value.id.as_str())),
                ),
            }
        }
    }
}

fn expect<T: PartialEq + Debug>(what: &str, expected: Option<&(Node<'_>, T)>, actual: &T) {
    if let Some((node, expected)) = expected
        && expected != actual
    {
        let message = format!("this example fails: it expects {what} {expected:?}, and the rules give {actual:?}");
        node.fault(message, format!("if the rules are right, write {actual:?}"));
    }
}
