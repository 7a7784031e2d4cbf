use crate::{PEGS, Peg};

/// Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    EmptyPeg,
    SamePeg,
    OntoSmaller { disk: u8, onto: u8 },
}

/// Where every disk is. A peg is a set of disks, since size fixes their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Bit d − 1 stands for disk d.
    pegs: [u128; PEGS as usize],
}

impl Position {
    pub fn tower(disks: u8, peg: Peg) -> Self {
        let mut position = Self::default();
        position.gather(disks, peg);
        position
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
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let disk = self.top(from).ok_or(Illegal::EmptyPeg)?;
        match self.top(to) {
            Some(onto) if onto == disk => Err(Illegal::SamePeg),
            Some(onto) if onto < disk => Err(Illegal::OntoSmaller { disk, onto }),
            _ => {
                self.place(disk, to);
                Ok(Move { disk, from, to })
            }
        }
    }

    pub(crate) fn place(&mut self, disk: u8, peg: Peg) {
        self.put(1 << (disk - 1), peg);
    }

    /// Puts disks 1 to `disks` on one peg, as a finished call leaves them.
    pub(crate) fn gather(&mut self, disks: u8, peg: Peg) {
        self.put((1 << disks) - 1, peg);
    }

    fn put(&mut self, set: u128, peg: Peg) {
        self.pegs = self.pegs.map(|disks| disks & !set);
        self.pegs[usize::from(peg)] |= set;
    }

    fn top(&self, peg: Peg) -> Option<u8> {
        let disks = self.pegs[usize::from(peg)];
        (disks != 0).then(|| disks.trailing_zeros() as u8 + 1)
    }
}
