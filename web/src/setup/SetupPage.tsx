import { type Game, position, type Size } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { standing } from "../analyse/Status";
import { offerBack } from "../app/notices";
import { offered } from "../app/offered";
import { replaceQuery } from "../app/router";
import type { PageProps } from "../app/routes";
import { cellsOf } from "../board/Face";
import { Frame } from "../board/Frame";
import { rules } from "../engine/rules";
import { useJob } from "../engine/useJob";
import { readLink } from "../game/links";
import { capitalized } from "../game/words";
import { BoardLayout } from "../ui/BoardLayout";
import { DiscIcon, Segments, SizeSelect } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { CellButtons } from "./CellButtons";
import { colorAt, draft, emptyDraft } from "./draft";
import { Onward } from "./Onward";
import "./setup.css";

const BEGINNERS = [
  ["red", "Red began"],
  ["gold", "Gold began"],
] as const;

/** Discs stay where they are, as far as the new board has room. */
function resize(size: Size): void {
  const before = draft.get();
  const cells = cellsOf(size).map((cell) => colorAt(before, cell));
  draft.update({ size, cells });
  if (cells.filter(Boolean).length < before.cells.filter(Boolean).length) {
    offerBack("The board has lost some discs.", () => draft.update(before));
  }
}

function clear(): void {
  const before = draft.get();
  draft.update(emptyDraft(before.size));
  offerBack("The board is cleared.", () => draft.update(before));
}

/** Puts a linked position in the editor, in the place of whatever was being set up. */
function takeIn(game: Game): void {
  const before = draft.get();
  const { columns } = position(rules, game);
  const size = { width: game.width, height: game.height };
  const cells = cellsOf(size).map(({ column, row }) => columns[column]?.discs[row] ?? null);
  draft.set({ size, cells, first: game.first });
  if (before.cells.some(Boolean) && before.cells.join() !== cells.join()) {
    offerBack("The earlier board is cleared.", () => draft.set(before));
  }
  // Or a reload would take back every correction.
  replaceQuery("?page=setup");
}

/** With `pos`, it begins from that position. */
export function SetupPage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => (query.has("pos") ? readLink(query) : undefined), [query]);
  useLayoutEffect(() => {
    if (linked && "game" in linked) takeIn(linked.game);
  }, [linked]);
  return linked && "fault" in linked ? <BadLink fault={linked.fault} /> : <Editor />;
}

function Editor(): JSX.Element {
  const board = draft.get();
  const { size, cells, first } = board;
  const open = useJob("reconstruct", { size, cells }, { urgent: true }).value;
  const eitherBegan = open?.game ? open.firstAssumed : false;
  const chosen = useJob("reconstruct", eitherBegan ? { size, cells, first } : null).value;
  const result = eitherBegan ? chosen : open;
  const game = result?.game;
  const reached = game && position(rules, game);
  const fault = result?.game === null ? result : undefined;
  const turn = reached && (reached.over ? reached.winner : reached.toMove);

  const discs = cellsOf(size).flatMap((cell) => {
    const color = colorAt(board, cell);
    return color ? [{ ...cell, color }] : [];
  });

  return (
    <BoardLayout
      title="Set up a position"
      top={
        <>
          <SizeSelect size={size} onChange={resize} />
          <button
            type="button"
            class="button"
            onClick={() => {
              offered.value = "";
            }}
          >
            <Icon name="paste" /> Paste or open
          </button>
          <button type="button" class="button" disabled={discs.length === 0} onClick={clear}>
            <Icon name="clear" /> Clear
          </button>
        </>
      }
      status={
        <div role="status">
          {fault && <p class="setup-fault">{capitalized(fault.error)}.</p>}
          {reached && (
            <p class="status-headline">
              {turn && <DiscIcon color={turn} />} {standing(reached)}
            </p>
          )}
        </div>
      }
      board={
        <Frame
          size={size}
          discs={discs}
          outlines={reached?.lines.map((line) => ({ cells: line }))}
          marks={fault?.culprits.map((cell) => ({ cell, shape: "cross" }))}
        >
          <CellButtons board={board} />
        </Frame>
      }
    >
      <section class="card setup-help wide-only">
        <h2 class="card-title">Copy a real game</h2>
        <p>Place the discs in any order. An order of moves that reaches the board is worked out.</p>
        <p>
          By keyboard: the arrows, then <kbd>R</kbd>, <kbd>G</kbd> or <kbd>Delete</kbd>.
        </p>
        <p>Or paste or drop moves, a grid, a link or a file anywhere on this site.</p>
      </section>
      <p class="setup-tip">Tap a cell once for red, twice for gold.</p>
      <Segments
        label="Who began"
        options={BEGINNERS}
        value={game?.first ?? first}
        disabled={open?.game ? !eitherBegan : false}
        onChange={(color) => draft.update({ first: color })}
      />
      <Onward found={game ? { game, derived: game.moves.length } : null} />
    </BoardLayout>
  );
}
