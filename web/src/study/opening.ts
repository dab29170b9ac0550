/** Which tree an address opens. */
import * as v from "valibot";
import { notify } from "../app/notices";
import { readLink } from "../game/links";
import { Slot } from "../storage/slot";
import { Session } from "./session";
import { readStudy, textInLink } from "./sharing";
import { addStudy } from "./studies";

const schema = v.object({ link: v.string() });
const lastInAnyTab = new Slot("analysis", { version: 1, schema }, { link: "" });
let lastInThisTab: string | undefined;

/** For Analyse in the menu, which goes on where the user left off. */
export function rememberLink(link: string): void {
  lastInThisTab = link;
  // A glance at the empty board is not worth a record.
  if (link !== (lastInAnyTab.get().link || "?pos=")) lastInAnyTab.set({ link });
}

/** A shared link's tree joins the user's studies, and any other address names at most one of them. */
export function openSession(
  address: URLSearchParams,
  hash: string,
): Session | { readonly fault: string } {
  const isResuming = [...address.keys()].join() === "page";
  const query = isResuming
    ? new URLSearchParams(lastInThisTab ?? lastInAnyTab.get().link)
    : address;
  const linked = readLink(query);
  if ("fault" in linked) return isResuming ? openSession(new URLSearchParams(), "") : linked;
  const move = Number.parseInt(query.get("move") ?? "", 10);
  const shown = Number.isNaN(move) ? Infinity : move;
  if (textInLink(hash) === null) return new Session(linked, shown, query.get("study") || undefined);

  const tree = readStudy(hash);
  if ("fault" in tree) return { fault: `its study is damaged or cut short (${tree.fault})` };
  notify({ text: "This study is now among yours.", seconds: 5 });
  return new Session(linked, shown, addStudy(tree));
}
