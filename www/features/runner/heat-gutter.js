// A bar beside each line at which a slow program does its work.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";

/** `strength` is 1 for the hottest line. `text` is written on the bar, and `title` says what it means. */
/** @typedef {{ line: number, strength: number, text: string, title: string }} Heat */

class HeatMarker extends GutterMarker {
  /** @param {Heat} heat */
  constructor(heat) {
    super();
    this.heat = heat;
  }

  toDOM() {
    const { line, strength, text, title } = this.heat;
    const bar = Object.assign(document.createElement("div"), { className: "heat", textContent: text, title });
    bar.dataset.heat = String(line);
    bar.style.setProperty("--strength", String(strength));
    return bar;
  }
}

/** @type {import("@codemirror/state").StateEffectType<Heat[]>} */
export const setHeat = StateEffect.define();

/** It is about the text that was run, so any change to the text takes it away. */
const markers = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update(before, { effects, docChanged, newDoc }) {
    const heat = effects.find((effect) => effect.is(setHeat))?.value;
    if (!heat) return docChanged ? RangeSet.empty : before;
    const inText = /** @type {Heat[]} */ (heat).filter(({ line }) => line <= newDoc.lines);
    const ranges = inText.map((each) => new HeatMarker(each).range(newDoc.line(each.line).from));
    return RangeSet.of(ranges, true);
  },
});

export const heatGutter = [markers, gutter({ markers: (view) => view.state.field(markers) })];
