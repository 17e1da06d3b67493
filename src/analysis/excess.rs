//! How much dearer one path is than the best.

/// The amount by which a cost exceeds the best. Differences that are only rounding count as none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Excess {
    /// In units of cost.
    pub cost: f64,
    /// As a percentage of the best; infinite if the best costs nothing.
    pub percent: f64,
}

impl Excess {
    /// The same steps summed in another order differ by far less than this share.
    const ROUNDING: f64 = 1e-9;

    /// What `cost` adds to `best`.
    pub fn of(cost: f64, best: f64) -> Self {
        let extra = cost - best;
        if extra > best * Self::ROUNDING {
            Self { cost: extra, percent: 100.0 * extra / best }
        } else {
            Self::default()
        }
    }

    /// Whether the cost is as good as the best.
    pub fn is_none(self) -> bool {
        self.cost == 0.0
    }
}
