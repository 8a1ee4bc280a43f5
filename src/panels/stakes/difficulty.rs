//! The DC, large, between the arrows that change it. Beside it are its name and a socket for each success that it needs.

use bevy_egui::egui::{Align, Button, Label, Layout, Popup, Response, RichText, Ui, Vec2, vec2};
use pipfall_common::text::{number, title};
use pipfall_referee::view::reveal::Stakes;
use pipfall_rules::{Check, LARGEST_NUMBER, Ruleset};

use super::{ROW, Row, rough_chance, target};
use crate::panels::{
    draft::Draft,
    number_field,
    odds_cache::{Chances, Slot},
    theme, widgets,
};

const ARROW: f32 = 24.0;
const SOCKET: f32 = 19.0;
const MENU_WIDTH: f32 = 250.0;
/// The DC that a game with no named difficulties starts at.
const USUAL_DC: i64 = 10;

pub fn show(row: &mut Row, draft: &mut Draft, stakes: &Stakes, chances: Option<&mut Chances>) {
    let (rules, before) = (draft.check.rules().clone(), draft.check.effective_dc());
    let name = match (&draft.check.against, before) {
        (Some(stat), _) => title(stat),
        (None, Some(dc)) => rules.band(dc).map_or("DC", |band| &band.name).to_owned(),
        (None, None) => "No DC".to_owned(),
    };
    let button = name_and_sockets(&mut row.left, &name, stakes.sockets);
    if !draft.check.recovers {
        Popup::menu(&button).show(|ui| menu(ui, draft, chances));
    }
    let Some(mut dc) = before else {
        let set = row.middle.place(row.middle.max_rect().shrink2(vec2(10.0, 8.0)), Button::new("Set a DC"));
        if set.clicked() {
            draft.set_dc(Some(rules.difficulties().first().map_or(USUAL_DC, |easiest| easiest.dc)));
        }
        return;
    };
    if draft.check.against.is_some() || draft.check.recovers {
        let fixed = row.middle.place(row.middle.max_rect(), Label::new(theme::display(number(dc), 36.0)));
        fixed.ctx.accesskit_node_builder(fixed.id, |node| node.set_value(format!("DC {}", number(dc))));
        return;
    }
    between_arrows(&mut row.middle, &mut dc, &rules);
    if Some(dc) != before {
        draft.set_dc(Some(dc));
    }
}

/// For a game whose difficulty is one of its inputs: the level's name, and what the dice then need.
pub fn level(row: &mut Row, draft: &mut Draft, input: usize, needs: &str) {
    let rules = draft.check.rules().clone();
    let (levels, now) = (&rules.inputs[input], draft.check.sides[0].input(input));
    let name_of =
        |level: i64| levels.named.iter().find(|(_, own)| *own == level).map_or(number(level), |(name, _)| name.clone());
    Popup::menu(&name_and_sockets(&mut row.left, &name_of(now), 0)).show(|ui| {
        for level in (levels.min..=levels.max).filter(|&level| levels.allows(level)).take(20) {
            if ui.selectable_label(level == now, name_of(level)).on_hover_text(&levels.help).clicked() {
                draft.check.sides.iter_mut().for_each(|side| side.inputs[input] = Some(level));
            }
        }
    });
    row.centre(row.middle.max_rect(), theme::display(needs, 14.0));
}

/// Gives the button that opens the list of difficulties.
pub fn name_and_sockets(ui: &mut Ui, name: &str, sockets: usize) -> Response {
    let height = if sockets > 0 { ROW } else { ROW - SOCKET };
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = vec2(4.0, 1.0);
        ui.spacing_mut().interact_size.y = SOCKET;
        let button = ui.add(Button::new((theme::bold(name, 14.0), theme::quiet("▾"))).frame_when_inactive(false));
        let diameter = (ui.available_width() / sockets.max(1) as f32 - 3.0).min(SOCKET);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let edge = theme::mood(ui.ctx()).edge;
            (0..sockets).for_each(|_| _ = widgets::socket(ui, diameter, 0.0, edge));
        });
        button
    };
    let button =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::top_down(Align::Max), contents).inner;
    button.ctx.accesskit_node_builder(button.id, |node| node.set_value(name));
    widgets::named(button, "Difficulty")
}

/// An arrow goes to the next named difficulty, or past the last one by 1. The number itself is typed over or dragged.
fn between_arrows(ui: &mut Ui, dc: &mut i64, rules: &Ruleset) {
    let named = || rules.difficulties().iter().map(|difficulty| difficulty.dc);
    let easier = named().filter(|named| *named < *dc).max().unwrap_or(*dc - 1);
    let harder = named().filter(|named| *named > *dc).min().unwrap_or(*dc + 1);
    let arrow = |ui: &mut Ui, sign: &str, name: &str| {
        let button = Button::new(theme::display(sign, 24.0).color(theme::QUIET)).frame_when_inactive(false);
        widgets::named(ui.add_sized([ARROW, ROW - 8.0], button), name).on_hover_text(name).clicked()
    };
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.spacing_mut().button_padding = Vec2::ZERO;
    let width = ui.available_width() - 2.0 * ARROW;
    if arrow(ui, "‹", "Easier") {
        *dc = easier.max(-LARGEST_NUMBER);
    }
    let font = theme::display_font(if number(*dc).chars().count() <= 3 { 36.0 } else { 15.0 });
    let (_, rect) = ui.allocate_space(vec2(width, ROW));
    number_field::show(ui, rect, "DC", dc, -LARGEST_NUMBER..=LARGEST_NUMBER, font)
        .on_hover_text("Click to type any DC");
    if arrow(ui, "›", "Harder") {
        *dc = harder.min(LARGEST_NUMBER);
    }
}

/// Lists the named difficulties, each with its chance, and what the target could be thrown against.
pub fn menu(ui: &mut Ui, draft: &mut Draft, mut chances: Option<&mut Chances>) {
    let (rules, dc) = (draft.check.rules().clone(), draft.check.effective_dc());
    let band = dc.filter(|_| draft.check.against.is_none()).and_then(|dc| rules.band(dc));
    ui.set_width(MENU_WIDTH);
    target::what_to_throw_against(ui, draft);
    for (index, difficulty) in rules.difficulties().iter().enumerate() {
        let is_chosen = band.is_some_and(|band| std::ptr::eq(band, difficulty));
        let at_this_dc = Check { dc: Some(difficulty.dc), ..draft.check.clone() };
        let asking = chances.as_mut().filter(|_| draft.check.against.is_none());
        let chance =
            asking.and_then(|chances| rough_chance(&*chances.before(Slot::Difficulty(index), &at_this_dc)?.ok()?));
        let button = Button::selectable(is_chosen, format!("{} {}", difficulty.name, number(difficulty.dc)));
        let button = button.right_text(RichText::new(chance.unwrap_or_default()).color(theme::ACCENT));
        if ui.add(button).on_hover_text(&difficulty.guide).clicked() {
            draft.set_dc(Some(difficulty.dc));
        }
        if is_chosen && !difficulty.guide.is_empty() {
            ui.add(Label::new(theme::quiet(&difficulty.guide)).wrap());
        }
    }
    if rules.difficulties().is_empty() && draft.check.against.is_some() && ui.button("A DC of my own").clicked() {
        draft.set_dc(Some(dc.unwrap_or(USUAL_DC)));
    }
    let can_have_none = rules.dc.as_ref().is_some_and(|rule| rule.default.is_none());
    if can_have_none && ui.selectable_label(dc.is_none(), "No DC").on_hover_text("Show the total alone").clicked() {
        draft.set_dc(None);
    }
}
