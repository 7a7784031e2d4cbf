//! A report in English sentences.

use crate::arguments::letter;
use crate::failure::{inert, quoted};
use hanoi_core::check::*;
use hanoi_core::{Broken, Peg, Rules};

pub fn verdict_name(verdict: Verdict) -> String {
    serde_json::json!(verdict).as_str().unwrap_or_default().to_owned()
}

/// As the program calls it.
pub fn peg_name(report: &Report, peg: Peg) -> String {
    report.names.get(usize::from(peg)).map_or_else(|| letter(peg).into(), |name| inert(name))
}

pub fn explain(report: &Report, rules: Rules) -> Vec<String> {
    let name = |peg| peg_name(report, peg);
    let strayed = report.detour.as_ref().map(|Detour { number, quote, remaining, .. }| {
        format!(
            "Move {number} (line {}) is the first off a shortest path; {remaining} more were then needed.",
            quote.line
        )
    });
    let likely = report.cause.map(|cause| format!("Likely cause: {}.", cause_text(cause)));
    let others = report.alternatives.iter().map(|Alternative { reading, verdict }| {
        let reading = match *reading {
            Choice::Disks { disks } => format!("the tower has {disks} disks"),
            Choice::From { from } => format!("the tower must start on {}", name(from)),
            Choice::To { to } => format!("it must end on {}, as judges ask", name(to)),
            Choice::Pegs { pegs } => format!("there are {pegs} pegs (--pegs {pegs})"),
            Choice::Total { line } => format!("line {line} is the total and not the input"),
        };
        format!("If {reading}, the verdict is {}.", verdict_name(*verdict))
    });
    let is_only_crash = report.crash.is_some() && report.unreadable == Some(Unreadable::NoMoves);
    let summary = (!is_only_crash).then(|| summary(report, rules));
    let sentences = summary.into_iter().chain(solutions(report)).chain(strayed);
    sentences.chain(likely).chain(report.crash.as_ref().map(crash)).chain(others).collect()
}

fn solutions(Report { solutions, solution, .. }: &Report) -> Option<String> {
    let judged = |it: &Summary| format!("{} {}", disks(it.disks), verdict_name(it.verdict));
    let all: Vec<_> = solutions.iter().map(judged).collect();
    let (count, number) = (all.len(), solution + 1);
    (count > 1).then(|| format!("This is solution {number} of {count}: {}.", all.join(", ")))
}

fn disks(count: u8) -> String {
    format!("{count} disk{}", if count == 1 { "" } else { "s" })
}

fn crash(Crash { quote, overflow }: &Crash) -> String {
    if *overflow {
        format!(
            "The stack overflowed (line {}): the recursion has no base case, or never reaches it.",
            quote.line
        )
    } else {
        format!("The program crashed: {}.", line(quote))
    }
}

fn line(Quote { line, text }: &Quote) -> String {
    format!("line {line}, {}", quoted(text))
}

fn unreadable(why: &Unreadable) -> String {
    match why {
        Unreadable::Empty => "It is empty.".into(),
        Unreadable::NoMoves => {
            "No moves were found. Each needs a line that names both pegs, such as A -> C.".into()
        }
        Unreadable::Source => "This is source code. Run it, and check what it prints.".into(),
        Unreadable::Shortened => {
            "The console cut the list short. Print it with JSON.stringify.".into()
        }
        Unreadable::Damaged { quote: Quote { line, text } } => {
            format!("Line {line} looks like a move and cannot be read as one: {}.", quoted(text))
        }
        Unreadable::Unclear { quotes } => {
            let lines: Vec<_> = quotes.iter().map(line).collect();
            format!(
                "The verdict depends on how to read {}. The page offers each reading.",
                lines.join("; and ")
            )
        }
        Unreadable::TooLong => {
            format!("It is past the limit of {} MB and {MOST_MOVES} moves.", MOST_BYTES >> 20)
        }
    }
}

fn summary(report: &Report, rules: Rules) -> String {
    let Report { moves, shortest, .. } = report;
    let name = |peg| peg_name(report, peg);
    let least = if rules.is_proved_minimal() { "the fewest possible" } else { "the best known" };
    match report {
        Report { illegal: Some(illegal), .. } => {
            let IllegalMove { number, quote: Quote { line, text }, .. } = illegal;
            format!("Move {number} (line {line}, {}) {}.", quoted(text), fault(illegal, report))
        }
        Report { unreadable: Some(why), .. } => unreadable(why),
        Report { verdict: Verdict::WrongCount, total: Some(Quote { line, text }), .. } => {
            let right = if *moves > 0 { *moves as u128 } else { *shortest };
            format!("Line {line} gives the total as {text}, but it is {right}.")
        }
        Report { verdict: Verdict::WrongPeg, ended_on: Some(peg), .. } => {
            format!("The tower ends on {}, not on {}.", name(*peg), name(report.to))
        }
        Report { verdict: Verdict::Incomplete, advice: Some(advice), .. } => {
            let bound = if advice.minimal { "at least" } else { "at most" };
            format!("The moves are legal but stop short: {bound} {} to go.", advice.remaining)
        }
        Report { verdict: Verdict::Solved, .. } => {
            format!("Solved for {} in {moves} moves; {least} is {shortest}.", disks(report.disks))
        }
        _ => format!("Right for {}, in {least}: {shortest}.", disks(report.disks)),
    }
}

fn fault(IllegalMove { from, to, fault, .. }: &IllegalMove, report: &Report) -> String {
    let [from, to] = [from, to].map(|&peg| peg_name(report, peg));
    match *fault {
        Fault::Misprint(Misprint::WrongDisk { said, top }) => {
            format!("names disk {said}, but disk {top} is on top")
        }
        Fault::Misprint(Misprint::Leap) => "moves more than one disk".into(),
        Fault::Broken(Broken::NoSuchPeg) => "names a peg that does not exist (see --pegs)".into(),
        Fault::Broken(Broken::EmptyPeg) => format!("takes a disk from {from}, which is empty"),
        Fault::Broken(Broken::SamePeg) => format!("starts and ends on {from}"),
        Fault::Broken(Broken::NotAllowed) => format!("goes from {from} to {to}, against the rule"),
        Fault::Broken(Broken::OntoSmaller { disk, onto }) => {
            format!("puts disk {disk} on the smaller disk {onto}")
        }
    }
}

fn cause_text(cause: Cause) -> String {
    // By role, because students give the same names to parameters in either order.
    let route = |from: Role, to: Role| {
        let [from, to] = [from, to].map(|role| ["start", "spare", "goal"][role as usize]);
        format!("from the {from} peg to the {to} peg")
    };
    let call = |which, given: Option<Arguments>, right| {
        let [from, _, to] = given?;
        Some(format!("the {which} recursive call must move {right}, not {}", route(from, to)))
    };
    let text = match cause {
        Cause::Arguments { first, second } => {
            let first = call("first", first, route(Role::From, Role::Via));
            let second = call("second", second, route(Role::Via, Role::To));
            return first.into_iter().chain(second).collect::<Vec<_>>().join("; and ");
        }
        Cause::Printed { from, to } => {
            let right = route(Role::From, Role::To);
            return format!("each move must be printed {right}, not {}", route(from, to));
        }
        Cause::PrintedInBase { from, to } => {
            let right = route(Role::From, Role::To);
            return format!("the base case must print its move {right}, not {}", route(from, to));
        }
        Cause::WrongStart => {
            "main passes the pegs in the wrong order, so the tower starts on another"
        }
        Cause::FixedInBase => "the base case prints fixed pegs in place of its parameters",
        Cause::BaseGoesOn => "the base case prints its move but does not return",
        Cause::DiskTooMany => {
            "the base case comes a step late, as n < 0 does, or main passes n + 1"
        }
        Cause::NeverRotated => "both recursive calls get the pegs unchanged",
        Cause::FixedSpare => "the spare peg is fixed, but it must change from call to call",
        Cause::MoveFirst => "the move is printed before both recursive calls, not between them",
        Cause::MoveLast => "the move is printed after both recursive calls, not between them",
        Cause::LargestLeftOut => "the largest disk's move is left out",
        Cause::MiddleLeftOut => "the move between the two recursive calls is left out",
        Cause::SmallestLeftOut => {
            "the base case returns at n == 1 without printing its move, or main passes n - 1"
        }
        Cause::FirstCallLeftOut => "the first recursive call is left out",
        Cause::SecondCallLeftOut => "the second recursive call is left out",
        Cause::SpareAsGoal => {
            "main passes the spare and the goal exchanged, or a loop ignores whether n is even"
        }
        Cause::TotalOneTooMany => "the - 1 of 2^n - 1 is forgotten",
        Cause::TotalNotWhole => "pow returns a floating-point number; print an integer",
        Cause::TotalBigInt => "console.log puts an n after a BigInt; print String(total)",
        Cause::TotalOverflowed => "the total overflows its integer type",
        Cause::TotalRounded => "a double cannot hold the total exactly from 54 disks",
    };
    text.into()
}
