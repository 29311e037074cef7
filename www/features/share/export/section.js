// The Share dialog's part for pictures and printing.

/** @import { Recording } from "#core" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { download } from "../share/download.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { exportText } from "../text/export.js";
import { numberField } from "../views/fields.js";
import { frameOf } from "../views/frame.js";
import { choice } from "../views/menu.js";
import { frameTimes, MOST_FRAMES, makeGif } from "./gif.js";
import { keySteps, MOST_PANELS, printHandout, readSteps } from "./handout.js";
import { cancelJob, job } from "./job.js";
import { watchedCells } from "./paper.js";
import { drawPicture } from "./picture.js";
import { MOST_VARIANTS, printAnswerKey, printWorksheets } from "./worksheet.js";

const KINDS = /** @type {const} */ (["png", "gif", "handout", "worksheet"]);
const FRAME_SECONDS = [0.1, 0.25, 0.5, 1, 2, 3];
const PNG_DENSITY = 2;

const settings = {
  /** @type {(typeof KINDS)[number] | null} */
  kind: null,
  seconds: 1,
  level: 1,
  seed: 1,
  variants: 4,
  /** The run that `range` and `steps` were chosen for. @type {Recording | null} */
  recording: null,
  /** @type {number[] | null} */
  range: null,
  /** @type {string | null} */
  steps: null,
};

/** @param {Partial<typeof settings>} changes */
function set(changes) {
  Object.assign(settings, changes);
  update();
}

/** Runs only if every field beside it is valid. @param {string} label @param {() => unknown} run */
function action(label, run, enabled = true) {
  const click = (/** @type {{ target: Element }} */ { target }) =>
    [...(target.closest(".export")?.querySelectorAll("input") ?? [])].every((field) => field.reportValidity()) &&
    !job &&
    run();
  return html`<button type="button" class="primary" ?disabled=${!enabled} aria-disabled=${job !== null || !enabled} @click=${click}>${label}</button>`;
}

/** @param {Frame} frame */
function png(frame) {
  const save = () =>
    drawPicture(frameOf(frame, frame.t), watchedCells(frame.problem), PNG_DENSITY).canvas.toBlob(
      (blob) => blob && download(blob, `terrain-ladders-${frame.t}.png`),
    );
  return html`<p class="hint">${exportText().pngHint(frame.t)}</p><div class="export-row">${action(exportText().savePng, save)}</div>`;
}

/** @param {Frame} frame */
function gif(frame) {
  const { recording } = frame;
  const [text, controls] = [exportText(), controlText()];
  const range = () => settings.range ?? [0, recording.steps];
  const [from, to] = range();
  const parts = [
    { name: text.wholeRun, range: [0, recording.steps] },
    ...recording.phases().map(({ phase, start }, i, all) => ({
      name: controls.phases[phase],
      range: [start, all[i + 1] ? all[i + 1].start - 1 : recording.steps],
    })),
  ];
  if (!parts.some((part) => String(part.range) === String(range())))
    parts.push({ name: text.ownRange, range: range() });
  const plan = () => frameTimes(recording, Math.min(...range()), Math.max(...range()), state.stride);
  const save = async () => {
    const { times } = plan();
    const blob = await makeGif(frame, times, 1000 * settings.seconds);
    if (blob) download(blob, `terrain-ladders-${times[0]}-${times.at(-1)}.gif`);
  };
  const { times, every } = plan();
  return html`<div class="form">
      <span>${text.steps}</span>
      <div class="export-row">
        ${choice({ label: text.part, values: [...parts.keys()], value: parts.findIndex((part) => String(part.range) === String(range())), name: (i) => parts[i].name, choose: (i) => set({ range: parts[i].range }) })}
        <span class="whole">${numberField(text.from, from, (t) => set({ range: [t, range()[1]] }), [0, recording.steps])} –
        ${numberField(text.to, to, (t) => set({ range: [range()[0], t] }), [0, recording.steps])}</span>
      </div>
      <span>${text.frame}</span>
      <div class="export-row">
        ${choice({ label: text.frameStride, values: /** @type {(typeof state.stride)[]} */ (Object.keys(controls.strides)), value: state.stride, name: (id) => controls.strides[id], choose: (stride) => update({ stride, speed: null }) })}
        ${choice({ label: text.frameTime, values: FRAME_SECONDS, value: settings.seconds, name: text.seconds, choose: (seconds) => set({ seconds }) })}
      </div>
    </div>
    <p class="hint" data-testid="gif-plan">${text.frames(times.length, MOST_FRAMES)} ${every > 1 ? text.thinned(every) : null}</p>
    <div class="export-row">${action(text.saveGif, save)}</div>`;
}

/** @param {Frame} frame */
function handout(frame) {
  const text = exportText();
  const last = frame.recording.steps;
  const typed = settings.steps ?? keySteps(frame.recording).join(", ");
  const steps = readSteps(typed, last);
  const add = () => set({ steps: [...new Set([...(steps ?? []), frame.t])].sort((a, b) => a - b).join(", ") });
  const type = (/** @type {{ target: HTMLInputElement }} */ { target }) => set({ steps: target.value });
  return html`<label class="export-row">${text.steps}
      <input type="text" aria-invalid=${!steps} aria-describedby="handout-hint" .value=${live(typed)} @input=${type} />
    </label>
    <p class="hint" id="handout-hint">${steps ? text.handoutHint : text.badSteps(last, MOST_PANELS)}</p>
    <div class="export-row">
      ${action(text.printHandout, () => steps && printHandout(frame, steps), steps !== null)}
      <button type="button" @click=${add}>${text.addStep(frame.t)}</button>
    </div>`;
}

function worksheet() {
  const text = exportText();
  return html`<div class="export-row">
      ${choice({ label: text.level, values: [...text.levels.keys()], value: settings.level, name: (level) => text.levels[level], choose: (level) => set({ level }) })}
      <label>${text.variants} ${numberField(text.variants, settings.variants, (variants) => set({ variants }), [1, MOST_VARIANTS])}</label>
      <label>${text.seed} ${numberField(text.seed, settings.seed, (seed) => set({ seed }), [0, 1e9])}</label>
    </div>
    <p class="hint">${text.worksheetHint}</p>
    <div class="export-row">
      ${action(text.printWorksheets, () => printWorksheets(settings))} ${action(text.printKey, () => printAnswerKey(settings))}
    </div>`;
}

const FORMS = { png, gif, handout, worksheet };

/** @param {Frame} frame */
export function exportSection(frame) {
  const text = exportText();
  if (settings.recording !== frame.recording)
    Object.assign(settings, { recording: frame.recording, range: null, steps: null });
  const { kind } = settings;
  return html`<section class="export" aria-labelledby="export-title">
    <h3 id="export-title">${text.heading}</h3>
    <div class="export-row">
      ${KINDS.map((id) => html`<button type="button" aria-expanded=${id === kind} @click=${() => set({ kind: id === kind ? null : id })}>${text.kinds[id]}</button>`)}
    </div>
    ${kind && FORMS[kind](frame)}
    ${
      job &&
      html`<div class="export-row">
        <progress aria-label=${text.progress} max=${job.total} value=${job.done}></progress> ${job.done} / ${job.total}
        <button type="button" @click=${cancelJob}>${text.cancel}</button>
      </div>`
    }
  </section>`;
}
