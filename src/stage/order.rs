//! The turn order, across the top of the stage.

use bevy_egui::egui::{Align2, FontId, Painter, Rect, Sense, StrokeKind, pos2, vec2};
use pipfall_common::text::number;
use pipfall_referee::view::{Member, OrderView};

use super::{
    floor_plan::{FloorPlan, MARGIN, ORDER_HEIGHT},
    panel::{ORDER, PanelPainter},
};
use crate::panels::{reveal::brush::Words, theme, widgets};

const ROUND_WIDTH: f32 = 44.0;
const MORE_WIDTH: f32 = 30.0;
const NARROWEST_TILE: f32 = 88.0;
const WIDEST_TILE: f32 = 128.0;
/// For a side that has no sheet.
const NO_COLOUR: [u8; 3] = [0x80; 3];

/// An order that does not fit is shown from whoever has the turn.
pub fn show(panel: &PanelPainter<'_>, order: &OrderView, plan: FloorPlan) {
    let (count, room) = (order.members.len(), plan.main.width() - 2.0 * MARGIN - 20.0 - ROUND_WIDTH);
    let fits = room / count as f32 >= NARROWEST_TILE;
    let (first, shown) = if fits { (0, count) } else { (order.turn, ((room - MORE_WIDTH) / NARROWEST_TILE) as usize) };
    let (tile, more) = if fits { (WIDEST_TILE.min(room / count as f32), 0.0) } else { (NARROWEST_TILE, MORE_WIDTH) };
    panel.show(ORDER, Align2::CENTER_TOP, pos2(plan.main.center().x, MARGIN), |ui| {
        let size = vec2(ROUND_WIDTH + tile * shown as f32 + more, ORDER_HEIGHT - 16.0);
        let (rect, painter) = (ui.allocate_exact_size(size, Sense::hover()).0, ui.painter());
        let middle = rect.left() + ROUND_WIDTH / 2.0 - 3.0;
        painter.text(
            pos2(middle, rect.top() - 1.0),
            Align2::CENTER_TOP,
            "Round",
            FontId::proportional(11.0),
            theme::QUIET,
        );
        let font = theme::display_font(24.0);
        painter.text(pos2(middle, rect.bottom() + 4.0), Align2::CENTER_BOTTOM, order.round, font, theme::ACCENT);
        for (slot, place) in (first..first + shown).map(|place| place % count).enumerate() {
            let corner = rect.min + vec2(ROUND_WIDTH + tile * slot as f32, 0.0);
            let own = Rect::from_min_size(corner, vec2(tile - 2.0, rect.height())).expand2(vec2(0.0, 3.0));
            if place == order.turn {
                painter.rect(own, 6, theme::CONTROL, (1.5, theme::ACCENT), StrokeKind::Inside);
            }
            paint_member(panel, painter, own, &order.members[place]);
        }
        if !fits {
            let more = format!("+{}", count - shown);
            painter.text(rect.right_center(), Align2::RIGHT_CENTER, more, FontId::proportional(14.0), theme::QUIET);
        }
    });
}

fn paint_member(panel: &PanelPainter<'_>, painter: &Painter, tile: Rect, member: &Member) {
    let colour = panel.looks.lasting_colour(&member.appearance).unwrap_or(NO_COLOUR);
    let avatar = panel.avatar(&member.name, colour, member.appearance.portrait.as_deref());
    avatar.diameter(27.0).down(member.is_down).paint(painter, tile.left_center() + vec2(17.0, 0.0));

    let room = tile.with_min_x(tile.left() + 34.0).with_max_x(tile.right() - 5.0);
    let write = |text: &str, font: FontId, y: f32, colour| {
        let words = Words::within(painter, text, font, room.width() / 0.7);
        let scale = (room.width() / words.width()).min(1.0);
        words.paint(painter, pos2(room.left() + words.width() * scale / 2.0, y), scale, colour);
    };
    // A health that has no maximum has no bar, and is said with the conditions.
    let bar = member.meters.first().and_then(|health| Some((health.value - health.min, health.max? - health.min)));
    let bare = member.meters.iter().filter(|health| health.max.is_none()).map(|health| number(health.value));
    let remarks = bare.chain(member.conditions.iter().cloned()).collect::<Vec<_>>().join(", ");
    let height = 15.0 + if bar.is_some() { 7.0 } else { 0.0 } + if remarks.is_empty() { 0.0 } else { 11.0 };
    let top = room.center().y - height / 2.0;
    write(&member.name, theme::display_font(15.0), top + 7.0, if member.is_down { theme::QUIET } else { theme::TEXT });
    if let Some((filled, size)) = bar {
        let rect = Rect::from_x_y_ranges(room.x_range(), top + 16.5..=top + 20.5);
        widgets::paint_meter(painter, rect, filled as f32 / size.max(1) as f32, theme::HEALTH);
    }
    if !remarks.is_empty() {
        write(&remarks, theme::bold_font(10.0), top + height - 5.0, theme::WARNING);
    }
}
