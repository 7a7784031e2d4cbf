//! A judge's `Solution` has no `main`, so one of its functions is called for it.

use crate::source::{Source, in_each_language};
use crate::{ours, real};
use hanoi_vm::{Ending, Entry, Language, Tracing};

const C: &str = r#"#include <stdio.h>
int solution(int n, char from, char to, char via) {
    if (n == 0) return 0;
    int before = solution(n - 1, from, via, to);
    printf("%c %c\n", from, to);
    return before + 1 + solution(n - 1, via, to, from);
}
"#;
const C_CALLER: &str = r#"int main() { printf("%d", solution(3, 'A', 'C', 'B')); }"#;

const CPP: &str = "#include <vector>
using namespace std;
class Solution {
    vector<vector<int>> moves;
public:
    vector<vector<int>> solution(int n, int from, int to, int via) {
        if (n > 1) solution(n - 1, from, via, to);
        moves.push_back({from, to});
        if (n > 1) solution(n - 1, via, to, from);
        return moves;
    }
};
";
const CPP_CALLER: &str = r#"#include <cstdio>
int main() {
    char before = '[';
    for (auto it : Solution().solution(3, 1, 3, 2)) printf("%c[%d,%d]", before, it[0], it[1]), before = ',';
    printf("]");
}"#;

const JAVA: &str = "import java.util.*;
class Solution {
    private List<int[]> moves = new ArrayList<>();
    public int[][] solution(int n, int from, int to, int via) {
        if (n > 1) solution(n - 1, from, via, to);
        moves.add(new int[] {from, to});
        if (n > 1) solution(n - 1, via, to, from);
        return moves.toArray(new int[0][]);
    }
}
";
const JAVA_CALLER: &str = r#"public class Main {
    public static void main(String[] args) {
        System.out.print(Arrays.deepToString(new Solution().solution(3, 1, 3, 2)).replace(" ", ""));
    }
}"#;

in_each_language!(give_what_a_main_would_get);
fn give_what_a_main_would_get(language: Language) {
    let (text, caller) = match language {
        Language::C => (C, C_CALLER),
        Language::Cpp => (CPP, CPP_CALLER),
        Language::Java => (JAVA, JAVA_CALLER),
    };
    let source = Source::new(language, text);
    let entries = ours::run(&source, Tracing::Off).outline.entries;
    let [only] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!((&*only.name, &*only.required.join(" ")), ("solution", "n from to via"));

    let Some(outputs) = real::outputs(&[Source::new(language, [text, caller].concat())]) else {
        return;
    };
    let arguments = ["3", "A", "C", "B"].map(String::from).into();
    let entry = Entry { name: "solution".into(), arguments };
    for tracing in [Tracing::Off, Tracing::Values] {
        let run =
            ours::run_with(&source, Some(&entry), ours::options(&source, tracing, ours::ROOMY));
        let Some(Ending::Finished { result: Some(result) }) = run.state.ending else {
            panic!("{:?}", run.state.ending)
        };
        assert_eq!(Ok(run.output + &result), outputs[0]);
        assert_eq!(run.state.calls, if language == Language::C { 15 } else { 7 });
    }
}
