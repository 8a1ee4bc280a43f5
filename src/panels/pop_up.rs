//! The small card that a control opens, for a field or a few choices.

use bevy_egui::egui::{Context, Id, Memory, Popup, PopupCloseBehavior, Response, Ui};

use super::theme;

/// Shows the card that a click on `button` opens. It stays until the player clicks elsewhere or presses Escape.
pub fn show(button: &Response, contents: impl FnOnce(&mut Ui)) {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(4.0).frame(theme::card().stroke((1.0, theme::CONTROL_HOVERED))).show(contents);
}

/// Gives the card's first field the focus, which would otherwise stay with the button that opened it.
pub fn focus_first(field: &Response, opener: &Response) {
    let focused = field.ctx.memory(Memory::focused);
    if focused.is_none_or(|id| id == opener.id) && !field.lost_focus() {
        field.request_focus();
    }
}

/// Closes the card once its field is entered, and lets the keys be shortcuts again.
pub fn finish(ui: &Ui) {
    ui.close();
    ui.data_mut(|data| data.insert_temp(finished_id(), true));
}

/// Whether a card was finished since this was last asked.
pub fn was_finished(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp(finished_id()).unwrap_or(false))
}

fn finished_id() -> Id {
    Id::new("a pop-up was finished")
}
