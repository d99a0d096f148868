// A word list for the rules form: pasted or picked, and then to be seen, changed or removed.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ListRole, WordListView } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { Check, Field } from "./parts";

interface Props {
  role: ListRole;
  label: string;
  inUse: WordListView | null;
  send: Send;
  lists: Lists;
}

export function WordList(props: Props): JSX.Element {
  const { role, label, inUse, send, lists } = props;
  const [edited, setEdited] = useState<string>();
  return (
    <div class="stack" role="group" aria-label={label}>
      {inUse === null || edited !== undefined ? (
        <Entry {...props} text={edited} onDone={() => setEdited(undefined)} />
      ) : (
        <>
          <p>{`${label}: ${inUse.description}`}</p>
          {inUse.notices.map((notice) => (
            <p class="note">{notice}</p>
          ))}
          {inUse.lower_case_only !== null && (
            <Check
              label="Leave out words with a capital"
              isOn={inUse.lower_case_only}
              onToggle={() => send({ lower_case_only: [role, !inUse.lower_case_only] })}
            />
          )}
          <div class="actions">
            <button onClick={() => setEdited(lists.text(role))}>See and edit</button>
            <button onClick={() => send({ drop_list: role })}>Remove</button>
          </div>
        </>
      )}
    </div>
  );
}

function Entry(props: Props & { text: string | undefined; onDone: () => void }): JSX.Element {
  const { role, label, lists, text, onDone } = props;
  const picker = useRef<HTMLInputElement>(null);
  const typed = useRef<HTMLTextAreaElement>(null);
  const take = (file: File | undefined): void => {
    if (file) void lists.take(role, file).then(onDone);
  };
  const takeText = (words = ""): void =>
    take(words.trim() ? new File([words], "your words") : undefined);
  // A paste is taken at once, since a browser is slow to lay out a whole dictionary in the field.
  const onPaste = (event: ClipboardEvent): void => {
    if (typed.current?.value) return;
    event.preventDefault();
    takeText(event.clipboardData?.getData("text"));
  };
  return (
    <>
      <Field label={text === undefined ? `${label}: paste it here, or pick a file` : label}>
        <textarea
          ref={typed}
          rows={text === undefined ? 3 : 8}
          defaultValue={text}
          spellcheck={false}
          autocapitalize="off"
          onPaste={onPaste}
        />
      </Field>
      <input ref={picker} type="file" hidden onChange={(it) => take(it.currentTarget.files?.[0])} />
      <div class="actions">
        <button onClick={() => takeText(typed.current?.value)}>Use these words</button>
        {text === undefined ? (
          <button onClick={() => picker.current?.click()}>Pick a file</button>
        ) : (
          <button onClick={onDone}>Cancel</button>
        )}
      </div>
    </>
  );
}
