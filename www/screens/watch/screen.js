// The Watch tab: one method, step by step.

/** From this speed on no one can read every sentence, so the words change less often than the board. */
const UNREADABLE_SPEED = 30;
const WORDS_EVERY_MS = 200;

const board = new RunBoard();
makeWalkable(board);

/** @param {Frame} frame */
function speedUps({ replay: { options, outcome, recording } }) {
  const [text, { usualHops }] = [panelText(), workspace];
  const compared = usualHops !== undefined && recording.complete && !isEqual(options, ALL_SPEED_UPS);
  return html`<div class="speed-ups">${keysOf(options).map((name) => checkbox(text[name], options[name], (on) => setOptions({ [name]: on })))}</div>
    ${compared ? html`<p class="hint">${text.hopsAgainst(outcome.work.hops, usualHops)}</p>` : null}`;
}

/** @type {PageScreen} */
export const watchScreen = {
  label: () => controlText().tabs.watch,
  toolbar: () => html`<div class="method">${methodChoice(methodText().method, workspace.replay.method.id, setMethod)}</div>`,
  view() {
    const frame = pageFrame();
    const racing = isPlaying() && currentSpeed() >= UNREADABLE_SPEED;
    const words = () => [narration(frame), panels(frame, speedUps(frame)), codePanel(frame)];
    return html`<main class="watch">
        ${board.runView({ frame, onPick: jumpTo }, goToMenu(board, frame))}
        <div class="side">${guard([racing ? Math.floor(performance.now() / WORDS_EVERY_MS) : frame], words)}</div>
      </main>
      ${transport(frame)}`;
  },
  beforeRender: () => board.follow(),
  player: () => runPlayer,
  boards: () => [board],
  caption: () => runCaption(pageFrame()),
  showsRun: true,
};
