import type { JSX } from "preact";

const MARKUP = /(\*[^*]+\*|\[[^\]]+\]|\b[A-G][1-6]\b)/;

interface Props {
  text: string;
  /** Is told the cell whose name is under the pointer. */
  onPoint: (cell: string | null) => void;
}

/** A paragraph of the guide. */
export function Prose({ text, onPoint }: Props): JSX.Element {
  const parts = text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("*")) return <em key={index}>{part.slice(1, -1)}</em>;
    if (part.startsWith("[")) return <kbd key={index}>{part.slice(1, -1)}</kbd>;
    return (
      <span
        key={index}
        class="cell-name"
        onPointerEnter={() => onPoint(part)}
        onPointerLeave={() => onPoint(null)}
      >
        {part}
      </span>
    );
  });
  return <p>{parts}</p>;
}
