//! The parts of the window that lie round the dice, and how a panel is drawn into one.

use bevy_egui::egui::{Align2, Area, Context, Id, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    /// Who throws.
    Left,
    /// The clocks and the messages, at the foot of a column.
    Foot,
    /// What is at stake.
    Top,
    /// A throw's verdict, between the dice and the bottom.
    Verdict,
    /// What goes into the throw, or the choices after it.
    Bottom,
    Rail,
    Drawers,
}

impl Region {
    pub fn id(self) -> Id {
        Id::new(self)
    }

    /// Draws the region as wide as `room` and as tall as its contents, and gives the rectangle that it took.
    pub fn show(self, context: &Context, room: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
        let corner = if matches!(self, Self::Foot | Self::Verdict | Self::Bottom) {
            Align2::LEFT_BOTTOM
        } else {
            Align2::LEFT_TOP
        };
        let height_before = self.last_height(context);
        let area = Area::new(self.id()).pivot(corner).fixed_pos(corner.pos_in_rect(&room));
        let shown = area.constrain(false).fade_in(false).show(context, |ui| {
            ui.set_width(room.width());
            ui.set_max_height(room.height().max(0.0));
            contents(ui);
        });
        // A region is placed, and its neighbours are too, by the height that it had in the frame before.
        if (shown.response.rect.height() - height_before).abs() > 0.5 {
            context.request_repaint();
        }
        shown.response.rect
    }

    /// The height that the region had when it was last drawn.
    pub fn last_height(self, context: &Context) -> f32 {
        context.memory(|memory| memory.area_rect(self.id())).map_or(0.0, |rect| rect.height())
    }
}
