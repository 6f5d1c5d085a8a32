// Files and pasted text on their way to the server, in pieces that fit the socket (inbox.py).
import { useEffect, useRef, useState } from "react";

const PIECE_BYTES = 384 * 1024;
const TYPING_PAUSE_MS = 350;

export const print = () => window.print();

function send(onPiece, filename, bytes) {
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += PIECE_BYTES) {
    const letters = Array.from(bytes.subarray(offset, offset + PIECE_BYTES), (byte) => String.fromCharCode(byte));
    onPiece({ filename, size: bytes.length, offset, data: btoa(letters.join("")) });
  }
}

/** A button that takes a file and, with a `textLabel`, a box to paste in or to drop a file on. */
export function Sender({ textLabel, placeholder, fileLabel, busyLabel, accept, most, received, onPiece }) {
  const [busy, setBusy] = useState(false);
  const [box, chooser, typing] = [useRef(null), useRef(null), useRef(null)];
  useEffect(() => setBusy(false), [received]);

  /** What is too large is only announced, which is all that the server needs to refuse it. */
  const announce = (filename, size) => onPiece({ filename, size, offset: 0, data: "" });

  async function sendFile(file) {
    if (!file) return;
    setBusy(true);
    clearTimeout(typing.current);
    typing.current = null;
    if (box.current) box.current.value = "";
    if (file.size > most) announce(file.name, file.size);
    else send(onPiece, file.name, new Uint8Array(await file.arrayBuffer()));
    chooser.current.value = "";
  }

  function sendText() {
    if (!typing.current) return;
    clearTimeout(typing.current);
    typing.current = null;
    setBusy(true);
    const bytes = new TextEncoder().encode(box.current.value);
    if (bytes.length > most) announce("", bytes.length);
    else send(onPiece, "", bytes);
  }

  function onInput() {
    clearTimeout(typing.current);
    typing.current = setTimeout(sendText, TYPING_PAUSE_MS);
  }

  function onDrop(event) {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    sendFile(event.dataTransfer.files[0]);
  }

  return (
    <div className="sender" onDrop={onDrop} onDragOver={(event) => event.preventDefault()}>
      {textLabel && (
        <label className="field">
          <span>{textLabel}</span>
          <textarea ref={box} rows={3} placeholder={placeholder} spellCheck={false} onInput={onInput} onBlur={sendText} />
        </label>
      )}
      <div className="buttons">
        <button type="button" className="button plain" onClick={() => chooser.current.click()}>
          {fileLabel}
        </button>
        {busy && <progress aria-label={busyLabel} />}
      </div>
      <input ref={chooser} type="file" accept={accept} hidden onChange={(event) => sendFile(event.target.files[0])} />
    </div>
  );
}
