//! Divides the window among the regions, and leaves the rest to the dice.

use bevy_egui::egui::{Rect, vec2};

const MARGIN: f32 = 8.0;
/// The space between two regions.
pub const SPACE: f32 = 6.0;
const RAIL_WIDTH: f32 = 56.0;
const WIDEST_TOP: f32 = 620.0;
const WIDEST_BOTTOM: f32 = 880.0;
/// The chips, the rack and Throw need this much. They reach under the side columns to get it.
const NARROWEST_BOTTOM: f32 = 740.0;
/// The dice keep at least this far from the window's top and bottom, so that small changes do not move the camera.
const LEAST_TOP: f32 = 84.0;
const LEAST_BOTTOM: f32 = 84.0;
/// A verdict that needs more than this share of the window's height scrolls.
const VERDICT_SHARE: f32 = 0.32;
/// A second drawer lies beside the first if that leaves the dice this much, and under it otherwise.
const ROOMY_TRAY: f32 = 800.0;

/// What the plan must find room for.
pub struct Needs {
    pub is_compact: bool,
    /// An adventure has a wider left column, for its story, and needs little at the bottom.
    pub is_in_a_run: bool,
    pub drawers: usize,
    pub bottom_height: f32,
}

/// The room that each region may use.
pub struct FloorPlan {
    /// `None` in a compact window while a drawer is open, since the two would leave no room for the dice.
    pub left: Option<Rect>,
    pub top: Rect,
    pub verdict: Rect,
    pub bottom: Rect,
    pub rail: Rect,
    /// One column for all the open drawers, or one for each. It has no width while none is open.
    pub drawers: Rect,
    pub drawers_are_abreast: bool,
    /// All that lies between the side columns.
    centre: Rect,
}

impl FloorPlan {
    pub fn new(window: Rect, needs: &Needs) -> Self {
        let (left_width, drawer_width) = match window.width() {
            _ if needs.is_compact => (224.0, 312.0),
            ..1600.0 => (248.0, 312.0),
            _ => (288.0, 360.0),
        };
        let story_width = (window.width() * 0.3).clamp(300.0, 460.0).round();
        let has_room_for_story = needs.drawers == 0 || window.width() >= 1600.0;
        let left_width = match (needs.is_in_a_run, has_room_for_story) {
            (true, true) => story_width,
            (true, false) => 300.0,
            (false, _) => left_width,
        };
        let window = window.shrink(MARGIN);
        let rail = window.with_min_x(window.right() - RAIL_WIDTH);
        let left = (!needs.is_compact || needs.drawers == 0).then(|| window.with_max_x(window.left() + left_width));
        let between = window.with_min_x(left.map_or(window.left(), |left| left.right() + SPACE));
        let between = between.with_max_x(rail.left() - SPACE);

        let drawers_are_abreast = needs.drawers > 1 && between.width() - 2.0 * (drawer_width + SPACE) >= ROOMY_TRAY;
        let columns = if drawers_are_abreast { needs.drawers } else { needs.drawers.min(1) };
        let centre = between.with_max_x(between.right() - columns as f32 * (drawer_width + SPACE));
        let drawers = between.with_min_x((centre.right() + SPACE).min(between.right()));

        let is_wide_enough = |room: &Rect| needs.is_in_a_run || room.width() >= NARROWEST_BOTTOM;
        let bottom = [centre, centre.with_min_x(window.left())].into_iter().find(is_wide_enough).unwrap_or(window);
        let bottom = narrowed(bottom, WIDEST_BOTTOM).with_min_y(window.center().y);
        let bottom_starts = window.bottom() - needs.bottom_height - SPACE;
        let above_the_bottom = |column: Rect| {
            let is_over_it = column.x_range().intersects(bottom.x_range());
            column.with_max_y(window.bottom() - if is_over_it { needs.bottom_height + SPACE } else { 0.0 })
        };
        Self {
            left: left.map(above_the_bottom),
            top: narrowed(centre, WIDEST_TOP).with_max_y(window.center().y),
            verdict: Rect::from_x_y_ranges(
                narrowed(centre, WIDEST_BOTTOM).x_range(),
                bottom_starts - window.height() * VERDICT_SHARE..=bottom_starts,
            ),
            bottom,
            rail: above_the_bottom(rail),
            drawers: above_the_bottom(drawers),
            drawers_are_abreast,
            centre,
        }
    }

    /// What is left for the dice, once the top and the bottom have taken these heights.
    pub fn for_the_dice(&self, top_height: f32, bottom_height: f32) -> Rect {
        let top = self.centre.top() + top_height.max(LEAST_TOP);
        self.centre.with_min_y(top).with_max_y(self.centre.bottom() - bottom_height.max(LEAST_BOTTOM))
    }
}

fn narrowed(rect: Rect, widest: f32) -> Rect {
    rect.shrink2(vec2(((rect.width() - widest).max(0.0) / 2.0).floor(), 0.0))
}
