use terrain_ladders::generate::plateaus;
use terrain_ladders::solve;

#[test]
fn plateaus_give_a_handful_of_regions_within_the_judges_limits() {
    for (side, seeds, expected) in [(4, 50, 4..=6), (8, 50, 6..=8), (50, 10, 11..=13), (300, 1, 16..=18)] {
        for seed in 0..seeds {
            let problem = plateaus(side, side, seed).unwrap();
            assert!(problem.within_judge_limits());
            assert!(expected.contains(&solve(&problem).regions), "side {side}, seed {seed}");
        }
    }
}

#[test]
fn any_legal_size_works_and_others_are_refused() {
    for (rows, cols) in [(1, 1), (1, 2), (3, 1), (2, 1024)] {
        assert_eq!(plateaus(rows, cols, 5).unwrap().cells().len(), rows * cols);
    }
    assert_eq!(plateaus(1025, 4, 5).unwrap_err().code(), "too-large");
}
