// Works out the changes that put an import or an example into the code. Each takes CodeMirror's state.

import { indentUnit } from "@codemirror/language";
import { pythonLanguage } from "@codemirror/lang-python";

const IMPORT = /^(from \S+ )?import /;

const parsed = (state) => pythonLanguage.parser.parse(state.doc.toString());
const textOf = (state, node) => state.sliceDoc(node.from, node.to);
const indentAt = (state, place) => state.doc.lineAt(place).text.match(/^[ \t]*/)[0];

/** The change that adds those of these import lines that the code does not have yet. */
export function importing(state, lines) {
  const top = parsed(state).topNode;
  const statements = top.getChildren("Statement");
  const isImport = (node) => node.name === "ImportStatement";
  const present = statements.filter(isImport).map((node) => textOf(state, node));
  const missing = lines.filter((line) => !present.some((statement) => covers(statement, line))).join("\n");
  if (!missing) return [];

  const docstring = statements[0]?.firstChild?.name === "String" ? statements.shift() : null;
  const firstOther = statements.findIndex((node) => !isImport(node));
  const lastImport = (firstOther < 0 ? statements : statements.slice(0, firstOther)).at(-1);
  if (lastImport) return [{ from: state.doc.lineAt(lastImport.to).to, insert: `\n${missing}` }];
  if (docstring) return [{ from: state.doc.lineAt(docstring.to).to, insert: `\n\n${missing}` }];
  return [{ from: 0, insert: `${missing}\n\n` }];
}

/** Whether a statement such as `from arcade.ui import results, text` does all that the line would. */
function covers(statement, line) {
  const [start] = line.match(IMPORT);
  const names = (text) => text.slice(start.length).split(/[(),]/).map((name) => name.trim());
  return statement.startsWith(start) && names(line).every((name) => names(statement).includes(name));
}

/** The change that adds an example's lines, and leaves an empty one after them to go on with. */
export function placing(state, example) {
  const lines = example.trimEnd().split("\n");
  const imports = importing(state, lines.filter((line) => IMPORT.test(line)));
  const unit = state.facet(indentUnit);
  const body = lines.filter((line) => line && !IMPORT.test(line)).map((line) => line.replace(/ {4}/g, unit));
  const { from, to = from, indent, before = "\n", after = "" } = atCursor(state) ?? atStartOfPlay(state) ?? inNewPlay(state);
  const added = before + [...body, ""].map((line) => indent + line).join("\n");
  const changes = state.changes([...imports, { from, to, insert: added + after }]);
  return { changes, selection: { anchor: changes.mapPos(to, 1) - after.length } };
}

/** On the cursor's line if that is empty, or else after its statement. Only a function can wait. */
function atCursor(state) {
  const line = state.doc.lineAt(state.selection.main.head);
  const indent = indentAt(state, line.from);
  if (!line.text.trim() && indent) return { from: line.from, to: line.to, indent, before: "" };

  let number = line.number;
  while (number > 1 && !state.doc.line(number).text.trim()) number -= 1;
  const written = state.doc.line(number);
  let statement = parsed(state).resolveInner(written.from + indentAt(state, written.from).length, 1);
  while (statement.parent && !["Body", "Script"].includes(statement.parent.name)) statement = statement.parent;
  if (!isInFunction(statement)) return null;
  const block = statement.getChildren("Body").find(({ from }) => from >= written.from);
  return block ? atStartOf(state, block) : afterLine(state, statement.to, indentAt(state, statement.from));
}

const isInFunction = (node) => Boolean(node) && (node.name === "FunctionDefinition" || isInFunction(node.parent));

const afterLine = (state, place, indent) => ({ from: state.doc.lineAt(place).to, indent });

/** A block starts at its colon. */
function atStartOf(state, block) {
  const first = block.getChild("Statement");
  const deeper = indentAt(state, block.from) + state.facet(indentUnit);
  return afterLine(state, block.from, first ? indentAt(state, first.from) : deeper);
}

function atStartOfPlay(state) {
  const functions = parsed(state).topNode.getChildren("FunctionDefinition");
  const block = functions.find((node) => textOf(state, node).startsWith("def play("))?.getChild("Body");
  return block && atStartOf(state, block);
}

function inNewPlay(state) {
  const indent = state.facet(indentUnit);
  const gap = state.doc.length ? "\n\n" : "";
  return { from: state.doc.length, indent, before: `${gap}def play(table):\n`, after: `\n${indent}yield from table.press()\n` };
}
