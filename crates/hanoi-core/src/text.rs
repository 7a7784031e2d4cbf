//! A solution as the text that judges and textbooks print. The text of a block is made once, and
//! lent out each time the block recurs.

use crate::batch::Piece;
use crate::program::BodyId;
use crate::recursion::Statement;
use crate::{Batches, Error, Move};
use std::borrow::Cow;
use std::cell::OnceCell;

/// Above this many disks, judges want the count alone.
pub(crate) const JUDGED_DISKS: u8 = 20;
/// Moves that are split into pieces at a time, which bounds the memory used.
const WINDOW: u128 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The count, then `pairs`. Above 20 disks, the count alone.
    Judge,
    /// `1 3`
    Pairs,
    /// `move a -> c`
    Arrow,
    /// `Move disk 1 from A to C`
    Sentence,
    /// `[[1,3],[1,2]]`
    Json,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Judge, Self::Pairs, Self::Arrow, Self::Sentence, Self::Json];
    pub const NAMES: [&str; 5] = ["judge", "pairs", "arrow", "sentence", "json"];

    pub fn named(name: &str) -> Option<Self> {
        Some(Self::ALL[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }

    fn write(self, Move { disk, from, to }: Move, text: &mut Vec<u8>) {
        let mut pegs = |first: u8, [before, between, after]: [&[u8]; 3]| {
            for part in [before, &[first + from], between, &[first + to], after] {
                text.extend_from_slice(part);
            }
        };
        match self {
            Self::Judge | Self::Pairs => pegs(b'1', [b"", b" ", b"\n"]),
            Self::Arrow => pegs(b'a', [b"move ", b" -> ", b"\n"]),
            Self::Sentence => {
                pegs(b'A', [format!("Move disk {disk} from ").as_bytes(), b" to ", b"\n"])
            }
            Self::Json => pegs(b'1', [b",[", b",", b"]"]),
        }
    }
}

#[derive(Clone)]
struct Block {
    text: Vec<u8>,
    /// Where each move's text starts, and where the last one ends.
    starts: Vec<u32>,
}

/// ```
/// # use hanoi_core::{Batches, Format, Puzzle, Solution, Text};
/// let batches = Batches::new(Solution::new(Puzzle::new(2, 0, 2)?));
/// let text = Text::new(&batches, Format::Judge);
/// assert_eq!(text.whole().collect::<Vec<_>>().concat(), b"3\n1 2\n1 3\n2 3\n");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct Text<'a> {
    batches: &'a Batches,
    format: Format,
    blocks: Vec<OnceCell<Block>>,
}

impl<'a> Text<'a> {
    pub fn new(batches: &'a Batches, format: Format) -> Self {
        let blocks = vec![OnceCell::new(); batches.solution().program.main() + 1];
        Self { batches, format, blocks }
    }

    /// How many moves the whole text lists.
    pub fn listed(&self) -> u128 {
        let solution = self.batches.solution();
        let count_alone = self.format == Format::Judge && solution.puzzle.disks > JUDGED_DISKS;
        if count_alone { 0 } else { solution.length() }
    }

    pub fn whole(&self) -> impl Iterator<Item = Cow<'_, [u8]>> {
        self.beginning(u128::MAX)
    }

    /// The whole text as it would be with only its first `most` moves listed.
    pub fn beginning(&self, most: u128) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let count = || format!("{}\n", self.batches.solution().length()).into_bytes().into();
        let count = (self.format == Format::Judge).then(count);
        count.into_iter().chain(self.list(0, most.min(self.listed())))
    }

    /// Up to `most` moves from move `first` on, with no count before them.
    pub fn part(
        &self,
        first: u128,
        most: u128,
    ) -> Result<impl Iterator<Item = Cow<'_, [u8]>>, Error> {
        let length = self.batches.solution().length();
        Error::check("start", 1, length.max(1), first)?;
        Ok(self.list(first - 1, (first - 1).saturating_add(most).min(length)))
    }

    fn list(&self, start: u128, end: u128) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let json = self.format == Format::Json;
        let windows = std::iter::successors(Some(start), |at| Some(at + WINDOW));
        let moves = windows.take_while(move |&at| at < end).flat_map(move |at| {
            let mut pieces = vec![];
            let mut take = |piece| pieces.push(self.text_of(piece));
            self.batches.for_each_piece(at..end.min(at + WINDOW), &mut take);
            if json && at == start {
                // Every move is written with a comma before it.
                pieces[0].to_mut().remove(0);
            }
            pieces
        });
        let bracket = |text: &'static [u8]| json.then_some(Cow::Borrowed(text)).into_iter();
        bracket(b"[").chain(moves).chain(bracket(b"]\n"))
    }

    fn text_of(&self, piece: Piece) -> Cow<'_, [u8]> {
        match piece {
            Piece::Move(made) => {
                let mut text = vec![];
                self.format.write(made, &mut text);
                text.into()
            }
            Piece::Block(id, part) => {
                let Block { text, starts } = self.block(id);
                text[starts[part.start] as usize..starts[part.end] as usize].into()
            }
        }
    }

    /// Built from the blocks of its own calls, so that few moves are ever written one by one.
    fn block(&self, id: BodyId) -> &Block {
        self.blocks[id].get_or_init(|| {
            let mut block = Block { text: vec![], starts: vec![0] };
            for &statement in &self.batches.solution().program[id].statements {
                let before = block.text.len() as u32;
                match statement {
                    Statement::Move(made) => {
                        self.format.write(made, &mut block.text);
                        block.starts.push(block.text.len() as u32);
                    }
                    Statement::Call(callee) => {
                        let Block { text, starts } = self.block(callee);
                        block.text.extend_from_slice(text);
                        block.starts.extend(starts[1..].iter().map(|start| before + start));
                    }
                }
            }
            block
        })
    }
}
