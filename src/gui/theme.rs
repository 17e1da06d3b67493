//! Every colour, size and font of the window.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Frame, Margin,
    Shadow, Stroke, Style, TextStyle, Theme, ThemePreference, Visuals,
    epaint::text::VariationCoords,
    style::{HandleShape, ScrollStyle, WidgetVisuals},
    vec2,
};

use crate::{
    editor::{Settings, ThemeChoice},
    map::Colour,
};

/// The spacing scale, in points.
pub mod space {
    pub const XS: f32 = 2.0;
    pub const S: f32 = 4.0;
    pub const M: f32 = 8.0;
    pub const L: f32 = 12.0;
    pub const XL: f32 = 20.0;
}

/// The height of a control or of a list's row.
pub const ROW_HEIGHT: f32 = 22.0;
/// The side of a toolbar's button.
pub const TOOL_SIZE: f32 = 26.0;
pub const BAR_HEIGHT: f32 = 34.0;
pub const STATUS_HEIGHT: f32 = 26.0;
pub const RADIUS: u8 = 4;
pub const CARD_RADIUS: u8 = 8;
pub const ICON_SIZE: f32 = 14.0;
pub const TEXT_SIZE: f32 = 12.5;
pub const SMALL_TEXT_SIZE: f32 = 11.0;

/// The dark edge that lets a mark on the map read on any terrain, in either theme.
pub const OUTLINE: Color32 = Color32::from_rgb(0x14, 0x16, 0x1c);
/// The light core of such a mark.
pub const HIGHLIGHT: Color32 = Color32::WHITE;

/// The colours of one theme. Every text colour has a contrast of 4.5 or more on `panel` and on `raised`.
pub struct Colours {
    /// Around the map.
    pub backdrop: Color32,
    /// The menu and status bars, and text fields.
    pub frame: Color32,
    pub panel: Color32,
    /// Menus, dialogs and cards.
    pub raised: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub strong: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// As a fill, under [`HIGHLIGHT`] text.
    pub accent: Color32,
    /// As text or a line.
    pub accent_text: Color32,
    /// Behind what is selected.
    pub selected: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK_COLOURS: Colours = Colours {
    backdrop: hex(0x0c0d10),
    frame: hex(0x111317),
    panel: hex(0x181a1f),
    raised: hex(0x1f2228),
    control: hex(0x2a2e36),
    hovered: hex(0x373c46),
    line: hex(0x2b2f37),
    strong: hex(0xf4f5f7),
    text: hex(0xd0d4db),
    weak: hex(0x929aa7),
    accent: hex(0x2f6be0),
    accent_text: hex(0x8ab4ff),
    selected: hex(0x203a69),
    good: hex(0x5fd097),
    warning: hex(0xf0b752),
    bad: hex(0xff8079),
};

const LIGHT_COLOURS: Colours = Colours {
    backdrop: hex(0xdcdfe4),
    frame: hex(0xeef0f3),
    panel: hex(0xf9fafb),
    raised: hex(0xffffff),
    control: hex(0xe6e9ed),
    hovered: hex(0xd7dbe2),
    line: hex(0xd6dae0),
    strong: hex(0x0e1116),
    text: hex(0x282d36),
    weak: hex(0x5c6572),
    accent: hex(0x2563d9),
    accent_text: hex(0x1a50bb),
    selected: hex(0xd5e3fd),
    good: hex(0x11753f),
    warning: hex(0x8f5a00),
    bad: hex(0xc02b26),
};

/// The colours of the theme in use. A `&Ui` will do for the context.
pub fn colours(ctx: &Context) -> &'static Colours {
    colours_of(ctx.theme())
}

const fn colours_of(theme: Theme) -> &'static Colours {
    match theme {
        Theme::Dark => &DARK_COLOURS,
        Theme::Light => &LIGHT_COLOURS,
    }
}

/// A terrain's colour as egui takes it.
pub const fn colour32(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Whichever of [`OUTLINE`] and [`HIGHLIGHT`] reads better on a background.
pub fn ink_on(background: Color32) -> Color32 {
    if background.intensity() > 0.5 { OUTLINE } else { HIGHLIGHT }
}

pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// For titles and whatever else must stand out.
pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The margins of a bar one row high.
pub fn bar_frame() -> Frame {
    Frame::new().inner_margin(Margin::symmetric(space::M as i8, 0))
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| {
            set_metrics(style);
            set_visuals(&mut style.visuals, colours_of(theme));
        });
    }
}

/// Applies the user's choice of theme and scale.
pub(super) fn follow(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        ThemeChoice::Dark => ThemePreference::Dark,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::System => ThemePreference::System,
    });
    ctx.set_zoom_factor(f32::from(settings.ui_scale.clamp(50, 300)) / 100.0);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(ttf_inter::REGULAR).tweak(tweak)
    };
    let centred = FontTweak { y_offset_factor: 0.05, ..FontTweak::default() };
    let faces = [
        (FontFamily::Proportional, "Inter", inter(440.0)),
        (bold_font(0.0).family, "Inter SemiBold", inter(600.0)),
        (
            icon_font(0.0).family,
            "Lucide",
            FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(centred),
        ),
    ];
    for (family, name, data) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn set_metrics(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL_TEXT_SIZE)),
        (TextStyle::Body, FontId::proportional(TEXT_SIZE)),
        (TextStyle::Button, FontId::proportional(TEXT_SIZE)),
        (TextStyle::Monospace, FontId::monospace(TEXT_SIZE - 0.5)),
        (TextStyle::Heading, bold_font(15.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::M, space::S);
    spacing.button_padding = vec2(space::M, space::XS);
    spacing.interact_size = vec2(40.0, ROW_HEIGHT);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(space::L as i8);
    spacing.icon_spacing = 6.0;
    spacing.indent = space::L;
    spacing.slider_width = 90.0;
    spacing.slider_rail_height = space::S;
    spacing.combo_height = 420.0;
    spacing.tooltip_width = 300.0;
    spacing.scroll = ScrollStyle { bar_width: 6.0, dormant_handle_opacity: 0.3, ..ScrollStyle::floating() };
}

fn set_visuals(visuals: &mut Visuals, colours: &Colours) {
    let widget = |fill, outline, text| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: outline,
        corner_radius: CornerRadius::same(RADIUS),
        fg_stroke: Stroke::new(1.0, text),
        expansion: 0.0,
    };
    let line = Stroke::new(1.0, colours.line);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = widget(colours.panel, line, colours.text);
    widgets.inactive = widget(colours.control, Stroke::NONE, colours.text);
    widgets.hovered = widget(colours.hovered, Stroke::NONE, colours.strong);
    // Also the look of the control that has the keyboard's focus.
    widgets.active = widget(colours.hovered, Stroke::new(1.0, colours.accent_text), colours.strong);
    widgets.open = widgets.hovered;
    visuals.selection.bg_fill = colours.selected;
    visuals.selection.stroke = Stroke::new(1.0, colours.accent_text);
    visuals.weak_text_color = Some(colours.weak);
    visuals.hyperlink_color = colours.accent_text;
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.bad;
    visuals.faint_bg_color = colours.control.gamma_multiply(0.4);
    visuals.extreme_bg_color = colours.frame;
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.raised;
    visuals.window_stroke = line;
    visuals.window_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(CARD_RADIUS);
    let shade = Color32::from_black_alpha(if visuals.dark_mode { 90 } else { 36 });
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.window_shadow = Shadow { offset: [0, 10], blur: 32, spread: 0, color: shade };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.5 };
    visuals.indent_has_left_vline = false;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, colours.accent_text);
}
