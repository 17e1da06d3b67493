//! The colours of terrains.

use std::{fmt, str::FromStr};

/// Red, green and blue in sRGB, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The usual colour of a blocked terrain.
    pub const WALL: Self = Self([0x3b, 0x3f, 0x4a]);
    /// The usual colour of the cheapest terrain.
    pub const GROUND: Self = Self([0xe4, 0xe0, 0xcf]);

    /// A colour for a terrain known only by its cost: pale at 0, the cheapest, and dark at 1, the dearest.
    pub fn for_dearness(dearness: f32) -> Self {
        const STOPS: [[u8; 3]; 4] =
            [Colour::GROUND.0, [0xb4, 0xc4, 0x8c], [0xb8, 0x90, 0x5a], [0x84, 0x4c, 0x3c]];
        let along = dearness.clamp(0.0, 1.0) * 3.0;
        let stop = (along as usize).min(2);
        Self(STOPS[stop]).blend(Self(STOPS[stop + 1]), along - stop as f32)
    }

    /// The colour of the route at this place in a map's list, on the canvas and in exported pictures.
    pub const fn for_route(index: usize) -> Self {
        const ROUTES: [u32; 8] =
            [0xff7a2f, 0x4ce0ff, 0xf862c4, 0xffe04a, 0xa98bff, 0xb8f54e, 0xff5a62, 0x5cf0c0];
        Self::from_number(ROUTES[index % ROUTES.len()])
    }

    const fn from_number(rrggbb: u32) -> Self {
        let [_, red, green, blue] = rrggbb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour for a cell with a weight: redder and darker above 1, paler below. Each doubling or halving adds
    /// less shade than the last, so that any range shows some detail.
    #[inline]
    pub fn shaded(self, weight: f32) -> Self {
        // A float's bits are its logarithm to within 0.09, which is finer than the eye needs.
        let doublings = (weight.to_bits() as f32 - 1f32.to_bits() as f32) / (1 << 23) as f32;
        let towards = Self(if doublings > 0.0 { [0x7a, 0x12, 0x24] } else { [0xf2, 0xfc, 0xff] });
        self.blend(towards, doublings.abs() / (doublings.abs() + 2.5))
    }

    /// The colour `share` of the way from this one to `other`.
    #[inline]
    pub fn blend(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Text that is not of the form `#rrggbb`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a colour: write it as #rrggbb, like #7fb069")]
pub struct ColourError(String);

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        value.map(Self::from_number).ok_or_else(|| ColourError(text.to_owned()))
    }
}
