// Sends a file to one of the routes of table/uploads.py, and tells how far it has come.
import { useEffect, useRef, useState } from "react";
import { backendUrl, playerSecret } from "./backend.js";
import { useLanguage } from "./preferences.js";

/** @typedef {Record<string, string>} Words One text in every language. */

/**
 * @typedef {object} Upload What `Upload.for_browser` gives.
 * @property {string} path
 * @property {number} maxBytes
 * @property {Words} tooLarge
 * @property {Words} failed
 */

/**
 * @typedef {object} Options
 * @property {string} [filename] It goes in a header, so that it is in no access log.
 * @property {Record<string, string>} [parameters]
 * @property {(answer: string) => void} onAnswer
 * @property {() => void} [onProblem]
 */

/**
 * One upload at a time: a new one cancels the one before, whose callbacks are then never called.
 * `share` runs from 0 to 1 during an upload, and is null otherwise. `problem` says why the last
 * one failed, in the visitor's language.
 * @param {Upload} upload
 */
export function useUpload(upload) {
  const [share, setShare] = useState(/** @type {number | null} */ (null));
  const [problem, setProblem] = useState(/** @type {Words | null} */ (null));
  const latest = useRef(/** @type {XMLHttpRequest | null} */ (null));
  const language = useLanguage();
  useEffect(() => () => latest.current?.abort(), []);

  function cancel() {
    latest.current?.abort();
    setShare(null);
    setProblem(null);
  }

  /**
   * @param {Blob} body
   * @param {Options} options
   */
  function send(body, { filename, parameters, onAnswer, onProblem }) {
    /** @param {Words} words */
    function fail(words) {
      setProblem(words);
      onProblem?.();
    }

    cancel();
    if (body.size > upload.maxBytes) return fail(upload.tooLarge);
    const url = backendUrl(upload.path);
    url.search = new URLSearchParams(parameters).toString();
    // `fetch` cannot tell how far an upload has come.
    const request = new XMLHttpRequest();
    latest.current = request;
    request.open("POST", url);
    request.setRequestHeader("X-Player", playerSecret());
    if (filename) request.setRequestHeader("X-Filename", encodeURIComponent(filename));
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => setShare(loaded / (total || 1));
    request.onload = request.onerror = () => {
      setShare(null);
      const answer = request.response;
      if (request.status === 200 && answer !== null) onAnswer(answer);
      else fail(answer?.en ? answer : upload.failed); // a proxy's refusal has no words of ours
    };
    setShare(0);
    request.send(body);
  }

  return { send, cancel, share, problem: problem?.[language] };
}

/**
 * Handlers for an element that takes a file: one dropped on it, or chosen in an input inside it.
 * @type {(take: (file: File) => void) => React.DOMAttributes<HTMLElement>}
 */
export const takesFiles = (take) => ({
  onDragOver: (event) => event.preventDefault(),
  onDrop(event) {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  },
  onChange({ target }) {
    if (!(target instanceof HTMLInputElement && target.files?.length)) return;
    take(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  },
});
