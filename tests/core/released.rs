//! Every path that the crate has released. If this stops compiling, so do users' programs.

#[expect(unused_imports, reason = "importing them is the test")]
mod items {
    use terrain_ladders::check::portable::{
        CHECKERBOARD, LISTED, NOISE, PATCHES, SLOPES, SNAKE, SPIKES, Spec, make,
    };
    use terrain_ladders::check::{
        Batch, Case, Check, CheckProgress, CheckStage, CheckVerdict, Ending, Feature, Ground, Kind,
        Mirroring, Named, Need, Outcome, ProgramLanguage, Report, Retried, Setup, Slowdown, Timing,
    };
    use terrain_ladders::frame::{
        BorderRow, BorderState, Chip, Crossing, Cut, EntryState, Event, Excerpt, Forest, ForestNode, Frame,
        Graph, GraphNode, HeapRow, Merge, Palette, Place, RegionRow, SHADES, Status, View,
    };
    use terrain_ladders::generate::{Recipe, Terrain};
    use terrain_ladders::growth::{Curves, Growth, SIDES, Series};
    use terrain_ladders::mistakes::search::further_grids;
    use terrain_ladders::mistakes::{
        Finding, Flaw, GRIDS, Investigation, Parting, Payment, Program, THOROUGH_CELLS, Trial, Unread,
        Verdict as _, counterexample, diagnose, grid, ids,
    };
    use terrain_ladders::practice::{
        Build, Level, MAX_PRACTICE_SIDE, Point, Question, Quiz, Reply, Scene, Strategy, Swap, Verdict,
    };
    use terrain_ladders::trace::{
        Border, BorderList, Misstep, Run as _, Sheet, Slip, State, Study, Value, Variable, study, witnesses,
    };
    use terrain_ladders::{
        COLOURS, Cell, Count, Direction, Error, Fault, Format, Found, MAX_CELL, MAX_HEIGHT, MAX_SIDE,
        MAX_STEPS, Method, Note, Options, Panel, Parsed, Phase, PhaseSpan, Position, Problem, Region, Run,
        Slot, Solution, Stage, Step, StepReport, Stride, Sweep, Timeline, Way, Work, parse, solve, write,
    };
}

use terrain_ladders::mistakes::{Flaw, Parting, Program, counterexample};

macro_rules! members {
    ($($owner:ty: $($member:ident)*;)*) => { $($(let _ = <$owner>::$member;)*)* };
}

#[test]
fn released_types_keep_their_functions_and_constants() {
    use terrain_ladders::*;
    members! {
        Cell: new index;
        Count: new index;
        Region: new index;
        Slot: new index;
        Way: new index leaving from direction;
        Direction: ALL;
        Error: code;
        Fault: code;
        Found: into_problem;
        Problem: new rows cols cells height within_judge_limits range all_cells cell_at position to ends cost;
        Problem: is_free price reverse pairs ways_from ways_onward all_ways;
        Method: ALL by_id run run_with has_phase;
        Run: next next_batch;
        Step: report stride;
        Work: add total;
        Sweep: new steepest solutions regions raster tint_ladders outlines ladders;
        Timeline: new recorded record joins_cells method problem steps is_complete is_cut_short phases frame;
        Timeline: stops advance time_of_ladder time_of_border time_of_work ladder_times time_of_cell;
        Timeline: time_taken ladders_not_in;
        check::Check: new batch tell progress report;
        check::Ending: verdict;
        check::Ground: ALL spec;
        frame::Frame: status place leader event queue stack regions borders heap parent forest graph cut route;
        frame::Frame: raster tint_ladders cells_of outlines ladders border_marks first_cells middle_cells;
        frame::View: EVERYTHING;
        generate::Recipe: make;
        growth::Growth: new curves advance;
        mistakes::Flaw: id;
        mistakes::Investigation: default trials has_tried tell undo finding programs_with;
        mistakes::Program: all mistake answer;
        mistakes::Unread: id;
        mistakes::Verdict: id;
        practice::Build: new toggle clear verdict;
        practice::Level: ALL make;
        practice::Quiz: new answer_cells answer_border answer_root answer_ladder hint reveal scene;
    }
}

#[test]
fn a_departure_can_be_made_and_taken_apart_under_its_released_name() {
    let program = Program::all()[0];
    let Parting { wrong, right, shared, flaw } = Parting::new(program, &counterexample(&[program]).unwrap());
    assert_eq!((&wrong[..shared], flaw), (&right[..shared], Flaw::Cycle));
}
