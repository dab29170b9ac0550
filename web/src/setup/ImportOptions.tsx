import type { Color, InputFormat, ReadOptions } from "dropfour";
import type { JSX } from "preact";
import { sizeKey } from "../game/sizes";
import { Select, Switch } from "../ui/controls";

const FORMATS: readonly (readonly [InputFormat, string])[] = [
  ["auto", "Detect"],
  ["moves", "Column numbers"],
  ["letters", "Column letters"],
  ["cells", "Cells"],
  ["grid", "Grid"],
  ["emoji", "Emoji"],
  ["bottom-up", "Bottom row first"],
  ["columns", "Column by column"],
  ["fen", "FEN"],
  ["json", "JSON"],
  ["link", "Link"],
  ["uci", "UCI data set"],
  ["csv", "CSV or TSV"],
  ["pons", "Moves and score"],
];
const BEGINNERS = [
  ["", "Detect"],
  ["red", "Red"],
  ["gold", "Gold"],
] as const;

const SIDES = [4, 5, 6, 7, 8, 9, 10];
const ALL_SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

/** What settles a doubt about how to read the input. */
export function ImportOptions(props: {
  options: ReadOptions;
  /** The input is a table in which another column may hold the positions. */
  offersColumn: boolean;
  onChange: (options: ReadOptions) => void;
}): JSX.Element {
  const { options } = props;
  const change = (changes: ReadOptions): void => props.onChange({ ...options, ...changes });
  return (
    <div class="import-options">
      {(props.offersColumn || options.column !== undefined) && (
        <label>
          Table column
          <input
            type="text"
            placeholder="Its heading"
            spellcheck={false}
            autocapitalize="off"
            value={options.column ?? ""}
            onInput={({ currentTarget }) => change({ column: currentTarget.value })}
          />
        </label>
      )}
      <div>
        <span aria-hidden="true">Form</span>
        <Select
          label="Form"
          options={FORMATS}
          value={options.format ?? "auto"}
          onChange={(format) => change({ format })}
        />
      </div>
      <div>
        <span aria-hidden="true">Who began</span>
        <Select<Color | "">
          label="Who began"
          options={BEGINNERS}
          value={options.first ?? ""}
          onChange={(first) => change({ first: first || undefined })}
        />
      </div>
      <div>
        <span aria-hidden="true">Board size</span>
        <Select
          label="Board size"
          options={[
            ["", "Detect"],
            ...ALL_SIZES.map((size) => [sizeKey(size), `${size.width} × ${size.height}`] as const),
          ]}
          value={options.size ? sizeKey(options.size) : ""}
          onChange={(name) => change({ size: ALL_SIZES.find((size) => sizeKey(size) === name) })}
        />
      </div>
      <Switch
        label="Columns count from 0"
        on={options.zeroBased ?? false}
        onChange={(zeroBased) => change({ zeroBased })}
      />
    </div>
  );
}
