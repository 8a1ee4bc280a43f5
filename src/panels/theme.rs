//! The one theme: colours and sizes, named by their role.

use bevy_egui::egui::{self, Color32, CornerRadius, FontId, Margin, RichText, Stroke, TextStyle, vec2};
use pipfall_looks::{CardTheme, Rgb, TrayLook, typeface};
use pipfall_rules::ruleset::Tone;

pub const PANEL: Color32 = Color32::from_rgb(0x12, 0x11, 0x16);
pub const CARD: Color32 = Color32::from_rgb(0x1f, 0x1e, 0x25);
pub const FIELD: Color32 = Color32::from_rgb(0x09, 0x08, 0x0c);
pub const CONTROL: Color32 = Color32::from_rgb(0x2c, 0x2a, 0x33);
pub const CONTROL_HOVERED: Color32 = Color32::from_rgb(0x40, 0x3d, 0x49);
pub const CHOSEN: Color32 = Color32::from_rgb(0x45, 0x37, 0x1c);
pub const TEXT: Color32 = Color32::from_rgb(0xee, 0xea, 0xe2);
pub const QUIET: Color32 = Color32::from_rgb(0xa6, 0xa0, 0x97);
pub const ACCENT: Color32 = Color32::from_rgb(0xe9, 0xb9, 0x55);
pub const ON_ACCENT: Color32 = Color32::from_rgb(0x1c, 0x15, 0x06);
pub const GOOD: Color32 = Color32::from_rgb(0x6f, 0xdc, 0x94);
pub const BAD: Color32 = Color32::from_rgb(0xff, 0x7a, 0x6e);
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xc4, 0x7a);
/// The bar of the meter that damage is taken from.
pub const HEALTH: Color32 = Color32::from_rgb(0xe2, 0x55, 0x52);
/// The background of words and marks that lie over the tray.
pub const BACKING: Color32 = Color32::from_rgba_premultiplied(0x0c, 0x0b, 0x0d, 0xe0);

pub const RADIUS: u8 = 6;
pub const PLATE_RADIUS: u8 = 10;
pub const GAP: f32 = 8.0;
/// A window narrower than this has no room for the left column and a drawer together.
const ROOMY: f32 = 1100.0;

/// The colours that the plates take from the tray, so that the whole window is in the game's mood.
#[derive(Clone, Copy, PartialEq)]
pub struct Mood {
    /// The colour of the line on the tray's rim.
    pub edge: Color32,
    /// The colour of its felt.
    pub tint: Color32,
}

impl Mood {
    pub fn of(tray: &TrayLook) -> Self {
        Self { edge: rgb(tray.inlay), tint: rgb(tray.felt) }
    }

    /// Makes this the mood of everything that is drawn from now on.
    pub fn set(self, context: &egui::Context) {
        context.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }
}

pub fn mood(context: &egui::Context) -> Mood {
    context.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(Mood { edge: ACCENT, tint: CARD })
}

pub fn is_compact(context: &egui::Context) -> bool {
    context.viewport_rect().width() < ROOMY
}

pub fn tone(tone: Option<Tone>) -> Color32 {
    rgb(CardTheme::Night.colours(pipfall_looks::ACCENT).tone(tone))
}

pub fn rgb([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, typeface::bold())
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold_font(size))
}

/// The typeface of names, stakes and verdicts.
pub fn display_font(size: f32) -> FontId {
    FontId::new(size, typeface::display())
}

pub fn display(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(display_font(size))
}

/// A passage of story.
pub fn prose(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(FontId::new(size, typeface::prose()))
}

/// The font size for a title. A long one gets less than `largest`, since a random table's result may be a whole
/// paragraph.
pub fn title_size(title: &str, largest: f32) -> f32 {
    match title.chars().count() {
        ..=40 => largest,
        41..=140 => (largest * 0.75).round(),
        _ => (largest * 0.6).round().max(14.0),
    }
}

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).small().color(QUIET)
}

/// The frame of a card that lies over the scene.
pub fn floating() -> egui::Frame {
    let edge = Stroke::new(1.0, Color32::from_white_alpha(26));
    egui::Frame::new().fill(PANEL).stroke(edge).corner_radius(PLATE_RADIUS).inner_margin(Margin::symmetric(11, 9))
}

pub fn card() -> egui::Frame {
    egui::Frame::new().fill(CARD).corner_radius(RADIUS + 2).inner_margin(10)
}

pub fn is_installed(context: &egui::Context) -> bool {
    context.fonts(|fonts| fonts.definitions().families.contains_key(&typeface::bold()))
}

/// The fonts take effect on egui's next pass, and nothing can be laid out until then.
pub fn install(context: &egui::Context) {
    context.request_repaint();
    context.set_fonts(typeface::definitions());
    context.set_theme(egui::Theme::Dark);
    // Ctrl with + and − would change egui's scale without changing our setting for it.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, display_font(24.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.interact_size = vec2(40.0, 25.0);
        style.spacing.icon_width = 17.0;
        style.spacing.combo_height = 480.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 4.0, bar_inner_margin: 2.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, CARD, FIELD);
        (visuals.error_fg_color, visuals.warn_fg_color, visuals.weak_text_color) =
            (BAD, WARNING, Some(QUIET.gamma_multiply(0.75)));
        (visuals.selection.bg_fill, visuals.selection.stroke) = (CHOSEN, Stroke::new(1.0, ACCENT));
        // A blinking cursor would keep the window drawing.
        visuals.text_cursor.blink = false;
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, PANEL),
            (&mut widgets.inactive, CONTROL),
            (&mut widgets.hovered, CONTROL_HOVERED),
            (&mut widgets.active, CONTROL_HOVERED),
            (&mut widgets.open, CONTROL_HOVERED),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::NONE);
            (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (TEXT, CornerRadius::same(RADIUS), 0.0);
        }
        widgets.noninteractive.bg_stroke = Stroke::new(1.0, CONTROL);
        // Tick boxes and the rails of sliders are small, and need more contrast with a plate than a button does.
        widgets.inactive.bg_fill = CONTROL_HOVERED;
        // This is also how keyboard focus shows.
        widgets.active.bg_stroke = Stroke::new(1.5, ACCENT);
    });
}
