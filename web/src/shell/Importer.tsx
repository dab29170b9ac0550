import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../app/notices";
import { offered } from "../app/offered";
import type { ImportDialog } from "../setup/ImportDialog";
import { belongsElsewhere } from "../ui/useKeys";

function take(event: Event, data: DataTransfer | null): void {
  const content = data?.files[0] ?? data?.getData("text/plain");
  if (!content) return;
  event.preventDefault();
  offered.value = content;
}

/** Lets a position be pasted or dropped anywhere on the page. */
export function Importer(): JSX.Element | null {
  const content = offered.value;
  const [dialog, setDialog] = useState<{ ImportDialog: typeof ImportDialog }>();

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onPaste = (event: ClipboardEvent): void => {
      if (!belongsElsewhere(event)) take(event, event.clipboardData);
    };
    // A page with a drop zone of its own claims the drop by preventing its default.
    const onDrop = (event: DragEvent): void => {
      if (!event.defaultPrevented) take(event, event.dataTransfer);
    };
    document.addEventListener("paste", onPaste, options);
    document.addEventListener("dragover", (event) => event.preventDefault(), options);
    document.addEventListener("drop", onDrop, options);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (content === null) return;
    import("../setup/ImportDialog").then(setDialog, () => {
      offered.value = null;
      const action = { label: "Retry", run: () => location.reload() };
      notify({ text: "The position reader could not be loaded.", action });
    });
  }, [content]);

  return dialog && content !== null ? <dialog.ImportDialog content={content} /> : null;
}
