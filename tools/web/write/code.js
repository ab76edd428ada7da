// The field for the code. The build joins this file, inserting.js and CodeMirror into one.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { importing, placing } from "./inserting.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffc857" },
  { tag: tags.string, color: "#86dba4" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ff9d8a" },
  { tag: tags.comment, color: "#93a4ad", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#9fd8ff" },
]);

/** A game that is indented with tabs goes on that way, since a mixture is refused. */
const unitOf = (text) => indentUnit.of(/^\t/m.test(text) && !/^ /m.test(text) ? "\t" : "    ");

/** Offers `calls` after a dot. Taking one adds its import, and `yield from` if it waits. */
const completing = (calls, imports) => (context) => {
  const word = context.matchBefore(/\w+\.[\w.]*/);
  const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word?.from);
  if (!word || /#|^\s*(from|import) /.test(before)) return null;

  const taking = ({ name, waits }) => (view, _completion, from, to) => {
    const insert = waits && !/yield from\s+$/.test(before) ? `yield from ${name}` : name;
    const needed = imports[name.split(".")[0]];
    const changes = view.state.changes([...importing(view.state, needed ? [needed] : []), { from, to, insert }]);
    view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: "input.complete" });
  };
  const options = calls
    .filter(({ name }) => name.startsWith(word.text) && name !== word.text)
    .map((call) => ({ label: call.name, detail: call.rest, info: call.does, apply: taking(call) }));
  return { from: word.from, options, filter: false };
};

export function codeField(parent, calls, imports, onChange) {
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u2009\u202f\u3000]/ }), // spaces that only look plain
    EditorView.lineWrapping,
    history(),
    python(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [completing(calls, imports)], icons: false }),
    keymap.of([
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
    ]),
    EditorView.theme({}, { dark: true }),
    EditorView.contentAttributes.of({ "aria-label": "The game's code", "aria-describedby": "keys" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const view = new EditorView({ parent });
  const states = new Map(); // so that each game keeps its own Undo
  let shown;

  const unit = new Compartment();
  const stateOf = (doc) => EditorState.create({ doc, extensions: [extensions, unit.of(unitOf(doc))] });
  const lineAt = (number) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  const start = (line) => line.from + line.text.search(/\S|$/);

  return {
    show(id, text) {
      states.set(shown, view.state);
      shown = id;
      const state = states.get(id);
      view.setState(state?.doc.toString() === text ? state : stateOf(text));
    },

    addExample(example) {
      view.dispatch({ ...placing(view.state, example), scrollIntoView: true });
      view.focus();
    },

    addImport(line) {
      view.dispatch({ changes: importing(view.state, [line]) });
    },

    /** As an edit, which Undo takes back. */
    replace(text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, effects: unit.reconfigure(unitOf(text)) });
    },

    mark(mistakes) {
      const marks = mistakes.map(({ line, message, severity }) => {
        return { from: start(lineAt(line)), to: lineAt(line).to, message, severity };
      });
      const effects = marks.length ? EditorView.scrollIntoView(marks[0].from, { yMargin: 60 }) : [];
      view.dispatch(setDiagnostics(view.state, marks), { effects });
    },

    focus(line) {
      if (line) view.dispatch({ selection: { anchor: start(lineAt(line)) }, scrollIntoView: true });
      view.focus();
    },
  };
}

/**
 * Each statement that only calls a function of the game's own with `yield from` in it, as [line, name].
 * The simulator cannot watch such a function if it is defined inside another.
 */
export function droppedWaits(text) {
  const waiting = new Set();
  const others = new Set();
  const called = [];
  const around = [];
  const read = (node) => text.slice(node.from, node.to);
  pythonLanguage.parser.parse(text).iterate({
    enter({ name, node }) {
      if (name === "FunctionDefinition") around.push({ name: read(node.getChild("VariableName") ?? node) });
      if (name.startsWith("Yield") && node.getChild("from") && around.length) around.at(-1).waits = true;
      const callee = name === "ExpressionStatement" && node.getChild("CallExpression")?.firstChild;
      if (callee) called.push([text.slice(0, node.from).split("\n").length, read(callee)]);
    },
    leave({ name }) {
      const done = name === "FunctionDefinition" && around.pop();
      if (done) (done.waits ? waiting : others).add(done.name);
    },
  });
  return called.filter(([, name]) => waiting.has(name) && !others.has(name));
}
