// The editor. It is a part of its own, loaded on first use, so it shares no state with the page.

/** @import { ProgramLanguage } from "../../model/program/outcome.js" */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const LANGUAGES = { python: pythonLanguage, javascript: javascriptLanguage, java: javaLanguage, cpp: cppLanguage };

/** @typedef {{ line: number, values: string, faulty: boolean }} Mark */
/** @typedef {{ text: string, language?: ProgramLanguage, label: string, hint: string, mark?: Mark }} Shown */

/** A line that wraps hangs below its own indentation, which in Python is its meaning. */
const hangingIndents = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const indent = text.replaceAll("\t", "    ").search(/\S|$/);
    lines.push(Decoration.line({ attributes: { style: `--indent: ${indent}` } }).range(from));
  }
  return Decoration.set(lines);
});

export class Editor {
  #settings = new Compartment();
  #marks = new Compartment();
  /** @type {Partial<Shown>} */
  #shown = {};
  #view;

  /** @param {{ onType: (text: string) => void, onRun: () => void }} listeners */
  constructor({ onType, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        indentUnit.of("    "),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        hangingIndents,
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        this.#settings.of([]),
        this.#marks.of([]),
        EditorView.updateListener.of(({ transactions, docChanged, state }) => {
          if (docChanged && !transactions.some((each) => each.isUserEvent("shown"))) onType(state.doc.toString());
        }),
      ],
    });
    this.element = this.#view.dom;
    // The page takes these for its own keys, and for grids.
    for (const type of ["keydown", "paste", "drop"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
  }

  /** @param {Shown} shown */
  show(shown) {
    const [view, before, { text, language, label, hint, mark }] = [this.#view, this.#shown, shown];
    this.#shown = shown;
    if (text !== before.text && text !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, selection: { anchor: 0 }, effects: this.#marks.reconfigure([]), userEvent: "shown" });
      view.scrollDOM.scrollTop = 0;
    }
    if (language !== before.language || label !== before.label) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      view.dispatch({
        effects: this.#settings.reconfigure([language ? LANGUAGES[language] : [], attributes, placeholder(hint)]),
      });
    }
    if (JSON.stringify(mark) !== JSON.stringify(before.mark)) this.#mark(mark);
  }

  /** @param {Mark} [mark] */
  #mark(mark) {
    const [view, { doc }] = [this.#view, this.#view.state];
    if (!mark || mark.line < 1 || mark.line > doc.lines) return view.dispatch({ effects: this.#marks.reconfigure([]) });
    const { from } = doc.line(mark.line);
    const attributes = { "data-mark": mark.faulty ? "faulty" : "current", "data-values": mark.values };
    const lit = EditorView.decorations.of(Decoration.set(Decoration.line({ attributes }).range(from)));
    view.dispatch({ effects: this.#marks.reconfigure(lit) });
    // CodeMirror's own scrolling would move the page too, and take the board out of view on a phone.
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
      write: ({ top, bottom }) => {
        const box = view.scrollDOM;
        if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 24)
          box.scrollTop = top - box.clientHeight / 2;
      },
    });
  }
}
