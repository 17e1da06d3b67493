//! The reference image's texture.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use egui::{Color32, ColorImage, Context, Rect, TextureFilter, TextureHandle, TextureOptions, pos2};

use super::Canvas;
use crate::{
    editor::{Editor, workspace::read_picture},
    format::FormatError,
    map::ReferenceImage,
};

/// Keeps a picture's texture within 64 MB.
const LONGEST_SIDE: usize = 4096;

pub struct Loaded {
    texture: TextureHandle,
    /// The picture's width and height in its file.
    pub size: [u32; 2],
}

/// The pictures of the open maps, each read once in the background.
#[derive(Default)]
pub struct ReferenceLayer(HashMap<PathBuf, Arc<OnceLock<Result<Loaded, FormatError>>>>);

impl ReferenceLayer {
    /// Nothing while the file is being read.
    pub fn get(&self, path: &Path) -> Option<&Result<Loaded, FormatError>> {
        self.0.get(path)?.get()
    }

    /// Starts to read the active map's picture, and forgets those that no map has.
    pub(super) fn follow(&mut self, ctx: &Context, editor: &mut Editor) {
        let pictures = || editor.tabs.iter().filter_map(|tab| tab.map().reference.as_ref());
        self.0.retain(|path, _| pictures().any(|reference| reference.path == *path));
        let wanted = editor.map().reference.as_ref().map(|reference| &reference.path);
        if let Some(path) = wanted.filter(|path| !self.0.contains_key(*path)).cloned() {
            let (slot, ctx) = (self.0.entry(path.clone()).or_default().clone(), ctx.clone());
            let work = move |_: &_| _ = slot.get_or_init(|| load(&ctx, &path));
            editor.spawn_uncancellable("Reading the reference image", work, |_, ()| {});
        }
    }

    pub(super) fn paint(&self, canvas: &Canvas, reference: &ReferenceImage) {
        let Some(Ok(loaded)) = self.get(&reference.path) else { return };
        let corner = |share: f64| {
            let along = |axis: usize| f64::from(loaded.size[axis]) * f64::from(reference.scale) * share;
            canvas.transform.to_screen([0, 1].map(|axis| f64::from(reference.offset[axis]) + along(axis)))
        };
        let (place, whole) = (
            Rect::from_min_max(corner(0.0), corner(1.0)),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        );
        let tint = Color32::WHITE.gamma_multiply(reference.opacity.clamp(0.0, 1.0));
        canvas.painter.image(loaded.texture.id(), place, whole, tint);
    }
}

fn load(ctx: &Context, path: &Path) -> Result<Loaded, FormatError> {
    let picture = read_picture(path, ctx.input(|input| input.max_texture_side).min(LONGEST_SIDE) as u32)?;
    let texels = [picture.pixels.width(), picture.pixels.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_unmultiplied(texels, &picture.pixels);
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    Ok(Loaded { texture: ctx.load_texture("reference", image, options), size: picture.size })
}
