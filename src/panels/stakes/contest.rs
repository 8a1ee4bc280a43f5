//! A contest on the plate: who has which role, and the button that swaps them.

use bevy_egui::egui::{Align, Button, Label, Layout, Popup, RichText, Ui, vec2};
use pipfall_common::text::title;
use pipfall_rules::{Check, ruleset::Tie};

use super::{ROW, Row, difficulty};
use crate::panels::{draft::Draft, theme, widgets};

pub fn show(row: &mut Row, draft: &mut Draft) {
    let (check, middle) = (&draft.check, row.middle.max_rect());
    if let Some(defence) = check.against.as_deref().filter(|_| check.defender().is_some()).map(title) {
        row.middle.place(middle, Label::new(theme::display(defence, 26.0)));
        let button = difficulty::name_and_sockets(&mut row.left, "Against their", 0);
        Popup::menu(&button).show(|ui| difficulty::menu(ui, draft, None));
    } else if check.sides.len() > 2 {
        row.say(&format!("A contest of {}", check.sides.len()));
    } else {
        let size = vec2(row.left.available_width(), ROW - 6.0);
        row.left.allocate_ui_with_layout(size, Layout::top_down(Align::Max), |ui| roles(ui, check));
        let swap = row.middle.place(middle.shrink2(vec2(18.0, 8.0)), Button::new("Swap"));
        if widgets::named(swap, "Swap the sides").on_hover_text(who_wins_a_tie(check)).clicked() {
            draft.swap_sides();
        }
    }
}

/// Shows a line for each side: "Aggressor: The Duelist".
fn roles(ui: &mut Ui, check: &Check) {
    for (index, side) in check.sides.iter().enumerate() {
        let line = match (check.rules().contest.roles.get(index), side.shown_name()) {
            (Some(role), Some(name)) => format!("{role}: {name}"),
            _ if index > 0 => format!("against {}", check.side_name(index)),
            _ => check.side_name(index),
        };
        ui.add(
            Label::new(RichText::new(line).size(12.0).color(if index == 0 { theme::TEXT } else { theme::QUIET }))
                .truncate(),
        );
    }
}

fn who_wins_a_tie(check: &Check) -> String {
    match check.rules().contest.tie {
        Tie::Stalemate => "A tie is a stalemate".to_owned(),
        Tie::First => format!("A tie goes to {}", check.side_name(0)),
        Tie::Last => format!("A tie goes to {}", check.side_name(1)),
    }
}
