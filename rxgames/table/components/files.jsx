// A file goes to the server, which answers with its text or names what is wrong with it.
import { useEffect, useRef } from "react";
import { useEvent } from "../../ui/scripts/effects.js";
import { createStore } from "../../ui/scripts/store.js";
import { takesFiles, useUpload } from "../../ui/scripts/uploads.js";

const fileProblem = createStore();

export const useFileProblem = fileProblem.use;

export function FileButton({ upload, accept, field, parameters, onText, children }) {
  const { send, cancel, share, problem } = useUpload(upload);
  const input = useRef(null);
  useEffect(() => {
    fileProblem.set(problem);
    return () => fileProblem.set(undefined);
  }, [problem]);
  useEvent("submit", cancel, { on: () => input.current.form });

  const take = (file) => send(file, { parameters, onAnswer: (text) => onText({ [field]: text }) });
  return (
    <label className="button plain" aria-busy={share !== null} {...takesFiles(take)}>
      {children}
      <input ref={input} type="file" accept={accept} className="unseen" />
    </label>
  );
}
