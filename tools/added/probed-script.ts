import { type AnyNode, parse } from "acorn";
import { PROBES_NAME } from "sim/soft/added-game";

/** Some text that goes in before a character of the script. */
interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** Where a statement starts. Its line and column count from 0. */
export interface StatementStart {
  readonly at: number;
  readonly line: number;
  readonly column: number;
}

/** The kinds of statement that do nothing of their own. */
const PASSIVE = ["BlockStatement", "EmptyStatement", "FunctionDeclaration"];

/** Whether a part of a syntax tree is a node. */
function isNode(part: unknown): part is AnyNode {
  return typeof part === "object" && part !== null && "type" in part;
}

/** Whether a node is a statement that can take a probe. Nothing may come before "use strict". */
function isActiveStatement(node: AnyNode): boolean {
  return /(Statement|Declaration)$/.test(node.type) && !PASSIVE.includes(node.type) && !("directive" in node);
}

/** A statement without its labels. */
function unlabelled(node: AnyNode): AnyNode {
  return node.type === "LabeledStatement" ? unlabelled(node.body) : node;
}

/** A script that calls its `Probes` before each statement and in each turn of a loop. It keeps its lines. */
export class ProbedScript {
  readonly text: string;
  readonly statements: StatementStart[] = [];
  /** In the order of the script. */
  private readonly insertions: Insertion[] = [];

  /** Puts probes into a script. */
  constructor(private readonly plain: string) {
    this.visit(parse(plain, { ecmaVersion: "latest", locations: true }));
    this.insertions.sort((first, second) => first.at - second.at);
    const ends = this.insertions.map(({ at }) => at);
    const pieces = this.insertions.map(({ at, text }, index) => plain.slice(ends[index - 1], at) + text);
    this.text = pieces.join("") + plain.slice(ends.at(-1));
  }

  /** The offset in the plain script of a line and a column of this one, which count from 0. */
  plainOffsetOf(line: number, column: number): number {
    let offset = this.text.split("\n", line).reduce((sum, text) => sum + text.length + 1, column);
    for (const { at, text } of this.insertions) {
      if (offset <= at) break;
      offset = Math.max(at, offset - text.length);
    }
    return Math.min(offset, this.plain.length);
  }

  /** Probes everything below a node. */
  private visit(node: AnyNode): void {
    const isLoop = /^(For|While|DoWhile)/.test(node.type);
    for (const [key, part] of Object.entries(node)) {
      if (Array.isArray(part)) for (const child of part.filter(isNode)) this.probe(child);
      else if (!isNode(part)) continue;
      else if (isLoop && key === "body") this.probeInBraces(part, `${PROBES_NAME}.turn(${node.start});`);
      else if (node.type === "IfStatement" && key !== "test") this.probeInBraces(part, "");
      else this.visit(part);
    }
  }

  /** Probes a node, if it is a statement, and everything below it. */
  private probe(node: AnyNode): void {
    if (isActiveStatement(node) && node.loc) {
      const at = unlabelled(node).start;
      this.statements.push({ at, line: node.loc.start.line - 1, column: node.loc.start.column });
      this.insertions.push({ at: node.start, text: `${PROBES_NAME}.statement(${at});` });
    }
    this.visit(node);
  }

  /** Probes the body of a loop or a branch, which has room for only one statement until it is put in braces. */
  private probeInBraces(body: AnyNode, opening: string): void {
    this.insertions.push({ at: body.start, text: `{${opening}` });
    this.probe(body);
    this.insertions.push({ at: body.end, text: "}" });
  }
}
