//! Random recursions, recorded, against the plain recursion that made them.

use hanoi_trace::{Action, Event, Node, Trace};

/// A seeded run of one function, with what was true as each call began.
struct Run {
    events: Vec<Event>,
    texts: Vec<String>,
    seed: u64,
    open: Vec<u32>,
    /// For each call: its callers, its argument, and the length of the output.
    truth: Vec<(Vec<u32>, String, u32)>,
    printed: u32,
}

impl Run {
    fn new(seed: u64, size: u32, widest: u32) -> Self {
        let events = vec![
            Event::Function { name: 1, line: 1 },
            Event::Variable { name: 2, function: 1 },
            Event::Parameter { is_receiver: false },
        ];
        let texts = ["", "walk", "n"].map(String::from).into();
        let mut run = Self { events, texts, seed, open: vec![], truth: vec![], printed: 0 };
        for _ in 0..=run.below(2) {
            run.walk(size, widest);
        }
        run
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.seed >> 33) as u32 % limit
    }

    fn walk(&mut self, size: u32, widest: u32) {
        let argument = "8".repeat(1 + self.below(12) as usize);
        self.truth.push((self.open.clone(), argument.clone(), self.printed));
        self.open.push(self.truth.len() as u32);
        self.texts.push(argument);
        let value = self.texts.len() as u32 - 1;
        self.events.extend([Event::Argument { value }, Event::Call { function: 1 }]);
        for statement in 0..if size == 0 { 0 } else { self.below(widest + 1) } {
            self.events.push(Event::Line { statement, line: 2 + statement });
            self.printed += 1;
            self.events.push(Event::Print { end: self.printed });
            self.walk(size - 1, widest);
        }
        self.events.push(Event::Return { value });
        self.open.pop();
    }

    fn trace(&self) -> Trace {
        Trace::record(self.events.clone(), self.texts.clone(), true)
    }
}

#[test]
fn each_call_starts_with_its_own_stack_argument_and_output() {
    for seed in 0..200 {
        let run = Run::new(seed, 5, 3);
        let trace = run.trace();
        assert_eq!(trace.call_count() as usize, run.truth.len());
        for (number, (callers, argument, printed)) in (1..).zip(&run.truth) {
            let call = trace.call(number);
            let step = trace.step(call.first_step);
            assert_eq!((step.action, step.call, step.line), (Action::Enter, number, 1));
            assert_eq!(call.caller, callers.last().copied().unwrap_or(0));
            assert_eq!(call.result.as_ref(), Some(argument));
            assert_eq!(trace.printed(call.first_step, 1).last().map_or(0, |it| it.end), *printed);
            for &open in callers.iter().chain([&number]) {
                let shown = &trace.variables(call.first_step, open)[0].whole.text;
                assert_eq!(*shown, run.truth[open as usize - 1].1);
            }
            let inside = run.truth.iter().filter(|it| it.0.contains(&number)).count();
            assert_eq!(call.inside as usize, inside);
            assert_eq!(trace.step(call.last_step + 1).callee, number);
        }
    }
}

fn assert_apart(nodes: &[Node]) {
    let mut edges = vec![-0.01; nodes.len()];
    for node in nodes {
        let edge = &mut edges[node.depth as usize];
        assert!(node.x - node.width / 2.0 > *edge, "{node:?} starts before {edge}");
        *edge = node.x + node.width / 2.0;
    }
}

#[test]
fn no_call_touches_another_and_the_running_one_is_always_shown() {
    for (seed, (size, widest)) in
        (0..60).zip([(6, 3), (2, 40), (60, 1), (9, 2)].into_iter().cycle())
    {
        let trace = Run::new(seed, size, widest).trace();
        let whole = trace.window(0, f32::INFINITY, &[], &[]).nodes;
        assert_apart(&whole);
        assert_eq!(whole.iter().filter(|it| it.call > 0).count() as u32, trace.call_count());
        for step in (0..=trace.last_step()).step_by(1 + trace.last_step() as usize / 50) {
            let nodes = trace.window(step, 20.0 + seed as f32, &[], &[]).nodes;
            assert_apart(&nodes);
            let running = trace.step(step).call;
            assert!(running == 0 || nodes.iter().any(|it| it.call == running && it.more == 0));
        }
    }
}

#[test]
fn a_fold_hides_exactly_the_calls_under_it() {
    let run = (0..).map(|seed| Run::new(seed, 4, 3)).find(|run| run.truth.len() > 20).unwrap();
    let nodes = run.trace().window(0, f32::INFINITY, &[2], &[]).nodes;
    let shown = |number: &u32| !run.truth[*number as usize - 1].0.contains(&2);
    let expected: Vec<u32> = (1..=run.truth.len() as u32).filter(shown).collect();
    assert_eq!(nodes.iter().map(|it| it.call).filter(|&it| it > 0).collect::<Vec<_>>(), expected);
}

/// A program can write to its own channel of reports, so any events may arrive.
#[test]
fn no_list_of_events_panics() {
    let texts = ["", "1", "\u{1}1\u{2}", "s\u{1f}[\u{1f}]\u{1f}\u{1}1\u{2}", "'", "i\u{1f}", "탑…"];
    for seed in 0..3000 {
        let mut run = Run::new(seed, 0, 0);
        for _ in 0..40 {
            let words = [run.below(19), run.below(4), run.below(8)];
            run.events.push(Event::from_words(words));
        }
        let trace = Trace::record(run.events, texts.map(String::from).into(), seed % 2 == 0);
        trace.memoized();
        for step in 0..=trace.last_step() {
            let call = trace.step(step).call;
            let _ = (trace.call(call), trace.variables(step, call), trace.sites(step, call));
            let _ = (trace.printed(step, 3), trace.window(step, 9.0, &[], &[]));
        }
    }
}
