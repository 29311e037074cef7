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
