// A part of a draft's form that takes a file: its list of entrants, or a picture.
import { Alert } from "../../../ui/scripts/controls.jsx";
import { takesFiles, useUpload } from "../../../ui/scripts/uploads.js";
import { useObstacle, useSheet } from "./draft-sheet.jsx";

/**
 * Uploads what is dropped on it or chosen in a file input inside it, and also a paste that would
 * overfill a box inside it.
 * @param {{ upload: import("../../../ui/scripts/uploads.js").Upload, slot?: string,
 *   onSaved: (draft: string) => void } & import("react").ComponentProps<"div">} props
 */
export function FileZone({ upload, slot = "", onSaved, children, ...props }) {
  const { draft, most, words } = useSheet();
  const { send, share, problem } = useUpload(upload);
  const sending = share !== null;
  const isPartway = sending && share > 0 && share < 1;
  useObstacle(sending);

  /** @param {File} file */
  function save(file) {
    const onAnswer = () => onSaved(draft);
    send(file, { filename: file.name, parameters: { draft, slot }, onAnswer });
  }

  /** @param {import("react").ClipboardEvent} event */
  function onPaste({ target, clipboardData, nativeEvent }) {
    if (!(target instanceof HTMLTextAreaElement)) return;
    const { value, selectionStart, selectionEnd } = target;
    const pasted = clipboardData.getData("text/plain");
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (text.length <= most) return;
    nativeEvent.preventDefault();
    save(new File([text], ""));
  }

  return (
    <>
      <div {...props} {...takesFiles(save)} onPaste={onPaste}>
        {children}
        {sending && (
          <progress data-unsaved aria-label={words.working} value={isPartway ? share : undefined} />
        )}
      </div>
      <Alert text={problem} />
    </>
  );
}
