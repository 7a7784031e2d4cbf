use hanoi_core::input::{peg, whole_number};

#[test]
fn numbers_are_read_as_people_mean_them() {
    for text in ["1023", " 1023\r\n", "1,023", "1 023", "1\u{a0}023", "１０２３", "+1023", "01023"]
    {
        assert_eq!(whole_number(text), Some(1023), "{text:?}");
    }
    assert_eq!(whole_number("\u{feff}7\u{3000}"), Some(7));
    assert_eq!(whole_number("18,446,744,073,709,551,615"), Some(u64::MAX.into()));
}

#[test]
fn anything_doubtful_is_no_number() {
    for text in
        ["", " ", "-1", "2.5", "2,5", "1.023", "abc", "1e3", "0x10", "1 2", ",123", "1234,567"]
    {
        assert_eq!(whole_number(text), None, "{text:?}");
    }
    assert_eq!(whole_number(&"9".repeat(40)), None);
}

#[test]
fn pegs_are_letters_or_count_from_one() {
    assert_eq!(["A", "b", " Ｃ ", "1", "３"].map(peg), [0, 1, 2, 0, 2].map(Some));
    assert_eq!(["", "0", "7", "G", "AB", "가"].map(peg), [None; 6]);
}
