import { notify } from "../app/notices";

/** Copies the whole address of a query. */
export async function copyLink(query: string): Promise<void> {
  const link = new URL(query, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify({ text: "Link copied.", seconds: 3 });
  } catch {
    // There is no clipboard without HTTPS, as on a home network.
    prompt("Copy this link:", link);
  }
}

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
}
