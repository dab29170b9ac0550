/** The ways in which a study leaves this browser and enters another. */
import { EngineError, readTree, type Tree } from "dropfour";
import { READ_BYTES, READ_MIB } from "../engine/limits";
import { rules } from "../engine/rules";
import { download } from "../ui/share";
import type { Session } from "./session";
import { studyLink } from "./studies";

/** After the "#", which no server sees or limits. */
const TREE_MARK = "#tree=";

/** A link that holds the whole tree, and opens it at the board on screen. */
export function shareLink({ tree, text, line, path }: Session): string {
  const query = studyLink(tree.value, undefined, line.value, path.value.length);
  return `${query}#${new URLSearchParams({ tree: text.value })}`;
}

/** The tree's text, if this is such a link. */
export function textInLink(link: string): string | null {
  const mark = /^\S*$/.test(link.trim()) ? link.indexOf(TREE_MARK) : -1;
  return mark < 0 ? null : new URLSearchParams(link.slice(mark + 1)).get("tree");
}

export function downloadStudy({ tree, text }: Session): void {
  download(`${tree.value.name || "study"}.txt`, `${text.value}\n`, "text/plain");
}

const TOO_LARGE = `it is over ${READ_MIB} MiB, which is more than a study can be`;

/** The tree in a text or a shared link, or what is wrong with it. */
export function readStudy(input: string): Tree | { readonly fault: string } {
  if (input.length > READ_BYTES) return { fault: TOO_LARGE };
  try {
    const tree = readTree(rules, textInLink(input) ?? input);
    return tree.next.length || tree.name || tree.note ? tree : { fault: "it holds no moves" };
  } catch (error) {
    if (error instanceof EngineError) return { fault: error.message };
    throw error;
  }
}

/** Unlike `File.text`, a FileReader knows UTF-16 by its byte order mark. */
export function readStudyFile(file: File): Promise<ReturnType<typeof readStudy>> {
  return new Promise((resolve) => {
    if (file.size > READ_BYTES) return resolve({ fault: TOO_LARGE });
    const reader = new FileReader();
    reader.onload = () => resolve(readStudy(reader.result as string));
    reader.onerror = () => resolve({ fault: `“${file.name}” could not be read` });
    reader.readAsText(file);
  });
}
