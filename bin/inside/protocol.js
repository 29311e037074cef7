// How the Python and JavaScript processes talk: a call is a line of JSON, and so is each message back, after a mark.

export const MARK = "terrain-ladders:";

/** The file in their working folder that holds the learner's text. */
export const SOURCE_FILE = "program.txt";
