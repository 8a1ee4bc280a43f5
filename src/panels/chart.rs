//! Bar charts.

use bevy_egui::egui::{Align2, Color32, FontId, TextStyle, Ui};
use egui_plot::{Bar, BarChart, GridInput, GridMark, HLine, Plot, PlotPoint, Text, VLine};
use pipfall_common::{
    die_kind::Kind,
    text::{counted, number},
};
use pipfall_referee::store::FaceCounts;
use pipfall_rules::odds::{OddsSummary, SideSummary};

use super::theme;

/// Totals below this share of the likeliest one's chance get no bar, since it would be under a pixel tall.
const INVISIBLE: f64 = 0.002;

/// An empty chart that cannot be dragged or zoomed, with whole numbers along the bottom.
fn plot(id: &str) -> Plot<'static> {
    let whole_numbers = |input: GridInput| {
        let (from, to) = input.bounds;
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .cycle()
            .zip(0..60)
            .map(|(step, index)| step * 10_f64.powi(index / 3))
            .find(|step| (to - from) / step <= 8.5)
            .unwrap_or(1.0);
        // The step is overstated so that egui_plot does not fade the labels as too dense.
        ((from / step).ceil() as i64..=(to / step).floor() as i64)
            .take(20)
            .map(|index| GridMark { value: index as f64 * step, step_size: step * 10.0 })
            .collect()
    };
    let still = Plot::new(id.to_owned())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let bare = still
        .height(128.0)
        .show_background(false)
        .show_grid(false)
        .show_axes([true, false])
        .show_crosshair(false)
        .sense(bevy_egui::egui::Sense::hover());
    bare.x_grid_spacer(whole_numbers)
        .x_axis_formatter(|mark, _| number(mark.value as i64))
        .include_y(0.0)
        .label_formatter(|_| None)
}

fn name(chart: &bevy_egui::egui::Response, name: &str) {
    chart.widget_info(|| bevy_egui::egui::WidgetInfo::labeled(bevy_egui::egui::WidgetType::Image, true, name));
}

/// How often each face of one kind of die came up, against a line at what fair dice would give.
pub fn faces(ui: &mut Ui, counts: &FaceCounts, charted: &mut Option<Kind>) {
    /// A chart with more bars than this has no room to print their counts.
    const MOST_LABELLED: usize = 12;
    let thrown = |kind: &Kind| counts[kind].iter().sum::<u64>();
    let commonest = || counts.keys().copied().max_by_key(thrown);
    *charted = charted.filter(|kind| counts.contains_key(kind)).or_else(commonest);
    if counts.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for &kind in counts.keys() {
                ui.selectable_value(charted, Some(kind), kind.to_string());
            }
        });
    }
    let Some(kind) = *charted else {
        ui.label(theme::quiet("No dice have been thrown."));
        return;
    };

    let bars: Vec<(f64, f64)> =
        kind.faces().zip(&counts[&kind]).map(|(face, &count)| (face.into(), count as f64)).collect();
    let expected = thrown(&kind) as f64 / bars.len() as f64;
    let tallest = bars.iter().map(|&(_, count)| count).fold(1.0, f64::max);
    let chart = plot("faces").include_y(tallest * 1.25).show(ui, |plot| {
        let bar = |&(face, count): &(f64, f64)| {
            Bar::new(face, count).width(0.7).fill(theme::ACCENT).stroke((0.0, theme::ACCENT))
        };
        plot.bar_chart(BarChart::new("faces", bars.iter().map(bar).collect()).allow_hover(false));
        plot.hline(HLine::new("expected", expected).color(theme::TEXT).allow_hover(false));
        for &(face, count) in bars.iter().filter(|_| bars.len() <= MOST_LABELLED) {
            let size = if bars.len() > 8 { 9.5 } else { 12.0 };
            let label =
                Text::new("count", PlotPoint::new(face, count.max(expected)), theme::bold(count.to_string(), size));
            plot.text(label.color(theme::TEXT).anchor(Align2::CENTER_BOTTOM).allow_hover(false));
        }
    });
    name(&chart.response, &format!("Chart of how often each face of a {kind} came up"));
    let dice = counted(thrown(&kind) as usize, "die", "dice");
    ui.label(theme::quiet(format!("{dice} thrown. The line is the {expected:.1} expected of each face of a {kind}.")));
}

pub fn totals(ui: &mut Ui, odds: &OddsSummary, colours: &[Color32]) {
    let count = odds.sides.len() as f64;
    let tallest = odds.sides.iter().flat_map(|side| &side.totals).map(|&(_, p)| p).fold(0.0, f64::max);
    ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(11.0));
    let chart = plot("totals").include_y(tallest * 1.2).show(ui, |plot| {
        for (index, (side, &colour)) in odds.sides.iter().zip(colours).enumerate() {
            let bar = |&(total, p): &(i64, f64)| {
                let meets = odds.dc.is_none_or(|dc| total >= dc);
                let colour = if count > 1.0 { colour } else { theme::ACCENT };
                let place = total as f64 + (index as f64 - (count - 1.0) / 2.0) * 0.84 / count;
                Bar::new(place, p)
                    .width(0.84 / count)
                    .fill(if meets { colour } else { colour.lerp_to_gamma(theme::CONTROL, 0.72) })
                    .stroke((0.0, colour))
            };
            let bars = side.totals.iter().filter(|&&(_, p)| p >= tallest * INVISIBLE).map(bar).collect();
            plot.bar_chart(BarChart::new(format!("side {index}"), bars).allow_hover(false));
        }
        if let Some(dc) = odds.dc {
            let edge = dc as f64 - 0.5;
            let on_the_right =
                odds.sides[0].totals.iter().filter(|&&(total, _)| total < dc).map(|&(_, p)| p).sum::<f64>() > 0.5;
            let anchor = if on_the_right { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
            plot.vline(VLine::new("DC", edge).color(theme::TEXT).allow_hover(false));
            plot.text(
                Text::new("DC", PlotPoint::new(edge, tallest * 1.2), theme::bold(format!(" DC {} ", number(dc)), 12.0))
                    .color(theme::TEXT)
                    .anchor(anchor)
                    .allow_hover(false),
            );
        }
    });
    name(&chart.response, "Chart of the chance of each total");
    // The chances go in a tooltip, which has a background. The chart's own hover text would be unreadable over the
    // bars.
    if let Some(pointer) = chart.response.hover_pos() {
        let total = chart.transform.value_from_position(pointer).x.round() as i64;
        let lines: Vec<String> = odds.sides.iter().filter_map(|side| chance_of(side, total, count > 1.0)).collect();
        if !lines.is_empty() {
            chart.response.on_hover_text_at_pointer(lines.join("\n"));
        }
    }
}

/// "7: 16.7%, and 58.3% for at least that".
fn chance_of(side: &SideSummary, total: i64, is_named: bool) -> Option<String> {
    let &(_, exactly) = side.totals.iter().find(|&&(other, _)| other == total)?;
    let at_least: f64 = side.totals.iter().filter(|&&(other, _)| other >= total).map(|&(_, p)| p).sum();
    let whose =
        side.prevails.as_ref().filter(|_| is_named).map(|share| format!("{} · ", share.name)).unwrap_or_default();
    Some(format!("{whose}{}: {:.1}%, and {:.1}% for at least that", number(total), exactly * 100.0, at_least * 100.0))
}
