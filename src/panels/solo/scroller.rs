//! Scrolls through entries of any height, however many there are. Only those in view are ever laid out.
//!
//! The scroll position is kept as an entry, and not as a distance, since the heights of unseen entries are unknown.

use std::collections::HashMap;

use bevy_egui::egui::{Key, Rect, Sense, Ui, UiBuilder, vec2};

use crate::panels::theme;

const GUESSED_HEIGHT: f32 = 48.0;
const MOST_HEIGHTS_KEPT: usize = 2000;
const BAR_WIDTH: f32 = 6.0;

#[derive(Default)]
pub struct Scroller {
    /// The id of the lowest entry in view. `None` at the end, where it follows new entries.
    lowest: Option<i64>,
    /// That entry's place among the ids, which are newest first.
    place: usize,
    /// How far that entry reaches below the view.
    below: f32,
    heights: HashMap<i64, f32>,
}

impl Scroller {
    pub fn go_to_the_end(&mut self) {
        self.lowest = None;
    }

    /// Fills the rest of `ui`. `entry` says whether it could show the entry with that id yet.
    pub fn show(&mut self, ui: &mut Ui, ids: &[i64], mut entry: impl FnMut(&mut Ui, i64) -> bool) {
        let (whole, _) = ui.allocate_exact_size(ui.available_size().max(vec2(40.0, 1.0)), Sense::hover());
        if ids.is_empty() {
            return;
        }
        let (view, bar) = whole.split_left_right_at_x(whole.right() - BAR_WIDTH - 4.0);
        self.find_its_place(ids);
        self.scroll_by(wanted_distance(ui, whole), ids);
        self.bar(ui, bar, ids);
        // Above the oldest entry there is nothing to show.
        self.scroll_by(self.reach(ids, view.height()).1.min(0.0), ids);
        let (highest, above) = self.reach(ids, view.height());
        self.lowest = Some(ids[self.place]).filter(|_| self.place > 0 || self.below > 0.0);

        let mut top = view.top() - above.max(0.0);
        for &id in ids[self.place..=highest].iter().rev() {
            let room = Rect::from_x_y_ranges(view.x_range(), top..=top + self.height(id));
            let mut inside = ui.new_child(UiBuilder::new().id_salt(id).max_rect(room));
            inside.shrink_clip_rect(view);
            if entry(&mut inside, id)
                && self
                    .heights
                    .insert(id, inside.min_rect().height())
                    .is_none_or(|known| (known - self.height(id)).abs() > 0.5)
            {
                ui.ctx().request_repaint();
            }
            top += self.height(id);
        }
        if self.heights.len() > MOST_HEIGHTS_KEPT {
            self.heights.retain(|id, _| ids[self.place..=highest].contains(id));
        }
    }

    fn height(&self, id: i64) -> f32 {
        self.heights.get(&id).map_or(GUESSED_HEIGHT, |height| height.max(4.0))
    }

    fn find_its_place(&mut self, ids: &[i64]) {
        let place = |lowest: i64| {
            if ids.get(self.place) == Some(&lowest) {
                Some(self.place)
            } else {
                ids.iter().position(|&id| id == lowest)
            }
        };
        (self.place, self.below) = self.lowest.and_then(place).map_or((0, 0.0), |place| (place, self.below));
    }

    /// A positive distance scrolls toward the older entries.
    fn scroll_by(&mut self, distance: f32, ids: &[i64]) {
        self.below += distance;
        while self.place + 1 < ids.len() && self.below > self.height(ids[self.place]) {
            self.below -= self.height(ids[self.place]);
            self.place += 1;
        }
        while self.place > 0 && self.below < 0.0 {
            self.place -= 1;
            self.below += self.height(ids[self.place]);
        }
        self.below = self.below.max(0.0);
    }

    /// The place of the highest entry in view, and how far it reaches above the view.
    fn reach(&self, ids: &[i64], view_height: f32) -> (usize, f32) {
        let (mut highest, mut above) = (self.place, self.height(ids[self.place]) - self.below - view_height);
        while above < 0.0 && highest + 1 < ids.len() {
            highest += 1;
            above += self.height(ids[highest]);
        }
        (highest, above)
    }

    /// Draws the scroll bar, whose thumb is placed by the number of entries and not by their heights.
    fn bar(&mut self, ui: &mut Ui, track: Rect, ids: &[i64]) {
        let (highest, above) = self.reach(ids, track.height());
        let out_of_view = ids.len() - (highest + 1 - self.place);
        if out_of_view == 0 && above <= 0.0 && self.below <= 0.0 {
            return;
        }
        let length = (track.height() * (1.0 - out_of_view as f32 / ids.len() as f32))
            .clamp(28.0_f32.min(track.height()), track.height());
        let travel = (track.height() - length).max(1.0);
        let response = ui.interact(track, ui.id().with("scroll bar"), Sense::DRAG);
        let mut share = self.place as f32 / out_of_view.max(1) as f32;
        if let Some(pointer) = response.interact_pointer_pos() {
            share = ((track.bottom() - length / 2.0 - pointer.y) / travel).clamp(0.0, 1.0);
            let place = if share < 1.0 { (share * out_of_view as f32).round() as usize } else { ids.len() - 1 };
            (self.place, self.below) = (place.min(ids.len() - 1), 0.0);
        }
        let bottom = track.bottom() - share * travel;
        let thumb = Rect::from_x_y_ranges(track.right() - BAR_WIDTH..=track.right(), bottom - length..=bottom);
        ui.painter().rect_filled(
            thumb,
            3,
            if response.hovered() || response.dragged() { theme::QUIET } else { theme::CONTROL_HOVERED },
        );
    }
}

/// How far the player wants to scroll: by the wheel over the view, or by the page keys from anywhere.
fn wanted_distance(ui: &Ui, view: Rect) -> f32 {
    let is_pointed_at = ui.rect_contains_pointer(view);
    ui.input_mut(|input| {
        let pages = input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32;
        let wheel = if is_pointed_at { std::mem::take(&mut input.smooth_scroll_delta.y) } else { 0.0 };
        wheel + pages * view.height() * 0.9
    })
}
