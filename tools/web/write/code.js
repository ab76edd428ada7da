// The field for the code. The build joins this file and CodeMirror into one.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffc857" },
  { tag: tags.string, color: "#86dba4" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ff9d8a" },
  { tag: tags.comment, color: "#93a4ad", fontStyle: "italic" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#9fd8ff" },
]);

/** Offers `calls` after a dot, and puts `yield from` before one that waits. */
const completing = (calls) => (context) => {
  const word = context.matchBefore(/\w+\.[\w.]*/);
  const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word?.from);
  if (!word || /#/.test(before)) return null;
  const options = calls
    .filter(({ name }) => name.startsWith(word.text) && name !== word.text)
    .map(({ name, rest, waits, does }) => ({
      label: name,
      detail: rest,
      info: does,
      apply: waits && !/yield from\s+$/.test(before) ? `yield from ${name}` : name,
    }));
  return { from: word.from, options, filter: false };
};

export function codeField(parent, calls, onChange) {
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    history(),
    python(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [completing(calls)], icons: false }),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
    EditorView.theme({}, { dark: true }),
    EditorView.contentAttributes.of({ "aria-label": "The game's code", "aria-describedby": "keys" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const view = new EditorView({ parent });
  const states = new Map(); // so that each game keeps its own Undo
  let shown;

  const lineAt = (number) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  const start = (line) => line.from + line.text.search(/\S|$/);

  return {
    show(id, text) {
      states.set(shown, view.state);
      shown = id;
      const state = states.get(id);
      view.setState(state?.doc.toString() === text ? state : EditorState.create({ doc: text, extensions }));
    },

    mark(mistakes) {
      const marks = mistakes.map(({ line, message, severity }) => (
        { from: start(lineAt(line)), to: lineAt(line).to, message, severity }
      ));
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
