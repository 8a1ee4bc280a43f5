//! What is at stake in a throw, in words for an onlooker while the dice fly.

use pipfall_common::text::number;

use super::{Resolution, Ruleset, Scope, formula::Expr};

impl Ruleset {
    /// Each placeholder that a ruleset's texts may use, such as `{target}`, with the expression that it stands for.
    pub(super) fn placeholders(&self) -> impl Iterator<Item = (String, Expr)> {
        let inputs = self.inputs.iter().enumerate().map(|(index, input)| (&input.id, Expr::Input(index)));
        let values = self.values.iter().enumerate().map(|(index, value)| (&value.id, Expr::Value(index)));
        inputs.chain(values).map(|(id, expr)| (format!("{{{id}}}"), expr))
    }

    /// Whether every placeholder in `needs` is known before the throw.
    pub(super) fn needs_has_only_known_names(&self) -> bool {
        let known = self.placeholders().filter(|(_, expr)| self.tallies_in(expr) == 0);
        !known.fold(self.needs.clone(), |words, (placeholder, _)| words.replace(&placeholder, "")).contains('{')
    }
}

fn needs(scope: &Scope) -> String {
    scope.fill_in(&scope.rules.needs)
}

impl Resolution {
    /// One line on what the throw needs: "Needs 3 · Challenging", "Ana against Bo", or the game's own `needs`. It is
    /// empty if nothing is at stake.
    pub fn stakes(&self) -> String {
        let (check, rules) = (&self.check, self.check.rules());
        if check.order {
            return "Who goes first?".to_owned();
        }
        if check.is_contest() {
            return match check.sides.len() {
                2 => format!("{} against {}", check.side_name(0), check.side_name(1)),
                sides => format!("A contest of {sides}"),
            };
        }
        match check.effective_dc() {
            Some(dc) => {
                let band = rules.band(dc).map(|band| format!(" · {}", band.name)).unwrap_or_default();
                let next_try =
                    check.sides[0].sheet.as_ref().filter(|_| check.recovers).and_then(|sheet| rules.next_try(sheet));
                let detail = next_try.map_or(band, |next| format!(" · try {} of {}", next.number, next.out_of));
                format!("Needs {}{detail}", number(dc))
            }
            // One line cannot speak for sides that need different things.
            None if self.pools.iter().any(|pool| needs(&pool.scope) != needs(&self.pools[0].scope)) => String::new(),
            None => needs(&self.pools[0].scope),
        }
    }

    /// What a side has put into this throw: "Spending 2 Luck", "Pushed".
    pub fn wagers(&self, side: usize) -> Vec<String> {
        let (own, scope) = (&self.check.sides[side], &self.pools[side].scope);
        let spend = own.rules.spend.as_ref().filter(|rule| own.input(rule.input) > 0).map(|rule| {
            let spending = || format!("Spending {} {}", own.input(rule.input), own.rules.inputs[rule.from].label);
            rule.label.clone().unwrap_or_else(spending)
        });
        let again = own.rules.again.as_ref().filter(|_| scope.rethrows > 0).map(|rule| rule.said.clone());
        spend.into_iter().chain(again).collect()
    }
}
