use crate::Error;

/// Pegs count from 0.
#[cfg_attr(feature = "tsify", tsify::declare)]
pub type Peg = u8;

pub const MIN_PEGS: u8 = 3;
pub const MAX_PEGS: u8 = 6;
pub const MAX_DISKS: u8 = 100;
/// Under any but the classic rules. 3^64 still fits in 128 bits, with room for the trace's steps.
const MAX_VARIANT_DISKS: u8 = 64;

/// Between which pegs a disk may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Rule {
    /// Any two.
    Classic,
    /// Neighbours in the row.
    Adjacent,
    /// One step to the right, and from the last peg to the first.
    Cyclic,
}

impl Rule {
    pub const NAMES: [&str; 3] = ["classic", "adjacent", "cyclic"];

    pub fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some([Self::Classic, Self::Adjacent, Self::Cyclic][index])
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A number of pegs and a rule that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) pegs: u8,
    pub(crate) rule: Rule,
}

impl Rules {
    pub const CLASSIC: Self = Self { pegs: 3, rule: Rule::Classic };

    pub fn new(pegs: u8, rule: Rule) -> Result<Self, Error> {
        Error::check("pegs", MIN_PEGS.into(), MAX_PEGS.into(), pegs.into())?;
        if pegs > 3 && rule != Rule::Classic {
            return Err(Error::RuleNeedsThreePegs { rule: rule.name(), pegs });
        }
        Ok(Self { pegs, rule })
    }

    pub fn pegs(self) -> u8 {
        self.pegs
    }

    pub fn max_disks(self) -> u8 {
        if self == Self::CLASSIC { MAX_DISKS } else { MAX_VARIANT_DISKS }
    }

    /// Frame and Stewart's solution is proved shortest for four pegs, and only believed so beyond.
    pub fn is_proved_minimal(self) -> bool {
        self.pegs <= 4
    }

    #[inline]
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        match self.rule {
            Rule::Classic => from != to,
            Rule::Adjacent => from.abs_diff(to) == 1,
            Rule::Cyclic => to == (from + 1) % 3,
        }
    }
}
