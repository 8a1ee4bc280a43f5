//! Compiles a parsed formula: looks up its names, checks its types, and refuses anything that will not yet be known
//! when the formula is evaluated.

use pipfall_common::{
    ronfile::Fault,
    text::{quoted, suggestion},
};

use super::{
    formula::{Dependencies, Expr, Formula, FormulaType, MOST_TALLIES, Op, Syntax, SyntaxKind, Tally, TallyKind},
    ruleset::{HouseRule, Input, InputKind, NamedValue},
};

const FUNCTIONS: [&str; 13] = [
    "min",
    "max",
    "abs",
    "given",
    "on",
    "sum",
    "count",
    "count_first",
    "highest",
    "lowest",
    "matching",
    "matching_face",
    "run",
];

/// Words that cannot name an input or a value.
pub const RESERVED: [&str; 14] =
    ["if", "then", "else", "and", "or", "not", "true", "false", "dc", "total", "margin", "face", "rethrows", "lead"];

/// When a formula is evaluated, which decides what it may see.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// Before the throw: inputs only.
    Setup,
    /// Before the throw, once for each `face`.
    EachFace,
    /// While deciding which dice to keep: the first throw too.
    Keep,
    Scored,
    /// After scoring, once for each die's `face`.
    EachDie,
    /// After all sides are scored: `lead` only.
    Contest,
}

/// What the formulas of one ruleset can name.
#[derive(Default)]
pub struct FormulaNames {
    pub inputs: Vec<Input>,
    pub groups: Vec<String>,
    pub house_rules: Vec<HouseRule>,
    pub values: Vec<NamedValue>,
    pub tallies: Vec<Tally>,
    /// The ids of values that failed to compile. A formula that uses one fails silently, so that each fault is reported
    /// once.
    pub broken: Vec<String>,
    /// The id of every value in the file, compiled yet or not, for suggesting fixes to misspellings.
    pub declared: Vec<String>,
    pub has_dc: bool,
}

impl FormulaNames {
    /// Compiles one formula. It can fail with no faults, if its only trouble is that it uses a broken value.
    pub fn compile(
        &mut self,
        text: &str,
        syntax: &Syntax,
        timing: Timing,
        wanted: Option<FormulaType>,
    ) -> Result<Formula, Vec<Fault>> {
        let mut compiler = Compiler { names: self, timing, uses: Dependencies::default(), faults: Vec::new() };
        let compiled = match wanted {
            Some(kind) => compiler.typed(syntax, kind).map(|expr| (expr, kind)),
            None => compiler.any(syntax),
        };
        let (expr, kind) = compiled.ok_or(compiler.faults)?;
        Ok(Formula { text: text.to_owned(), expr, formula_type: kind, uses: compiler.uses })
    }
}

struct Compiler<'a> {
    names: &'a mut FormulaNames,
    timing: Timing,
    uses: Dependencies,
    faults: Vec<Fault>,
}

impl Compiler<'_> {
    fn fault<T>(&mut self, at: &Syntax, message: impl Into<String>, fix: impl Into<String>) -> Option<T> {
        self.faults.push(Fault::new(at.span.clone(), message, fix));
        None
    }

    fn typed(&mut self, syntax: &Syntax, wanted: FormulaType) -> Option<Expr> {
        match (self.any(syntax)?, wanted) {
            ((expr, kind), _) if kind == wanted => Some(expr),
            (_, FormulaType::Number) => {
                self.fault(syntax, "expected a number, found a condition", "write `if … then 1 else 0`")
            }
            (_, FormulaType::Condition) => {
                self.fault(syntax, "expected a condition, found a number", "compare it, as in `… > 0`")
            }
        }
    }

    fn any(&mut self, syntax: &Syntax) -> Option<(Expr, FormulaType)> {
        /// Compiling stops here, since suggesting a fix is slow and a report shows no more faults than this.
        const MOST_FAULTS: usize = 30;
        if self.faults.len() >= MOST_FAULTS {
            return None;
        }
        Some(match &syntax.form {
            SyntaxKind::Number(number) => (Expr::Constant(*number), FormulaType::Number),
            SyntaxKind::Name(name) => self.name(syntax, name)?,
            SyntaxKind::Call(function, arguments) => self.call(syntax, function, arguments)?,
            SyntaxKind::Negate(inner) => {
                (Expr::Negate(Box::new(self.typed(inner, FormulaType::Number)?)), FormulaType::Number)
            }
            SyntaxKind::Not(inner) => {
                (Expr::Not(Box::new(self.typed(inner, FormulaType::Condition)?)), FormulaType::Condition)
            }
            SyntaxKind::Chain(first, rest) => {
                let (operands, result) = match rest.first()?.0 {
                    Op::Or | Op::And => (FormulaType::Condition, FormulaType::Condition),
                    Op::Equal | Op::NotEqual | Op::Less | Op::AtMost | Op::Greater | Op::AtLeast => {
                        (FormulaType::Number, FormulaType::Condition)
                    }
                    _ => (FormulaType::Number, FormulaType::Number),
                };
                (self.chain(first, rest.iter().map(|(op, part)| (*op, part)), operands)?, result)
            }
            SyntaxKind::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let condition = self.typed(condition, FormulaType::Condition);
                let Some((then, kind)) = self.any(then) else {
                    self.any(otherwise);
                    return None;
                };
                let otherwise = self.typed(otherwise, kind)?;
                (Expr::If(Box::new([condition?, then, otherwise])), kind)
            }
        })
    }

    fn chain<'s>(
        &mut self,
        first: &Syntax,
        rest: impl Iterator<Item = (Op, &'s Syntax)>,
        operands: FormulaType,
    ) -> Option<Expr> {
        // Every operand is compiled before any failure counts, so that each fault is reported.
        let first = self.typed(first, operands);
        let rest: Vec<_> = rest.map(|(op, part)| Some((op, self.typed(part, operands)?))).collect();
        Some(Expr::Chain(Box::new(first?), rest.into_iter().collect::<Option<_>>()?))
    }

    /// Records that the formula depends on `what`, or reports a fault if that is not known when the formula is
    /// evaluated.
    fn depend(&mut self, at: &Syntax, what: &str, uses: Dependencies) -> Option<()> {
        match self.timing {
            Timing::Contest => self.fault(
                at,
                format!("a contest's outcome cannot use `{what}`"),
                "use `lead`: the winner's total less the runner-up's",
            ),
            Timing::Setup | Timing::EachFace if uses.on_the_throw() => self.fault(
                at,
                format!("`{what}` depends on the throw, and this is worked out before it"),
                "use inputs, and values made from inputs",
            ),
            Timing::Keep if uses.kept_dice => self.fault(
                at,
                format!("`{what}` depends on which dice are kept, and this decides that"),
                "ask about the first throw with `count_first(…)`",
            ),
            _ => {
                self.uses = self.uses | uses;
                Some(())
            }
        }
    }

    fn name(&mut self, at: &Syntax, name: &str) -> Option<(Expr, FormulaType)> {
        let nothing = Dependencies::default();
        let number = |expr| Some((expr, FormulaType::Number));
        match name {
            "true" | "false" => return Some((Expr::Constant((name == "true").into()), FormulaType::Condition)),
            "face" if matches!(self.timing, Timing::EachFace | Timing::EachDie) => return number(Expr::Face),
            "face" => {
                return self.fault(at, "`face` has no meaning here", "use it inside a tally, as in `count(face >= 5)`");
            }
            "lead" if self.timing == Timing::Contest => return number(Expr::Lead),
            "lead" => return self.fault(at, "`lead` has no meaning here", "only a contest's outcomes can use it"),
            "dc" | "margin" if !self.names.has_dc => {
                return self.fault(
                    at,
                    format!("`{name}` needs a DC, and this game has none"),
                    "add the field `dc: ()` to the file",
                );
            }
            "dc" => return self.depend(at, name, Dependencies { dc: true, ..nothing }).and(number(Expr::Dc)),
            "rethrows" => {
                return self.depend(at, name, Dependencies { rethrows: true, ..nothing }).and(number(Expr::Rethrows));
            }
            _ => {}
        }
        if let Some(house_rule) = self.names.house_rules.iter().find(|house_rule| house_rule.id == name) {
            let kind = if house_rule.range.is_some() { FormulaType::Number } else { FormulaType::Condition };
            return Some((Expr::Constant(house_rule.value), kind));
        }
        if let Some(index) = self.names.values.iter().position(|value| value.id == name) {
            let Formula { formula_type: kind, uses, .. } = self.names.values[index].formula;
            self.depend(at, name, uses | Dependencies { values: 1 << index, ..nothing })?;
            return Some((Expr::Value(index), kind));
        }
        if self.names.broken.iter().any(|broken| broken == name) {
            return None;
        }
        match self.names.inputs.iter().position(|input| input.id == name) {
            Some(index) if self.names.inputs[index].kind == InputKind::Switch => {
                self.fault(at, format!("`{name}` is a switch"), format!("write `on({name})`"))
            }
            Some(index) => {
                self.depend(at, name, Dependencies { inputs: 1 << index, ..nothing }).and(number(Expr::Input(index)))
            }
            None if FUNCTIONS.contains(&name) => {
                self.fault(at, format!("`{name}` needs brackets"), format!("write `{name}(…)`"))
            }
            None => {
                let inputs = self.names.inputs.iter().map(|input| input.id.as_str());
                let fix = suggestion(
                    name,
                    inputs
                        .chain(self.names.declared.iter().map(String::as_str))
                        .chain(["dc", "face", "rethrows", "lead"]),
                );
                self.fault(at, format!("unknown name {}", quoted(name)), fix)
            }
        }
    }

    fn call(&mut self, at: &Syntax, function: &str, arguments: &[Syntax]) -> Option<(Expr, FormulaType)> {
        let expr = match (function, arguments) {
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let op = if function == "min" { Op::Min } else { Op::Max };
                self.chain(first, rest.iter().map(|part| (op, part)), FormulaType::Number)?
            }
            ("abs", [inner]) => Expr::Abs(Box::new(self.typed(inner, FormulaType::Number)?)),
            ("given" | "on", [input @ Syntax { form: SyntaxKind::Name(name), .. }]) => {
                return Some((self.input_state(input, function, name)?, FormulaType::Condition));
            }
            ("sum", groups) => self.tally(at, function, Some(TallyKind::Sum), groups)?,
            ("highest", groups) => self.tally(at, function, Some(TallyKind::Highest), groups)?,
            ("lowest", groups) => self.tally(at, function, Some(TallyKind::Lowest), groups)?,
            ("run", groups) => self.tally(at, function, Some(TallyKind::Run), groups)?,
            ("matching" | "matching_face", [Syntax { form: SyntaxKind::Number(rank @ 1..=100), .. }, groups @ ..]) => {
                let kind = if function == "matching" { TallyKind::Matching } else { TallyKind::MatchingFace };
                self.tally(at, function, Some(kind(*rank as usize - 1)), groups)?
            }
            ("count" | "count_first", [condition, groups @ ..]) => {
                let timing = std::mem::replace(&mut self.timing, Timing::EachFace);
                let condition = self.typed(condition, FormulaType::Condition);
                self.timing = timing;
                self.tally(
                    at,
                    function,
                    condition.map(if function == "count" { TallyKind::Count } else { TallyKind::CountFirst }),
                    groups,
                )?
            }
            _ => {
                let usage = match function {
                    "min" | "max" => "a, b",
                    "abs" => "a",
                    "given" => "optional_input",
                    "on" => "switch",
                    "matching" | "matching_face" => "1",
                    "count" | "count_first" => "face >= 5",
                    _ => {
                        return self.fault(
                            at,
                            format!("unknown function {}", quoted(function)),
                            suggestion(function, FUNCTIONS),
                        );
                    }
                };
                return self.fault(
                    at,
                    format!("`{function}` cannot take these arguments"),
                    format!("write it like `{function}({usage})`"),
                );
            }
        };
        Some((expr, FormulaType::Number))
    }

    fn input_state(&mut self, at: &Syntax, function: &str, name: &str) -> Option<Expr> {
        if (function, name) == ("given", "dc") {
            return self.depend(at, name, Dependencies::default()).and(Some(Expr::HasDc));
        }
        let (kind, called) =
            if function == "on" { (InputKind::Switch, "a switch") } else { (InputKind::Optional, "an optional input") };
        let Some(index) = self.names.inputs.iter().position(|input| input.kind == kind && input.id == name) else {
            let fix = suggestion(
                name,
                self.names.inputs.iter().filter(|input| input.kind == kind).map(|input| input.id.as_str()),
            );
            return self.fault(at, format!("{} is not {called}", quoted(name)), fix);
        };
        self.depend(at, name, Dependencies { inputs: 1 << index, ..Dependencies::default() })?;
        Some(if kind == InputKind::Switch { Expr::Input(index) } else { Expr::Given(index) })
    }

    fn tally(&mut self, at: &Syntax, function: &str, kind: Option<TallyKind>, named: &[Syntax]) -> Option<Expr> {
        let mut groups = if named.is_empty() { u128::MAX } else { 0 };
        for group in named {
            let SyntaxKind::Name(name) = &group.form else {
                return self.fault(group, "expected the id of a group of dice", "leave it out to mean all the dice");
            };
            let Some(index) = self.names.groups.iter().position(|id| id == name) else {
                let fix = suggestion(name, self.names.groups.iter().map(String::as_str));
                return self.fault(group, format!("unknown group of dice {}", quoted(name)), fix);
            };
            groups |= 1 << index;
        }
        let tally = Tally { kind: kind?, groups };
        let index = self.names.tallies.iter().position(|known| *known == tally).unwrap_or(self.names.tallies.len());
        if index == MOST_TALLIES {
            return self.fault(
                at,
                format!("the file is past the limit of {MOST_TALLIES} different tallies"),
                "use fewer",
            );
        }
        self.depend(
            at,
            function,
            Dependencies { tallies: 1 << index, kept_dice: !tally.sees_first_throw(), ..Dependencies::default() },
        )?;
        if index == self.names.tallies.len() {
            self.names.tallies.push(tally);
        }
        Some(Expr::Tally(index))
    }
}
