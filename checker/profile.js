// What a profiler counts in one call. src/trace/profile.rs reads the same form, as `Sample`.

/**
 * A sound program takes well under 300 steps for each cell.
 * @param {number} side
 */
export const countedSteps = (side) => 500_000 + 300 * side * side;

/** Work inside a library call has no steps, so a counted run has a limit of time too. */
export const SAMPLE_MS = 3000;

const SMALLEST_SIDE = 4;

/**
 * A grid's top left corners, up to the whole of it. Each has about four times the cells of the one before.
 * @param {number[][]} land
 */
export function growingCorners(land) {
  const corners = [];
  for (let side = land.length; side >= SMALLEST_SIDE; side = Math.ceil(side / 2)) {
    corners.unshift(land.slice(0, side).map((row) => row.slice(0, side)));
  }
  return corners;
}

/**
 * Whether the program's time or memory is what fails.
 * @param {import("#core").CheckReport} report
 */
export const needsProfile = ({ verdict, ending }) => verdict === "slow" || ending === "memory";
