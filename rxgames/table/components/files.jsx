// A file goes to the server, which answers with its text or names what is wrong with it.
import { useEffect, useRef } from "react";
import { useListeners } from "../../ui/scripts/listeners.js";
import { createStore } from "../../ui/scripts/store.js";
import { useUpload } from "../../ui/scripts/uploads.js";

const fileProblem = createStore();

export const useFileProblem = fileProblem.use;

export function FileButton({ upload, accept, field, parameters, onText, children }) {
  const { send, cancel, share, problem } = useUpload(upload);
  const input = useRef(null);
  useEffect(() => {
    fileProblem.set(problem);
    return () => fileProblem.set(undefined);
  }, [problem]);
  useListeners((signal) => input.current.form.addEventListener("submit", cancel, { signal }));

  function take(event, [file]) {
    event.preventDefault();
    if (file) send(file, { parameters, onAnswer: (text) => onText({ [field]: text }) });
    input.current.value = "";
  }

  return (
    <label className="button plain" aria-busy={share !== null}
      onDragOver={(event) => event.preventDefault()} onDrop={(event) => take(event, event.dataTransfer.files)}>
      {children}
      <input ref={input} type="file" accept={accept} className="unseen" onChange={(event) => take(event, event.target.files)} />
    </label>
  );
}
