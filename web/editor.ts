import { button, byId, element } from "./dom.ts";
import type { Finding } from "./engine.ts";

/** A text that is no listing has a fault on every line, and nobody reads that far. */
const mostFindingsShown = 100;
const mostReadingsShown = 4;

/** The listing's text, with the doctor's findings on their lines and listed below. */
export class Editor {
  readonly area = byId("text", HTMLTextAreaElement);
  readonly #marks = byId("marks");

  constructor() {
    this.area.addEventListener("scroll", () => {
      this.#marks.style.translate = `${String(-this.area.scrollLeft)}px ${String(-this.area.scrollTop)}px`;
    });
  }

  show(findings: Finding[], mend: (finding: number, reading: number) => void): void {
    const lines = this.area.value.split("\n");
    const shown = findings.slice(0, mostFindingsShown);
    const marked = new Map<number, Finding>();
    for (const finding of shown)
      if (finding.line > 0 && marked.get(finding.line)?.severity !== "error") marked.set(finding.line, finding);
    this.#marks.replaceChildren(...[...marked.values()].map((each) => markFor(each, lines[each.line - 1] ?? "")));

    const itemFor = (finding: Finding, index: number) => {
      const { line, severity, message, readings, certain } = finding;
      const place = line > 0 ? (/^\s*(\d+)\b/.exec(lines[line - 1] ?? "")?.[1] ?? `row ${String(line)}`) : severity;
      const goThere = () => {
        this.#goTo(finding);
      };
      const choiceFor = (reading: string, choice: number) => {
        const choose = () => {
          mend(index, choice);
        };
        return button(
          "reading",
          choose,
          element("b", "", certain ? "Mend" : "Perhaps"),
          " ",
          element("code", "", reading),
        );
      };
      const where = button("where", goThere, element("b", "", place), " ", element("span", "", message));
      where.title = severity;
      return element("li", severity, where, ...readings.slice(0, certain ? 1 : mostReadingsShown).map(choiceFor));
    };
    byId("findings").replaceChildren(...shown.map(itemFor));
  }

  #goTo({ line, column }: Finding): void {
    const lines = this.area.value.split("\n").slice(0, Math.max(line, 1));
    const before = [...lines.slice(0, -1), split(lines.at(-1) ?? "", column)[0]].join("\n");
    this.area.setSelectionRange(before.length, before.length);
    this.area.focus();
    this.area.scrollTop = line * parseFloat(getComputedStyle(this.area).lineHeight) - this.area.clientHeight / 2;
  }
}

/** What is before, at and after a column, which counts characters from 1. */
function split(line: string, column: number): [string, string, string] {
  const characters = Array.from(line);
  const at = Math.max(column, 1) - 1;
  return [characters.slice(0, at).join(""), characters[at] ?? " ", characters.slice(at + 1).join("")];
}

/** It lies behind the line, with the same text unseen so that the column falls in its place. */
function markFor({ line, column, severity, message }: Finding, text: string): HTMLElement {
  const [before, at, after] = split(text, column);
  const mark = element("div", severity, before, element("u", "", at), after, element("i", "", message));
  mark.style.setProperty("--line", String(line - 1));
  return mark;
}
