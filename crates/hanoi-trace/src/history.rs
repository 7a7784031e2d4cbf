/// What each of many things held at any time. Time is a place in the list of events.
#[derive(Default)]
pub struct History(Vec<[u32; 4]>);

pub type Key = [u32; 2];

impl History {
    pub fn note(&mut self, [a, b]: Key, time: u32, value: u32) {
        self.0.push([a, b, time, value]);
    }

    /// Must come between the last `note` and the first question.
    pub fn close(&mut self) {
        self.0.sort_unstable();
    }

    /// The latest value that was noted before this time.
    pub fn before(&self, [a, b]: Key, time: u32) -> Option<u32> {
        let after = self.0.partition_point(|entry| *entry < [a, b, time, 0]);
        let entry = self.0.get(after.checked_sub(1)?)?;
        (entry[..2] == [a, b]).then_some(entry[3])
    }

    /// When it was first noted.
    pub fn start(&self, [a, b]: Key) -> Option<u32> {
        let entry = self.0.get(self.0.partition_point(|entry| *entry < [a, b, 0, 0]))?;
        (entry[..2] == [a, b]).then_some(entry[2])
    }
}
