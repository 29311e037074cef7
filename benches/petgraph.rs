//! The petgraph peer. Reads "side height runs" and the cells; prints the answer, then each run's milliseconds.

use std::error::Error;
use std::time::Instant;

use petgraph::algo::min_spanning_tree;
use petgraph::data::Element;
use petgraph::graph::UnGraph;

fn least_cost(side: usize, height: u32, cells: &[u32]) -> u64 {
    let right = (0..cells.len()).filter(|a| (a + 1) % side != 0).map(|a| (a, a + 1));
    let down = (side..cells.len()).map(|b| (b - side, b));
    let price =
        |a: usize, b: usize| Some(cells[a].abs_diff(cells[b])).filter(|&cost| cost > height).unwrap_or(0);
    let graph =
        UnGraph::<(), u32>::from_edges(right.chain(down).map(|(a, b)| (a as u32, b as u32, price(a, b))));
    let weight = |element| if let Element::Edge { weight, .. } = element { u64::from(weight) } else { 0 };
    min_spanning_tree(&graph).map(weight).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let numbers: Vec<u32> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [side, height, runs, ref cells @ ..] = numbers[..] else {
        return Err("the header is missing".into());
    };
    let answer = least_cost(side as usize, height, cells);
    print!("{answer}");
    for _ in 0..runs {
        let start = Instant::now();
        assert_eq!(least_cost(side as usize, height, cells), answer);
        print!(" {}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
