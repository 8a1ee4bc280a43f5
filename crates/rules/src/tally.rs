//! Answers a ruleset's questions about the dice that have landed.

use super::{
    CheckError, Ruleset, Scope, ScoredDie,
    formula::{EqualFaces, Tally, TallyKind},
};

pub fn tally_all(dice: &[ScoredDie], scope: &mut Scope) -> Result<(), CheckError> {
    scope.tallies = scope.rules.tallies.iter().map(|tally| answer(tally, dice, scope)).collect::<Result<_, _>>()?;
    scope.refresh_all();
    Ok(())
}

/// The worth of each die that a `sum` tally adds up.
pub fn worths<'a>(tally: &'a Tally, dice: &'a [ScoredDie], rules: &'a Ruleset) -> impl Iterator<Item = i64> + 'a {
    let seen = dice.iter().filter(|scored| scored.counts() && tally.covers(scored.die.group));
    seen.map(|scored| rules.groups[scored.die.group].worth.of(scored.die.kind, scored.number))
}

fn answer(tally: &Tally, dice: &[ScoredDie], scope: &Scope) -> Result<i64, CheckError> {
    let number = |scored: &ScoredDie| {
        if tally.sees_first_throw() {
            scored.die.in_first_throw.then_some(scored.die.face.into())
        } else {
            scored.counts().then_some(scored.number)
        }
    };
    let mut numbers: Vec<i64> =
        dice.iter().filter(|scored| tally.covers(scored.die.group)).filter_map(number).collect();
    numbers.sort_unstable();
    let sets = numbers.chunk_by(i64::eq).map(|set| EqualFaces { size: set.len() as i64, face: set[0] });
    Ok(match &tally.kind {
        TallyKind::Sum => worths(tally, dice, &scope.rules).sum(),
        TallyKind::Count(condition) | TallyKind::CountFirst(condition) => {
            numbers.iter().map(|&number| scope.counts(condition, number).map(i64::from)).sum::<Result<_, _>>()?
        }
        TallyKind::Highest => numbers.last().copied().unwrap_or(0),
        TallyKind::Lowest => numbers.first().copied().unwrap_or(0),
        TallyKind::Matching(rank) => EqualFaces::ranked(&sets, *rank).size,
        TallyKind::MatchingFace(rank) => EqualFaces::ranked(&sets, *rank).face,
        TallyKind::Run => {
            let runs = numbers.chunk_by(|one, next| next - one <= 1);
            runs.map(|run| run[run.len() - 1] - run[0] + 1).max().unwrap_or(0)
        }
    })
}
