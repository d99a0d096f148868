// Handing a text to someone else.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "./sheet";

export function Share({ label, text }: { label: string; text: string }): JSX.Element {
  const [note, setNote] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const start = (): void => {
    setOpen(true);
    void share(text, setNote);
  };
  return (
    <>
      <button onClick={start}>{label}</button>
      {isOpen && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <pre>{text}</pre>
          <p role="status">{note}</p>
        </Sheet>
      )}
    </>
  );
}

/** The text is always shown too, since a browser may refuse both the share sheet and the clipboard. */
async function share(text: string, setNote: (note: string) => void): Promise<void> {
  setNote("This gives nothing away.");
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      setNote("Copied. It gives nothing away.");
    }
  } catch {
    setNote("Select the text to copy it. It gives nothing away.");
  }
}
