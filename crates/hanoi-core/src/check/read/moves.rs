//! Reads a whole text by its grammar, in one pass.

use super::chars::{lines, plain};
use super::fields::{Field, Fields, Gap};
use super::grammar::{Form, Grammar};
use super::list::{Edge, List};
use super::shape::{MOST_EXTRA_FIELDS, letters};
use super::words::{self, PROMPT};

/// The fields of a long line are taken this many at a time.
const WINDOW: usize = 256;

struct Reader<'a, 'g> {
    grammar: &'g Grammar,
    list: List<'a>,
    fields: Vec<Field>,
    /// Whether the line before held a move.
    in_step: bool,
    /// The latest line, if it may be a first move with something glued before it.
    opening: Option<(Edge, u16, usize)>,
}

pub fn read_moves<'a>(text: &'a str, grammar: &Grammar) -> List<'a> {
    let mut list = List::new(text, grammar.labels.names.clone());
    list.disks_are_sure = grammar.forms.iter().any(|form| form.roles.disk_is_sure);
    let mut reader = Reader { grammar, list, fields: vec![], in_step: false, opening: None };
    if grammar.lexicon.joined {
        reader.line(0, text);
    } else {
        for (at, line) in lines(text) {
            reader.line(at, line);
            if reader.list.is_overfull() {
                break;
            }
        }
    }
    reader.list
}

impl<'a> Reader<'a, '_> {
    fn line(&mut self, at: usize, line: &'a str) {
        let Grammar { forms, labels, lexicon, .. } = self.grammar;
        let mut source = Fields::new(line, lexicon);
        self.fields.clear();
        self.fields.extend(source.by_ref().take(WINDOW));
        let form = forms.iter().find(|form| form.shape.is_whole(&self.fields, source.gap));
        match form {
            Some(form) if !(self.list.moves.is_empty() && is_heading(line, form)) => {
                let (made, end) = (form.read(&self.fields, labels), self.fields[form.roles.to].end);
                self.push(made.pack(), at + end);
            }
            _ if self.several(at, line, &mut source) => {}
            _ => self.other(at, line, source.gap),
        }
    }

    #[inline]
    fn push(&mut self, packed: u16, end: usize) {
        if let Some((edge, packed, end)) = self.opening.take() {
            self.list.push(packed, end);
            self.list.opening = Some(edge);
        }
        self.list.push(packed, end);
        self.in_step = true;
    }

    /// Takes the moves of a line that holds two or more.
    fn several(&mut self, at: usize, line: &'a str, source: &mut Fields) -> bool {
        let Grammar { forms, labels, .. } = self.grammar;
        let form = &forms[0];
        let plausible = |skip: usize| {
            let records = form.shape.records(self.fields.get(skip..).unwrap_or_default());
            records.filter(|record| form.is_plausible(record, labels)).count()
        };
        let skip = (0..=MOST_EXTRA_FIELDS).rev().max_by_key(|&skip| plausible(skip)).unwrap_or(0);
        let filled = self.fields.len().is_multiple_of(form.shape.size()) && skip == 0;
        if plausible(skip) < 2 || !(form.shape.repeats || filled) {
            return false;
        }
        if skip > 0 {
            self.list.skip(at, &line[..self.fields[skip - 1].end], true);
        }
        let (mut fields, mut next, mut end) = (std::mem::take(&mut self.fields), skip, 0);
        while !self.list.is_overfull() {
            if fields.len() - next < form.shape.size() {
                fields.drain(..next);
                fields.extend(source.by_ref().take(WINDOW));
                next = 0;
            }
            let Some(record) = form.shape.records(&fields[next..]).next() else { break };
            self.push(form.read(record, labels).pack(), at + record[form.roles.to].end);
            (next, end) = (next + record.len(), record[record.len() - 1].end);
        }
        if next < fields.len() {
            let moves_follow = (next..fields.len()).any(|at| form.shape.begins(&fields[at..]));
            self.list.skip(at + end, &line[end..], true);
            if moves_follow {
                self.list.break_off();
            }
        }
        true
    }

    /// A line that is no plain move: a banner, a move with something glued to it, or a damaged one.
    fn other(&mut self, at: usize, line: &'a str, tail: Gap) {
        let Grammar { forms, labels, chatter, .. } = self.grammar;
        let (form, fields) = (&forms[0], &self.fields);
        let (shape, size) = (&form.shape, form.shape.size());
        let is_move = |record: &[Field]| shape.begins(record) && form.has_pegs(record, labels);
        let same_lead = |form: &Form| {
            let lead = fields.first().map_or(tail, |first| first.gap);
            lead.words == form.shape.fields[0].gap.words
        };
        if self.list.moves.is_empty() {
            let record = &fields[fields.len().saturating_sub(size)..];
            let fits = is_move(record) && tail.words == shape.tail.words && !is_heading(line, form);
            let before = if fits { plain(&line[..record[0].start]) } else { String::new() };
            self.opening = (fits && letters(&before).ends_with(&shape.lead())).then(|| {
                let is_prompt = words::holds(&before, PROMPT) && before.contains([':', '?', '>']);
                let edge = Edge { at, certain: is_prompt || before.starts_with("n =") };
                (edge, form.read(record, labels).pack(), at + record[form.roles.to].end)
            });
            let shown = if self.opening.is_some() { &line[..record[0].start] } else { line };
            return self.list.skip(at, shown, false);
        }
        let wordless = tail.words == 0 && fields.iter().all(|field| field.gap.words == 0);
        if std::mem::take(&mut self.in_step) && is_move(fields) && same_lead(form) {
            let (packed, end) = (form.read(fields, labels).pack(), fields[size - 1].end);
            self.list.push(packed, at + fields[form.roles.to].end);
            self.list.closing =
                Some((Edge { at, certain: !shape.lead().is_empty() }, self.list.moves.len()));
            return self.list.skip(at + end, &line[end..], wordless);
        }
        let recurs = chatter.iter().any(|shape| shape.is_whole(fields, tail));
        let resembles = |form: &Form| {
            let has_lead = form.shape.fields[0].gap.words != 0;
            same_lead(form) && (has_lead || (wordless && !fields.is_empty()) || is_move(fields))
        };
        self.list.skip(at, line, !recurs && forms.iter().any(resembles));
    }
}

/// A line may read as a move and still announce the list, or ask for its size.
fn is_heading(line: &str, form: &Form) -> bool {
    let announces = |text: &str| text.ends_with([':', '?']);
    announces(&plain(line)) && !announces(&form.shape.gaps[form.shape.size()])
}
