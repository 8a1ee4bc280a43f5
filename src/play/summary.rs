//! A result as plain text, for terminals, chats and screen readers.

use super::{Scored, Source};
use crate::rules::{Check, ScoredDie, SideVerdict};

impl Source {
    /// What a result must say about faces that were not thrown here and now.
    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Thrown | Self::Remote => None,
            Self::Entered => Some("entered"),
            Self::Replayed => Some("replay"),
            Self::Recorded => Some("recorded faces: the motion cannot be replayed"),
        }
    }
}

impl Check {
    /// Its label, or its game's name, or its dice; after the character's name, if there is only one.
    pub fn subject(&self) -> String {
        let notations: Option<Vec<&str>> = self.sides.iter().map(|side| side.rules.notation.as_deref()).collect();
        let game = notations
            .map_or_else(|| self.rules().name.clone(), |sides| sides.join(if self.opposed { " vs " } else { " and " }));
        let subject = self.label.clone().unwrap_or(game);
        match &self.sides[..] {
            [side] => side.shown_name().map_or(subject.clone(), |name| format!("{name} · {subject}")),
            _ => subject,
        }
    }
}

impl Scored {
    /// The subject, and where the faces came from if they were not thrown here and now.
    pub fn caption(&self) -> String {
        let subject = self.verdict.check.subject();
        self.source.remark().map_or(subject.clone(), |remark| format!("{subject} ({remark})"))
    }

    /// For a card, which has the dice beside it.
    pub fn arithmetic_lines(&self) -> Vec<String> {
        (0..self.verdict.sides.len())
            .map(|side| format!("{}{}", self.side_prefix(side), self.arithmetic(side)))
            .collect()
    }

    /// What viewers are told while the player chooses.
    pub fn pending_words(&self) -> String {
        let rules = self.verdict.check.rules();
        match (&rules.spend, &rules.again) {
            (Some(rule), None) => format!("Deciding whether to spend {}…", rules.inputs[rule.from].label),
            (None, _) => "Deciding whether to throw again…".to_owned(),
            _ => "Deciding…".to_owned(),
        }
    }

    fn arithmetic(&self, side: usize) -> String {
        let side = &self.verdict.sides[side];
        let notes = side.flags().map(|flag| flag.name.clone()).chain(side.remarks());
        std::iter::once(side.arithmetic()).chain(notes).collect::<Vec<_>>().join(" · ")
    }

    fn title_line(&self) -> String {
        let remark = self.source.remark().map(|remark| format!(" ({remark})")).unwrap_or_default();
        format!("{}: {}{remark}", self.verdict.check.subject(), self.verdict.headline().title)
    }

    /// "Ana, Success: " before a side's details, where there are several sides.
    fn side_prefix(&self, side: usize) -> String {
        if self.verdict.sides.len() == 1 {
            return String::new();
        }
        let outcome =
            self.verdict.sides[side].outcome().map(|outcome| format!(", {}", outcome.name)).unwrap_or_default();
        format!("{}{outcome}: ", self.verdict.check.side_name(side))
    }

    fn side_line(&self, index: usize) -> String {
        let side = &self.verdict.sides[index];
        let dice = if side.dice.is_empty() { String::new() } else { format!("[{}] ", faces(side)) };
        format!("{}{dice}{}", self.side_prefix(index), self.arithmetic(index))
    }

    pub fn side_lines(&self) -> Vec<String> {
        (0..self.verdict.sides.len()).map(|side| self.side_line(side)).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        let flags = self.verdict.sides.iter().flat_map(SideVerdict::flags).map(|flag| flag.means.clone());
        let meanings = std::iter::once(self.verdict.headline().means).chain(flags).filter(|means| !means.is_empty());
        let details = self.side_lines().into_iter().chain(meanings);
        std::iter::once(self.title_line()).chain(details.map(|line| format!("  {line}"))).collect()
    }

    pub fn line(&self) -> String {
        format!("{} — {}", self.title_line(), self.side_lines().join("; "))
    }
}

/// In the order thrown, with the dice that do not count in brackets.
fn faces(side: &SideVerdict) -> String {
    let show = |scored: &ScoredDie| {
        let face = match side.scope.rules.groups[scored.die.group].symbol(scored.die.face) {
            Some("") => "0".to_owned(),
            Some(symbol) => symbol.to_owned(),
            None => scored.die.face.to_string(),
        };
        if scored.kept { face } else { format!("({face})") }
    };
    side.dice.iter().map(show).collect::<Vec<_>>().join(" ")
}
