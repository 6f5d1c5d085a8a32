// The three ways in for a photo: choosing, dropping and pasting.
import { useEffect, useRef } from "react";
import { Alert, Button } from "../../ui/scripts/controls.jsx";
import { useEvent } from "../../ui/scripts/effects.js";
import { afterSavingLink } from "../../ui/scripts/link-step.jsx";
import { sheetAround } from "../../ui/scripts/sheets.js";
import { takesFiles, useUpload } from "../../ui/scripts/uploads.js";

/** Sits in the sheet for a new puzzle: opens it for a photo, and closes it when a game starts. */
export function PhotoPicker(props) {
  const { closesWith, wanted, photo, wantsDetail, words, children } = props;
  const input = useRef(null);
  const { send, cancel, share, problem } = useUpload(props.upload);
  const live = useRef({}).current;
  live.props = props;
  const sheet = () => sheetAround(input);

  function upload(file, parameters) {
    send(file, {
      parameters,
      onAnswer(photo) {
        live.sent = { file, photo };
        live.props.onPhoto(photo);
      },
    });
  }

  function take(file) {
    if (!sheet().matches(":popover-open")) sheet().showPopover();
    afterSavingLink(() => upload(file, { pieces: live.props.pieces }));
  }

  // The server keeps only the pixels that were asked for. For more pieces, it needs the file again.
  const maySharpen = wantsDetail && live.sent?.photo === photo && share === null;

  useEffect(() => {
    for (const open of [sheet(), document.getElementById("settings")]) open.togglePopover(false);
  }, [closesWith]);

  function receive(event) {
    const [file] = (event.dataTransfer ?? event.clipboardData).files;
    if (!file) return;
    event.preventDefault();
    take(file);
  }
  useEvent("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  useEvent("drop", receive);
  useEvent("paste", receive);
  useEvent("beforetoggle", ({ newState }) => (newState === "open" ? props.onOpen() : cancel()), { on: sheet });

  useEffect(() => {
    if (wanted) sheet().togglePopover(true);
  }, [wanted]);

  // Starting now would use the picture that was chosen before.
  function onSubmitCapture(event) {
    if (share === null) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <fieldset className="chooser" data-uploading={share !== null} onSubmitCapture={onSubmitCapture}>
      <div className="photo-picker">
        <label className="button plain">
          {words.choose}
          <input ref={input} type="file" accept="image/*,.heic,.heif,.avif" className="unseen" onChange={takesFiles(take).onChange} />
        </label>
        {share === null ? (
          <span className="note">{words.hint}</span>
        ) : (
          <progress aria-label={words.uploading} value={share < 1 ? share : undefined} />
        )}
        {maySharpen && <Button onClick={() => upload(live.sent.file, { sharpens: photo })}>{words.sharpen}</Button>}
        <Alert text={problem} />
      </div>
      {children}
    </fieldset>
  );
}
