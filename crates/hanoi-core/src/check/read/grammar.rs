//! Learns how a text writes its moves from its beginning: of all the shapes that its lines
//! suggest, the one that explains the most.

use super::chars::lines;
use super::fields::{Field, Lexicon, is_wordy};
use super::labels::{Labels, NO_PEG};
use super::names::{guess_names, usual_names};
use super::roles::{Roles, roles};
use super::shape::{Line, Shape, shapes};
use crate::Move;

/// Stands for "the peg that this disk is on".
pub const ITS_PEG: u8 = 14;

/// One way in which a text writes a move.
#[derive(Clone, Debug)]
pub struct Form {
    pub shape: Shape,
    pub roles: Roles,
}

#[derive(Debug)]
pub struct Grammar {
    pub lexicon: Lexicon,
    /// The commonest first.
    pub forms: Vec<Form>,
    /// Other shapes that recur, such as a trace of calls.
    pub chatter: Vec<Shape>,
    pub labels: Labels,
    /// How many moves the sample holds.
    pub seen: usize,
    score: f32,
}

struct Candidate<'a> {
    form: Form,
    rows: Vec<&'a [Field]>,
    /// The first and the last line that it is found on.
    span: (usize, usize),
}

impl Grammar {
    pub fn learn(sample: &str, pegs: u8) -> Option<Self> {
        let texts: Vec<_> = lines(sample).map(|(_, line)| line).collect();
        let mut best = Self::with(&texts, Lexicon::default(), pegs);
        let plain = |best: &Self| best.forms[0].roles.quality > 0.85 && 2 * best.seen > texts.len();
        if best.as_ref().is_some_and(|best| plain(best) && best.seen >= 6) {
            return best;
        }
        // The more a lexicon assumes, the more it must explain.
        let weight = |guess: Lexicon| (if guess.glued { 0.6 } else { 1.0 }, guess);
        let others = guess_names(&texts, pegs).into_iter().map(weight).chain([
            (0.45, Lexicon { joined: true, ..Lexicon::default() }),
            (0.4, usual_names()),
            (0.4, Lexicon { glued: true, ..Lexicon::default() }),
        ]);
        for (weight, lexicon) in others {
            let texts = if lexicon.joined { &[sample][..] } else { &texts };
            let Some(mut other) = Self::with(texts, lexicon, pegs) else { continue };
            other.score *= weight;
            best = best.filter(|best| best.score >= other.score).or(Some(other));
        }
        best
    }

    fn with(texts: &[&str], lexicon: Lexicon, pegs: u8) -> Option<Self> {
        let lines: Vec<_> = texts.iter().map(|text| Line::new(text, &lexicon)).collect();
        let (mut candidates, mut chatter) = (vec![], vec![]);
        for (shape, skip) in shapes(&lines) {
            let found = |(number, line)| shape.rows(skip, line).map(move |row| (number, row));
            let (numbers, rows): (Vec<usize>, Vec<_>) =
                lines.iter().enumerate().flat_map(found).unzip();
            let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else { continue };
            if rows.len() > 1 && !shape.repeats {
                chatter.push(shape.clone());
            }
            if let Some(roles) = roles(&shape, &rows, pegs) {
                candidates.push(Candidate {
                    form: Form { shape, roles },
                    rows,
                    span: (first, last),
                });
            }
        }
        let scored = candidates.iter().filter_map(|each| Some((each.score(&lexicon)?, each)));
        let (score, main) =
            scored.reduce(|best, each| if each.0 > best.0 { each } else { best })?;
        let Roles { from, to, .. } = main.form.roles;
        let columns = || from.into_iter().chain([to]);
        let seen = main.rows.iter().flat_map(|row| columns().map(|column| row[column].value));
        let is_number = main.form.shape.fields[to].is_number;
        let labels = Labels::new(&seen.collect::<Vec<_>>(), is_number, &lexicon, pegs);
        let is_kin = |other: &&Candidate| other.goes_with(main) && other.keeps_to(&labels);
        let kin: Vec<_> = candidates.iter().filter(is_kin).collect();
        let all = || [main].into_iter().chain(kin.iter().copied());
        let forms = all().map(|each| each.form.clone()).collect();
        let seen = all().map(|each| each.rows.len()).sum();
        let score = score * seen as f32 / main.rows.len() as f32;
        Some(Self { lexicon, forms, chatter, labels, seen, score })
    }
}

impl Form {
    /// Its disk is the program's label plus one, or 0 if it has none.
    #[inline]
    pub fn read(&self, record: &[Field], labels: &Labels) -> Move {
        let Roles { from, to, disk, .. } = self.roles;
        Move {
            disk: disk.map_or(0, |column| record[column].value.min(254) as u8 + 1),
            from: from.map_or(ITS_PEG, |column| labels.peg(record[column].value)),
            to: labels.peg(record[to].value),
        }
    }

    pub fn is_plausible(&self, record: &[Field], labels: &Labels) -> bool {
        let Move { from, to, .. } = self.read(record, labels);
        from != to && self.has_pegs(record, labels)
    }

    pub fn has_pegs(&self, record: &[Field], labels: &Labels) -> bool {
        let Move { from, to, .. } = self.read(record, labels);
        from != NO_PEG && to != NO_PEG
    }
}

impl Candidate<'_> {
    fn score(&self, lexicon: &Lexicon) -> Option<f32> {
        let Form { shape, roles } = &self.form;
        let letters =
            shape.gaps.iter().flat_map(|gap| gap.chars()).filter(|&c| is_wordy(c)).count();
        let is_call = shape.tells_of_a_call();
        // One line is little evidence, so it must look like a move in every way.
        let alone = self.rows.len() == 1;
        let convincing = roles.joined || (letters == 0 && shape.size() <= 4);
        if alone && !(convincing && roles.quality > 0.99) {
            return None;
        }
        // Any long number can be cut into digits, and any list of names into pairs.
        let is_bold = lexicon.glued || lexicon.joined || shape.repeats || is_call;
        let fewest = if shape.repeats && roles.joined { 2 } else { 3 };
        if is_bold && (self.rows.len() < fewest || roles.quality < 0.8) {
            return None;
        }
        let heading = alone && shape.gaps[shape.size()].ends_with([':', '?']);
        let doubt = if is_call || heading { 0.1 } else { 1.0 };
        let explained = (self.rows.len() * roles.explained) as f32;
        Some(explained * roles.quality.powi(6) * doubt - letters as f32 / 1e4)
    }

    /// Whether this is a second form among the moves of `main`, such as a base case's own words.
    fn goes_with(&self, main: &Self) -> bool {
        let (Form { shape, roles }, other) = (&self.form, &main.form);
        let [own, others] = [(shape, roles), (&other.shape, &other.roles)]
            .map(|(shape, roles)| (shape.fields[roles.to], roles.from.is_some()));
        let among = main.span.0 < self.span.1 && self.span.0 < main.span.1;
        let recurs = self.rows.len() > 1 && roles.quality > 0.9;
        let letter_fields = |shape: &Shape| shape.fields.iter().filter(|f| !f.is_number).count();
        // A damaged line of numbers must not pass for a move of its own.
        let alike = shape.size() == other.shape.size() && own.0.gap == others.0.gap;
        !std::ptr::eq(self, main)
            && among
            && !(shape.repeats || other.shape.repeats || shape.tells_of_a_call())
            && (own.0.is_number, own.1) == (others.0.is_number, others.1)
            && letter_fields(shape)
                <= letter_fields(&other.shape).max(2) + usize::from(roles.joined)
            && (alike || (roles.joined && (recurs || !own.0.is_number)))
    }

    fn keeps_to(&self, labels: &Labels) -> bool {
        let known = self.rows.iter().filter(|row| self.form.is_plausible(row, labels));
        2 * known.count() >= self.rows.len()
    }
}
