use proptest::prelude::*;
use terrain_ladders::frame::{SHADES, View};
use terrain_ladders::{Problem, Sweep, solve};

use crate::support::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_tree_answers_every_height(problem in problems(12)) {
        let sweep = Sweep::new(&problem);
        let mut heights = [0, 1, problem.height(), sweep.steepest().saturating_sub(1), sweep.steepest()];
        heights.sort();
        for (&height, solution) in heights.iter().zip(sweep.solutions(&heights)) {
            let problem = Problem::new(problem.rows(), problem.cols(), problem.cells().to_vec(), height).unwrap();
            prop_assert_eq!(solution, solve(&problem));
            prop_assert_eq!(solution.regions == 1, height >= sweep.steepest());
            let ladders = sweep.ladders(height, View::EVERYTHING, usize::MAX).unwrap();
            prop_assert_eq!(ladders.iter().map(|ladder| u64::from(ladder[3])).sum::<u64>(), solution.cost);

            let regions = sweep.regions(height);
            let colours = sweep.raster(height, &std::array::from_fn(|entry| (entry / SHADES) as u32));
            prop_assert_eq!(std::collections::BTreeSet::from_iter(&regions).len(), solution.regions);
            for (a, b, cost) in neighbours(&problem) {
                prop_assert!(cost > height || regions[a] == regions[b]);
                prop_assert_eq!(regions[a] == regions[b], colours[a] == colours[b]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn densities_count_every_ladder_in_its_own_square(problem in problems(9), method in methods(), side in 1usize..5) {
        let expected = |ladders: Option<Vec<[u32; 4]>>| {
            let across = problem.cols().div_ceil(side);
            let mut counts = vec![0; problem.rows().div_ceil(side) * across];
            for [row, col, ..] in ladders.unwrap() {
                counts[row as usize / side * across + col as usize / side] += 1;
            }
            counts
        };
        let (timeline, sweep) = (terrain_ladders::Timeline::recorded(&problem, method), Sweep::new(&problem));
        let frame = timeline.frame(timeline.steps() * 3 / 4);
        prop_assert_eq!(frame.ladder_density(side), expected(frame.ladders(View::EVERYTHING, usize::MAX)));
        let ladders = sweep.ladders(problem.height(), View::EVERYTHING, usize::MAX);
        prop_assert_eq!(sweep.ladder_density(problem.height(), side), expected(ladders));
        let steep = neighbours(&problem).into_iter().filter(|&(a, b, _)| problem.cells()[a].abs_diff(problem.cells()[b]) > problem.height());
        prop_assert_eq!(frame.cliffs(View::EVERYTHING).len(), steep.count());
    }

    #[test]
    fn the_tint_lies_on_the_first_cell_of_each_ladder_and_on_no_other(problem in problems(9), method in methods(), part in 0u32..=4) {
        const GROUND: u32 = 0xFF_00_40_80;
        const HALF_TINT: u32 = 0x80_80_C0_00;
        let ground = || vec![GROUND; problem.cells().len()];
        let expected = |ladders: Option<Vec<[u32; 4]>>| {
            let mut pixels = ground();
            for [row, col, ..] in ladders.unwrap() {
                pixels[row as usize * problem.cols() + col as usize] = 0xFF_40_80_40;
            }
            pixels
        };
        let (timeline, mut pixels) = (terrain_ladders::Timeline::recorded(&problem, method), ground());
        let frame = timeline.frame(timeline.steps() * part / 4);
        frame.tint_ladders(&mut pixels, HALF_TINT);
        prop_assert_eq!(pixels, expected(frame.ladders(View::EVERYTHING, usize::MAX)));

        let (sweep, mut pixels) = (Sweep::new(&problem), ground());
        sweep.tint_ladders(problem.height(), &mut pixels, HALF_TINT);
        prop_assert_eq!(pixels, expected(sweep.ladders(problem.height(), View::EVERYTHING, usize::MAX)));
    }
}
