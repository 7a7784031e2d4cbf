use crate::{MAX_PEGS, Peg, Rules};
use serde::Serialize;

/// Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Move {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    /// `disk << 8 | from << 4 | to`, as batches hold it.
    #[inline]
    pub fn pack(self) -> u16 {
        u16::from(self.disk) << 8 | u16::from(self.from) << 4 | u16::from(self.to)
    }

    #[inline]
    pub fn unpack(packed: u16) -> Self {
        let [disk, pegs] = packed.to_be_bytes();
        Self { disk, from: pegs >> 4, to: pegs & 15 }
    }
}

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "rule", rename_all = "camelCase")]
pub enum Broken {
    NoSuchPeg,
    EmptyPeg,
    SamePeg,
    /// The adjacent or the cyclic rule forbids it.
    NotAllowed,
    OntoSmaller {
        disk: u8,
        onto: u8,
    },
}

/// Where some or all of the disks are. A peg is a set of disks, since size fixes their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Bit d − 1 stands for disk d.
    pegs: [u128; MAX_PEGS as usize],
}

impl Position {
    pub fn tower(disks: u8, peg: Peg) -> Self {
        let mut position = Self::default();
        position.pegs[usize::from(peg)] = (1 << disks) - 1;
        position
    }

    /// `None` unless the stacks, bottom to top, are a legal position of disks 1 to `disks`.
    pub fn from_stacks(stacks: &[Vec<u8>], disks: u8) -> Option<Self> {
        let mut position = Self::default();
        for (peg, stack) in (0..).zip(stacks) {
            if !stack.is_sorted_by(|below, above| below > above) {
                return None;
            }
            for &disk in stack {
                if !(1..=disks).contains(&disk) || position.peg_of(disk).is_some() {
                    return None;
                }
                position.place(disk, peg);
            }
        }
        (position.disks().count_ones() == disks.into()).then_some(position)
    }

    /// The disks on a peg, from bottom to top.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.pegs[usize::from(peg)];
        std::iter::from_fn(move || {
            let largest = left.checked_ilog2()?;
            left ^= 1 << largest;
            Some(largest as u8 + 1)
        })
    }

    /// Moves the top disk of one peg to another, if the rules allow it.
    #[inline]
    pub fn play(&mut self, rules: Rules, from: Peg, to: Peg) -> Result<Move, Broken> {
        if from >= rules.pegs || to >= rules.pegs {
            return Err(Broken::NoSuchPeg);
        }
        let disk = self.top(from).ok_or(Broken::EmptyPeg)?;
        match self.top(to) {
            _ if from == to => Err(Broken::SamePeg),
            _ if !rules.allows(from, to) => Err(Broken::NotAllowed),
            Some(onto) if onto < disk => Err(Broken::OntoSmaller { disk, onto }),
            _ => {
                self.pegs[usize::from(from)] ^= 1 << (disk - 1);
                self.pegs[usize::from(to)] ^= 1 << (disk - 1);
                Ok(Move { disk, from, to })
            }
        }
    }

    pub(crate) fn peg_of(&self, disk: u8) -> Option<Peg> {
        (0..MAX_PEGS).find(|&peg| self.pegs[usize::from(peg)] >> (disk - 1) & 1 == 1)
    }

    /// The largest disk that is not where `other` has it.
    pub(crate) fn largest_difference(&self, other: &Self) -> Option<u8> {
        let differing = self.pegs.iter().zip(other.pegs).fold(0, |all, (a, b)| all | (a ^ b));
        Some(differing.checked_ilog2()? as u8 + 1)
    }

    pub(crate) fn place(&mut self, disk: u8, peg: Peg) {
        self.pegs = self.pegs.map(|disks| disks & !(1 << (disk - 1)));
        self.pegs[usize::from(peg)] |= 1 << (disk - 1);
    }

    /// Puts the disks that `part` holds where it has them.
    pub(crate) fn overlay(&mut self, part: &Self) {
        let kept = !part.disks();
        for (disks, new) in self.pegs.iter_mut().zip(part.pegs) {
            *disks = *disks & kept | new;
        }
    }

    fn disks(&self) -> u128 {
        self.pegs.iter().fold(0, |all, disks| all | disks)
    }

    #[inline]
    fn top(&self, peg: Peg) -> Option<u8> {
        let disks = self.pegs[usize::from(peg)];
        (disks != 0).then(|| disks.trailing_zeros() as u8 + 1)
    }
}
