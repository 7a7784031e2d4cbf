//! Events and their texts, as `hanoi-trace` reads them.

use hanoi_trace::Event;
use std::collections::HashMap;

/// Two kinds of `Event::Remark`, which the page reads.
pub const KEEP: u32 = 18;
pub const JOIN: u32 = 19;

#[derive(Default)]
pub struct Tape {
    pub events: Vec<[u32; 3]>,
    pub texts: Vec<String>,
    /// Of all that has been written, taken or not.
    pub count: u32,
    pub bytes: u32,
    numbers: HashMap<String, u32>,
}

impl Tape {
    pub fn add(&mut self, event: Event) {
        self.remark(event.to_words());
    }

    pub fn remark(&mut self, words: [u32; 3]) {
        self.events.push(words);
        self.count += 1;
    }

    /// Equal texts have one number.
    pub fn text(&mut self, text: &str) -> u32 {
        if let Some(&number) = self.numbers.get(text) {
            return number;
        }
        self.bytes += text.len() as u32;
        self.texts.push(text.into());
        self.numbers.insert(text.into(), self.numbers.len() as u32);
        self.numbers.len() as u32 - 1
    }
}
