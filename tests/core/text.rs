use proptest::prelude::*;
use terrain_ladders::parse;

use crate::support::*;

#[test]
fn bracketed_and_plain_tables_are_read_with_their_height() {
    for (text, height) in [
        ("[[1,4],[9,-2]]", None),
        ("[[1, 4],\n [9, -2],\n], 3", Some(3)),
        ("{{1, 4}, {9, -2}}\n3", Some(3)),
        ("solution([[1, 4], [9, -2]], 3)", Some(3)),
        ("[[ 1.  4.]\n [ 9. -2.]]", None),
        ("1 4\n9 -2", None),
        ("\u{feff}1,4\r\n9,-2\r\n", None),
        ("1\t4\n9\t-2\n3\n", Some(3)),
    ] {
        let found = &parse(text).unwrap().problems[0];
        assert_eq!(
            (found.rows, found.cols, &found.cells[..], found.height),
            (2, 2, &[1, 4, 9, -2][..], height),
            "{text}"
        );
    }
}

#[test]
fn a_fault_has_a_code_and_a_place() {
    for (text, code, line, column) in [
        ("[[1, 2],\n [3]]", "ragged", 2, 2),
        ("1 2 3\n4 5 6\n7 8", "ragged", 3, 1),
        ("[[1, 2],\n [3, 4", "unclosed", 2, 2),
        ("1 2\n3 4.5", "not-integer", 2, 3),
        ("1 2\r3 2O", "not-integer", 2, 3),
        ("1,2,3\n4,,6", "empty-cell", 2, 3),
        ("[[1 ... 3]]", "elided", 1, 5),
        ("[[1, 1000000001]]", "out-of-range", 1, 6),
        ("[[1, 2]], -1", "out-of-range", 1, 11),
    ] {
        let error = parse(text).unwrap_err();
        let position = error.position.unwrap();
        assert_eq!((error.code(), position.line, position.column), (code, line, column), "{text}");
    }
}

#[test]
fn texts_past_the_limits_are_refused() {
    let code = |text: String| parse(&text).unwrap_err().code();
    assert_eq!(code("no numbers here".into()), "no-grid");
    assert_eq!(code("1 ".repeat(1025)), "too-large");
    assert_eq!(code("1 2\n".repeat(1025)), "too-large");
    assert_eq!(code(" ".repeat((16 << 20) + 1)), "too-large");
    assert_eq!(code("[".repeat(65) + "1"), "too-deep");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_printed_problem_reads_back(problem in problems(6)) {
        let rows: Vec<_> = problem.cells().chunks(problem.cols()).collect();
        let mut parsed = parse(&format!("{rows:?}, {}", problem.height())).unwrap();
        prop_assert_eq!(parsed.problems.remove(0).into_problem(0).unwrap(), problem);
    }

    #[test]
    fn any_text_gives_a_valid_problem_or_an_error(text in r"[\[\]{}(),; \n\r\t0-9.eE가-]{0,40}") {
        for found in parse(&text).map(|parsed| parsed.problems).unwrap_or_default() {
            prop_assert!(found.into_problem(1).is_ok());
        }
    }
}
