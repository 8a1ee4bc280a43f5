//! From a formula's text to its syntax tree. Names are not looked up yet.

use std::ops::Range;

use pipfall_common::{ronfile::Fault, text::quoted};

use super::Op;

const DEEPEST_NESTING: usize = 64;

#[derive(Clone, Debug)]
pub struct Syntax {
    pub span: Range<usize>,
    pub form: SyntaxKind,
}

#[derive(Clone, Debug)]
pub enum SyntaxKind {
    Number(i64),
    Name(String),
    Call(String, Vec<Syntax>),
    Negate(Box<Syntax>),
    Not(Box<Syntax>),
    Chain(Box<Syntax>, Vec<(Op, Syntax)>),
    If(Box<[Syntax; 3]>),
}

/// Operators by precedence, loosest first. Longer spellings come first, so that `<=` is not read as `<`.
const LEVELS: [&[(&str, Op)]; 5] = [
    &[("or", Op::Or)],
    &[("and", Op::And)],
    &[
        ("==", Op::Equal),
        ("!=", Op::NotEqual),
        ("≠", Op::NotEqual),
        ("<=", Op::AtMost),
        ("≤", Op::AtMost),
        (">=", Op::AtLeast),
        ("≥", Op::AtLeast),
        ("<", Op::Less),
        (">", Op::Greater),
    ],
    &[("+", Op::Add), ("-", Op::Subtract), ("−", Op::Subtract), ("–", Op::Subtract)],
    &[("*", Op::Multiply), ("×", Op::Multiply), ("/", Op::Divide), ("%", Op::Remainder)],
];
const COMPARISONS: usize = 2;

pub fn parse(text: &str) -> Result<Syntax, Fault> {
    let mut parser = Parser { text, at: 0, depth: 0 };
    let syntax = parser.level(0)?;
    if parser.rest().is_empty() { Ok(syntax) } else { Err(parser.unexpected("an operator, or the end")) }
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|c| !is_name_char(c)).unwrap_or(rest.len())]
    }

    fn take(&mut self, token: &str) -> bool {
        let found =
            if token.starts_with(is_name_char) { self.next_word() == token } else { self.rest().starts_with(token) };
        if found {
            self.at += token.len();
        }
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), Fault> {
        if self.take(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    fn unexpected(&mut self, wanted: &str) -> Fault {
        let rest = self.rest();
        let found = match self.next_word() {
            "" => &rest[..rest.ceil_char_boundary(1)],
            word => word,
        };
        let fix = match found {
            "=" => "compare with `==`".to_owned(),
            "&" => "write `and`".to_owned(),
            "|" => "write `or`".to_owned(),
            "!" => "write `not`".to_owned(),
            "." => "formulas use whole numbers only".to_owned(),
            _ => format!("put {wanted} here"),
        };
        let message = if found.is_empty() {
            "the formula ends too soon".to_owned()
        } else {
            format!("unexpected {}", quoted(found))
        };
        Fault::new(self.at..self.at + found.len(), message, fix)
    }

    fn nested(&mut self, level: usize) -> Result<Syntax, Fault> {
        if self.depth == DEEPEST_NESTING {
            let message = format!("the formula is nested past the limit of {DEEPEST_NESTING} deep");
            return Err(Fault::new(self.at..self.at, message, "move a part of it into a named value"));
        }
        self.depth += 1;
        let syntax = self.level(level);
        self.depth -= 1;
        syntax
    }

    fn level(&mut self, level: usize) -> Result<Syntax, Fault> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let first = self.level(level + 1)?;
        let mut rest = Vec::new();
        while let Some(&(_, op)) = operators.iter().find(|(token, _)| self.take(token)) {
            rest.push((op, self.level(level + 1)?));
        }
        let Some((_, last)) = rest.last() else { return Ok(first) };
        let span = first.span.start..last.span.end;
        if level == COMPARISONS && rest.len() > 1 {
            return Err(Fault::new(span, "comparisons cannot be chained", "write `a < b and b < c`"));
        }
        Ok(Syntax { span, form: SyntaxKind::Chain(Box::new(first), rest) })
    }

    fn operand(&mut self) -> Result<Syntax, Fault> {
        let word = self.next_word();
        let start = self.at;
        let form = if self.take("(") {
            let inner = self.nested(0)?;
            self.expect(")")?;
            inner.form
        } else if self.take("-") || self.take("−") || self.take("–") {
            SyntaxKind::Negate(Box::new(self.nested(LEVELS.len())?))
        } else if self.take("+") {
            self.nested(LEVELS.len())?.form
        } else if self.take("not") {
            SyntaxKind::Not(Box::new(self.nested(COMPARISONS)?))
        } else if self.take("if") {
            let condition = self.nested(0)?;
            self.expect("then")?;
            let then = self.nested(0)?;
            self.expect("else")?;
            SyntaxKind::If(Box::new([condition, then, self.nested(0)?]))
        } else if matches!(word, "" | "and" | "or" | "then" | "else") {
            return Err(self.unexpected("a number or a name"));
        } else {
            self.at += word.len();
            self.word(word, start)?
        };
        let end = self.text[..self.at].trim_end().len();
        Ok(Syntax { span: start..end, form })
    }

    fn word(&mut self, word: &str, start: usize) -> Result<SyntaxKind, Fault> {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let fix = if word.bytes().all(|c| c.is_ascii_digit()) {
                "use a smaller one"
            } else {
                "dice are declared under `dice`, and read with tallies such as `sum()`"
            };
            let refuse = |_| {
                Fault::new(start..self.at, format!("{} is not a number that a formula can hold", quoted(word)), fix)
            };
            return word.parse().map(SyntaxKind::Number).map_err(refuse);
        }
        if !self.take("(") {
            return Ok(SyntaxKind::Name(word.to_owned()));
        }
        let mut arguments = Vec::new();
        while !self.take(")") {
            if !arguments.is_empty() && !self.take(",") {
                return Err(self.unexpected("`,` or `)`"));
            }
            arguments.push(self.nested(0)?);
        }
        Ok(SyntaxKind::Call(word.to_owned(), arguments))
    }
}

impl Syntax {
    /// Collects the names in this formula that could be values. The names of groups and switches are left out.
    pub fn value_names<'a>(&'a self, names: &mut Vec<&'a str>) {
        let parts: Vec<&Self> = match &self.form {
            SyntaxKind::Number(_) => return,
            SyntaxKind::Name(name) => return names.push(name),
            SyntaxKind::Call(function, arguments) => match function.as_str() {
                "count" | "count_first" => arguments.iter().take(1).collect(),
                "min" | "max" | "abs" => arguments.iter().collect(),
                _ => return,
            },
            SyntaxKind::Negate(inner) | SyntaxKind::Not(inner) => vec![inner],
            SyntaxKind::Chain(first, rest) => {
                std::iter::once(&**first).chain(rest.iter().map(|(_, part)| part)).collect()
            }
            SyntaxKind::If(parts) => parts.iter().collect(),
        };
        for part in parts {
            part.value_names(names);
        }
    }
}
