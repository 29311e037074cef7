//! Hill shading: light falls from the top left.

use crate::grid::Problem;

/// Level ground keeps its colour, as a multiple of 1/256.
const LEVEL: i64 = 224;
/// The steepest slopes are this much lighter, or twice as much darker.
const GLARE: i64 = 32;

/// How much of its colour each cell shows, as a multiple of 1/256 less one.
pub fn lighting(problem: &Problem) -> Vec<u8> {
    let (rows, cols) = (problem.rows(), problem.cols());
    // Across several cells of a large grid, or whole-number heights would show as steps.
    let reach = 1 + rows.max(cols) / 150;
    let height =
        |row: usize, col: usize| i64::from(problem.cells()[row.min(rows - 1) * cols + col.min(cols - 1)]);
    let rise = |row: usize, col: usize| {
        height(row + reach, col + reach) - height(row.saturating_sub(reach), col.saturating_sub(reach))
    };
    let rises = || (0..rows).flat_map(|row| (0..cols).map(move |col| rise(row, col)));
    let steep = 2.0 * rises().map(i64::abs).sum::<i64>() as f32 / (rows * cols) as f32;
    let light = |rise: i64| {
        let slope = (rise as f32 / steep.max(f32::MIN_POSITIVE)).clamp(-1.0, 1.0);
        (LEVEL - 1 + (slope * GLARE as f32 * if slope < 0.0 { 2.0 } else { 1.0 }) as i64) as u8
    };
    rises().map(light).collect()
}

/// Darkens each opaque pixel by its cell's `lighting`.
pub fn shade_hills(pixels: &mut [u32], lighting: &[u8]) {
    const EVEN_BYTES: u32 = 0x00FF_00FF;
    for (pixel, &light) in pixels.iter_mut().zip(lighting) {
        let scaled = |channels: u32| (channels & EVEN_BYTES) * (u32::from(light) + 1);
        *pixel = scaled(*pixel) >> 8 & EVEN_BYTES | scaled(*pixel >> 8) & !EVEN_BYTES | 0xFF << 24;
    }
}
