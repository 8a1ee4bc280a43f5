//! The rail's button for a new clock, and its pop-up.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::Ui;
use pipfall_referee::{
    EditAnswer, Link, Stored,
    store::{ClockEdit, Edit},
};
use pipfall_rules::ProgressClock;

use crate::panels::{job::answered, rail, rail::Icon, widgets};

const USUAL_SIZE: i64 = 6;

#[derive(Default)]
pub struct NewClock {
    name: String,
    size: Option<i64>,
    boxes: bool,
    answer: Option<EditAnswer>,
    error: Option<String>,
}

pub fn button(InMut(ui): InMut<Ui>, link: Res<Link>, stored: Res<Stored>, mut new: Local<NewClock>) {
    let button = rail::button(ui, Icon::Clock, "Clock", false).on_hover_text("Start a countdown, a long task or a vow");
    rail::pop_up(&button, |ui| new.form(ui, &link, &stored));
}

impl NewClock {
    fn form(&mut self, ui: &mut Ui, link: &Link, stored: &Stored) {
        ui.set_width(240.0);
        let field = widgets::text_field(ui, "Clock's name", &mut self.name, "What does it count?", f32::INFINITY);
        widgets::focus_unless_taken(&field);
        let size = *self.size.get_or_insert(USUAL_SIZE);
        widgets::row(ui, "Size", "", |ui| {
            widgets::stepper(ui, "the clock's size", &mut self.size, ProgressClock::SIZES, false)
        });
        widgets::row(ui, "Drawn as", "", |ui| {
            ui.selectable_value(&mut self.boxes, true, "Boxes");
            ui.selectable_value(&mut self.boxes, false, "A pie");
        });
        let words = if ProgressClock::find(&stored.clocks, &self.name).is_ok() {
            "Resize the clock"
        } else {
            "Start the clock"
        };
        if ui.add_sized([ui.available_width(), 30.0], widgets::primary(words)).clicked() || widgets::submitted(&field) {
            self.answer =
                Some(link.ask(Edit::Clock(ClockEdit::Set { name: self.name.clone(), size, boxes: Some(self.boxes) })));
        }
        match answered(&mut self.answer) {
            Some(Ok(_)) => {
                (self.name, self.error) = (String::new(), None);
                ui.close();
            }
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
        self.error.iter().for_each(|error| widgets::error(ui, error));
    }
}
