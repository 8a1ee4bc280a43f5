//! Hints that teach the hand and the coins. Each lies beside what it is about, and is gone for good after one throw.

use bevy::prelude::{InMut, Local, Res, ResMut, Vec3};
use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Shape, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::{games::GameChooser, theme, widgets};
use crate::{
    scene::{PileKind, Scene},
    settings::Settings,
};

/// How far a hint keeps from the middle of a die or a coin, in dice's widths.
const CLEARANCE: f32 = 0.9;
const POINTER_LENGTH: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    Hand,
    Coins,
}

impl Hint {
    /// The name by which the settings remember that it has been seen.
    fn name(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Coins => "coins",
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Hand => "Press and hold the dice, shake them, and let go",
            Self::Coins => "Click a coin to spend it on this throw",
        }
    }

    /// Where the things that it is about lie. There are none unless the dice are waiting to be thrown.
    fn subjects(self, scene: &Scene) -> Vec<Vec3> {
        match self {
            _ if !scene.is_waiting || scene.dice_move || scene.dice.is_empty() => Vec::new(),
            Self::Hand => scene.dice.iter().map(|die| die.pose.position).collect(),
            Self::Coins => {
                let coins = scene.piles.iter().find(|pile| pile.kind == PileKind::Coins);
                coins.map(|pile| pile.places.clone()).unwrap_or_default()
            }
        }
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (scene, chooser): (Res<Scene>, Res<GameChooser>),
    mut settings: ResMut<Settings>,
    mut on_show: Local<Option<Hint>>,
) {
    if let Some(seen) = on_show.take_if(|_| !scene.is_waiting) {
        settings.hints_seen.push(seen.name().to_owned());
    }
    let is_new = |hint: &Hint| !settings.hints_seen.iter().any(|name| name == hint.name());
    let mut hints = [Hint::Hand, Hint::Coins].into_iter().filter(is_new);
    let Some(hint) = hints.find(|hint| !chooser.is_open() && !hint.subjects(&scene).is_empty()) else { return };
    if paint(ui, &scene, hint) {
        *on_show = Some(hint);
    }
}

/// Paints a hint under its subject, or else over it. Says whether either place was in view and clear of the dice.
fn paint(ui: &Ui, scene: &Scene, hint: Hint) -> bool {
    let zoom = ui.ctx().zoom_factor();
    let in_points = |pixel: bevy::math::Vec2| pos2(pixel.x, pixel.y) / zoom;
    let around = |place: Vec3| {
        let reach = CLEARANCE * scene.viewpoint.scale_at(place) / zoom;
        Rect::from_pos(in_points(scene.viewpoint.project(place))).expand(reach)
    };
    let subject = hint.subjects(scene).into_iter().map(around).fold(Rect::NOTHING, Rect::union);
    let free = Rect::from_min_max(in_points(scene.viewpoint.viewport.min), in_points(scene.viewpoint.viewport.max));
    let words = ui.painter().layout_no_wrap(hint.words().to_owned(), theme::bold_font(13.0), theme::ON_ACCENT);

    let size = words.size() + vec2(24.0, 12.0);
    let bubble_at = |(tip, downward): (Pos2, f32)| {
        let middle = tip + vec2(0.0, downward * (POINTER_LENGTH + size.y / 2.0));
        let inside = middle.x.min(free.right() - size.x / 2.0).max(free.left() + size.x / 2.0);
        (tip, downward, Rect::from_center_size(pos2(inside, middle.y), size))
    };
    let is_clear = |bubble: Rect| {
        free.expand(0.5).contains_rect(bubble)
            && scene.dice.iter().all(|die| !around(die.pose.position).intersects(bubble))
    };
    let places = [(subject.center_bottom(), 1.0), (subject.center_top(), -1.0)].map(bubble_at);
    let Some((tip, downward, bubble)) = places.into_iter().find(|&(.., bubble)| is_clear(bubble)) else { return false };

    let base = |across: f32| tip + vec2(across, downward) * (POINTER_LENGTH + 1.0);
    let painter = ui.painter();
    painter.add(Shape::convex_polygon(vec![tip, base(downward), base(-downward)], theme::TEXT, (1.0, theme::TEXT)));
    painter.add(widgets::gradient(
        bubble.shrink(0.5),
        size.y / 2.0,
        theme::TEXT,
        theme::TEXT.lerp_to_gamma(theme::ACCENT, 0.4),
    ));
    painter.rect_stroke(bubble, size.y / 2.0, (1.0, theme::TEXT), StrokeKind::Inside);
    painter.galley(Align2::CENTER_CENTER.align_size_within_rect(words.size(), bubble).min, words, theme::ON_ACCENT);
    ui.interact(bubble, "hint".into(), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, hint.words()));
    true
}
