//! The box that shows the start of the file, or its picture.

use std::sync::Arc;

use egui::{
    ColorImage, Frame, Image, Label, ScrollArea, TextStyle, TextureFilter, TextureHandle, TextureOptions, Ui,
};
use image::RgbaImage;

use crate::{
    editor::{
        Severity,
        export::{ExportError, ExportState, Preview, Sample},
    },
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
};

#[derive(Default)]
pub struct SampleView {
    /// With the preview that it was made from.
    texture: Option<(Arc<Preview>, TextureHandle)>,
}

impl SampleView {
    pub fn show(&mut self, ui: &mut Ui, state: &ExportState) {
        let well =
            Frame::new().fill(theme::colours(ui).frame).corner_radius(theme::RADIUS).inner_margin(space::M);
        let shown = well.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            if state.is_working() {
                ui.multiply_opacity(0.4);
            }
            match state.outcome() {
                Some(Ok(preview)) => self.sample(ui, preview),
                Some(Err(error @ ExportError::NoRoutes)) => {
                    widgets::empty_state(ui, Icon::Route, &error.to_string(), |_| {})
                }
                Some(Err(error)) => _ = widgets::message(ui, Severity::Error, error.to_string()),
                None => {}
            }
        });
        if state.is_working() {
            let place = egui::Rect::from_center_size(
                shown.response.rect.center(),
                egui::Vec2::splat(theme::TOOL_SIZE),
            );
            egui::Spinner::new().paint_at(ui, place);
        }
    }

    fn sample(&mut self, ui: &mut Ui, preview: &Arc<Preview>) {
        match &preview.sample {
            Sample::Text(lines) => text(ui, lines),
            Sample::Picture(picture) => {
                self.texture.take_if(|(source, _)| !Arc::ptr_eq(source, preview));
                let (_, texture) =
                    self.texture.get_or_insert_with(|| (Arc::clone(preview), upload(ui, picture)));
                preview.caption.iter().for_each(|caption| _ = widgets::note(ui, caption));
                let image = Image::new(&*texture).fit_to_exact_size(ui.available_size()).alt_text("Preview");
                ui.centered_and_justified(|ui| ui.add(image));
            }
            Sample::TooLarge => {
                widgets::empty_state(ui, Icon::ImageOff, "This map is too large to preview.", |_| {})
            }
        }
    }
}

fn upload(ui: &Ui, picture: &RgbaImage) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    let crisp = TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
    ui.load_texture("export preview", ColorImage::from_rgba_unmultiplied(size, picture), crisp)
}

fn text(ui: &mut Ui, lines: &[String]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.text_style_height(&TextStyle::Monospace);
    ScrollArea::both().id_salt("sample").auto_shrink(false).show_rows(ui, height, lines.len(), |ui, rows| {
        ui.add(Label::new(widgets::figure(lines[rows].join("\n"))).extend());
    });
}
