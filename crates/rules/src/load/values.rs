//! Reads a ruleset file's named values and its total, and orders them so that each follows the values that it uses.

use pipfall_common::ronfile::{Node, Record};

use super::fields::{ParsedFormula, note_unique, read_name};
use crate::{
    compile::{FormulaNames, Timing},
    formula,
    formula::{FormulaType, MOST_VALUES},
    ruleset::{InputKind, NamedValue, Wording},
};

struct UncompiledValue<'a> {
    id: String,
    parsed: Option<ParsedFormula<'a>>,
    wording: Wording,
    report: bool,
    in_pool: bool,
    tokens: bool,
    /// The other values that it reads.
    needs: Vec<String>,
}

impl<'a> UncompiledValue<'a> {
    fn new(id: &str, parsed: Option<ParsedFormula<'a>>) -> Self {
        Self {
            id: id.to_owned(),
            parsed,
            wording: Wording::default(),
            report: false,
            in_pool: false,
            tokens: false,
            needs: Vec::new(),
        }
    }
}

/// Adds the house rules and the values to `names`, and returns the index of the total.
pub fn values(root: &mut Record<'_>, names: &mut FormulaNames) -> Option<usize> {
    let numbers = names.inputs.iter().filter(|input| input.kind != InputKind::Switch);
    let mut seen: Vec<String> = numbers.map(|input| pipfall_common::text::folded(&input.id)).collect();
    names.house_rules = super::house_rules::house_rules(root, &mut seen);
    let nodes = root.list("values", MOST_VALUES - 2);
    let mut waiting: Vec<UncompiledValue<'_>> =
        nodes.into_iter().filter_map(|node| node.record(|record| value(record, &mut seen))).collect();
    let total = root.need("total");
    waiting.push(UncompiledValue::new("total", total.and_then(ParsedFormula::read)));
    if names.has_dc {
        let text = "total - dc".to_owned();
        let parsed = total.zip(formula::parse(&text).ok()).map(|(node, syntax)| ParsedFormula { node, text, syntax });
        waiting.push(UncompiledValue::new("margin", parsed));
    }
    names.declared = waiting.iter().map(|value| value.id.clone()).collect();
    for value in &mut waiting {
        let mut read = Vec::new();
        if let Some(parsed) = &value.parsed {
            parsed.syntax.value_names(&mut read);
        }
        value.needs = names.declared.iter().filter(|id| read.contains(&id.as_str())).cloned().collect();
    }
    while !waiting.is_empty() {
        let is_waiting = |id: &String| waiting.iter().any(|value| value.id == *id);
        match waiting.iter().position(|value| !value.needs.iter().any(is_waiting)) {
            Some(ready) => compile(waiting.remove(ready), names),
            None => break_cycle(&mut waiting, names),
        }
    }
    names.values.iter().position(|value| value.id == "total")
}

fn value<'a>(record: &mut Record<'a>, seen: &mut Vec<String>) -> Option<UncompiledValue<'a>> {
    let id = record.need("id").and_then(|node| read_name(node).inspect(|id| note_unique(node, id, seen)));
    let parsed = record.need("is").and_then(ParsedFormula::read);
    let wording =
        Wording { many: record.get("say").and_then(pattern), one: record.get("say_one").and_then(Node::prose) };
    let (report, in_pool) = (record.is_set("report"), record.is_set("in_pool"));
    let tokens = record.is_set("tokens");
    Some(UncompiledValue { wording, report, in_pool, tokens, ..UncompiledValue::new(&id?, parsed) })
}

fn pattern(node: Node<'_>) -> Option<String> {
    let pattern = node.prose()?;
    if !pattern.contains("{}") {
        node.fault("this wording has no place for the number", "put `{}` where it goes, as in \"{} hits\"");
    }
    Some(pattern)
}

fn compile(value: UncompiledValue<'_>, names: &mut FormulaNames) {
    let UncompiledValue { id, parsed, wording, report, in_pool, tokens, .. } = value;
    let timing = if in_pool || tokens { Timing::Setup } else { Timing::Scored };
    let wanted = (id == "total" || report || in_pool || tokens).then_some(FormulaType::Number);
    match parsed.and_then(|parsed| parsed.compile(names, timing, wanted)) {
        Some(formula) => names.values.push(NamedValue { id, formula, wording, report, in_pool, tokens }),
        None => names.broken.push(id),
    }
}

/// Reports a cycle among the values, and removes one of its members so that compiling can go on. Every waiting value
/// needs another, so following the needs from any of them finds a cycle.
fn break_cycle(waiting: &mut Vec<UncompiledValue<'_>>, names: &mut FormulaNames) {
    let mut path = vec![0];
    let circle = loop {
        let needs = &waiting[path[path.len() - 1]].needs;
        let next = waiting.iter().position(|value| needs.contains(&value.id)).unwrap_or(0);
        if let Some(start) = path.iter().position(|&index| index == next) {
            break &path[start..];
        }
        path.push(next);
    };
    let ids: Vec<&str> = circle.iter().chain(&circle[..1]).map(|&index| waiting[index].id.as_str()).collect();
    let message = format!("these values depend on each other in a cycle: {}", ids.join(" → "));
    let first = waiting.remove(circle[0]);
    if let Some(parsed) = first.parsed {
        parsed.node.fault(message, "work one of them out from inputs or dice instead");
    }
    names.broken.push(first.id);
}
